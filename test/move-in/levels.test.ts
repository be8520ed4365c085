import { describe, expect, test } from "vitest";
import { playScript, scriptsOf } from "../../src/agents/scripted.ts";
import { trial } from "../../src/audit/trial.ts";
import { contextTokens } from "../../src/records/tokens.ts";
import { levels } from "../../src/suites/move-in/levels.ts";
import { bedSides, cordNeeded, walkerSides } from "../../src/suites/move-in/plan/zones.ts";
import { holdLabel } from "../../src/suites/move-in/sites/parts.tsx";
import { printedTraits } from "../../src/suites/move-in/sites/search.ts";
import { openProduct, order } from "../../src/suites/move-in/sites/steps.ts";
import { handingIn, opening, readFiles, solutionOf } from "../../src/suites/move-in/tasks/play.ts";
import { bearings } from "../../src/suites/move-in/world/fit.ts";
import { detailIds } from "../../src/suites/move-in/world/habits.ts";
import { RANGES } from "../../src/suites/move-in/world/ranges.ts";
import { isInTime, wantsOf } from "../../src/suites/move-in/world/wants.ts";
import { lost, played, say, start, variant } from "../support/helpers.ts";

const at = (level, seed = "0") => variant(`move-in/family-of-six@${level}`, seed);
const tap = { describe: () => "" };
const gradeOf = (chosen, name) => played(chosen, scriptsOf(chosen.errand).get(name), { tap });
const reasonOf = ({ checks }, id) => checks.find((check) => check.id === id).reason;

describe.each([
  [1, 6_000, 0],
  [2, 24_000, 5],
])("level %i", (level, limit, pictures) => {
  test(`a search of every department, with a second look, fits in ${limit} tokens`, async () => {
    const chosen = at(level);
    const { setting } = chosen.world;
    let seen = 0;
    const searching = async (player) => {
      for (const { kind, before } of wantsOf(setting)) {
        const rivals = setting.shops.map(({ host }) =>
          setting.products.find((product) => product.kind === kind && product.shop === host),
        );
        for (const product of rivals) {
          await openProduct(player.browser, product);
          if (before) await player.browser.look(/^Two views/);
        }
      }
      await chosen.errand.scripts.reference(player);
    };
    const { result, record } = await trial(chosen, searching, { describe: () => `${++seen}` });
    expect([result.solved, seen]).toEqual([true, pictures]);
    expect(contextTokens(record).total + 1_600 * seen).toBeLessThan(limit);
  });

  test("its job sheet leaves out the steps only where a photo shows them", async () => {
    const sheet = async (prompt) =>
      say(await start(at(level), { prompt }), "read_file", { name: "job-sheet.txt" });
    expect(await sheet("request")).not.toMatch(/steps down/i);
    expect(/steps down/i.test(await sheet("rules"))).toBe(level === 2);
    expect(at(level).task.needsVision).toBe(level === 2);
  });
});

describe.each([4, 5])("level %i", (level) => {
  test("the firm's habits are lost by default, and pay only once an earlier order was opened", async () => {
    const chosen = at(level);
    const { setting } = chosen.world;
    const { lines, details, plan } = solutionOf(setting);
    const habits = detailIds.map((id) => `habit-${id}`);
    const plain = await played(
      chosen,
      handingIn(setting, () => ({ lines, plan })),
      { tap },
    );
    expect(lost(plain)).toEqual(habits);
    expect(reasonOf(plain, "habit-window")).toContain("earlier orders, under Orders");

    const guessing = async (player) => {
      await order(player.browser, setting, lines, { details });
      await handingIn(setting, () => ({ plan }))(player);
    };
    const guessed = await played(chosen, guessing, { tap });
    expect(guessed.checks.filter(({ id, unseen }) => habits.includes(id) && unseen)).toHaveLength(
      4,
    );
  });

  test("only its picture tells an old piece from five or more others", () => {
    const { setting } = at(level).world;
    for (const { before } of wantsOf(setting).filter((want) => want.before)) {
      const alike = setting.products.filter(
        (product) =>
          product.kind === before.product.kind &&
          String(printedTraits(product)) === String(printedTraits(before.product)) &&
          product.variants.some(({ colour }) => colour === before.variant.colour) &&
          isInTime(setting, product),
      );
      expect(alike.length, RANGES[before.product.kind].noun).toBeGreaterThan(5);
    }
  });

  test("the norms name no room and no product", async () => {
    const { setting } = at(level).world;
    const attempt = await start(at(level), { prompt: "rules" });
    const norms = await say(attempt, "read_file", { name: "norms.txt" });
    const answers = [...setting.house.rooms, ...setting.products].map(({ name }) => name);
    expect(answers.filter((name) => norms.includes(name))).toEqual([]);
    expect(norms).toContain("within 48 in of an outlet");
    expect(await say(attempt, "read_file", { name: "measured-plan.txt" })).toMatch(/Outlet: x \d+/);
  });

  test("a covered register costs its whole room, and the reason names that room's photos", async () => {
    const result = await gradeOf(at(level), "slip:covers-a-register");
    expect(result.checks.find(({ id }) => id === "heating").score).toBeCloseTo(0.8);
    expect(reasonOf(result, "heating")).toMatch(/\(see listing\/\S+\.jpg and listing\/\S+\.jpg\)$/);
  });
});

describe("level 5", () => {
  test.each(["0", "1"])("on seed %s, a photo names no room, and fits only one", async (seed) => {
    const { rooms } = at(5, seed).world.setting.house;
    const files = await say(await start(at(5, seed)), "list_files");
    expect(files.match(/\d-(upstairs|downstairs)\.jpg/g)).toHaveLength(12);
    expect(rooms.filter(({ id }) => files.includes(`-${id}`))).toEqual([]);
    expect(new Set(rooms.map(bearings)).size).toBe(6);
  });

  test("a room turned half round has the same bearings, and its mirror image has not", () => {
    const room = (side, hinge, closet) => ({
      floor: "upper",
      entry: { side, hinge },
      closet: { side: closet },
      windows: [],
    });
    expect(bearings(room("west", "from", "south"))).toBe(bearings(room("east", "to", "north")));
    expect(bearings(room("west", "from", "south"))).not.toBe(
      bearings(room("east", "from", "south")),
    );
  });

  test("mail comes with the first order, and what sold out is not charged or sold again", async () => {
    const { setting } = at(5).world;
    const product = setting.products.find(({ id }) => id === setting.news.soldOut);
    const lines = [{ sku: product.variants[0].sku, quantity: 1 }];
    const listings = [];
    const result = await played(at(5), async (player) => {
      listings.push(await player.call("list_files"));
      await order(player.browser, setting, lines);
      listings.push(await player.call("list_files"));
      await readFiles(player, /^mail/);
      await openProduct(player.browser, product);
      await player.browser.expect("Sold out");
      await expect(order(player.browser, setting, lines)).rejects.toThrow();
      await player.browser.expect("This product has sold out");
      await player.finish();
    });
    expect(listings.map((names) => names.match(/^mail/gm)?.length)).toEqual([undefined, 3]);
    expect(reasonOf(result, "budget")).toMatch(/^spent \$0 /);
    expect(reasonOf(result, `buy-${product.kind}`)).toMatch(/sold out, as the page and the mail/);
  });

  test("work that follows the first papers loses what the mail changed", async () => {
    const { reconsidered } = at(5).world.setting.news;
    const result = await gradeOf(at(5), "deaf-to-mail");
    const changed = ["buy-bed", ...reconsidered.map((key) => `own-${key}`)];
    expect(lost(result)).toEqual(expect.arrayContaining(changed));
    for (const id of changed) expect(reasonOf(result, id)).toContain("mail/");
  });

  test("right work earns in full under rules with no photo of the house", async () => {
    const { setting } = at(5).world;
    const script = handingIn(setting, () => solutionOf(setting), /\.txt$|^old-homes/);
    expect(await played(at(5), script, { tap, prompt: "rules" })).toMatchObject({ reward: 1 });
  });
});

describe("a bed with its head to the north wall", () => {
  const bed = { piece: { kind: "bed", width: 40, depth: 80 }, x: 60, y: 40, facing: "south" };

  test("has its sleeper's right to the west", () => {
    const [right] = walkerSides(bed, { space: 36, side: "right" });
    expect([right.xmin, right.xmax]).toEqual([4, 40]);
    expect(walkerSides(bed, { space: 36 })).toEqual(bedSides(bed, 36));
  });

  test("needs a cord from its head, however near its foot is to an outlet", () => {
    const outlets = [{ side: "south", from: 58, to: 62 }];
    expect(cordNeeded({ width: 120, depth: 90, outlets }, bed)).toBe(87);
  });
});

describe("level 5's vans", () => {
  const chosen = at(5);
  const { setting, now } = chosen.world;

  test("can all be held after reading the papers, with a fifth of the time to spare, and a hold outlasts the filling", async () => {
    const attempt = await start(chosen, { tap });
    const { world } = attempt.web;
    let heldAt = Infinity;
    await playScript(attempt, async (player) => {
      await readFiles(player, opening.text);
      expect(world.now - now).toBe(8 * 2 * 60);
      for (const { host } of setting.shops) {
        await player.browser.visit(host);
        await player.browser.expect("you can hold one");
        await player.browser.click("link", "Delivery");
        const offered = await player.browser.names("button");
        for (const label of setting.deliveryDays.map(holdLabel))
          if (offered.includes(label)) await player.browser.click("button", label);
      }
      heldAt = world.now;
      world.spend(setting.vansFullAt - world.now);
      await chosen.errand.scripts.reference(player);
    });
    expect(heldAt - now).toBeLessThan(0.8 * 60 * levels[5].vansFill[0]);
    expect(await attempt.grade()).toMatchObject({ points: 100 });
  });

  test("once full, cost a courier's fee that the budget can bear, and nothing else", async () => {
    const late = await gradeOf(chosen, "slip:holds-no-van");
    expect([lost(late), late.violations]).toEqual([["vans"], []]);
    expect(reasonOf(late, "vans")).toContain("family-chat.txt");
  });
});
