import { must } from "../../../engine/errors.ts";
import { core, supporting } from "../../../engine/rubric.ts";
import { plotNear } from "../../../kit/maps/addresses.ts";
import { between, isInside, type Point, wholeMetres } from "../../../kit/maps/geometry.ts";
import { metresFromEdge, type Outline } from "../../../kit/maps/outlines.ts";
import { bestStayTask } from "../search/best-stay-task.ts";
import { hasAmenity, isKind } from "../search/constraints.ts";
import { type Constraint, type Decoy, readingAs } from "../search/problem.ts";
import { sightOf } from "../search/sight.ts";
import { freeToCancel, lowestTotal } from "../search/terms.ts";
import { districtOf } from "../sites/parts/prose.ts";
import { rentals } from "../sites/rentals/index.ts";
import { barcelona, berlin, boston, florence, lisbon, rome } from "../world/destinations.ts";
import { facts } from "../world/facts.ts";
import type { Offer } from "../world/model.ts";
import { withProperty } from "../world/offers.ts";
import { partyOf } from "../world/party.ts";
import { drawStay } from "../world/setup.ts";
import { nightsFrom } from "../world/stay.ts";

/** On a listing's map, this is over twice the width of its marker. */
const READING_ERROR = 35;
const wishes = {
  washer: "a washer",
  kitchen: "a kitchen",
  "air-conditioning": "air conditioning",
  balcony: "a balcony",
} as const;

function insideOf(district: string): Constraint {
  const outlineIn = ({ market }: Offer): Outline =>
    must(
      market.outlines.find(({ name }) => name === district),
      district,
    );
  const holds = (offer: Offer): boolean => isInside(offer.property.at, outlineIn(offer).corners);
  const fromEdge = (offer: Offer): number => metresFromEdge(offer.property.at, outlineIn(offer));
  return {
    id: "neighborhood",
    wish: `lie inside ${district}, going by the neighborhood’s outline on the map and not by what a listing says`,
    rule: `Some listings say "${district}" but lie outside its outline. The map on each rental's page marks exactly where it is.`,
    holds,
    sight: sightOf("the outlines around", [facts.pin, ({ market }) => facts.outlines(market)]),
    isHidden: true,
    explain: (offer) =>
      `lies ${fromEdge(offer)} m ${holds(offer) ? "inside" : "outside"} the outline of ${district}`,
    adjust(offer, shouldHold, random) {
      const outline = outlineIn(offer);
      const fits = (at: Point): boolean => {
        const metres = metresFromEdge(at, outline);
        return (
          isInside(at, outline.corners) === shouldHold &&
          metres >= READING_ERROR &&
          (shouldHold || metres < 220)
        );
      };
      return withProperty(offer, {
        at: plotNear(offer.market.streets, random, outline.at, [0, 850], fits),
        claimedDistrict: district,
      });
    },
    margin: (offer) => ({
      what: `the place of ${offer.property.name}`,
      distance: fromEdge(offer),
      readingError: READING_ERROR,
    }),
    flip(offer) {
      const outline = outlineIn(offer);
      const corners = outline.corners.map((corner) =>
        wholeMetres(between(outline.at, corner, 0.01)),
      );
      const outlines = offer.market.outlines.map((each) =>
        each === outline ? { ...outline, corners } : each,
      );
      return { ...offer, market: { ...offer.market, outlines } };
    },
    pictureFacts: (market) => [facts.outlines(market)],
    examine: rentals.lookAtMap,
  };
}

function claimsToBeIn(district: string, inside: Constraint): Decoy {
  return {
    name: "trusts-the-listing",
    misread: (problem) => readingAs(problem, inside, (offer) => districtOf(offer) === district),
    from: "better",
    plant: (offer, _leader, random) => inside.adjust?.(offer, false, random) ?? offer,
  };
}

export const insideNeighborhood = bestStayTask({
  id: "lodging/inside-neighborhood",
  title: "Book the cheapest apartment inside a neighborhood’s outline",
  revision: 2,
  difficulty: 3,
  needsVision: true,
  tags: ["web", "G2", "nav", "vis", "click", "risk"],
  site: rentals,

  seedZero: {
    destination: lisbon,
    district: "Alfama",
    stay: nightsFrom("2026-11-05", 4),
    adults: 3,
    amenity: "washer" as keyof typeof wishes,
  },

  draw(random) {
    const destination = random.pick([lisbon, barcelona, berlin, florence, rome, boston]);
    return {
      destination,
      district: random.pick(destination.city.districts).name,
      stay: drawStay(random, 3, 6),
      adults: random.int(2, 3),
      amenity: random.pick(Object.keys(wishes) as (keyof typeof wishes)[]),
    };
  },

  errand({ district, stay, adults, amenity }) {
    const inside = insideOf(district);
    const others = [isKind("apartment"), hasAmenity(amenity, wishes[amenity]), freeToCancel()];
    return {
      trip: { stay, party: partyOf({ adults }) },
      constraints: [inside, ...others],
      objective: lowestTotal,
      decoys: [claimsToBeIn(district, inside)],
      rubric: ({ isBooked, meets, isOptimal }) => [
        core("inside-the-outline", 40, [meets(inside)]),
        supporting("amenities-and-cancellation", 20, others.map(meets)),
        core("cheapest", 30, [isOptimal]),
        supporting("booked", 10, [isBooked]),
      ],
    };
  },
});
