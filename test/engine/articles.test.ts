import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withArticle } from "../../src/engine/words.ts";
import { root } from "../support/helpers.ts";

test.each([
  "an aisle seat",
  "a window seat",
  "an Accessible King Room",
  "an upper floor",
  "a used desk",
  "an 810 m walk",
  "an 11-day trip",
  "a 180 m walk",
  "a 1,100 m walk",
])("%s", (phrase) => {
  expect(withArticle(phrase.replace(/^an? /, ""))).toBe(phrase);
});

test("no template puts a fixed article before a word that varies", () => {
  const sources = readdirSync(join(root, "src"), { recursive: true }).filter((path) =>
    /\.tsx?$/.test(path),
  );
  const found = sources.filter((path) =>
    /\b(an?|An) \$\{|[`.] ?A \$\{/.test(readFileSync(join(root, "src", path), "utf8")),
  );
  expect(found, "use withArticle").toEqual([]);
});
