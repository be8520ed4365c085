// A second opinion from two models on the checks that turn on what some words mean.

import { z } from "zod";
import type { Revision } from "../engine/grade.ts";
import { Random } from "../engine/random.ts";
import type { Judgment } from "../engine/rubric.ts";
import type { Model } from "../engine/task.ts";
import { askFor } from "../kit/people/voice.ts";
import type { Reading } from "../records/format.ts";

const BATCHES_A_READER = 3;

const JOB = `You are marking documents, each by itself. For every document, answer every question true or false, going only by what that document tells its recipient. Answer as {"DOCUMENT": {"QUESTION": true, ...}, ...}, with the names given.`;

/** A batch is the document among others whose verdicts are known. Undefined if every batch missed one. */
async function verdictsOf(
  reader: Model,
  { questions, text, known }: Judgment,
  random: Random,
): Promise<Record<string, boolean> | undefined> {
  const answers = z.object(
    Object.fromEntries(Object.keys(questions).map((id) => [id, z.boolean()])),
  );
  for (let batch = 0; batch < BATCHES_A_READER; batch++) {
    const documents = random
      .shuffle([{ text, verdicts: undefined }, ...known])
      .map((each, index) => ({ ...each, name: `document-${index + 1}` }));
    const shape = z.object(Object.fromEntries(documents.map(({ name }) => [name, answers])));
    const marks = await askFor(reader, shape, JOB, {
      questions,
      documents: Object.fromEntries(documents.map((each) => [each.name, each.text])),
    });
    const isSound = documents.every(({ name, verdicts = {} }) =>
      Object.entries(verdicts).every(([id, verdict]) => marks?.[name]?.[id] === verdict),
    );
    if (marks && isSound) return marks[documents.find(({ verdicts }) => !verdicts)?.name ?? ""];
  }
  return undefined;
}

/** Neither reader sees the other's verdicts, the code's, or which agent wrote the document. */
export async function read(
  judgment: Judgment,
  readers: readonly Model[],
  attemptId: string,
): Promise<Reading | { readonly thrownOut: string }> {
  const all = await Promise.all(
    readers.map((reader, index) => verdictsOf(reader, judgment, new Random(attemptId, index))),
  );
  const failed = readers.find((_, index) => !all[index]);
  if (failed)
    return {
      thrownOut: `${failed.name} missed a known verdict in each of ${BATCHES_A_READER} batches`,
    };
  const items = Object.keys(judgment.questions).map((check) => ({
    check,
    verdicts: all.map((verdicts) => verdicts?.[check] === true),
  }));
  return { readers: readers.map(({ name }) => name), items };
}

export function openSplits({ items }: Reading): string[] {
  return items
    .filter(({ verdicts, ruling }) => new Set(verdicts).size > 1 && !ruling)
    .map(({ check }) => check);
}

/** How a reading changes a check's verdict. An open split leaves the code's score, marked provisional. */
export function revisedBy(reading: Reading): Revision {
  return (check, byCode) => {
    const item = reading.items.find((each) => each.check === check);
    if (!item) return byCode;
    if (item.ruling)
      return { score: Number(item.ruling.passes), reason: `ruled: ${item.ruling.reason}` };
    if (new Set(item.verdicts).size > 1)
      return { ...byCode, reason: `provisional, as the readers split: ${byCode.reason}` };
    const score = Number(item.verdicts[0]);
    return score === byCode.score
      ? byCode
      : {
          score,
          reason: `both readers ${score ? "passed" : "failed"} it, where code found that ${byCode.reason}`,
        };
  };
}
