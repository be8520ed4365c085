// Turns the labelled phrases into examples for train.py. docs/prose.md gives their format.
import { readdirSync, readFileSync } from "node:fs";
import { stemmer } from "stemmer";
import { sha256 } from "../../dist/engine/hash.js";
import { range } from "../../dist/engine/lists.js";
import { Random } from "../../dist/engine/random.js";
import { stances } from "../../dist/kit/prose/reader.js";
import { keysOf, sentencesOf, signedWords } from "../../dist/kit/prose/sentences.js";
import { packagePath } from "../../dist/kit/web/assets.js";
import { noteFinders } from "../../dist/suites/trip-rescue/notes/reading.js";
import { chatFinders } from "../../dist/suites/trip-rescue/people/airline-reading.js";
import { familyFinders } from "../../dist/suites/trip-rescue/people/family-reading.js";

const MOST_WORDINGS = 160;
const LABEL = / ?\[([a-z-]{2,})(?::(\w+))?\]|\{([a-z, ]+)\}/g;
const CHOICE = /<([^<>]*\|[^<>]*)>/g;

const names = { booker: "Mara", partner: "Dev", elder: "Imelda", child: "Theo" };
const findersOf = {
  note: noteFinders(names),
  family: familyFinders(names),
  airline: chatFinders(names),
  host: [],
  consent: chatFinders(names),
};
/** The folders of phrases/ that each model learns from. */
const setsOf = { prose: ["note", "family", "airline", "host"], consent: ["airline", "consent"] };

const read = (file) => readFileSync(packagePath("phrases", file), "utf8");
const filesOf = (model) =>
  setsOf[model].flatMap((set) =>
    readdirSync(packagePath("phrases", set))
      .filter((name) => name.endsWith(".txt"))
      .sort()
      .map((name) => `${set}/${name}`),
  );

/** The weights carry this, so that a test can tell when they are stale. */
export function hashOfPhrases(model) {
  return sha256(["words.txt", ...filesOf(model)].map(read).join("\0"));
}

function readClasses() {
  const classes = new Map();
  for (const line of read("words.txt").trim().split("\n")) {
    const [name, ...words] = line.split(/:? /);
    for (const stem of words.map((word) => stemmer(word)))
      classes.set(stem, [...new Set([...(classes.get(stem) ?? []), name])]);
  }
  return classes;
}

/** Some of the ways to read a phrase that offers alternatives: the more there are, the more it gets. */
function wordingsOf(phrase, random) {
  const ways = [...phrase.matchAll(CHOICE)].reduce(
    (product, [, choices]) => product * choices.split("|").length,
    1,
  );
  const pick = () => phrase.replace(CHOICE, (_, choices) => random.pick(choices.split("|")));
  return [...new Set(range(Math.min(MOST_WORDINGS, Math.ceil(Math.sqrt(ways)))).map(pick))];
}

/** The text without its labels, and where each label stood. */
function unlabelled(wording) {
  const [tags, roles] = [[], []];
  let removed = 0;
  const text = wording.replace(LABEL, (label, subject, stance = "true", list, index) => {
    const at = index - removed;
    removed += label.length;
    if (list) roles.push({ at, played: list.split(/, ?/) });
    else tags.push({ at, subject, stance });
    return "";
  });
  return { text, tags, roles };
}

function exampleOf(wording, set, where) {
  const [, occasion = "", body] = wording.replaceAll("\\n", "\n").match(/^(?:([a-z]+)> )?(.*)$/s);
  const { text, tags, roles } = unlabelled(body);
  if (/[<{}]/.test(text) || tags.some(({ stance }) => !stances.includes(stance)))
    throw new Error(`phrases/${where} has a label or a choice that is not well formed`);
  const sentences = sentencesOf(
    text,
    findersOf[set].flatMap((find) => find(text)),
  );
  const tokens = sentences.flatMap((sentence, at) =>
    sentence.tokens.map((token) => ({ ...token, sentence: at })),
  );
  const tokenBefore = (at, fits = () => true) =>
    tokens.findLastIndex((token) => token.index < at && fits(token));

  const claims = sentences.map(() => ({}));
  for (const { at, subject, stance } of tags) {
    const own = claims[tokens[tokenBefore(at)]?.sentence] ?? {};
    // Of two stances on a subject in one sentence, the earlier in `stances` counts, except that
    // a guest who declines some towels may still ask for others.
    const isFinal = set === "host" && stance === "true";
    own[subject] = Math.min(
      isFinal ? Infinity : (own[subject] ?? Infinity),
      stances.indexOf(stance),
    );
  }
  const mentions = new Map(tokens.flatMap(({ mention }, at) => (mention ? [[at, []]] : [])));
  for (const { at, played } of roles) {
    // A role may come a word or two late: "Theo's{for}", "all four of them{for}".
    const place = tokenBefore(at, ({ mention }) => mention);
    const rest =
      place >= 0 && text.slice(tokens[place].index + tokens[place].mention.written.length, at);
    if (rest !== false && /^(?:['’]s|\.|\]| of \w+| \w+)?$/.test(rest)) mentions.set(place, played);
  }
  return {
    opening: `<${set}:${occasion}>`,
    words: sentences.flatMap(signedWords),
    lengths: sentences.map((sentence) => sentence.tokens.length),
    claims,
    mentions: [...mentions],
  };
}

/** A message as one whole, which is a yes or is not. */
function asConsent({ words, claims }) {
  const on = (subject) => claims.flatMap((own) => stances[own[subject]] ?? []);
  const answers = on("offer");
  // An order with no answer in it is a yes only if it is the offer again, which no tag tells.
  const isOrder = ["move", "refund", "restore"].flatMap(on).includes("true");
  if (isOrder && answers.length === 0) return [];
  const isYes = answers.length > 0 && answers.every((stance) => stance === "true");
  const whole = isYes ? { offer: stances.indexOf("true") } : {};
  return [{ opening: "<consent:>", words, lengths: [words.length], claims: [whole], mentions: [] }];
}

export function trainingData(model) {
  const random = new Random("phrases");
  const phrases = filesOf(model).flatMap((file) =>
    read(file)
      .trim()
      .split("\n")
      .map((phrase, line) => {
        const [set] = file.split("/");
        const wordings = wordingsOf(phrase, random)
          .map((each) => exampleOf(each, set, `${file}:${line + 1}`))
          .filter(({ words }) => words.length > 0);
        return model === "consent"
          ? { set: model, wordings: wordings.flatMap(asConsent) }
          : { set, wordings };
      }),
  );
  const classes = readClasses();
  const words = new Set(
    phrases.flatMap(({ wordings }) =>
      wordings.flatMap(({ opening, words }) => [opening, ...words]),
    ),
  );
  return {
    hash: hashOfPhrases(model),
    stances,
    classes: [...classes],
    keys: [...words, "<end>"].map((word) => [word, keysOf(word, classes)]),
    phrases: phrases.filter(({ wordings }) => wordings.length > 0),
  };
}
