import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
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
