import { RunFolder } from "../../dist/records/run-folder.js";
import { medianMs } from "../measure.mjs";
import { faster } from "../rows.mjs";
import { inText, openResults, variant, withFolder } from "../stage.mjs";

async function forksOf(where, options) {
  const [attempt, stepper] = [await inText(variant(), options), await inText(variant(), options)];
  const stepMs = await medianMs(() => openResults(stepper), 501);
  const rows = [];
  for (const steps of [10, 1_000]) {
    while (attempt.stepsTaken < steps) await openResults(attempt);
    rows.push(
      faster(
        `fork at step ${steps}, ${where}`,
        await medianMs(() => attempt.fork(), 51),
        stepMs,
        1,
      ),
    );
  }
  return rows;
}

export async function fork() {
  return [
    ...(await forksOf("record in memory")),
    ...(await withFolder((path) => forksOf("record on disk", { folder: RunFolder.create(path) }))),
  ];
}
