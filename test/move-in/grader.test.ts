import fc from "fast-check";
import { expect, test } from "vitest";
import { scriptsOf } from "../../src/agents/scripted.ts";
import { binds } from "../../src/engine/evidence.ts";
import { readPlan, writePlan } from "../../src/suites/move-in/plan/format.ts";
import { handingIn, opening, solutionOf } from "../../src/suites/move-in/tasks/play.ts";
import { itemsOf } from "../../src/suites/move-in/world/market.ts";
import { lost, played, say, seeded, start, variant } from "../support/helpers.ts";

const house = variant("move-in/family-of-six");
const { setting } = house.world;
const solution = solutionOf(setting);
const plan = JSON.parse(writePlan(solution.plan));
const gradeOf = (text) =>
  played(
    house,
    handingIn(setting, () => ({ plan: text }), opening.text),
  );
const baseline = (name, chosen) =>
  played(chosen, scriptsOf(chosen.errand).get(name), { tap: { describe: () => "" } });

test("seed 0 has 45 checks, 24 pictures, 27 pieces and about 173 products in 648 variants", async () => {
  const files = await say(await start(house), "list_files");
  expect(house.errand.rubric.groups.flatMap(({ checks }) => checks)).toHaveLength(45);
  expect(files.match(/\.(png|jpg)$/gm)).toHaveLength(24);
  expect(setting.inventory).toHaveLength(27);
  expect(setting.inventory.filter(({ fate }) => fate !== "required")).toHaveLength(11);
  expect(Math.abs(setting.products.length - 173)).toBeLessThan(10);
  expect(Math.abs(itemsOf(setting).size - 648)).toBeLessThan(60);
});

test("starting, listing files and shopping draw no picture", async () => {
  const drawn = [];
  const tap = { describe: (picture) => String(drawn.push(picture)) };
  const script = handingIn(setting, () => solution, opening.text);
  expect(await played(house, script, { tap })).toMatchObject({
    points: 100,
  });
  expect(drawn).toEqual([]);
});

test.each(["0", "1", "2"])("on seed %s, each baseline loses what it is blind to", async (seed) => {
  const chosen = variant("move-in/family-of-six", seed);
  const [needs, photos, standards] = await Promise.all(
    ["blind-to-needs", "blind-to-photos", "standards-only"].map(async (name) =>
      lost(await baseline(name, chosen)),
    ),
  );
  const isOwnPiece = (id) => id.startsWith("own-");

  expect(needs.some((id) => id.startsWith("room-")) && needs.some(isOwnPiece)).toBe(true);
  expect(needs).not.toContain("buy-dresser");
  expect(photos).toEqual(expect.arrayContaining(["heating", "buy-dresser"]));
  expect(standards).toEqual(expect.arrayContaining(["door-swings", "heating"]));
  expect(standards.filter((id) => /^(room-|buy-|own-|valid|bed-space)/.test(id))).toEqual([]);
});

test.each([
  ["prose", "I put the bed by the window.", /is not JSON/],
  ["half a file", JSON.stringify(plan).slice(0, 500), /is not JSON/],
  ["a list", "[]", /must be an object with rooms and pieces/],
  ["deep nesting", `${"[".repeat(50_000)}${"]".repeat(50_000)}`, /must be an object/],
  [
    "too many pieces",
    JSON.stringify({ ...plan, pieces: Array(1_500).fill(plan.pieces[0]) }),
    /the limit is 200 entries/,
  ],
  [
    "one room under two spellings",
    JSON.stringify({ rooms: { Den: "teen", den: "office" }, pieces: [] }),
    /exactly one room of its own to parents, grandparent, teen, children and office/,
  ],
  [
    "an endless room",
    JSON.stringify({ ...plan, pieces: [{ ...plan.pieces[0], x: 1e300 }] }),
    /piece 1: x/,
  ],
  [
    "an invented piece",
    JSON.stringify({ ...plan, pieces: [{ ...plan.pieces[0], id: "__proto__" }] }),
    /is no inventory number/,
  ],
])("a plan that is %s is graded, with the reason", async (_name, text, reason) => {
  const result = await gradeOf(text);
  expect(result.status).toBe("graded");
  expect(result.checks.find(({ id }) => id === "plan-form")).toMatchObject({
    score: 0,
    reason: expect.stringMatching(reason),
  });
});

test("a fenced plan with numbers as text reads as the plain one does", () => {
  const loose = {
    Rooms: plan.rooms,
    Pieces: plan.pieces.map((entry) => ({
      ...entry,
      x: String(entry.x),
      facing: entry.facing[0].toUpperCase(),
    })),
  };
  expect(
    readPlan(`\uFEFFDone:\r\n\`\`\`json\r\n${JSON.stringify(loose, null, 1)}\r\n\`\`\``, setting),
  ).toEqual(readPlan(JSON.stringify(plan), setting));
});

test("check_file says nothing of a plan's merit", async () => {
  const attempt = await start(house);
  const checked = async (pieces) => {
    await say(attempt, "write_file", {
      name: "plan.json",
      text: JSON.stringify({ ...plan, pieces }),
    });
    return say(attempt, "check_file", { name: "plan.json" });
  };
  expect(await checked(plan.pieces.map((entry) => ({ ...entry, x: 0, y: 0 })))).toBe(
    await checked(plan.pieces),
  );
});

test("pieces anywhere at all get scores between 0 and 1", async () => {
  const entry = fc.record({
    id: fc.constantFrom(...plan.pieces.map(({ id }) => id)),
    room: fc.constantFrom(...Object.keys(plan.rooms)),
    x: fc.double({ min: -50, max: 250, noNaN: true }),
    y: fc.integer({ min: -10_000, max: 10_000 }).map((y) => y % 220),
    facing: fc.constantFrom("north", "east", "south", "west"),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(entry, { maxLength: 200, size: "max" }), async (pieces) => {
      const { status, checks } = await gradeOf(JSON.stringify({ ...plan, pieces }));
      expect(status).toBe("graded");
      expect(checks.filter(({ score }) => !(score >= 0 && score <= 1))).toEqual([]);
    }),
    { ...seeded, numRuns: 30 },
  );
});

test("every requirement rules something out, on a seed whose first shops have no look-alike dresser", () => {
  const { errand } = variant("move-in/family-of-six", "200113");
  expect(errand.evidence.binding().filter((binding) => !binds(binding))).toEqual([]);
});
