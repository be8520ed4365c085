// Feeds every task odd arguments, forms, files and clicks. See docs/stress.md.
import assert from "node:assert/strict";
import { parseArgs } from "node:util";
import { Attempt } from "../dist/attempt/attempt.js";
import { textOf } from "../dist/attempt/content.js";
import { catalog } from "../dist/catalog.js";
import { everyLevel } from "../dist/engine/levels.js";
import { range } from "../dist/engine/lists.js";
import { Random } from "../dist/engine/random.js";
import { generateVariant, gradeLog } from "../dist/engine/variant.js";
import { plainTable } from "../dist/runs/table.js";
import { fuzzers } from "./fuzz/fuzzers.mjs";
import { checkLedger } from "./fuzz/ledgers.mjs";

/** Only a parser that has gone quadratic, or worse, takes this long. */
const HANG_MS = 10_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "10" }, seed: { type: "string", default: "fuzz" } },
});
const tasks = everyLevel(catalog).filter(
  ({ id }) => positionals.length === 0 || positionals.some((name) => id.includes(name)),
);
assert(
  tasks.length > 0 && Number(values.rounds) >= 1,
  "Usage: fuzz.mjs [TASK…] [--rounds N] [--seed TEXT]",
);

/** An attempt whose every move is counted, timed, and followed by a look at the books. */
async function watched(variant, tally, options) {
  const attempt = await Attempt.start(variant, {
    interface: "text",
    maxSteps: 100_000,
    tap: { describe: () => "" },
    ...options,
  });
  const move = async (input, act) => {
    const started = performance.now();
    const result = await act();
    const ms = performance.now() - started;
    tally.moves++;
    tally.slowest = Math.max(tally.slowest, ms);
    const fault = attempt.fault ?? (ms > HANG_MS && `it took ${Math.round(ms)} ms`);
    assert(!fault, `${fault}, on ${JSON.stringify(input).slice(0, 600)}`);
    checkLedger(variant, attempt.web.world);
    return result;
  };
  return {
    attempt,
    call: (tool, args) => move({ tool, args }, async () => textOf(await attempt.call(tool, args))),
    send: (request) =>
      move({ url: request.url, form: String(request.form ?? "") }, () =>
        attempt.web.fetch(request),
      ),
    gradeNow: (input) =>
      move(input, async () =>
        assert.equal((await (await attempt.fork()).grade()).error, undefined),
      ),
  };
}

const tallies = Object.fromEntries(
  Object.keys(fuzzers).map((name) => [name, { moves: 0, slowest: 0 }]),
);
for (const task of tasks) {
  for (const round of range(Number(values.rounds))) {
    const variant = generateVariant(task, `${values.seed}-${round}`);
    for (const [name, { appliesTo, options, play }] of Object.entries(fuzzers)) {
      if (!appliesTo(variant, round)) continue;
      const victim = await watched(variant, tallies[name], options);
      try {
        await play(victim, new Random(name, task.id, variant.seed));
        const { error, reward } = await victim.attempt.grade();
        assert.equal(error, undefined);
        const log = JSON.parse(JSON.stringify(victim.attempt.record().log));
        assert.equal(gradeLog(variant, log).reward, reward, "the log replays to another grade");
      } catch (error) {
        console.error(`FAIL ${name}, ${task.id}, seed ${variant.seed}: ${error.message}`);
        process.exitCode = 1;
        await victim.attempt.drop();
      }
    }
  }
}
console.log(
  plainTable([
    ["fuzzer", "moves", "slowest ms"],
    ...Object.entries(tallies).map(([name, { moves, slowest }]) => [
      name,
      String(moves),
      slowest.toFixed(0),
    ]),
  ]),
);
