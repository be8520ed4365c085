import { join } from "node:path";
import { expect, test } from "vitest";
import { exec, root } from "./support/helpers.ts";

test.each([["lodging"], ["trip-rescue", "itinerary", "move-in"]])(
  "one round of fuzzing breaks nothing: %s",
  async (...suites) => {
    const { code, stdout, stderr } = await exec(process.execPath, [
      join(root, "stress/fuzz.mjs"),
      ...suites,
      "--rounds",
      "1",
    ]);
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    for (const fuzzer of ["arguments", "forms", "files", "clicks"])
      expect(stdout).toMatch(new RegExp(`${fuzzer} +[1-9]\\d+`));
  },
);
