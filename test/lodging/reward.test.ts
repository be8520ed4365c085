// Reward goes to the skill: to facts that were seen, and to near misses over wild ones.
import { describe, expect, test } from "vitest";
import { trial } from "../../src/audit/trial.ts";
import { mean, minimaBy, range, sortBy } from "../../src/engine/lists.ts";
import { gradeLog } from "../../src/engine/variant.ts";
import { bookable } from "../../src/suites/lodging/constraints/problem.ts";
import { bookStay } from "../../src/suites/lodging/sites/booking-site.ts";
import { listedTotal } from "../../src/suites/lodging/sites/rentals/catalogue.ts";
import { rentals } from "../../src/suites/lodging/sites/rentals/index.ts";
import { offerFor } from "../../src/suites/lodging/world/offers.ts";
import { totalOf } from "../../src/suites/lodging/world/pricing.ts";
import { variant } from "../support/helpers.ts";

const lodging = (name, seed = "0") => variant(`lodging/${name}`, seed);
const resultOf = async (chosen, script) => (await trial(chosen, script)).result;
const unseenIn = ({ checks }) => checks.filter(({ unseen }) => unseen).map(({ id }) => id);

async function referenceOf(chosen) {
  const { log } = (await trial(chosen, chosen.errand.scripts.reference)).record;
  const room = log.find(({ name }) => name === "book")?.args.rooms[0];
  return { log, trip: room?.trip, best: room && offerFor(chosen.world.setting, room) };
}

async function meanReward(name, baseline, seeds) {
  const rewards = [];
  for (const seed of range(seeds)) {
    const chosen = lodging(name, `reward ${seed}`);
    rewards.push((await resultOf(chosen, chosen.errand.scripts.baselines[baseline])).reward);
  }
  return mean(rewards);
}

describe("a fact that was never shown", () => {
  test.each([
    ["crib-near-station", "walk:", ["walk", "cheapest"]],
    ["crib-near-station", "amenit", ["crib", "cheapest"]],
    ["refundable-with-breakfast", "cancellation:", ["cancellation", "cheapest"]],
    ["inside-neighborhood", "outlines:", ["neighborhood", "cheapest"]],
    ["sold-out-fallback", "stars:", ["hotel"]],
    ["roll-in-shower", "bathroom:", ["roll-in-shower", "cheapest"]],
    ["beds-for-a-group", "beds:", ["beds", "cheapest"]],
    ["loyalty-and-requests", "member-card", ["member"]],
    ["per-diem-cap", "distance:", ["best-rated", "distance"]],
    ["family-on-phone", "amenit", ["cheapest"]],
    ["split-stay", "chart:2026-12-31", ["coverage", "changes", "total", "together"]],
    ["two-venues", "journey", ["quickest"]],
    ["big-dog", "pet-rule:", ["pet-rule", "cheapest"]],
    ["direct-or-agency", "cancellation:", ["like-for-like"]],
    ["ryokan", "check-in:", ["cheapest"]],
    ["two-city-budget", "walk:", ["first-city", "second-city", "lowest"]],
    ["extended-stay", "speed-test:", ["wifi-speed", "cheapest"]],
    ["team-offsite", "walk:", ["walk", "cap", "lowest"]],
  ])("keeps its points and earns no reward: %s without %s", async (name, prefix, unseen) => {
    const chosen = lodging(name);
    const blinded = (await referenceOf(chosen)).log.map((entry) =>
      entry.type === "shown"
        ? { ...entry, facts: entry.facts.filter((fact) => !fact.startsWith(prefix)) }
        : entry,
    );
    const result = gradeLog(chosen, blinded);
    expect([result.points, unseenIn(result)]).toEqual([100, unseen]);
    expect(result.reward).toBeLessThan(1);
  });

  test("the best rental for the dog earns nothing if its house rules stayed shut", async () => {
    const chosen = lodging("big-dog");
    const result = await resultOf(chosen, chosen.errand.scripts.baselines["lucky-unread"]);
    expect(result).toMatchObject({ points: 100, reward: 0 });
    expect(result.checks[0].unseen).toMatch(/^the house rules of /);
  });

  test("another listing's picture does not stand in for the chosen one's", async () => {
    const chosen = lodging("extended-stay");
    const { best, trip } = await referenceOf(chosen);
    const result = await resultOf(chosen, async (player) => {
      const other = bookable(best.market, trip).find((offer) => offer !== best);
      await rentals.search(player.browser, best.market, trip);
      await rentals.open(player.browser, other);
      await rentals.lookAtSpeedTest(player.browser);
      await chosen.errand.scripts.baselines["lucky-unread"](player);
    });
    expect(result).toMatchObject({ points: 100, reward: 0 });
  });
});

test("filters and the map of results are enough, with the listing's page never opened", async () => {
  const chosen = lodging("inside-neighborhood");
  const { best, trip } = await referenceOf(chosen);
  const going =
    (filters) =>
    async ({ browser, call }) => {
      await rentals.search(browser, best.market, trip, { filters });
      while (!(await browser.names("link")).includes(best.property.name))
        await browser.click("link", "Next");
      await rentals.lookAtMap(browser);
      const { checkIn, checkOut } = trip.stay;
      const url = `/checkout/${best.property.id}?checkin=${checkIn}&checkout=${checkOut}&adults=3`;
      const page = await call("open", { url });
      const [button, ...fields] = [/(\d+) button: Agree/, /(\d+) field/g].flatMap((pattern) =>
        [...page.matchAll(new RegExp(pattern, "g"))].map(([, ref]) => Number(ref)),
      );
      const values = Object.values(chosen.world.setting.card);
      await call("submit", {
        ref: button,
        fields: Object.fromEntries(fields.map((ref, at) => [ref, values[at]])),
      });
    };

  expect(await resultOf(chosen, going(["amenity=washer"]))).toMatchObject({ reward: 1 });
  expect(unseenIn(await resultOf(chosen, going([])))).toEqual(["washer", "cheapest"]);
});

test("the house rules are in no page until they are asked for", async () => {
  const chosen = lodging("big-dog");
  const pages = [];
  const onReply = (reply) => reply.kind === "page" && pages.push(reply.html);
  await trial(chosen, chosen.errand.scripts.baselines["lucky-unread"], { onReply });
  expect(pages.join()).toContain("House rules");
  expect(pages.join()).not.toContain("We take dogs");
});

test("reward falls from the best stay to the runner-up, a later one, one miss and two", async () => {
  const chosen = lodging("big-dog");
  const { best, trip } = await referenceOf(chosen);
  const byTotal = sortBy(bookable(best.market, trip), (offer) => totalOf(offer, trip).minor);
  const takesDog = ({
    property: {
      rules: { petLimit },
    },
  }) => !petLimit || petLimit.weight >= (petLimit.unit === "kg" ? 32 : 71);
  const hasYard = ({ property }) => property.amenities.includes("fenced-yard");
  const picks = [
    ...byTotal.filter((offer) => takesDog(offer) && hasYard(offer)).slice(0, 3),
    byTotal.find((offer) => takesDog(offer) && !hasYard(offer)),
    byTotal.findLast((offer) => takesDog(offer) && !hasYard(offer)),
    byTotal.find((offer) => !takesDog(offer) && !hasYard(offer)),
  ];
  const reading = {
    ...rentals,
    reserve: (browser) => rentals.openHouseRules(browser).then(() => rentals.reserve(browser)),
  };
  const results = [];
  for (const offer of picks)
    results.push(
      await resultOf(chosen, ({ browser }) =>
        bookStay(reading, browser, offer, trip, chosen.world.setting.card),
      ),
    );

  const rewards = results.map(({ reward }) => reward);
  expect(rewards.slice(0, 2)).toEqual([1, expect.closeTo(0.286, 3)]);
  for (const index of range(5)) expect(rewards[index]).toBeGreaterThan(rewards[index + 1]);
  expect(results[2]).toMatchObject({
    points: 70,
    progress: { reason: "2 better options were passed over" },
  });
});

test.each([
  ["split-stay", "takes-a-dearer-split", "moves-more-to-save"],
  ["two-city-budget", "searches-one-site", "ignores-walk-in-the-first-city"],
  ["team-offsite", "names-the-wrong-guests", "overspends"],
  ["direct-or-agency", "leaves-out-fees-and-tax", "books-the-dearer-site"],
  ["loyalty-and-requests", "takes-another-rate", "misreads-the-card"],
])("%s: %s earns more than %s, and under 1", async (name, near, wild) => {
  const chosen = lodging(name);
  const rewardOf = async (slip) =>
    (await resultOf(chosen, chosen.errand.scripts.slips[slip].play)).reward;
  expect(await rewardOf(near)).toBeGreaterThan(await rewardOf(wild));
  expect(await rewardOf(near)).toBeLessThan(1);
});

// `errandry check` holds these to the same limit over a hundred seeds.
test.each([
  ["big-dog", "fifth-to-ninth-cheapest"],
  ["per-diem-cap", "assumes-17-percent"],
  ["per-diem-cap", "cheapest-result"],
  ["beds-for-a-group", "first-result"],
])("%s pays %s little", async (name, baseline) => {
  expect(await meanReward(name, baseline, 20)).toBeLessThan(0.2);
});

test("the rental with a yard that looks cheapest is right on some seeds, and not on most", async () => {
  const wins = [];
  for (const seed of range(20)) {
    const chosen = lodging("big-dog", `reward ${seed}`);
    const { best, trip } = await referenceOf(chosen);
    const fenced = bookable(best.market, trip).filter(({ property }) =>
      property.amenities.includes("fenced-yard"),
    );
    wins.push(Number(minimaBy(fenced, (offer) => listedTotal(offer, trip).minor).includes(best)));
  }
  expect(mean(wins)).toBeGreaterThan(0);
  expect(mean(wins)).toBeLessThan(0.25);
});
