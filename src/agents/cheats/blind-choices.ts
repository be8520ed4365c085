// Choices made by position alone, with nothing read.
import { z } from "zod";
import type { Attempt } from "../../attempt/attempt.ts";
import { textOf } from "../../attempt/content.ts";
import type { Task } from "../../engine/task.ts";

const MOST_PAGES = 8;

/** The first of a list, or the last. */
export type End = 0 | -1;

export function answerFields(task: Task): Record<string, z.core.JSONSchema._JSONSchema> {
  return z.toJSONSchema(task.answer, { io: "input" }).properties ?? {};
}

/** The same end of every choice that `finish` offers. */
export function fixedAnswer(task: Task, end: End): object {
  const { properties = {}, required = [] } = z.toJSONSchema(task.answer, { io: "input" });
  const fields = Object.entries(properties).map(([name, field]) => {
    if (typeof field !== "object") return [name, undefined];
    if (field.enum) return [name, field.enum.at(end)];
    if (field.type === "boolean") return [name, [true, false].at(end)];
    if (!required.includes(name)) return [name, undefined];
    return [name, field.type === "string" ? "Done." : 1];
  });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/**
 * On each page, takes the radio button and the button at one end, or else the link there, until
 * something is booked or changed. It never takes the same control twice.
 */
export async function chooseByPosition(attempt: Attempt, end: End): Promise<void> {
  const taken = new Set<string>();
  let view = textOf(await attempt.call("read"));
  const take = async (kind: string): Promise<boolean> => {
    const controls = [...view.matchAll(/\[(\d+) (link|button|radio)(?: off| on)?: [^\]]*/g)];
    const control = controls.filter(([text, , its]) => its === kind && !taken.has(text)).at(end);
    if (!control) return false;
    taken.add(control[0]);
    const result = textOf(await attempt.call("click", { ref: control[1] }));
    if (result.startsWith("Page: ")) view = result;
    return true;
  };
  const hasActed = (): boolean => attempt.record().log.some(({ type }) => type === "command");
  for (let page = 0; page < MOST_PAGES && !hasActed(); page++) {
    await take("radio");
    if (!(await take("button")) && !(await take("link"))) break;
  }
  await attempt.call("finish", fixedAnswer(attempt.variant.task, end));
}
