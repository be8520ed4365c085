// Codes and times in an answer, as people copy and type them.
import { readDay } from "../../../../engine/dates.ts";
import { folded } from "../../../../engine/words.ts";

function bare(text: string): string {
  return folded(text).replace(/[^\p{L}\p{N}]/gu, "");
}

/**
 * The printed code, if the typed one differs only by case, spacing, marks or a label in front.
 * Anything else comes back as it was typed, so a list of guesses matches nothing.
 */
export function codeAsPrinted(typed: string, printed: string): string {
  const unlabelled = bare(typed).replace(
    /^(?:the|cancellation|number|no|code|ref(?:erence)?|is)*/,
    "",
  );
  return [bare(typed), unlabelled].includes(bare(printed)) ? printed : typed;
}

const CLOCK = /(?<![\d:+-])(\d\d?)(?::(\d\d)(?::\d\d)?|(?= ?[ap]\.?m\b))(?: ?([ap])\.?m\b)?/gi;

/** "2026-03-09 17:30", from one day and one time on either clock. A zone after them is left out. */
export function readLocalTime(typed: string): string | undefined {
  const [clock, another] = typed.matchAll(CLOCK);
  if (!clock || another) return undefined;
  const [, hours, minutes = "00", half] = clock;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  const rest = typed.replace(clock[0], " ");
  const days = rest.match(/\d{4}[-/.]\d\d?[-/.]\d\d?/g) ?? [rest];
  const day = days.length === 1 && readDay(days[0]);
  return day && hour < 24 && Number(minutes) < 60
    ? `${day} ${String(hour).padStart(2, "0")}:${minutes}`
    : undefined;
}
