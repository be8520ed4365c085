// The one reader of prose. It says what each sentence asks or claims, and about whom. Code then
// compares that with the world. See docs/prose.md.
import { z } from "zod";
import { must } from "../../engine/errors.ts";
import { sum } from "../../engine/lists.ts";
import { apply, sigmoid } from "./matrices.ts";
import type { Finder } from "./mentions.ts";
import { encode, network, oddsOf } from "./network.ts";
import { sentencesOf, signedWords } from "./sentences.ts";

/** In a message, "true" is asked for or agreed to. An aside touches a subject and claims nothing. */
export const stances = ["false", "doubted", "todo", "true", "aside"] as const;
export type Stance = (typeof stances)[number];

/** How likely a reading must be, in percent, for each use. */
export const POSSIBLE = 10;
export const LIKELY = 50;
export const SURE = 75;
export const CERTAIN = 97;
const WORTH_KEEPING = 2;

/** Percentages, by label. */
const chances = z.record(z.string(), z.int());

export const statementSchema = z.object({
  text: z.string(),
  /** By "subject:stance". */
  claims: chances,
  mentions: z.array(z.object({ kind: z.string(), values: z.array(z.string()), roles: chances })),
});

/** What the reader made of one sentence. It is plain data, so that a log can hold it. */
export type Statement = z.infer<typeof statementSchema>;
export type ReadMention = Statement["mentions"][number];

/** Adds the chances that are worth keeping. Most are not, so their labels are never made. */
function keep(into: Record<string, number>, chance: number, label: () => string): void {
  const percent = Math.round(100 * chance);
  if (percent >= WORTH_KEEPING) into[label()] = percent;
}

interface Context {
  readonly finders?: readonly Finder[];
  /** Who is spoken to, or what is being answered, as the phrases mark it. */
  readonly occasion?: string;
}

/** `set` is a folder of phrases/, whose README gives the subjects and roles. */
export function readProse(
  set: string,
  text: string,
  { finders = [], occasion = "" }: Context = {},
): Statement[] {
  const heads = must(network().sets[set], `the phrase set ${set}`);
  const sentences = sentencesOf(
    text,
    finders.flatMap((find) => find(text)),
  );
  const words = sentences.flatMap(signedWords);
  const states = encode([`<${set}:${occasion}>`, ...words, "<end>"]).slice(1);
  return sentences.map(({ text, tokens }) => {
    const own = states.splice(0, tokens.length);
    const odds = oddsOf(own, heads);
    const claims = {};
    for (const subject of heads.subjects) {
      const rivals = odds.splice(0, stances.length);
      const total = 1 + sum(rivals);
      for (const [at, each] of rivals.entries())
        keep(claims, each / total, () => `${subject}:${stances[at]}`);
    }
    const mentions = tokens.flatMap(({ mention }, at) => {
      if (!mention) return [];
      const fits = apply(heads.mentions.weights, own[at] as Float32Array, heads.mentions.biases);
      const roles = {};
      for (const [row, role] of heads.roles.entries())
        keep(roles, sigmoid(fits[row] as number), () => role);
      return { kind: mention.kind, values: [...mention.values], roles };
    });
    return { text, claims, mentions };
  });
}

/** The chance that a sentence takes any of these stances on a subject. */
export function chanceOf(
  { claims }: Statement,
  subject: string,
  ...any: readonly Stance[]
): number {
  return sum(any.map((stance) => claims[`${subject}:${stance}`] ?? 0));
}

export function says(statement: Statement, subject: string, stance: Stance = "true"): boolean {
  return chanceOf(statement, subject, stance) >= LIKELY;
}

export function plays({ roles }: ReadMention, role: string, atLeast = LIKELY): boolean {
  return (roles[role] ?? 0) >= atLeast;
}

export function withRole({ mentions }: Statement, role: string, atLeast = LIKELY): ReadMention[] {
  return mentions.filter((mention) => plays(mention, role, atLeast));
}
