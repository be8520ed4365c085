import { expect, test } from "vitest";
import { variantOf } from "../../src/engine/variant.ts";
import { fruitStall } from "../support/fruit-stall.tsx";
import { say, start } from "../support/helpers.ts";

const files = {
  given: (world, prompt) => [
    { name: "papers/list.txt", content: `for ${prompt}`, facts: ["list"] },
    { name: "papers/long.txt", content: "a line\n".repeat(4_000) },
    ...(world.hasShown("list") ? [{ name: "receipt.txt", content: "paid" }] : []),
  ],
  writable: [
    { name: "plan.json", formProblems: (text) => (text.startsWith("{") ? [] : ["not an object"]) },
  ],
};
const withFiles = variantOf(
  fruitStall({ editErrand: (errand) => Object.assign(errand, { files }) }),
  "0",
);

test("given files depend on the prompt and on what has happened, and long ones come in parts", async () => {
  const attempt = await start(withFiles, { prompt: "rules" });
  expect(await say(attempt, "list_files")).not.toContain("receipt.txt");
  expect(await say(attempt, "read_file", { name: "LIST.txt" })).toBe("for rules");
  expect(await say(attempt, "list_files")).toContain("receipt.txt");
  expect(await say(attempt, "read_file", { name: "long.txt", part: 2 })).toMatch(/^Part 2 of 2/);
  expect(await say(attempt, "read_file", { name: "recipt.txt" })).toMatch(
    /Did you mean "receipt.txt"/,
  );
});

test("only the named files can be written, and a fork keeps its own copy", async () => {
  const attempt = await start(withFiles);
  expect(await say(attempt, "write_file", { name: "papers/list.txt", text: "x" })).toBe(
    "You can write only plan.json.",
  );
  await attempt.call("write_file", { name: "/app/output/plan.json", text: "[]" });
  const fork = await attempt.fork();
  await fork.call("write_file", { name: "plan.json", text: { days: 3 } });
  expect(await say(attempt, "check_file", { name: "plan.json" })).toBe(
    "plan.json has 1 problem:\n- not an object",
  );
  expect(await say(fork, "read_file", { name: "plan.json" })).toBe('{"days":3}');
});
