// Makes a composed stay's world, and the search that is set in it.

import { DeadEnd } from "../../../../engine/errors.ts";
import { groupBy, minimaBy, sortBy } from "../../../../engine/lists.ts";
import { Random } from "../../../../engine/random.ts";
import { listed } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { bookable, type Problem } from "../../constraints/problem.ts";
import { first } from "../../search/booking-steps.ts";
import { skimmed } from "../../search/careless.ts";
import { type StaySearch, usualArrangements } from "../../search/search-errand.ts";
import { shapeMarket } from "../../search/shape-market.ts";
import { sortKeys } from "../../sites/parts/catalogue.ts";
import { REPLY_MINUTES } from "../../world/hosts.ts";
import type { Lodging, Market, Offer, SettingWith, State, Trip } from "../../world/model.ts";
import { marketWith, offersAt } from "../../world/offers.ts";
import { totalOf } from "../../world/pricing.ts";
import { drawLocality, lodgingWorld, marketOn } from "../../world/setup.ts";
import type { StayLevel } from "./levels.ts";
import { choicesOf, drawPlan, drawTrip, type StayPlan, sitesAt } from "./plan.ts";
import { type Choices, type Upset, upsets } from "./upsets.ts";
import type { Occasion } from "./wishes.ts";

/** A plan that no market suits after so many tries is given up, and the seed draws another. */
const MOST_SHAPINGS = 25;

export type ComposedWorld = World<SettingWith<StayPlan>, State>;

/** Tells, in a check's reason, where the cue to an upset was. */
function noteOn({ property, rate }: Offer): string {
  if (rate.listedNightly) return ", after the rise that its checkout announced";
  if (!property.isSellingFast) return "";
  return `; its page said that it was free to cancel, would go within half an hour, and has a host who takes ${REPLY_MINUTES} minutes to reply`;
}

export function searchOf(plan: StayPlan, choices: Choices, level: StayLevel): StaySearch {
  const { site, wishes, aim } = choices;
  const { trip } = plan;
  const coming = plan.upsets.map((name) => upsets[name]);
  const problem: Problem = {
    trip,
    constraints: wishes.map((wish) => ({ ...wish, rule: `It must ${wish.wish}. ${wish.rule}` })),
    objective: { ...aim, describe: (offer) => `${aim.describe(offer, trip)}${noteOn(offer)}` },
  };
  return {
    ...problem,
    ...level.shaping,
    decoys: [
      ...(level.hasDecoys ? [...wishes, aim].flatMap(({ decoy }) => decoy ?? []) : []),
      ...coming.flatMap(({ decoy }) => decoy?.(choices, trip) ?? []),
    ],
    paperwork(setting) {
      const usual = usualArrangements(site, setting, trip);
      const random = new Random(plan.particulars, "remarks");
      const remarks = coming.flatMap(({ remarks }) => (remarks ? random.pick(remarks) : []));
      return {
        ...usual,
        wish: [...remarks, usual.wish].join(" "),
        rules: [...usual.rules, ...coming.flatMap(({ rule }) => rule ?? [])],
        async prepare(browser) {
          if (wishes.some(({ isUnstated }) => isUnstated)) await site.readSentMessages?.(browser);
        },
      };
    },
    // Among few listings, a tie or a place at the head of the results would pay a guess too often.
    accepts: (market, best) =>
      new Set(best.map(({ property }) => property)).size === 1 &&
      skimmed(site, market, problem)[0]?.property !== best[0]?.property,
  };
}

function typicalPrices(market: Market, trip: Trip): Occasion["typical"] {
  const byProperty = groupBy(bookable(market, trip), ({ property }) => property);
  const cheapest = [...byProperty.values()].flatMap((offers) =>
    minimaBy(offers, sortKeys.nightly).slice(0, 1),
  );
  const middle = first(sortBy(cheapest, sortKeys.nightly).slice(cheapest.length >> 1));
  return { nightly: middle.rate.nightly, total: totalOf(middle, trip) };
}

function cutDown(market: Market, trip: Trip, { shortList }: StayLevel): Market {
  if (!shortList) return market;
  const free = groupBy(bookable(market, trip), ({ property }) => property);
  const properties = [...free].slice(0, shortList.listings).map(([property, offers]) => ({
    ...property,
    rooms: [...new Set(offers.map(({ room }) => room))].slice(0, shortList.roomKinds),
  }));
  return { ...market, properties };
}

function readiedFor(
  coming: readonly Upset[],
  market: Market,
  choices: Choices,
  random: Random,
): Market {
  const edits = coming.flatMap(({ stock }) => stock ?? []);
  if (edits.length === 0) return market;
  const listings = market.properties.map((property) => first(offersAt(market, property)));
  return marketWith(
    market,
    listings.map((offer) => edits.reduce((edited, edit) => edit(edited, choices, random), offer)),
  );
}

export function generateStay(level: StayLevel, heldOut: boolean, random: Random): ComposedWorld {
  const site = random.for("site").pick(sitesAt(level));
  const { destination, trip } = drawTrip(site, level, random.for("trip"));
  const locality = drawLocality(destination, trip.stay, random);
  const stocked = (round: number): Market =>
    cutDown(marketOn(locality, site.stock(locality, random.for("stock", round))), trip, level);
  const sample = stocked(0);
  const occasion = { site, destination, trip, typical: typicalPrices(sample, trip) };
  const plan = drawPlan(occasion, level, heldOut, random.for("plan"));
  const choices = choicesOf(plan);
  const search = searchOf(plan, choices, level);
  const coming = plan.upsets.map((name) => upsets[name]);
  for (let round = 0; round < MOST_SHAPINGS; round++) {
    const chance = random.for("market", round);
    const stock = readiedFor(coming, round > 0 ? stocked(round) : sample, choices, chance);
    const market = shapeMarket(stock, search, chance);
    if (!market) continue;
    const { setting, ...rest } = coming.reduce<Lodging>(
      (world, { finish }) => finish?.(world, choices, search, chance) ?? world,
      lodgingWorld({ terms: plan, markets: [market], today: locality.today }, random),
    );
    return { ...rest, setting: { ...setting, terms: plan } };
  }
  throw new DeadEnd(`No market suits ${listed(plan.wishes)} on ${site.site.name}`);
}
