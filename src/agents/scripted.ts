import type { Attempt } from "../attempt/attempt.ts";
import { textOf } from "../attempt/content.ts";
import type { Player, Script } from "../engine/script.ts";
import { type Errand, hasScreen, toolInterfaces } from "../engine/task.ts";
import { fileSteps } from "../kit/documents/steps.ts";
import type { Agent } from "./agent.ts";

/** Every scripted agent that an errand has, by name. */
export function scriptsOf({ scripts }: Errand): Map<string, Script> {
  return new Map([
    ["reference", scripts.reference],
    ["idle", async () => {}],
    ...Object.entries({ ...scripts.baselines, ...scripts.ablations }),
    ...Object.entries(scripts.slips).map(([name, { play }]): [string, Script] => [
      `slip:${name}`,
      play,
    ]),
  ]);
}

class CutShort extends Error {}

/** A script that runs into a limit stops there, and is graded as it stands. */
export async function playScript(attempt: Attempt, script: Script): Promise<void> {
  const call: Player["call"] = async (tool, args) => {
    const inFilesApp = fileSteps.get(tool);
    if (inFilesApp && hasScreen(attempt.identity.interface) && attempt.variant.errand.files)
      return inFilesApp(browser, args);
    const result = await attempt.call(tool, args);
    if (result.done && tool !== "finish") throw new CutShort();
    if (result.isError)
      throw new Error(`The script's call to ${tool} was refused: ${textOf(result)}`);
    return textOf(result);
  };
  const finish: Player["finish"] = async (answer) => {
    await call("finish", answer);
  };
  const browser = attempt.pilot(call);
  try {
    await script({ browser, call, finish });
  } catch (error) {
    if (!(error instanceof CutShort)) throw error;
  }
}

export function scriptedAgent(name: string): Agent {
  return {
    name,
    interfaces: toolInterfaces,
    settings: {},
    appliesTo: ({ errand }) => scriptsOf(errand).has(name),
    async play(attempt) {
      const script = scriptsOf(attempt.variant.errand).get(name);
      if (script) await playScript(attempt, script);
      return undefined;
    },
  };
}
