// What each site must keep back or refuse, beyond what `errandry check` proves.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { formatMoney } from "../../src/engine/money.ts";
import { bookable } from "../../src/suites/lodging/constraints/problem.ts";
import { fixedTasks } from "../../src/suites/lodging/index.ts";
import { lodge } from "../../src/suites/lodging/sites/lodge/index.ts";
import { offersIn } from "../../src/suites/lodging/world/offers.ts";
import { partyOf } from "../../src/suites/lodging/world/party.ts";
import { totalOf } from "../../src/suites/lodging/world/pricing.ts";
import { played, say, start, variant } from "../support/helpers.ts";

test("the corporate site shows tax only in the last breakdown, and seed 0 has a hotel at 205 plus 6.50", async () => {
  const chosen = variant("lodging/per-diem-cap");
  const { markets, terms } = chosen.world.setting;
  const trip = { stay: terms.stay, party: partyOf({}) };
  const decoy = bookable(markets[0], trip).find(
    ({ rate }) => rate.nightly.minor === 20_500 && rate.paysLater && rate.cleaningFee.minor === 0,
  );
  const [attempt, dates] = [await start(chosen), "checkin=2026-11-18&checkout=2026-11-21"];

  expect(formatMoney(totalOf(decoy, trip))).toBe("€634.50");
  for (const url of [`/search?where=Paris&${dates}`, `/hotels/${decoy.property.id}?${dates}`]) {
    expect(await say(attempt, "open", { url })).not.toMatch(/City tax|€\d+\.\d\d/);
  }
  expect(await say(attempt, "open", { url: `/review/${decoy.rate.id}?${dates}` })).toMatch(
    /City tax.*€19\.50/,
  );
});

test("a member rate can be neither seen nor reached before signing in", async () => {
  const chosen = variant("lodging/direct-or-agency");
  const { rate } = offersIn(chosen.world.setting.markets[0]).find(
    (offer) => offer.rate.isForMembers && offer.room.id === chosen.world.setting.terms.roomId,
  );
  const [attempt, dates] = [await start(chosen), "checkin=2026-11-20&checkout=2026-11-22&adults=2"];

  expect(await say(attempt, "open", { url: `https://book-direct.test/rooms?${dates}` })).toMatch(
    /Member flexible rate.*Sign in to see this rate/,
  );
  expect(
    await say(attempt, "open", { url: `https://book-direct.test/reserve/${rate.id}?${dates}` }),
  ).toContain("That rate is for members");
});

test("a lodge refuses a taken room without saying which night is taken, and charges nothing", async () => {
  const chosen = variant("lodging/split-stay");
  const { markets, terms, card } = chosen.world.setting;
  const offer = offersIn(markets[0]).find(({ property }) => property.name === terms.name);
  const paying = (paidWith) =>
    played(chosen, ({ browser }) =>
      lodge.book(browser, offer, terms.trip, [{ offer, stay: terms.trip.stay }], paidWith),
    );

  await expect(paying(card)).rejects.toThrow(
    /can’t give you all of these rooms, and you haven’t been charged/,
  );
  await expect(paying({ ...card, securityCode: "x" })).rejects.toThrow(/declined/);
});

test("the ryokan site has no English but its codes and the guest's name", async () => {
  const chosen = variant("lodging/ryokan");
  const pages = [];
  const onReply = (reply) =>
    reply.kind === "page" && pages.push(reply.html.replace(/<[^>]*>|&\w+;/g, " "));
  await played(chosen, chosen.errand.scripts.slips.pays.play, {
    tap: { onReply, describe: () => "" },
  });
  const { firstName, lastName } = chosen.world.setting.traveller;

  expect(pages.length).toBeGreaterThan(5);
  expect(new Set(pages.join(" ").match(/[a-z]{3,}/gi))).toEqual(new Set([firstName, lastName]));
});

test("a hotel in the top three earns half, and a tub earns nothing", async () => {
  const tubs = [];
  for (const seed of range(4)) {
    const chosen = variant("lodging/roll-in-shower", String(seed));
    const result = await played(chosen, chosen.errand.scripts.slips["trusts-the-label"].play);
    tubs.push(/has a tub/.test(result.checks[0].reason));
    expect(result).toMatchObject({ points: tubs.at(-1) ? 0 : 20, reward: 0 });
  }
  expect(tubs).toContain(true);

  const scores = [];
  for (const seed of range(8)) {
    const chosen = variant("lodging/two-venues", String(seed));
    const [{ score, reason }] = (
      await played(chosen, chosen.errand.scripts.slips["judges-by-the-map"].play)
    ).checks;
    expect(score).toBe(Number(reason.match(/in place (\d+)/)[1]) <= 3 ? 0.5 : 0);
    scores.push(score);
  }
  expect(scores).toContain(0.5);
});

test.each(fixedTasks.map(({ id }) => id))("%s: the gallery has today's instruction", (id) => {
  const gallery = readFileSync(new URL("../../docs/gallery.md", import.meta.url), "utf8").replace(
    /\s+/g,
    " ",
  );
  expect(gallery, "run `npm run gallery`").toContain(
    variant(id).errand.instructions.request.replace(/\s+/g, " "),
  );
});
