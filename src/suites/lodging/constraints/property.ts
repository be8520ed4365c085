// Constraints and objectives on the place itself.

import { UsageError, unknownName } from "../../../engine/errors.ts";
import { capitalised, withArticle } from "../../../engine/words.ts";
import { type Amenity, amenities, amenityIds } from "../world/amenities.ts";
import { facts } from "../world/facts.ts";
import { amenityFilter, keyOf, kindFilter, starsFilter } from "../world/filters.ts";
import { recast } from "../world/homes.ts";
import { type HomeKind, type Offer, wholeHomeKinds } from "../world/model.ts";
import { offersIn, withProperty } from "../world/offers.ts";
import type { Constraint } from "./problem.ts";
import { sightOf } from "./sight.ts";

export function hasAmenity(amenity: Amenity, noun: string): Constraint {
  if (!amenityIds.includes(amenity))
    throw new UsageError(unknownName("amenity", amenity, amenityIds));
  const { name } = amenities[amenity];
  const holds = ({ property }: Offer): boolean =>
    property.amenities.includes(amenity) && property.lostAmenity !== amenity;
  return {
    id: amenity,
    needs: [{ of: "amenities", has: amenity }],
    wish: `have ${noun}`,
    rule: `"${name}" must be among the listing's amenities.`,
    holds,
    sight: sightOf("the amenities of", facts.amenities, (offer) => facts.amenity(offer, amenity)),
    explain: (offer) =>
      offer.property.lostAmenity === amenity
        ? `lists ${noun}, but no longer has that, as its latest review says`
        : `${holds(offer) ? "has" : "does not have"} ${noun}`,
    adjust(offer, shouldHold) {
      const others = offer.property.amenities.filter((other) => other !== amenity);
      return withProperty(offer, { amenities: shouldHold ? [...others, amenity] : others });
    },
    filters: [keyOf(amenityFilter(amenity))],
    shows: () => [name],
  };
}

export function isKind(kind: HomeKind): Constraint {
  return {
    id: "kind",
    needs: [{ of: "kind", oneOf: [kind] }],
    wish: `be listed as an entire ${kind}`,
    rule: `Its type must be "${capitalised(kind)}": no other type of home counts.`,
    holds: ({ property }) => property.kind === kind,
    sight: sightOf("the type of", facts.kind),
    explain: ({ property }) => `is listed as "${capitalised(property.kind)}"`,
    adjust(offer, shouldHold, random) {
      const others = wholeHomeKinds.filter((other) => other !== kind);
      return withProperty(offer, recast(offer.property, shouldHold ? kind : random.pick(others)));
    },
    // Recasting renames a home, and a tour finds it by name.
    flip: (offer) => withProperty(offer, { kind: "loft" }),
    filters: [keyOf(kindFilter(kind))],
    shows: () => [capitalised(kind)],
  };
}

export function hasStars(stars: number): Constraint {
  return {
    id: "stars",
    needs: [{ of: "stars", oneOf: [stars] }],
    wish: `be at ${withArticle(`${stars}-star`)} hotel`,
    rule: `It must have exactly ${stars} stars, neither more nor fewer.`,
    holds: ({ property }) => property.stars === stars,
    sight: sightOf("the stars of", facts.stars),
    explain: ({ property }) => `has ${property.stars} stars`,
    adjust: (offer, shouldHold, random) =>
      withProperty(offer, { stars: stars + (shouldHold ? 0 : random.pick([-1, 1])) }),
    filters: [keyOf(starsFilter(stars))],
    shows: () => [`${stars} stars`],
  };
}

export function downloadsAtLeast(mbps: number): Constraint {
  const speedOf = ({ property }: Offer): number => property.wifiMbps ?? 0;
  return {
    id: "wifi-speed",
    needs: [{ of: "wifiMbps", atLeast: mbps }],
    wish: `have Wi-Fi that downloads at ${mbps} Mbps or more, going by the speed test on its page`,
    rule: 'The speed test is a screenshot under "Internet". Every host calls their Wi-Fi fast. The upload speed and the ping do not count.',
    holds: (offer) => speedOf(offer) >= mbps,
    sight: sightOf("the speed test of", facts.speedTest),
    isHidden: true,
    explain: (offer) =>
      `has a speed test of ${speedOf(offer)} Mbps for downloads; the request was ${mbps}`,
    adjust: (offer, shouldHold, random) =>
      withProperty(offer, {
        wifiMbps: shouldHold ? mbps + random.int(3, 260) : mbps - random.int(3, 45),
      }),
    margin: (offer) => ({
      what: `the speed at ${offer.property.name}`,
      distance: speedOf(offer) - mbps,
      readingError: 2,
    }),
    pictureFacts: (market) => offersIn(market).map(facts.speedTest),
  };
}
