// A note, cut into the parts that checks look at.

import { z } from "zod";
import { wordCount } from "../../../engine/words.ts";
import {
  amountsIn,
  datesIn,
  type Finder,
  type Mention,
  timesIn,
} from "../../../kit/prose/mentions.ts";
import { type Statement, statementSchema } from "../../../kit/prose/reader.ts";
import { command } from "../world/commands.ts";
import { namesByRole } from "../world/family.ts";
import { everyoneIn, flightNumbersIn, peopleFinders, placesIn, youIn } from "../world/mentions.ts";
import type { Role, Setting } from "../world/model.ts";
import { readOfParty } from "../world/party-mentions.ts";
import { CARRIER, CITY_TIME, habits } from "./habits.ts";
import { MAX_NOTE_WORDS } from "./layout.ts";

export interface Note {
  /** Without the greeting, and without Markdown's marks. */
  readonly lines: readonly string[];
  readonly text: string;
  readonly headings: readonly string[];
  readonly todos: readonly string[];
}

const LONGEST_LINE = 8_000;
const MOST_CHARACTERS_READ = 12_000;
const formsOf = (slot: string): RegExp[] =>
  habits.filter((habit) => habit.slot === slot).map(({ form }) => form);
const [todoForms, headingForms] = [formsOf("todo"), formsOf("heading")];
const todoHeading =
  /over to you|to.?dos?\b|next steps|action|before you|your part|what you|you (?:need|must)|checklist|still to/i;

function bare(line: string): string {
  return line
    .replace(/\*\*|__|`/g, "")
    .replace(/^(?:#+|[-*•]|\d\d?[.)]) +/, "")
    .replaceAll("’", "'")
    .trim();
}

function isHeading(raw: string): boolean {
  const text = bare(raw);
  const isMarked = /^#+ |^\*\*[^*]+\*\*:?$/.test(raw) || /^[^:]+:$/.test(text);
  return (
    wordCount(text) <= 7 &&
    (isMarked || (headingForms.some((form) => form.test(text)) && !/\d{3}/.test(text)))
  );
}

/** Words beyond the limit are not read. */
export function partsOf(whole: string): Note {
  let words = 0;
  const raws = whole
    .split(/\r\n?|\n/)
    .map((line) => line.slice(0, LONGEST_LINE).trim())
    .filter((line) => {
      const isWithin = words < MAX_NOTE_WORDS;
      words += wordCount(line);
      return isWithin && /[\p{L}\p{N}]/u.test(line) && !line.startsWith("```");
    });
  const greeting = raws
    .slice(0, 4)
    .findIndex((line) => /^(?:dear|hi|hello)\b[^.]{0,80}[,:!]?$/i.test(bare(line)));
  const body = raws.slice(greeting + 1);
  let isInTodos = false;
  const todos = body.filter((raw) => {
    if (isHeading(raw)) isInTodos = todoHeading.test(raw);
    const isListed = isInTodos && /^(?:[-*•]|\d\d?[.)]|\[)/.test(raw) && !isHeading(raw);
    return isListed || todoForms.some((form) => form.test(bare(raw)));
  });
  const lines = body.map(bare);
  return {
    lines,
    text: lines.join("\n"),
    headings: body.filter(isHeading).map(bare),
    todos: todos.map(bare),
  };
}

export function noteFinders(names: Readonly<Record<Role, string>>): Finder[] {
  // Only her papers are at issue, so the reader must know her from the others.
  const marked = (it: Mention): Mention =>
    `${it.values}` === "elder" ? { ...it, trait: "elder" } : it;
  return [
    ...peopleFinders(names).map(
      (find): Finder =>
        (text) =>
          find(text).map(marked),
    ),
    everyoneIn,
    youIn,
    flightNumbersIn,
    placesIn,
    amountsIn,
    timesIn,
    datesIn,
  ];
}

/** Makes one mention of "14:05 Oslo time", lest the reader take it for a landing in Oslo. */
const timesWithCities: Finder = (text) =>
  timesIn(text).map((time) => {
    const city = CITY_TIME.exec(text.slice(time.index + time.written.length))?.[0] ?? "";
    return { ...time, written: time.written + city };
  });

/** The same for "Tern Atlantic TQ 100", which then reads as the bare number does. */
const flightsWithCarriers: Finder = (text) =>
  flightNumbersIn(text).map(({ index, written, ...flight }) => {
    const carrier = CARRIER.exec(text.slice(Math.max(0, index - 40), index))?.[0] ?? "";
    return { ...flight, index: index - carrier.length, written: carrier + written };
  });

export function readNote(whole: string, setting: Setting): Statement[] {
  const finders = [timesWithCities, flightsWithCarriers, ...noteFinders(namesByRole(setting))];
  const lines = partsOf(whole).text.slice(0, MOST_CHARACTERS_READ).split("\n");
  return lines.flatMap((line) => readOfParty("note", line, setting, { finders }));
}

/** Logs how a saved note was understood, so that a replay needs no reader. */
export const keepReading = command({
  name: "keep-reading",
  args: z.object({ statements: z.array(statementSchema) }),
  apply(state, { statements }) {
    state.noteAsRead = statements;
  },
});
