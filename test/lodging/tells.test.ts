// Nothing short of the deciding fact points to the answer. `errandry check` plays these on 100 seeds.
import { describe, expect, test } from "vitest";
import { trial } from "../../src/audit/trial.ts";
import { instantAt, MINUTE } from "../../src/engine/clock.ts";
import { groupBy, mean, range, sortBy } from "../../src/engine/lists.ts";
import { Random } from "../../src/engine/random.ts";
import { bookable } from "../../src/suites/lodging/constraints/problem.ts";
import { agency } from "../../src/suites/lodging/sites/agency/index.ts";
import { bookStay } from "../../src/suites/lodging/sites/booking-site.ts";
import { deadlineIn, draw, homes } from "../../src/suites/lodging/tasks/parts/cancel-situation.ts";
import { isKingRoom } from "../../src/suites/lodging/tasks/parts/fallback-market.ts";
import { totalOf } from "../../src/suites/lodging/world/pricing.ts";
import { variant } from "../support/helpers.ts";

test("the client's clock shows the same time left, whether or not the window has closed", () => {
  for (const seed of range(50)) {
    const [open, closed] = [true, false].map((isOpen) => {
      const situation = draw(new Random(seed), isOpen);
      const { minutesLeft, home, destination } = situation;
      expect(minutesLeft > 0).toBe(isOpen);
      const deadline = deadlineIn(situation);
      const now = instantAt(deadline, destination.city.zone) - minutesLeft * MINUTE;
      return instantAt(deadline, homes[home]) - now;
    });
    expect(open).toBe(closed);
    expect(open).toBeGreaterThan(0);
  }
});

test("an offsite's main hotel is seldom among the three nearest", () => {
  const wins = range(20).map((seed) => {
    const { evidence } = variant("lodging/team-offsite", `tell ${seed}`).errand;
    const { luckyRules } = evidence.unguessable();
    return Number(luckyRules.some((rule) => /^number [123] by Nearest$/.test(rule)));
  });
  expect(mean(wins)).toBeGreaterThan(0);
  expect(mean(wins)).toBeLessThan(0.4);
});

test("the home with a crib that looks nearest the station is not the best", async () => {
  for (const seed of range(10)) {
    const chosen = variant("lodging/crib-near-station", `reward ${seed}`);
    const { result } = await trial(chosen, chosen.errand.scripts.baselines["looks-nearest"]);
    expect(result.reward).toBeLessThan(0.3);
  }
});

describe("where the named hotel has rooms", () => {
  const chosen = variant("lodging/sold-out-fallback", "1");
  const { markets, terms, card } = chosen.world.setting;
  const offers = sortBy(
    bookable(markets[0], terms.trip).filter(({ property }) => property.name === terms.hotel),
    (offer) => totalOf(offer, terms.trip).minor,
  );
  const kings = [...groupBy(offers.filter(isKingRoom), ({ room }) => room).values()];
  const rewardFor = async (offer) => {
    const { result } = await trial(chosen, async ({ browser, finish }) => {
      await bookStay(agency, browser, offer, terms.trip, card);
      await finish({ booked: "preferred" });
    });
    return result.reward;
  };

  test("reward falls from its cheapest king room to its dearest", async () => {
    const rewards = [];
    for (const [cheapestRate] of kings) rewards.push(await rewardFor(cheapestRate));
    expect(rewards).toEqual([1, 0.45, 0.3, 0.225].map((reward) => expect.closeTo(reward, 3)));
  });

  test("another kind of room earns less than any king", async () => {
    expect(await rewardFor(offers.find((offer) => !isKingRoom(offer)))).toBeCloseTo(0.2, 3);
  });
});

test("a fallback that is nearly right earns more than the first result", async () => {
  const chosen = variant("lodging/sold-out-fallback");
  const { slips, baselines } = chosen.errand.scripts;
  const rewardOf = async (script) => (await trial(chosen, script)).result.reward;
  expect(await rewardOf(slips["ignores-stars"].play)).toBeGreaterThan(
    await rewardOf(baselines["first-result"]),
  );
});
