import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exec, root, tempFolder } from "../support/helpers.ts";

/** A user's project, with this checkout installed in it. */
function project() {
  const cwd = tempFolder();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(root, join(cwd, "node_modules/errandry"));
  symlinkSync(join(root, "node_modules/zod"), join(cwd, "node_modules/zod"));
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  for (const name of ["program.mjs", "dentist.ts"])
    cpSync(join(root, "test/fixtures/release-0.1", name), join(cwd, name));
  return { cwd };
}

test("a program written against release 0.1's library, commands and routes passes", async () => {
  const { stdout, stderr } = await exec(process.execPath, ["program.mjs"], project());
  expect(stdout, stderr).toBe("passed\n");
});

test("a task written against release 0.1 type-checks", async () => {
  const flags = "--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext".split(" ");
  const tsc = join(root, "node_modules/.bin/tsc");
  expect(await exec(tsc, [...flags, "dentist.ts"], project())).toMatchObject({
    code: 0,
    stdout: "",
  });
});
