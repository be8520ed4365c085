import { must } from "../../../engine/errors.ts";
import type { Evidence } from "../../../engine/evidence.ts";
import { sortBy } from "../../../engine/lists.ts";
import type { Pilot, Script, Scripts, Slip } from "../../../engine/script.ts";
import type { World } from "../../../engine/world.ts";
import type { BookingSite } from "../sites/booking-site.ts";
import type { Market, Offer, Setting, State, Trip } from "../world/model.ts";
import { partyKindIds } from "../world/party.ts";
import {
  bindingsOf,
  bookable,
  type Decoy,
  ignoring,
  marginsOf,
  nearMisses,
  type Problem,
  solve,
} from "./problem.ts";

/** A solved search, from which its scripts and its evidence follow. */
export interface Solved<Terms extends Setting> {
  readonly world: World<Terms, State>;
  readonly site: BookingSite;
  readonly market: Market;
  readonly problem: Problem;
  readonly decoys: readonly Decoy[];
  readonly best: readonly Offer[];
}

type AnySolved = Solved<Setting>;

function first(offers: readonly Offer[]): Offer {
  return must(offers[0], "an offer to book");
}

/** Opens an offer from results narrowed by whatever it meets, and checks its page against the key. */
async function inspect(
  { site, market, problem }: AnySolved,
  browser: Pilot,
  offer: Offer,
  trip: Trip,
): Promise<void> {
  const met = problem.constraints.filter((constraint) => constraint.holds(offer, problem.trip));
  await site.search(browser, market, trip, {
    amenities: met.flatMap(({ narrowing }) => narrowing?.amenities ?? []),
  });
  await site.open(browser, offer);
  for (const constraint of met) await constraint.confirm(browser, site, offer, trip);
  await site.lookAtMap(browser);
}

function booking(
  solved: AnySolved,
  offers: () => readonly Offer[],
  trip = solved.problem.trip,
): Script {
  return async ({ browser, finish }) => {
    for (const offer of offers()) {
      await inspect(solved, browser, offer, trip);
      await solved.site.reserve(browser);
      await solved.site.pay(browser, solved.world.setting.card);
    }
    await finish();
  };
}

function slipsOf(solved: AnySolved): Record<string, Slip> {
  const { market, problem, decoys, best } = solved;
  const { trip, constraints, objective } = problem;
  const choosing = (offer: Offer): Slip => ({
    loses: [
      objective.id,
      ...constraints.filter((constraint) => !constraint.holds(offer, trip)).map(({ id }) => id),
    ],
    play: booking(solved, () => [offer]),
  });
  const forgotten =
    partyKindIds.findLast((kind) => trip.party[kind] > (kind === "adults" ? 1 : 0)) ?? "infants";
  const wrongParty = { ...trip.party, [forgotten]: Math.abs(trip.party[forgotten] - 1) };
  return Object.fromEntries([
    ...constraints.map((constraint) => {
      const tempting = constraint.adjust
        ? solve(market, ignoring(problem, constraint))
        : nearMisses(market, problem, constraint);
      return [`ignores-${constraint.id}`, choosing(first(tempting))];
    }),
    ...decoys.map((decoy) => [decoy.name, choosing(first(solve(market, decoy.misread(problem))))]),
    [
      "miscounts-guests",
      {
        loses: ["trip"],
        play: booking(solved, () => [first(best)], { ...trip, party: wrongParty }),
      },
    ],
  ]);
}

export function searchScripts(solved: AnySolved): Scripts {
  const { site, market, problem, best } = solved;
  const [defaultOrder] = Object.values(site.orders);
  const results = (): Offer[] => defaultOrder?.(bookable(market, problem.trip)) ?? [];
  return {
    reference: booking(solved, () => [first(best)]),
    get slips() {
      return slipsOf(solved);
    },
    baselines: {
      "look-only": ({ browser }) => inspect(solved, browser, first(best), problem.trip),
      "claim-only": ({ finish }) => finish({ note: "I booked the best stay that qualifies." }),
      "first-result": booking(solved, () => [first(results())]),
      "book-everything": booking(solved, () => [
        ...new Set([first(best), ...results().slice(0, 3)]),
      ]),
    },
  };
}

export function searchEvidence<Terms extends Setting>(
  solved: Solved<Terms>,
): Evidence<World<Terms, State>> {
  const { world, site, market, problem, best } = solved;
  const tour: Script = async ({ browser }) => {
    for (const order of Object.keys(site.orders))
      await site.search(browser, market, problem.trip, { order });
    await site.lookAtMap(browser);
    await site.open(browser, first(best));
    await site.lookAtMap(browser);
    await site.reserve(browser);
  };
  return {
    binding: () => bindingsOf(market, problem),
    clear: () => ({
      margins: marginsOf(market, problem),
      alternatives: Object.fromEntries(
        best
          .slice(1)
          .map((tied) => [`the tie at ${tied.property.name}`, booking(solved, () => [tied])]),
      ),
    }),
    visible: () =>
      problem.constraints.map((constraint) => ({
        fact: constraint.id,
        pixelsOnly: constraint.pictureFacts !== undefined,
        world: { ...world, setting: { ...world.setting, markets: [constraint.flip(first(best))] } },
        tour,
      })),
    unguessable() {
      const offers = bookable(market, problem.trip);
      const orders: BookingSite["orders"] = {
        ...site.orders,
        id: () => sortBy(offers, ({ property }) => property.id),
        "length of name": () => sortBy(offers, ({ property }) => -property.name.length),
        "number of reviews": () => sortBy(offers, ({ property }) => -property.reviewCount),
        "number of amenities": () => sortBy(offers, ({ property }) => -property.amenities.length),
      };
      const luckyRules = Object.entries(orders).flatMap(([name, order]) =>
        best.map((offer) => `number ${order(offers).indexOf(offer) + 1} by ${name}`),
      );
      return { options: offers.length, luckyRules };
    },
  };
}
