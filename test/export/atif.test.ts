import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { errandry, tempFolder } from "../support/helpers.ts";
import { run } from "../support/runs.ts";

test("a reference run becomes a trajectory with every call, and its pictures beside it", async () => {
  const flags = ["--agent", "reference", "--interface", "text"];
  const { out, result, record } = await run(["lodging/loyalty-and-requests", ...flags]);
  const folder = tempFolder();
  expect((await errandry("export", "atif", out, "--out", folder)).code).toBe(0);

  const trajectory = JSON.parse(readFileSync(join(folder, `${result.id}.json`), "utf8"));
  const [request, ...steps] = trajectory.steps;
  expect(trajectory).toMatchObject({ schema_version: "ATIF-v1.7", extra: { reward: 1 } });
  expect(request).toMatchObject({ step_id: 1, source: "user", message: record().instruction });
  expect(steps.map(({ tool_calls: [call] }) => call.function_name)).toEqual(
    record().steps.map(({ tool }) => tool),
  );
  const { source } = steps
    .flatMap(({ observation }) => observation.results[0].content)
    .find(({ type }) => type === "image");
  expect(readFileSync(join(folder, source.path)).toString("latin1", 1, 4)).toBe("PNG");
});
