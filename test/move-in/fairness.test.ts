// Set ERRANDRY_SEEDS to a number to measure more seeds, and to print the smallest cues.
import { describe, expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { Random } from "../../src/engine/random.ts";
import { variantFromWorld } from "../../src/engine/variant.ts";
import { oldPhoto, roomPhoto } from "../../src/suites/move-in/pictures/album.ts";
import { cornersOf } from "../../src/suites/move-in/pictures/empty-room.ts";
import { oldRoom } from "../../src/suites/move-in/pictures/old-homes.ts";
import { READING_ERROR } from "../../src/suites/move-in/plan/furnish.ts";
import { handingIn, opening, solutionOf } from "../../src/suites/move-in/tasks/play.ts";
import { USES } from "../../src/suites/move-in/world/model.ts";
import { lost, played, variant } from "../support/helpers.ts";

const seeds = range(Number(process.env.ERRANDRY_SEEDS ?? 2)).map(String);
/** Level 5 has all of level 4's cues, in smaller rooms. */
const cases = [
  ...seeds.map((seed) => [3, seed]),
  ...(process.env.ERRANDRY_SEEDS ? seeds.map((seed) => [4, seed]) : []),
  ...seeds.slice(0, process.env.ERRANDRY_SEEDS ? undefined : 1).map((seed) => [5, seed]),
];
const FEWEST_PIXELS = 150;
const FEWEST_IF_FAINT = { register: 80, outlet: 50 };

/** Each cue of a seed, with the most pixels that any one photo gives it. */
async function cuesOf(setting) {
  const cues = [];
  for (const room of setting.house.rooms) {
    const counts = await Promise.all(
      cornersOf(room).map((corner) => roomPhoto(setting.house, room, corner).visiblePixels()),
    );
    const tags = [
      ...room.registers.map(({ side }) => `${side}-register`),
      ...(room.outlets ?? []).map(({ side }) => `${side}-outlet`),
      ...room.windows.map(({ side }) => `${side}-window`),
      ...["steps", "carpet", "heater", "closet"].filter((feature) => room[feature]),
      ...(room.outsideDoor ? ["outside-door", room.outsideDoor.leads] : []),
    ];
    cues.push(
      ...tags.map((tag) => [
        tag.replace(/^(north|east|south|west)-/, ""),
        Math.max(...counts.map((count) => count[tag] ?? 0)),
      ]),
    );
  }
  for (const use of USES) {
    const count = await oldPhoto(setting, use).visiblePixels();
    cues.push(...oldRoom(setting, use).row.map(({ tag }) => ["old piece", count[tag] ?? 0]));
  }
  return cues;
}

describe.each(cases)("level %i, seed %s", (level, seed) => {
  const chosen = variant(`move-in/family-of-six@${level}`, seed);
  const { setting } = chosen.world;

  test("every cue covers enough pixels in some photo", async () => {
    const cues = await cuesOf(setting);
    if (process.env.ERRANDRY_SEEDS)
      console.log(
        "smallest",
        JSON.stringify(Object.fromEntries(cues.toSorted(([, a], [, b]) => b - a))),
      );
    expect(cues.length).toBeGreaterThan(35);
    const fewest = (cue) => (setting.house.isFaint && FEWEST_IF_FAINT[cue]) || FEWEST_PIXELS;
    expect(cues.filter(([cue, pixels]) => pixels < fewest(cue))).toEqual([]);
  });

  /** The reference's plan, graded in a house where everything estimated from a picture lies elsewhere. */
  function gradedWhenOffBy(offset) {
    const moved = (stretch) => {
      const by = offset();
      return stretch && { ...stretch, from: stretch.from + by, to: stretch.to + by };
    };
    const rooms = setting.house.rooms.map((room) => ({
      ...room,
      ...Object.fromEntries(
        ["entry", "outsideDoor", "closet", "heater"].map((feature) => [
          feature,
          moved(room[feature]),
        ]),
      ),
      windows: room.windows.map(moved),
      registers: room.registers.map(moved),
      outlets: room.outlets?.map(moved),
      sill: room.sill + offset(),
    }));
    const world = { ...chosen.world, setting: { ...setting, house: { ...setting.house, rooms } } };
    return played(
      variantFromWorld(chosen.task, seed, world),
      handingIn(setting, () => solutionOf(setting), opening.text),
    );
  }

  test("the reference scores 100 with every estimated feature 6 inches off, but not 3 feet", async () => {
    const random = new Random("errors", seed);
    const ways = [
      () => READING_ERROR,
      () => -READING_ERROR,
      ...range(4).map(() => () => random.pick([READING_ERROR, -READING_ERROR])),
    ];
    for (const offset of ways) expect(lost(await gradedWhenOffBy(offset))).toEqual([]);
    expect((await gradedWhenOffBy(() => 36)).points).toBeLessThan(100);
  });
});
