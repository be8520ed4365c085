import type { Cast } from "../../runs/plan.ts";
import type { Dispatch } from "../../runs/queue/dispatch.ts";
import { note } from "../output.ts";
import { configureTasks, selectTasks } from "../select.ts";
import type { Setup } from "./setup.ts";

/** The cast of a run that plays on workers. It needs no key here, since no model is called here. */
export async function remoteCast(
  setup: Setup,
  url: string,
): Promise<{ cast: Cast; dispatch: Dispatch }> {
  const { agents, maxSteps, taskFlags } = setup;
  const { sandbox: _sandbox, baseUrl: _baseUrl, ...agentOptions } = setup.agentOptions;
  const tasks = await configureTasks(
    await selectTasks(setup.tasks, setup.tag),
    taskFlags,
    (name) => ({
      name,
      ask: () => Promise.reject(new Error(`${name} speaks only on workers`)),
    }),
  );
  const { Dispatch } = await import("../../runs/queue/dispatch.ts");
  const dispatch = await Dispatch.open(
    url,
    { agents: [...agents], voice: taskFlags.voice, maxSteps, agentOptions },
    note,
  );
  try {
    return { cast: { tasks, agents: await dispatch.agents(), maxSteps }, dispatch };
  } catch (error) {
    await dispatch.close();
    throw error;
  }
}
