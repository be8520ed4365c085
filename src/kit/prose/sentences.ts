// Cuts a text into sentences of tokens. A change here needs `npm run train`.
import { stemmer } from "stemmer";
import { sortBy } from "../../engine/lists.ts";
import { folded } from "../../engine/words.ts";
import type { Mention } from "./mentions.ts";

export interface Token {
  /** A word, a mark, or a mention's kind and trait in angle brackets. */
  readonly word: string;
  readonly index: number;
  readonly mention?: Mention;
}

export interface Sentence {
  readonly text: string;
  readonly tokens: readonly Token[];
}

const WORD =
  /\p{L}+?(?=n't\b)|n't\b|(?<=\p{L})'\p{L}+|\p{L}+|\d+|[.?!]+(?=["')*]*(?:\s|$))|(?<=\s)-+(?=\s)|[\n,;:()—–|&/→>\p{Extended_Pictographic}✓✗]/giu;
const ABBREVIATION = /^(?:mrs?|ms|dr|st|vs|approx|incl|ref|opt|[a-z])$/;
const NEGATES =
  /^(?:not?|never|none|nobody|neither|nothing|cannot|without|unable|nowhere|dont|cant|wont)$/;
const ENDS_NEGATION = /^(?:[.?,;:()—|]|but|so|because|since|though|although|while|and|nor)$/;

/** Contractions are spelled out, and a pronoun's gender is dropped, since seeds change it. */
const sameAs = new Map(
  "n't=not wo=will ca=can 'll=will 've=have 're=are 'd=would 'm=am she=he her=him his=him –=— -=— --=—"
    .split(" ")
    .map((pair) => pair.split("=") as [string, string]),
);

function plain(written: string): string {
  if (/^[.?!\n]/.test(written)) return written.includes("?") ? "?" : written === "\n" ? "\n" : ".";
  return sameAs.get(folded(written)) ?? folded(written);
}

const wordFor = ({ kind, trait }: Mention): string => `<${kind}>${trait ? ` <${trait}>` : ""}`;

/** Where mentions overlap, the one that starts first counts, and then the one listed first. */
function tokensOf(text: string, mentions: readonly Mention[]): Token[] {
  const tokens: Token[] = [
    ...mentions.map((mention) => ({ word: wordFor(mention), index: mention.index, mention })),
    ...[...text.replace(/[‘’]/g, "'").matchAll(WORD)].map(({ 0: word, index }) => ({
      word: plain(word),
      index,
    })),
  ];
  let covered = 0;
  return sortBy(tokens, ({ index }) => index).filter(({ index, mention }) => {
    if (index < covered) return false;
    covered = index + (mention?.written.length ?? 0);
    return true;
  });
}

export function sentencesOf(text: string, mentions: readonly Mention[]): Sentence[] {
  const sentences: Sentence[] = [];
  let tokens: Token[] = [];
  const all = tokensOf(text, mentions);
  for (const [at, token] of all.entries()) {
    const before = tokens.at(-1)?.word ?? "";
    const isListMark = tokens.length === 1 && /^\d+$/.test(before);
    const runsOn =
      before === "<time>" && /^m\. \p{Ll}/u.test(text.slice(token.index - 1, token.index + 3));
    const isStop = token.word === "." && !isListMark && !runsOn && !ABBREVIATION.test(before);
    if (token.word !== "\n" || tokens.length > 0) tokens.push(token);
    if (!isStop && !"?\n".includes(token.word) && at < all.length - 1) continue;
    if (tokens[0])
      sentences.push({ text: text.slice(tokens[0].index, all[at + 1]?.index).trim(), tokens });
    tokens = [];
  }
  return sentences;
}

/** A sentence's words, with "!" before each that a negative governs. */
export function signedWords({ tokens }: Sentence): string[] {
  let sign = "";
  return tokens.map(({ word }) => {
    if (ENDS_NEGATION.test(word)) sign = "";
    const signed = sign + word;
    if (NEGATES.test(word)) sign = sign ? "" : "!";
    return signed;
  });
}

/** What the network knows a signed word by: its stem, how it starts and ends, and its classes. */
export function keysOf(signed: string, classes: ReadonlyMap<string, readonly string[]>): string[] {
  const [word = "", ...traits] = signed.replace(/^!/, "").split(" ");
  const own = classes.get(stemmer(word)) ?? [];
  const affixes =
    word.match(/^(?:un|re|dis|mis)(?=....)|(?<=..)(?:ing|ed|ly|s|tion|ment|able|less)$/g) ?? [];
  const negated = signed.startsWith("!") ? ["", ...own].map((name) => `!${name}`) : [];
  return [stemmer(word), ...traits, ...affixes.map((affix) => `-${affix}`), ...own, ...negated];
}
