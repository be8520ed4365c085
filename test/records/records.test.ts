import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { regrade } from "../../src/attempt/regrade.ts";
import { variantOf } from "../../src/engine/variant.ts";
import { RunFolder } from "../../src/records/run-folder.ts";
import { fruitStall } from "../support/fruit-stall.tsx";
import { played, root, tempFolder } from "../support/helpers.ts";

async function recorded() {
  const folder = RunFolder.create(tempFolder());
  const variant = variantOf(fruitStall(), "0");
  const result = await played(variant, variant.errand.scripts.slips.misreports.play, {
    folder,
    id: "one",
  });
  return { folder, result, file: join(folder.path, "attempts/one.jsonl") };
}

test("a run stored in format 1 opens whole", () => {
  const path = tempFolder();
  cpSync(join(root, "test/fixtures/format-1"), path, { recursive: true });
  const folder = RunFolder.open(path);
  const [record] = folder.records();
  const lines = readFileSync(join(path, "attempts", `${record.id}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(record.instruction).toBe(lines[0].instruction);
  expect(record.steps).toMatchObject(
    lines.filter(({ type }) => type === "step").map(({ type: _, ...step }) => step),
  );
  expect(record.result).toMatchObject(lines.at(-1).result);
});

test("a rubric's pictures are stored with the grade, and survive a regrade", async () => {
  const folder = RunFolder.create(tempFolder());
  const task = fruitStall({
    editErrand({ rubric }) {
      rubric.pictures = ({ state }) => [
        {
          title: "Basket",
          picture: { mimeType: "image/png", draw: () => Buffer.from(state.bought[0]) },
        },
      ];
    },
  });
  const variant = variantOf(task, "0");
  const { id, pictures } = await played(variant, variant.errand.scripts.reference, { folder });
  const [{ title, hash, mimeType }] = pictures;
  expect(title).toBe("Basket");
  expect(readFileSync(folder.picturePath(hash, mimeType), "utf8")).toMatch(/^fruit-/);
  expect(regrade(folder.read(id), [task])).toMatchObject({ isNew: false, result: { pictures } });
});

describe("a record", () => {
  test("loses only a torn last line", async () => {
    const { folder, result, file } = await recorded();
    appendFileSync(file, '{"type":"regra');
    expect(folder.read("one").result).toEqual(result);
    folder.amend("one", { type: "regrade", result });
    expect(folder.read("one").regrades).toEqual([result]);
  });

  test("opens after an editor has saved it with a BOM and CRLF", async () => {
    const { folder, result, file } = await recorded();
    writeFileSync(file, `\uFEFF${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`);
    expect(folder.read("one").result).toEqual(result);
  });

  test.each([
    [(text) => text.replace("\n{", "\n{{"), /one.jsonl, line 2: not JSON/],
    [(text) => text.replace('"format":1', '"format":99'), /format 99 needs a newer Errandry/],
  ])("that cannot be read says where and why (%#)", async (damage, message) => {
    const { folder, file } = await recorded();
    writeFileSync(file, damage(readFileSync(file, "utf8")));
    expect(() => folder.read("one")).toThrow(message);
  });
});

describe("regrading", () => {
  test("applies a changed grader, and keeps the first grade", async () => {
    const { folder } = await recorded();
    const reweighted = fruitStall({
      revision: 2,
      editErrand: ({ rubric }) => Object.assign(rubric.groups[1], { weight: 80 }),
    });
    const { result, isNew } = regrade(folder.read("one"), [reweighted]);
    folder.amend("one", { type: "regrade", result });
    expect([isNew, folder.read("one")]).toMatchObject([
      true,
      { result: { points: 80, revision: 1 }, regrades: [{ points: 50, revision: 2 }] },
    ]);
    expect(regrade(folder.read("one"), [reweighted]).isNew).toBe(false);
  });

  test("keeps the stored grade when the world has changed or gone, and says why", async () => {
    const { folder, result } = await recorded();
    const moved = fruitStall({
      revision: 2,
      editWorld: (world) => Object.assign(world, { now: 1 }),
    });
    expect(regrade(folder.read("one"), [moved])).toEqual({
      result,
      isNew: false,
      kept: expect.stringMatching(/another world/),
    });
    expect(regrade(folder.read("one"), []).kept).toMatch(/not a task/);
  });
});
