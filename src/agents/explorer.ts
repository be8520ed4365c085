import type { Attempt } from "../attempt/attempt.ts";
import { toolInterfaces } from "../engine/task.ts";
import type { Agent } from "./agent.ts";
import { playScript } from "./scripted.ts";

/** The task's own searcher gets a copy of the brief, the tools, and the pictures that it asks for. */
export async function explore(attempt: Attempt): Promise<void> {
  const { task, errand } = attempt.variant;
  const brief: unknown = JSON.parse(JSON.stringify(errand.brief));
  const sent: { path: string; description: unknown }[] = [];
  attempt.web.onPicture = ({ pathname }, { description }) =>
    sent.push({ path: pathname, description });
  await playScript(attempt, async (player) =>
    task.explore?.(brief, {
      ...player,
      picture: (wanted) => sent.findLast(({ path }) => wanted.test(path))?.description,
      say: (words) => attempt.hear(words),
    }),
  );
}

export const explorer: Agent = {
  name: "explorer",
  interfaces: toolInterfaces,
  settings: {},
  appliesTo: ({ task, errand }) => task.explore !== undefined && errand.brief !== undefined,
  async play(attempt) {
    await explore(attempt);
    return undefined;
  },
};
