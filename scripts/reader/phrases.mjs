// Turns the labelled phrases into examples for train.py. docs/prose.md gives their format.
import { readdirSync, readFileSync } from "node:fs";
import { stemmer } from "stemmer";
import { sha256 } from "../../dist/engine/hash.js";
import { range } from "../../dist/engine/lists.js";
import { Random } from "../../dist/engine/random.js";
import { CERTAIN, POSSIBLE, plays, readProse, stances } from "../../dist/kit/prose/reader.js";
import { keysOf, sentencesOf, signedWords } from "../../dist/kit/prose/sentences.js";
import { packagePath } from "../../dist/kit/web/assets.js";
import { noteFinders } from "../../dist/suites/trip-rescue/notes/reading.js";
import { chatFinders } from "../../dist/suites/trip-rescue/people/airline-reading.js";
import { familyFinders } from "../../dist/suites/trip-rescue/people/family-reading.js";
import { replyFinders } from "../../dist/suites/trip-rescue/people/offer-terms.js";

const MOST_WORDINGS = 160;
const LABEL = / ?\[([a-z-]{2,})(?::(\w+))?\]|\{([a-z, ]+)\}/g;
const CHOICE = /<([^<>]*\|[^<>]*)>/g;
const ORDERING = ["for", "to"];
const NAME = /^!?<(?:person|everyone|flight|option|place|number)>$/;

const names = { booker: "Mara", partner: "Dev", elder: "Imelda", child: "Theo" };
/** The offer that phrases/offer answers. */
const terms = {
  travellers: ["partner", "child"],
  routes: { to: ["STL", "FCO", "7", "BW 162", "WS 916", "LHR"], from: ["9", "TQ 969", "nonstop"] },
};
/** For each model, the folders of phrases/ that it learns from, and what is found in them. */
const findersOf = {
  prose: {
    note: noteFinders(names),
    family: familyFinders(names),
    airline: chatFinders(names),
    host: [],
  },
  consent: {
    airline: replyFinders(chatFinders(names)),
    consent: replyFinders(chatFinders(names)),
    offer: replyFinders(chatFinders(names), terms),
  },
};

const read = (file) => readFileSync(packagePath("phrases", file), "utf8");
const filesOf = (model) =>
  Object.keys(findersOf[model]).flatMap((set) =>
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

function exampleOf(wording, set, finders, where) {
  const [, occasion = "", body] = wording.replaceAll("\\n", "\n").match(/^(?:([a-z]+)> )?(.*)$/s);
  const { text, tags, roles } = unlabelled(body);
  if (/[<{}]/.test(text) || tags.some(({ stance }) => !stances.includes(stance)))
    throw new Error(`phrases/${where} has a label or a choice that is not well formed`);
  const sentences = sentencesOf(
    text,
    finders.flatMap((find) => find(text)),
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
  // These phrases have no roles written in, so the sentence reader supplies those that it is sure of.
  if (set === "consent") {
    const read = readProse("airline", text, { finders, occasion: "offer" });
    const found = read.flatMap((statement) => statement.mentions);
    for (const [nth, at] of [...mentions.keys()].entries()) {
      const played = (atLeast) => ORDERING.filter((role) => plays(found[nth], role, atLeast));
      if (played(POSSIBLE).length === played(CERTAIN).length) mentions.set(at, played(CERTAIN));
      else mentions.delete(at);
    }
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

/**
 * Most phrases answer no particular offer, but their roles tell what it could have been:
 * a name with no part in the order may be another's, and a yes that orders for another is no yes.
 */
function withOthers(example, random) {
  const { words, lengths, claims, mentions } = example;
  const marked = (places) =>
    words.map((word, at) => (places.includes(at) ? `${word} <other>` : word));
  const names = mentions.filter(([at]) => NAME.test(words[at]));
  const isOrdered = ([, played]) => played.some((role) => ORDERING.includes(role));
  const idle = names.filter((name) => !isOrdered(name) && random.chance(0.6)).map(([at]) => at);
  const asItIs = { ...example, words: marked(idle) };
  // An order in a later sentence may be a further one.
  const ordered = names.filter((name) => isOrdered(name) && name[0] < lengths[0]);
  if (ordered.length === 0 || stances[claims[0].offer] !== "true") return [asItIs];
  const refusal = [{ offer: stances.indexOf("false") }];
  return [
    asItIs,
    { ...example, words: marked([...idle, random.pick(ordered)[0]]), claims: refusal },
  ];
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
          .map((each) => exampleOf(each, set, findersOf[model][set], `${file}:${line + 1}`))
          .filter(({ words }) => words.length > 0);
        if (model === "prose") return { set, wordings };
        const varied =
          set === "offer" ? wordings : wordings.flatMap((each) => withOthers(each, random));
        return { set: model, wordings: varied.flatMap(asConsent) };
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
