// The dentist's task, with ways to hold up, find and kill the thread that it is on.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { threadId } from "node:worker_threads";
import { z } from "zod";
import dentist from "../../examples/own-task/dentist.ts";

const CONSTANT = { name: "the module's own" };

/** Blocks the whole thread, as heavy work does, until the test lets it go on. */
function block() {
  writeFileSync(join(process.env.GATES, "reached"), "");
  while (!existsSync(join(process.env.GATES, "open")))
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
  return "Done.";
}

const tool = (name, run) => ({ name, description: name, input: z.object({}), run });

export default {
  ...dentist,
  id: "test/troubled",
  tools: [
    tool("thread", () => String(threadId)),
    tool("block", block),
    tool("die", () => process.exit(1)),
    tool("identity", (_, { setting }) => String(setting.constant === CONSTANT)),
  ],
  generate(random, seed) {
    if (seed.startsWith("slow")) block();
    const world = dentist.generate(random, seed);
    if (seed === "constant") world.setting.constant = CONSTANT;
    return world;
  },
};
