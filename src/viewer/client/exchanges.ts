// A message is any command with a `text`. Its reply is what follows it on the page that came back.
import type { Step } from "../../records/record.ts";
import { fieldsOf } from "./moves.ts";
import { CONTROL, pageOf } from "./page-text.ts";

export interface Exchange {
  readonly step: number;
  /** The title of the page that it was sent from, or else the command's name. */
  readonly thread: string;
  readonly sent: string;
  readonly speaker?: string;
  readonly reply: string;
}

export function exchangesIn(steps: readonly Step[]): Exchange[] {
  return steps.flatMap((step, at) =>
    step.log.flatMap((entry) => {
      if (entry.type !== "command") return [];
      const { text: sent, to } = fieldsOf(entry.args);
      if (typeof sent !== "string") return [];
      // Under `url`, the page that a form redirects to is a step of its own.
      const page = pageOf(step) ?? (step.tool === "browse" ? pageOf(steps[at + 1]) : undefined);
      const thread = page?.title ?? (typeof to === "string" ? `To ${to}` : entry.name);
      return { step: at + 1, thread, sent, ...replyTo(sent, page?.body ?? "") };
    }),
  );
}

function replyTo(sent: string, page: string): Pick<Exchange, "speaker" | "reply"> {
  const ending = (sent.trim().split("\n").at(-1) ?? "").replace(/\s+/g, " ").trim();
  const lines = page.split("\n");
  const whole = lines.lastIndexOf(ending);
  const at = whole >= 0 ? whole : lines.findLastIndex((line) => line.endsWith(` ${ending}`));
  if (at < 0 || !ending) return { reply: "" };
  const rest = lines.slice(at + 1);
  const end = rest.findIndex((line) => CONTROL.test(line));
  const reply = end < 0 ? rest : rest.slice(0, end);
  const speaker = reply[0]?.match(/^(.{1,60}):$/)?.[1];
  return { speaker, reply: reply.slice(speaker ? 1 : 0).join("\n") };
}
