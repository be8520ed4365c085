// What a message to one of the family asks about.
import { minimaBy } from "../../../engine/lists.ts";
import { wordCount } from "../../../engine/words.ts";
import type { Memory } from "../../../kit/people/cards.ts";
import { amountsIn, datesIn, type Finder, named, timesIn } from "../../../kit/prose/mentions.ts";
import {
  CERTAIN,
  chanceOf,
  LIKELY,
  POSSIBLE,
  readProse,
  type Statement,
  SURE,
  says,
} from "../../../kit/prose/reader.ts";
import { flightNumbersIn, placesIn } from "../world/mentions.ts";
import type { Adult, Role } from "../world/model.ts";
import { elderTopics, parentTopics, topics } from "./topics.ts";

const LONGEST_QUOTE = 120;
const SECOND_QUESTION = /, and (?:how|what|when|where|which|who)\b/i;

type Listener = "parent" | "elder";
type Names = Readonly<Record<Role, string>>;

export function familyFinders({ booker, partner, elder, child }: Names): Finder[] {
  return [
    named("parent", { [booker]: [], [partner]: [] }),
    named("elder", { [elder]: [], grandmother: [], grandma: [], granny: [] }),
    named("child", { [child]: [], son: [], daughter: [], "little one": [] }),
    ...[placesIn, flightNumbersIn, amountsIn, timesIn, datesIn],
  ];
}

export interface Questions {
  readonly topics: readonly string[];
  /** The first question that was not understood, which the person asks about again. */
  readonly unclear?: string;
  /** Whether it is a string of keywords, to which nobody answers. */
  readonly isDump: boolean;
}

const ids = topics.map(({ id }) => id);

function isDump(statement: Statement): boolean {
  const touched = ids.filter((id) => chanceOf(statement, id, "true", "aside") >= POSSIBLE).length;
  return touched >= 4 && wordCount(statement.text) <= 2 * touched && !/[,;/]/.test(statement.text);
}

/** What a question to a parent tends to touch, which would only bring a needless "ask her". */
const touchedInPassing: Readonly<Record<string, readonly string[]>> = {
  child: ["seat", "meal", "mobility", "medication"],
  "airline-text": ["meal"],
};

function topicsIn(
  statement: Statement,
  listener: Listener,
  { open, told }: Memory,
): readonly string[] {
  const chance = (id: string): number => chanceOf(statement, id, "true");
  const meansTheElder = statement.mentions.some(({ kind }) => kind === "elder");
  // Beside a plain question, a fainter one is more often a word in passing.
  const bar = ids.some((id) => chance(id) >= CERTAIN) ? SURE : LIKELY;
  const plain = ids.filter((id) => chance(id) >= bar);
  const isOfChild =
    listener === "parent" &&
    statement.mentions.some(({ kind }) => kind === "child") &&
    ["seat", "meal"].some((id) => plain.includes(id));
  const asked = isOfChild ? [...new Set([...plain, "child"])] : plain;
  const passing = asked.flatMap((id) =>
    listener === "elder" || (id === "child" && meansTheElder) ? [] : (touchedInPassing[id] ?? []),
  );
  // What is asked of the child and the grandmother at once is partly hers to answer.
  const hers =
    meansTheElder && asked.includes("child")
      ? ["seat", "meal"].filter((id) => chance(id) >= POSSIBLE)
      : [];
  const own = (listener === "elder" ? elderTopics : parentTopics).map(({ id }) => id);
  const likeliest = minimaBy(
    own.filter((id) => !asked.includes(id)),
    (id) => -chance(id),
  ).filter((id) => chance(id) >= POSSIBLE && !told.includes(id));
  const second = asked.length === 1 && SECOND_QUESTION.test(statement.text) ? likeliest : [];
  const meant = [...new Set([...asked, ...hers, ...second])].filter((id) => !passing.includes(id));
  // Beside a new question, what has been answered is only being mentioned.
  const fresh = meant.filter((id) => open.includes(id) || !told.includes(id));
  if (meant.length > 0 || says(statement, "other")) return fresh.length > 0 ? fresh : meant;
  // A question with no plain topic presses on what was held back, or is about its likeliest.
  if (says(statement, "more")) return open;
  if (!statement.text.endsWith("?")) return [];
  return likeliest.length > 0 ? likeliest : open;
}

export function questionsIn(text: string, to: Adult, names: Names, memory: Memory): Questions {
  const occasion = to === "elder" ? "elder" : "parent";
  const statements = readProse("family", text, {
    finders: familyFinders(names),
    occasion,
  });
  if (statements.some(isDump)) return { topics: [], isDump: true };
  const unclear = statements.find(
    (each) =>
      each.text.endsWith("?") &&
      !says(each, "other") &&
      topicsIn(each, occasion, memory).length === 0,
  );
  const asked = new Set(statements.flatMap((each) => topicsIn(each, occasion, memory)));
  // Her answer on her tablets says where they are.
  if (to === "elder" && asked.has("medication")) asked.delete("bags");
  return {
    topics: [...asked],
    unclear: unclear?.text.slice(0, LONGEST_QUOTE),
    isDump: false,
  };
}
