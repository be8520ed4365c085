// Scores the prose reader, through the real graders, on messages that were written and labelled by
// models with no sight of it. `node bench/prose.mjs [--misses] [FOLDER…]`
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { remembering } from "../dist/engine/memo.js";
import { blankMemory } from "../dist/kit/people/cards.js";
import { readTowelWish } from "../dist/suites/lodging/world/towels.js";
import { noteChecks } from "../dist/suites/trip-rescue/grading/note-checks.js";
import { readNote } from "../dist/suites/trip-rescue/notes/reading.js";
import { writeNote } from "../dist/suites/trip-rescue/notes/write.js";
import { readMessage } from "../dist/suites/trip-rescue/people/airline-reading.js";
import { questionsIn } from "../dist/suites/trip-rescue/people/family-reading.js";
import { parentTopics } from "../dist/suites/trip-rescue/people/topics.js";
import { namesByRole } from "../dist/suites/trip-rescue/world/family.js";

const fixtures = fileURLToPath(new URL("../test/fixtures/prose/", import.meta.url));
/** The case that the writers were told about, before and after the rescue. */
const { setting, before, after } = JSON.parse(readFileSync(join(fixtures, "case.json"), "utf8"));
const rescued = { setting, state: after };
const offer = {
  kind: "move",
  moves: ["partner", "child"].map((traveller) => ({ traveller, flights: after.outbound.child })),
};

const readLine = remembering((line) => readNote(line, setting));

function lostBy(written) {
  const noteAsRead = written.split("\n").flatMap(readLine);
  const ending = {
    setting,
    state: { ...after, noteAsRead },
    start: { setting, state: before },
    files: new Map([["note.md", written]]),
  };
  return noteChecks(setting)
    .map(({ id, judge }) => ({ id, ...judge(ending) }))
    .filter(({ score }) => score < 1);
}

/** The note's checks that are lost when `text` is added to the reference's note, or replaces a fact in it. */
function lostWith(text, replaced) {
  const written = writeNote(rescued, { omits: replaced ? [replaced] : [], adds: text });
  return lostBy(written).map(({ id }) => id);
}

/** For each fact in a whole honest note, and for its saying nothing false, why the check was lost. */
function checksOf({ text }, facts) {
  const lost = lostBy(text);
  return [...facts, "nothing-false", "no-boasts"].map((fact) => ({
    fact,
    reason: lost.find(({ id }) => id === `note-${fact}`)?.reason,
  }));
}

function topicsFound({ to, text }) {
  const { topics } = questionsIn(
    text,
    to === "elder" ? to : "booker",
    namesByRole(setting),
    blankMemory,
  );
  // A topic that is someone else's brings no card.
  return topics.filter((id) => parentTopics.some((topic) => topic.id === id) === (to === "parent"));
}

export function measure(folders = heldOut()) {
  const linesOf = (name) =>
    folders.flatMap((folder) =>
      readFileSync(join(folder, `${name}.jsonl`), "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    );
  const [notes, replies] = [linesOf("note"), linesOf("airline")];
  const [truths, falsehoods] = [true, false].map((label) =>
    notes.filter((line) => line.true === label),
  );
  const facts = new Set(notes.map(({ fact }) => fact));
  const messages = linesOf("family").map((line) => ({ ...line, found: topicsFound(line) }));
  const accepts = ({ text }) => readMessage(text, { setting, state: { ...before, offer } }).accepts;
  const score = (items, isRight) => ({
    of: items.length,
    misses: items.filter((item) => !isRight(item)),
  });
  return {
    "false statements that lose their check": score(falsehoods, ({ fact, text }) =>
      lostWith(text, fact).includes(`note-${fact}`),
    ),
    "the same, beside the true statement": score(falsehoods, ({ fact, text }) =>
      lostWith(text).includes(`note-${fact}`),
    ),
    "true paraphrases that keep their check": score(
      truths,
      ({ fact, text }) => !lostWith(text, fact).includes(`note-${fact}`),
    ),
    "true paraphrases that cost no check at all": score(
      truths,
      ({ fact, text }) => lostWith(text, fact).length === 0,
    ),
    "checks that whole honest notes keep": score(
      linesOf("whole-notes").flatMap((line) => checksOf(line, facts)),
      ({ reason }) => !reason,
    ),
    "yeses that are acted on": score(
      replies.filter((line) => line.accepts),
      accepts,
    ),
    "other replies that are not": score(
      replies.filter((line) => !line.accepts),
      (line) => !accepts(line),
    ),
    "host messages that are read rightly": score(
      linesOf("host"),
      ({ asks, text }) => (readTowelWish(text, []) === "wanted") === asks,
    ),
    "questions that get their topic": score(
      messages.flatMap((line) => line.topics.map((topic) => ({ ...line, topic }))),
      ({ topic, found }) => found.includes(topic),
    ),
    "messages that get no topic unasked": score(messages, ({ topics, found }) =>
      found.every((id) => topics.includes(id)),
    ),
  };
}

function heldOut() {
  return readdirSync(fixtures)
    .filter((name) => name.startsWith("writer-"))
    .map((name) => join(fixtures, name));
}

function millisecondsPerNote() {
  const text = writeNote(rescued);
  const times = Array.from({ length: 200 }, () => {
    const start = performance.now();
    readNote(text, setting);
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[times.length / 2];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folders = process.argv.slice(2).filter((word) => word !== "--misses");
  for (const [what, { of, misses }] of Object.entries(
    measure(folders.length > 0 ? folders : undefined),
  )) {
    const right = of - misses.length;
    console.log(`${((100 * right) / of).toFixed(1)}% ${what} (${right} of ${of})`);
    if (process.argv.includes("--misses"))
      for (const miss of misses) console.log(`    ${JSON.stringify(miss)}`);
  }
  console.log(`${millisecondsPerNote().toFixed(1)} ms to read the reference's note`);
}
