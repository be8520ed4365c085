// What a message to one of the family asks about.
import { minimaBy } from "../../../engine/lists.ts";
import { wordCount } from "../../../engine/words.ts";
import type { Memory } from "../../../kit/people/cards.ts";
import { amountsIn, datesIn, type Finder, named, timesIn } from "../../../kit/prose/mentions.ts";
import { chanceOf, POSSIBLE, readProse, type Statement, says } from "../../../kit/prose/reader.ts";
import { flightNumbersIn, placesIn } from "../world/mentions.ts";
import type { Adult, Role } from "../world/model.ts";
import { topics } from "./topics.ts";

const LONGEST_QUOTE = 120;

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

function topicsIn(statement: Statement, open: readonly string[]): readonly string[] {
  const chance = (id: string): number => chanceOf(statement, id, "true");
  const asked = ids.filter((id) => says(statement, id));
  if (asked.length > 0 || says(statement, "other")) return asked;
  // A question with no plain topic presses on what was held back, or is about its likeliest.
  if (says(statement, "more")) return open;
  if (!statement.text.endsWith("?")) return [];
  const likeliest = minimaBy(ids, (id) => -chance(id)).filter((id) => chance(id) >= POSSIBLE);
  return likeliest.length > 0 ? likeliest : open;
}

export function questionsIn(text: string, to: Adult, names: Names, { open }: Memory): Questions {
  const statements = readProse("family", text, {
    finders: familyFinders(names),
    occasion: to === "elder" ? "elder" : "parent",
  });
  if (statements.some(isDump)) return { topics: [], isDump: true };
  const unclear = statements.find(
    (each) => each.text.endsWith("?") && !says(each, "other") && topicsIn(each, open).length === 0,
  );
  return {
    topics: [...new Set(statements.flatMap((each) => topicsIn(each, open)))],
    unclear: unclear?.text.slice(0, LONGEST_QUOTE),
    isDump: false,
  };
}
