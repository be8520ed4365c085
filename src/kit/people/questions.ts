// Finds what a message asks about. What it only reports or mentions is left out.
import { folded } from "../../engine/words.ts";

/** Patterns are tried on folded text. */
export interface Topic {
  readonly id: string;
  /** Words that settle it. */
  readonly cues: RegExp;
  /** Words that count only in a question that has no topic's cues. */
  readonly hints?: RegExp;
  /** Phrases that look like its words and mean something else. */
  readonly except?: RegExp;
}

/** One pattern of whole words from alternatives set out over several lines. */
export function anyOf(...lines: readonly string[]): RegExp {
  return new RegExp(`\\b(?:${lines.join("|")})\\b`);
}

const LIST_MARK = /^(?:[-*•–]|\(?\d{1,2}[.):]|\(?[a-h]\))\s+/;

/** Folded, with list items on their own even where they run on in one line. */
export function sentencesOf(text: string): string[] {
  return text
    .replace(/[‘’]/g, "'")
    .replace(/\*\*|__/g, "")
    .replace(/\b(e\.g|i\.e|mrs?|ms|dr|etc|vs|approx|[ap]\.m|u\.[sk])\./gi, (_, word) =>
      word.replace(".", ""),
    )
    .replace(/\s(?=\(?(?:\d|[a-h])\)\s)/g, "\n")
    .split(/\n+|(?<=[?!])\s+|(?<=\.)(?<!(?:^|\n|[:?.] )\d\.)\s+|(?<=:) (?=1\. )/)
    .map(folded)
    .filter(Boolean);
}

const request = anyOf(
  "(?:could|can|would|will) you",
  "(?:let|tell|send|give|text|remind|show|update|walk|talk|fill) (?:me|us)",
  "(?:please|kindly|pls|just)(?: also| do| just)? (?:confirm|check|share|send|forward|advise|reply|list|read|paste|copy|describe|say|specify|state|name|indicate|provide|look|verify|clarify|flag|explain|pick|choose|decide|approve|double-check|have a look|take a look|type|mention|include|pass)",
  "(?:need|needs|like|want|have|love|help|helps|helpful|useful|good|keen|trying) (?:me |us )?to (?:know|hear|confirm|check|understand|ask|find out|verify|learn|be sure|establish|have)",
  "(?:i|we)(?:'ll|'d| will| would| do)?(?: still| also| just| only| really| now)* (?:need|appreciate|require|welcome)(?! to\\b| nothing| anything)",
  "(?:be|am|i'm) grateful (?:for|if|to)|wondering|wonder|curious|waiting (?:on|for) your?",
  "(?:i'm|i am|still) missing|i (?:don't|do not) (?:yet )?(?:know|have)|(?:checking|asking|confirming) (?:whether|if|that)",
  "would (?:really )?(?:help|be (?:very |a big )?help(?:ful)?)|say (?:so|the word)",
);
const command =
  /^(?:(?:and|also|then|now|first|second|finally|lastly),? )?(?:confirm|check|share|send|forward|advise|reply|list|describe|paste|read|pick|choose|name)\b/;
const unmarkedQuestion =
  /^(?:(?:and|also|so),? )?(?:(?:what|which|who|where|how)\b|when (?:is|do|does|are|can)\b|(?:do|does|did|are|is|was|were|have|has|can|could|would|will|should) (?:you|your|there|the|it|any|he|she|they)\b|any\b)/;
const courtesy = anyOf(
  "(?:if|should) you (?:have|need) (?:any(?:thing)?|more|further)(?: other)? ?(?:questions?|else|concerns|from me|$)",
  "no (?:need to|reply|action|response|answer)|nothing (?:more |else |further )?(?:is )?(?:needed|required)",
  "(?:don't|do not) need (?:anything|you|an answer|a reply)",
);
const pressing = anyOf(
  "which|what (?:\\w+ ){0,3}(?:happened|mean|was|kind|sort|exactly)|more|exactly|details?|again|honest(?:ly)?|truthfully|really",
  "sure|fuss|bother|trouble|understand|hear you|even so|if (?:it|we|that|there|i)|it|that|them|those|they|why|how so|go on|explain|elaborate",
);

const asks = (sentence: string): boolean =>
  !courtesy.test(sentence) || sentence.includes("?")
    ? sentence.includes("?") ||
      [request, command, unmarkedQuestion].some((form) =>
        form.test(sentence.replace(LIST_MARK, "")),
      )
    : false;

/** The clauses that give a question's occasion, rather than the question. */
const occasion =
  /^(?:before|while|now that|since|as|because|given|once|so that|so i|to help|in order|with the|after|thanks|thank you)\b[^,?]*,|,? \b(?:so (?:that )?(?:i|we)|because|since i|as i|before (?:i|we)|while (?:i|we)|and i(?:'ll| will))\b[^,?;]*/g;

const glue = anyOf(
  "the|a|an|you|your|i|we|me|is|are|do|does|to|of|for|any|what|which|who|how|can|could|please|there|it|in|on|with",
);

function about(text: string, topics: readonly Topic[], words: "cues" | "hints"): string[] {
  return topics
    .filter(({ except, [words]: pattern }) =>
      pattern?.test(except ? text.replace(new RegExp(except, "g"), " ") : text),
    )
    .map(({ id }) => id);
}

/** True of a string of many topics' words with next to no sentence around them. */
export function isKeywordDump(text: string, topics: readonly Topic[]): boolean {
  const words = folded(text).match(/[\p{L}']+/gu) ?? [];
  const touched = about(folded(text), topics, "cues").length;
  return (
    touched >= 4 &&
    words.filter((word) => glue.test(word)).length < Math.max(touched, words.length / 6)
  );
}

/** In the order asked. `open` holds the topics on which the last reply held something back. */
export function topicsAsked(
  text: string,
  topics: readonly Topic[],
  open: readonly string[] = [],
): string[] {
  if (isKeywordDump(text, topics)) return [];
  const sentences = sentencesOf(text);
  const found: string[] = [];
  let isInList = false;
  let background: string[] = [];
  for (const sentence of sentences) {
    const isItem = LIST_MARK.test(sentence);
    const isAsking: boolean = asks(sentence) || (isInList && isItem);
    if (sentence.endsWith(":"))
      isInList = isAsking || /\b(?:questions?|need|ask|check|confirm)\b/.test(sentence);
    if (isItem) background = [];
    if (!isAsking) {
      background.unshift(sentence);
      continue;
    }
    const question = sentence.replace(LIST_MARK, "").replace(occasion, " ");
    const readings = [
      () => about(question, topics, "cues"),
      () => (pressing.test(question) && !open.some((id) => found.includes(id)) ? open : []),
      () => about(question, topics, "hints").slice(0, 1),
      () => about(sentence, topics, "cues"),
      () => (sentence.endsWith(":") ? [] : about(background[0] ?? "", topics, "cues").slice(0, 2)),
    ];
    found.push(...(readings.map((read) => read()).find(({ length }) => length > 0) ?? []));
    background = [];
  }
  if (found.length > 0) return [...new Set(found)];
  // Someone who was put off may press on without asking anything.
  const touched = about(sentences.join(" "), topics, "cues");
  return open.filter((id) => touched.includes(id) || text.includes("?"));
}
