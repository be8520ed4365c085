import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/helpers.ts";

const folder = join(root, "src/suites/lodging");
const layers = ["world", "constraints", "sites", "explorer", "search", "tasks"];

/** Each file of the suite, with the suite's files that it imports, for their types or otherwise. */
const imports = new Map(
  readdirSync(folder, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => {
      const paths = readFileSync(join(folder, file), "utf8").matchAll(
        /(?:from|import) "(\.[^"]+)"/g,
      );
      const named = [...paths].map(([, path]) => join(dirname(file), path));
      return [file, named.filter((path) => !path.startsWith("..") && /\.tsx?$/.test(path))];
    }),
);
const edges = [...imports].flatMap(([file, named]) => named.map((other) => [file, other]));

function ringIn(graph) {
  const cleared = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
    if (cleared.has(file)) return undefined;
    for (const next of graph.get(file)) {
      const ring = visit(next, [...path, file]);
      if (ring) return ring;
    }
    cleared.add(file);
  };
  return [...graph.keys()].map((file) => visit(file, [])).find(Boolean);
}

test("no file imports itself by way of others", () => {
  expect(edges.length).toBeGreaterThan(500);
  expect(ringIn(imports)).toBeUndefined();
  const spoilt = new Map([...imports, ["world/model.ts", ["world/offers.ts"]]]);
  expect(ringIn(spoilt)).toContain("world/model.ts");
});

test("imports run from tasks down to the world, and never back", () => {
  const depthOf = (file) => (file.includes("/") ? layers.indexOf(file.split("/")[0]) : Infinity);
  expect([...imports.keys()].filter((file) => depthOf(file) < 0)).toEqual([]);
  expect(edges.filter(([file, other]) => depthOf(other) > depthOf(file))).toEqual([]);
});

test("only tasks know a particular site", () => {
  const siteOf = (file) => file.match(/^sites\/(?!parts\/)([^/]+)\//)?.[1];
  const shared = edges.filter(([file]) => file.includes("/") && !file.startsWith("tasks/"));
  expect(shared.filter(([file, other]) => siteOf(other) && siteOf(other) !== siteOf(file))).toEqual(
    [],
  );
});
