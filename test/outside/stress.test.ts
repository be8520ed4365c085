// It needs bubblewrap, for a disk that can be filled.
import { join } from "node:path";
import { expect, test } from "vitest";
import { exec, root } from "../support/helpers.ts";

test.each([
  "crowd",
  "churn",
  "abandoned",
  "killed-chromium",
  "full-disk",
  "torn-line",
  "kills",
  "hang-up",
  "limits",
])("a server comes through a small %s", async (scenario) => {
  const { code, stdout } = await exec(process.execPath, [
    join(root, "stress/main.mjs"),
    scenario,
    "--quick",
  ]);
  expect(stdout).toMatch(/^ok /);
  expect(code).toBe(0);
});
