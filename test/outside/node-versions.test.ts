import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exec, root } from "../support/helpers.ts";

test("Node 20 and Node 24 make the pinned worlds, and the same pages and grades", async () => {
  const nodes = [process.env.ERRANDRY_NODE_20, process.env.ERRANDRY_NODE_24];
  expect(nodes, "set ERRANDRY_NODE_20 and ERRANDRY_NODE_24, as .ci/run does").not.toContain(
    undefined,
  );
  const versions = await Promise.all(
    nodes.map(async (node) => (await exec(node, ["--version"])).stdout.slice(0, 3)),
  );
  expect(versions).toEqual(["v20", "v24"]);

  const [older, newer] = await Promise.all(
    nodes.map(
      async (node) =>
        JSON.parse((await exec(node, [join(root, "test/support/fingerprint.mjs")])).stdout).tasks,
    ),
  );
  expect(newer).toEqual(older);
  for (const [id, { world }] of Object.entries(newer)) {
    const pins = JSON.parse(
      readFileSync(join(root, `test/fixtures/worlds/${id.split("/")[0]}.json`), "utf8"),
    );
    expect(world).toBe(pins[id].hashes.pinned);
  }
});
