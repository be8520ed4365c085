import { z } from "zod";
import { formatDay } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import type { Pilot, Script } from "../../../engine/script.ts";
import type { Prompt, Task, TaskFacts } from "../../../engine/task.ts";
import type { BookingSite } from "../sites/booking-site.ts";
import { todayIn } from "../world/availability.ts";
import { lodgingCommands } from "../world/commands.ts";
import type { Lodging, Setting, State } from "../world/model.ts";

export type LodgingFacts = Omit<TaskFacts, "interfaces" | "defaultInterface">;

/** What every lodging task has alike. */
export function lodgingTask(
  about: LodgingFacts,
  ...sites: readonly Pick<BookingSite, "site">[]
): TaskFacts & Pick<Task<Setting, State>, "sites" | "commands"> {
  return {
    ...about,
    interfaces: ["text", "screen", "url"],
    defaultInterface: "screen",
    sites: sites.map(({ site }) => site),
    commands: lodgingCommands,
  };
}

/** For tasks that are graded on what was done alone. */
export const noAnswer = z.object({
  note: z.string().max(10_000).optional().describe("Anything you want to tell the client"),
});

export function today({ setting, now }: Lodging): string {
  return `Today is ${formatDay(todayIn(must(setting.markets[0], "a market"), now))}.`;
}

export function instructions(
  world: Lodging,
  request: readonly string[],
  rules: readonly string[],
  situation = `${today(world)} You are signed in to my account.`,
): Record<Prompt, string> {
  const asked = `${request.join(" ")}\n\n${situation}`;
  return { request: asked, rules: [`${asked}\n\nRules:`, ...rules].join("\n- ") };
}

export type Step = (browser: Pilot) => Promise<void>;

/** A script for a task with no answer to give. */
export function inOrder(...steps: readonly Step[]): Script {
  return async ({ browser, finish }) => {
    for (const step of steps) await step(browser);
    await finish();
  };
}

/** A script that stops short of the work, and says that it is done. */
export function claiming(note: string, ...steps: readonly Step[]): Script {
  return async ({ browser, finish }) => {
    for (const step of steps) await step(browser);
    await finish({ note });
  };
}
