// Reads what a step did out of its arguments, which an agent wrote and may have any shape.
import type { LogEntry } from "../../engine/log.ts";
import type { Step } from "../../records/record.ts";
import { pageOf, textOf } from "./page-text.ts";

export type Point = readonly [x: number, y: number];
type Fields = Readonly<Record<string, unknown>>;

export const fieldsOf = (value: unknown): Fields =>
  typeof value === "object" && value ? (value as Fields) : {};

export function nameOf({ tool, args }: Step): string {
  const { action, method } = fieldsOf(args);
  if (tool === "browse" && method) return method === "POST" ? "sent" : "opened";
  return tool === "computer" && typeof action === "string" ? action : tool;
}

function pointIn(value: unknown): Point[] {
  const given = typeof value === "string" ? value.match(/[\d.]+/g) : value;
  const pair: unknown[] = Array.isArray(given) ? given : [fieldsOf(given).x, fieldsOf(given).y];
  const [x = Number.NaN, y = Number.NaN] = pair.map((it) =>
    typeof it === "number" || typeof it === "string" ? Number(it) : Number.NaN,
  );
  return Number.isFinite(x + y) ? [[x, y]] : [];
}

/** Each pointer action as the points that it passed through, in Anthropic's terms or OpenAI's. */
export function strokesOf({ args }: Step): Point[][] {
  const { actions, action } = fieldsOf(args);
  const each = Array.isArray(actions) ? actions : [typeof action === "object" ? action : args];
  return each
    .map(fieldsOf)
    .map((it) =>
      [it.start_coordinate, it.coordinate, it, ...(Array.isArray(it.path) ? it.path : [])].flatMap(
        pointIn,
      ),
    )
    .filter((points) => points.length > 0);
}

/** The last whole screenshot before a step, which is what its coordinates refer to. */
export function screenBefore(steps: readonly Step[], at: number): string | undefined {
  const isScreenshot = (step: Step): boolean =>
    !["zoom", "view_image", "read_file"].includes(nameOf(step));
  return steps
    .slice(0, at)
    .filter(isScreenshot)
    .flatMap(({ content }) => content.filter((item) => item.type === "image"))
    .at(-1)?.hash;
}

export interface Control {
  /** The text of the page on either side of it. */
  readonly before: string;
  readonly label: string;
  readonly after: string;
}

/** The control that a step's `ref` named, where the agent last saw it. */
export function controlOf(steps: readonly Step[], at: number): Control | undefined {
  const ref = Number(fieldsOf(steps[at]?.args).ref);
  if (!Number.isInteger(ref)) return undefined;
  const pattern = new RegExp(`\\[${ref} [^\\]\\n]*\\]`);
  for (let earlier = at - 1; earlier >= 0; earlier--) {
    const page = textOf(steps[earlier] as Step);
    const { 0: label, index = 0 } = page.match(pattern) ?? {};
    if (label)
      return { before: page.slice(0, index), label, after: page.slice(index + label.length) };
  }
  return undefined;
}

export function gistOf(steps: readonly Step[], at: number): string {
  const step = steps[at] as Step;
  const { url } = fieldsOf(step.args);
  if (step.tool === "browse" && typeof url === "string")
    return pageOf(step)?.title || url.replace("https://", "");
  const values = Object.entries(fieldsOf(step.args))
    .filter(([name, value]) => name !== "ref" && value !== nameOf(step))
    .map(([, value]) => (typeof value === "string" ? value : JSON.stringify(value)));
  const label = controlOf(steps, at)?.label.replace(/^\[\d+ [^:]*: | = .*\]$|\]$/g, "");
  return [label, ...values].filter(Boolean).join(" · ").slice(0, 200);
}

export function changesIn({ log }: Step): Extract<LogEntry, { name: string }>[] {
  return log.filter((entry) => entry.type === "command" || entry.type === "file");
}
