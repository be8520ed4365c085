import { expect, test } from "vitest";
import { errandry } from "../support/helpers.ts";
import { levelledDentist } from "../support/levelled-dentist.ts";

test("check covers each level of a user's task once, however it is named", async () => {
  const path = levelledDentist();
  const names = [`${path}@all`, `${path}@3`, path];
  const { stdout } = await errandry("check", ...names, "--seeds", "0-2", "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    ok: true,
    tasks: ["@1", "", "@5"].map((level) => ({ task: `clinic/dentist${level}` })),
  });
});
