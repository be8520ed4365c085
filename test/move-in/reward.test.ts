import { expect, test } from "vitest";
import { scriptsOf } from "../../src/agents/scripted.ts";
import { groupBy, mean, range } from "../../src/engine/lists.ts";
import { Random } from "../../src/engine/random.ts";
import { handingIn, solutionOf } from "../../src/suites/move-in/tasks/play.ts";
import { rightRooms } from "../../src/suites/move-in/world/assignment.ts";
import { drawProducts } from "../../src/suites/move-in/world/market.ts";
import { played, say, start, variant } from "../support/helpers.ts";

const ID = "move-in/family-of-six";
const house = variant(ID);
const { setting } = house.world;
const tap = { describe: () => "" };

/** The reference's work, from an agent that opens only these files. */
const opening = (files, prompt = "request") =>
  played(
    house,
    handingIn(setting, () => solutionOf(setting), files),
    { tap, prompt },
  );
const allBut = (skipped) => new RegExp(`^(?!.*(${skipped})).*\\.(txt|png|jpg)$`);
const unseenOf = ({ checks }) => checks.filter(({ unseen }) => unseen).map(({ id }) => id);
const rewardOf = async (name, chosen = house) =>
  (await played(chosen, scriptsOf(chosen.errand).get(name), { tap })).reward;

test.each([
  ["the floor plans, as the photos show the same", allBut("plan-"), "request"],
  ["one photo of each room", allBut("looking-south"), "request"],
  ["every picture, given the spelled-out papers", /\.txt$/, "rules"],
  ["the listing too, given those", /^papers/, "rules"],
])("an agent earns in full without %s", async (_, files, prompt) => {
  expect(await opening(files, prompt)).toMatchObject({ points: 100, reward: 1 });
});

test.each([
  ["vet-dog", ["dog-bed"]],
  ["vet-cat", ["litter-box"]],
  ["shift-schedule", ["room-parents"]],
  ["listing.txt", ["room-parents"]],
  ["discharge", ["room-grandparent", "buy-bed", "walker-space", "walker-route"]],
  ["allergy", ["room-children", "buy-child-bed"]],
  ["our-bedroom", ["buy-nightstands", "buy-dresser"]],
  [`${rightRooms(setting).office.id}-looking`, ["heating"]],
  ["inventory", ["valid", "bed-space", "owners-rooms"]],
])(
  "right work with no sight of %s keeps its points, and earns nothing for %j",
  async (file, ids) => {
    const result = await opening(allBut(file));
    // Whether the footstool or the sofa is kept, and which room has steps, depend on the seed.
    const certain = unseenOf(result).filter((id) => !/footstool|foam-sofa|door-swings/.test(id));
    expect([result.points, certain]).toEqual([100, ids]);
    expect(result.reward).toBeLessThan(1);
  },
);

test.each([
  ["picture", /\.txt$/],
  ["photo", /\.(txt|png)$/],
  ["paper on needs", /inventory|^listing|^old-homes/],
])("even the right answer earns under 0.2 from an agent that opens no %s", async (_, files) => {
  const { points, reward } = await opening(files);
  expect(points).toBe(100);
  expect(reward).toBeLessThan(0.2);
});

test("the nearer the miss, the more it earns", async () => {
  const ladder = [
    "reference",
    "slip:forgets-the-cat",
    "slip:wrong-color-dresser",
    "standards-only",
    "blind-to-photos",
    "careless",
    "book-and-cancel",
  ];
  const rewards = [];
  for (const name of ladder) rewards.push(await rewardOf(name));
  expect(rewards).toEqual([...new Set(rewards)].sort((a, b) => b - a));
  expect([rewards[0], rewards.at(-1)]).toEqual([1, 0]);
  expect(rewards[2]).toBeGreaterThan(0.7);
});

test.each(["careless", "blind-to-needs", "blind-to-photos", "blind-to-pictures"])(
  "%s averages under 0.2",
  async (name) => {
    const rewards = [];
    for (const seed of ["0", "1", "2"]) rewards.push(await rewardOf(name, variant(ID, seed)));
    expect(mean(rewards)).toBeLessThan(0.2);
  },
);

test.each(["0", "1", "2"])(
  "on seed %s, no width sets a room apart, and no depth a bedroom",
  async (seed) => {
    const listing = await say(await start(variant(ID, seed)), "read_file", { name: "listing.txt" });
    const widths = listing.match(/(?<=floor\): )\S+/g);
    expect([widths.length, new Set(widths).size]).toEqual([6, 1]);
    expect(new Set(listing.match(/(?<=upper floor\): ).+/g)).size).toBe(1);
  },
);

test("a price says nothing of a product's traits", () => {
  const days = ["2027-05-10", "2027-05-12"];
  const chests = range(60)
    .flatMap((seed) => drawProducts(new Random("prices", seed), "2027-05-03", days))
    .filter(({ kind }) => kind === "toy-chest");
  const prices = [...groupBy(chests, ({ traits }) => traits.Lid).values()].map((alike) =>
    mean(alike.map(({ variants }) => variants[0].price.minor)),
  );
  expect(Math.max(...prices) / Math.min(...prices)).toBeLessThan(1.06);
});
