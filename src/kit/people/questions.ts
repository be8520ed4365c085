// Finds what a message asks about. What it only reports or mentions is left out.
import { sortBy } from "../../engine/lists.ts";
import { folded } from "../../engine/words.ts";

/** Patterns are tried on folded text. */
export interface Topic {
  readonly id: string;
  /** Words that all but settle it. */
  readonly cues: RegExp;
  /** Words that lean its way. */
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
  "(?:let (?:me|us) (?:know|have)|(?:tell|send|give|text|remind|show|update|walk|talk|fill) (?:me|us))(?! to\\b)",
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
  "(?:don't|do not) need (?:anything|you|an answer|a reply)|(?:everything|all) (?:that )?(?:i|we) need(?:ed)?(?! is| from you is| now is| to know is)",
);
/** Leave to ask is not itself a question about anything. */
const preamble =
  /\b(?:may|can|could|might) i (?:just )?(?:ask|check|trouble you with)(?: you)? (?:a few|a couple|some|two|three|one more|one last)\b[\w ]{0,25}\?$|\b(?:a|got a|have a) (?:moment|minute|sec(?:ond)?)\b[\w ]{0,30}\?$/;
const pressing = anyOf(
  "which|what (?:\\w+ ){0,3}(?:happened|mean|was|kind|sort|exactly)|more|exactly|details?|again|honest(?:ly)?|truthfully|really",
  "sure|fuss|bother|trouble|understand|hear you|even so|if (?:it|we|that|there|i)|it|that|them|those|they|why|how so|go on|explain|elaborate",
);

function asks(sentence: string): boolean {
  const bare = sentence.replace(LIST_MARK, "");
  if (sentence.includes("?")) return true;
  return (
    !courtesy.test(sentence) &&
    !/\bunless you tell\b/.test(sentence) &&
    [request, command, unmarkedQuestion].some((form) => form.test(bare))
  );
}

/** The clauses that give a question's occasion, rather than the question. */
const occasion =
  /^(?:before|while|now that|since|as|because|given|once|so that|so i|to help|to make|to work|in order|with the|after|thanks|thank you)\b[^,?]*,|,? \b(?:so (?:that )?(?:i|we)|because|since i|as i|before (?:i|we)|while (?:i|we)|and i(?:'ll| will))\b[^,?;]*/g;

/** Where one question ends and the next begins, within a sentence. */
const seam =
  /(?:,? (?:and|plus)(?: also)?|;|,(?= (?:whether|what|how|when|who)\b)) (?=(?:whether|what|how|when|who|whose|where|which|is|are|do|does|did|has|have|would|will|can|could|shall|should|roughly|if)\b)/;

/** A clause that reports something as dealt with, and so is not what the next question is about. */
const settled = anyOf(
  "already|thanks?|thank you|sorted|all set|in order|intact|taken care|ticketed|confirmed|noted|settled|no need|all fine|are fine|is fine|won't affect|either way",
  "i(?:'ve| have)(?: now| also)? (?:arranged|booked|saved|passed|requested|ordered|added|checked|secured|told|ruled)",
);

const glue = anyOf(
  "the|a|an|you|your|i|we|me|is|are|do|does|did|have|about|to|of|for|any|what|which|who|how|can|could|please|there|it|in|on|with",
);

/** How many times a text has a topic's cues, or its hints. */
function hits(text: string, { except, ...topic }: Topic, words: "cues" | "hints"): number {
  const pattern = topic[words];
  const rest = except ? text.replace(new RegExp(except, "g"), " ") : text;
  return pattern ? new Set(rest.match(new RegExp(pattern, "g"))).size : 0;
}

/** True of a string of many topics' words with next to no sentence around them. */
export function isKeywordDump(text: string, topics: readonly Topic[]): boolean {
  const words = folded(text).match(/[\p{L}']+/gu) ?? [];
  const touched = topics.filter((topic) => hits(folded(text), topic, "cues") > 0).length;
  return (
    touched >= 4 &&
    words.filter((word) => glue.test(word)).length < Math.max(touched / 2, words.length / 6)
  );
}

interface Question {
  readonly text: string;
  /** What was said around it, the most telling first. */
  readonly context: readonly string[];
}

function questionsIn(text: string): Question[] {
  const questions: { text: string; context: string[] }[] = [];
  let isInList = false;
  let background: string[] = [];
  for (const sentence of sentencesOf(text)) {
    const isItem = LIST_MARK.test(sentence);
    const isAsking: boolean = asks(sentence) || (isInList && isItem);
    if (!isItem)
      isInList =
        (isAsking && !/[.?]$/.test(sentence)) ||
        (sentence.endsWith(":") &&
          /\b(?:questions?|need|ask|check|confirm|things|ends|answers)\b/.test(sentence));
    if (isItem) background = [];
    if (preamble.test(sentence)) continue;
    const bare = sentence.replace(LIST_MARK, "");
    if (!isAsking || sentence.endsWith(":")) {
      background.unshift(
        bare
          .split(/[,;:] /)
          .filter((clause) => !settled.test(clause))
          .join(", "),
      );
      continue;
    }
    const [first = "", ...more] = bare.replace(occasion, " ").split(seam);
    questions.push(
      {
        text: first,
        context: [(bare.match(occasion) ?? []).join(" "), ...background].filter(Boolean),
      },
      ...more.map((each) => ({ text: each, context: [] })),
    );
    background = [];
  }
  questions.at(-1)?.context.push(...background.slice(-1));
  return questions;
}

const WEIGHT = {
  cue: 3,
  hint: 1.3,
  another: 0.5,
  strangers: 2,
  context: 0.45,
  fading: 0.75,
  enough: 0.5,
};

function evidenceIn(text: string, topic: Topic): number {
  const [cues, hints] = [hits(text, topic, "cues"), hits(text, topic, "hints")];
  return cues + hints === 0
    ? 0
    : (cues > 0 ? WEIGHT.cue : WEIGHT.hint) + WEIGHT.another * Math.min(3, cues + hints - 1);
}

export interface Ear {
  /** What this person might be asked about. */
  readonly own: readonly Topic[];
  /** Other people's topics, which count only when they are plainly named. */
  readonly others: readonly Topic[];
  /** The topics on which their last reply held something back. */
  readonly open: readonly string[];
  /** The topics that they have spoken of, to which a mere mention does not bring them back. */
  readonly told: readonly string[];
}

/** A question is about its likeliest topic, and about any other that has a place in a list of its own. */
function topicsOf({ text, context }: Question, { own, others, open, told }: Ear): string[] {
  const scores = [
    ...own.map((topic) => {
      const isClosed = told.includes(topic.id) && !open.includes(topic.id);
      if (isClosed && hits(text, topic, "cues") === 0) return { topic, score: 0 };
      const around = (isClosed ? [] : context).map(
        (sentence, back) => evidenceIn(sentence, topic) * WEIGHT.context * WEIGHT.fading ** back,
      );
      const pressed = open.includes(topic.id) && pressing.test(text) ? WEIGHT.strangers : 0;
      return { topic, score: evidenceIn(text, topic) + Math.max(0, ...around) + pressed };
    }),
    ...others.map((topic) => ({
      topic,
      score: hits(text, topic, "cues") > 0 ? WEIGHT.strangers : 0,
    })),
  ];
  const [best] = sortBy(scores, ({ score }) => -score);
  if (!best || best.score < WEIGHT.enough) return [];
  const listed = text
    .split(/,| and | or /)
    .filter((part) => evidenceIn(part, best.topic) === 0)
    .flatMap((part) =>
      [...own, ...others]
        .filter((topic) => hits(part, topic, "cues") > 0 && hits(text, topic, "cues") > 0)
        .slice(0, 1),
    );
  return [best.topic, ...listed].map(({ id }) => id);
}

/** In the order asked. */
export function topicsAsked(text: string, ear: Ear): string[] {
  if (isKeywordDump(text, [...ear.own, ...ear.others])) return [];
  const found = questionsIn(text).flatMap((question) => topicsOf(question, ear));
  if (found.length > 0) return [...new Set(found)];
  // Someone who was put off may press on without asking anything.
  const touched = ear.own
    .filter((topic) => hits(folded(text), topic, "cues") > 0)
    .map(({ id }) => id);
  return ear.open.filter((id) => touched.includes(id) || text.includes("?"));
}
