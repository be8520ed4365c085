import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { errandry, root, tempFolder } from "../support/helpers.ts";
import { run } from "../support/runs.ts";

const example = readFileSync(join(root, "examples/own-task/dentist.ts"), "utf8");

/** In a folder with nothing installed. */
function saved(code) {
  const path = join(tempFolder(), "task.ts");
  writeFileSync(path, code);
  return path;
}

test("the guide's task passes check, and fails it with a grader that pays for any time", async () => {
  const honest = await errandry("check", saved(example), "--seeds", "0-99");
  expect(honest.code, honest.stdout + honest.stderr).toBe(0);

  const lax = example.replace("state.booked[0] === best.id", "state.booked.length > 0");
  const { code, stdout } = await errandry("check", saved(lax), "--seeds", "0");
  expect(code).toBe(1);
  expect(stdout).toContain("takes-any-dentist");
});

test("results carry the hash of the code, and a run does not resume with other code", async () => {
  const flags = ["--agent", "reference"];
  const { out, result } = await run([saved(example), ...flags]);
  expect(result).toMatchObject({ reward: 1, settings: { module: expect.any(String) } });
  expect((await run([saved(example), ...flags], { out })).code).toBe(0);

  const changed = await run([saved(example.replace("Mill Lane", "Mill Road")), ...flags], { out });
  expect(changed).toMatchObject({ code: 2, stderr: expect.stringContaining("module") });
});

test.each([
  ["export default {", "Cannot load"],
  ["export const task = 1;", "must export a task as its default"],
  [example.replace("clinic/dentist", "lodging/dentist"), "built-in suite"],
])("a bad module is refused with its fault (%#)", async (code, fault) => {
  expect(await errandry("check", saved(code))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(fault),
  });
});

describe("an error thrown in a user's task", () => {
  /** The example with a fault after `marker`, whose message differs from seed to seed. */
  function brokenAt(marker, fault = "throw new Error(String(Math.random()));") {
    const [before, after] = example.split(marker);
    const path = saved(`${before}${marker} ${fault}${after}`);
    return { path, at: `${realpathSync(path)}:${before.split("\n").length}` };
  }

  test.each([
    ["generate", "generate(random) {"],
    ["errand", "errand(world) {"],
    ["a page", "respond(request, world) {"],
    ["a command", "apply(state, id, { setting }) {"],
    ["a judge", "judge: ({ state }) => ({", "...state.no.such,"],
    ["evidence", "binding: () => [", "world.no.such,"],
    ["a script", "async ({ browser, finish }) => {", 'await browser.click("link", "Nowhere");'],
  ])("is reported once by check, with its line, from %s", async (_part, ...breaking) => {
    const { path, at } = brokenAt(...breaking);
    const { code, stdout } = await errandry("check", path, "--seeds", "0-2", "--json");
    expect([code, JSON.parse(stdout).tasks[0].failures]).toMatchObject([
      1,
      [{ at, seeds: ["0", "1", "2"], detail: expect.stringContaining(at) }],
    ]);
  });

  test.each([
    ["generate(random) {", "run", "--agent", "reference", "--seeds", "0-2"],
    ["respond(request, world) {", "run", "--agent", "reference", "--seeds", "0-2"],
    ["errand(world) {", "play"],
  ])("after %s is reported once by %s", async (marker, command, ...flags) => {
    const { path, at } = brokenAt(marker, 'throw new Error("Oops");');
    const { code, stdout, stderr } = await errandry(command, path, ...flags, "--out", tempFolder());
    expect(code).toBeGreaterThan(0);
    expect((stdout + stderr).split(`Oops (at ${at})`), stdout + stderr).toHaveLength(2);
  });
});
