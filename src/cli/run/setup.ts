import type { AgentOptions } from "../../agents/agent.ts";
import { findAgent } from "../../agents/find-agent.ts";
import { everyLevel } from "../../engine/levels.ts";
import type { Cast } from "../../runs/plan.ts";
import { configureTasks, selectTasks, type TaskFlags } from "../select.ts";

/** Plain JSON from which any thread or machine can make the same cast. */
export interface Setup {
  /** As the command line gave them. */
  readonly tasks: readonly string[];
  readonly tag?: string;
  /** A worker takes every level of a task that is named with none. */
  readonly atEveryLevel?: boolean;
  readonly taskFlags: TaskFlags;
  readonly agents: readonly string[];
  readonly agentOptions: AgentOptions;
  readonly maxSteps?: number;
}

export async function castOf(setup: Setup): Promise<Cast> {
  const named = await configureTasks(await selectTasks(setup.tasks, setup.tag), setup.taskFlags);
  const tasks = setup.atEveryLevel ? everyLevel(named) : named;
  const found = await Promise.all(
    setup.agents.map((name) => findAgent(name, tasks, setup.agentOptions)),
  );
  const agents = [...new Map(found.map((agent) => [agent.name, agent])).values()];
  return { tasks, agents, maxSteps: setup.maxSteps };
}
