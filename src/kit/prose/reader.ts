// The one reader of prose. It says what each sentence asks or claims, and about whom. Code then
// compares that with the world. See docs/prose.md.
import { z } from "zod";
import { must } from "../../engine/errors.ts";
import { sum } from "../../engine/lists.ts";
import { apply, sigmoid } from "./matrices.ts";
import type { Finder } from "./mentions.ts";
import { encode, networkNamed, oddsOf, type PhraseSet } from "./network.ts";
import { type Sentence, sentencesOf, signedWords } from "./sentences.ts";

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

function sentencesIn(text: string, finders: readonly Finder[]): Sentence[] {
  return sentencesOf(
    text,
    finders.flatMap((find) => find(text)),
  );
}

function claimsOf(states: readonly Float32Array[], heads: PhraseSet): Statement["claims"] {
  const odds = oddsOf(states, heads);
  const claims = {};
  for (const subject of heads.subjects) {
    const rivals = odds.splice(0, stances.length);
    const total = 1 + sum(rivals);
    for (const [at, each] of rivals.entries())
      keep(claims, each / total, () => `${subject}:${stances[at]}`);
  }
  return claims;
}

/** `set` is a folder of phrases/, whose README gives the subjects and roles. */
export function readProse(
  set: string,
  text: string,
  { finders = [], occasion = "" }: Context = {},
): Statement[] {
  const network = networkNamed("prose");
  const heads = must(network.sets[set], `the phrase set ${set}`);
  const sentences = sentencesIn(text, finders);
  const words = sentences.flatMap(signedWords);
  const states = encode(network, [`<${set}:${occasion}>`, ...words, "<end>"]).slice(1);
  return sentences.map(({ text, tokens }) => {
    const own = states.splice(0, tokens.length);
    const claims = claimsOf(own, heads);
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

/** Networks that were trained alike from different starts, and so err on different replies. */
export const consentNetworks = ["consent-1", "consent-2", "consent-3", "consent-4"];

/** For each of those, the chance in percent that a whole reply agrees to an offer outright. */
export function readConsent(text: string, finders: readonly Finder[]): number[] {
  const words = sentencesIn(text, finders).flatMap(signedWords);
  return consentNetworks.map((name) => {
    const network = networkNamed(name);
    const states = encode(network, ["<consent:>", ...words, "<end>"]).slice(1, -1);
    return claimsOf(states, must(network.sets.consent, "the consent set"))["offer:true"] ?? 0;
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
