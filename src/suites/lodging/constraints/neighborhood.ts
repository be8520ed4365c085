import { must } from "../../../engine/errors.ts";
import { plotNear } from "../../../kit/maps/addresses.ts";
import { between, isInside, type Point, wholeMetres } from "../../../kit/maps/geometry.ts";
import { metresFromEdge, type Outline } from "../../../kit/maps/outlines.ts";
import { facts } from "../world/facts.ts";
import { districtOf } from "../world/figures.ts";
import type { Offer } from "../world/model.ts";
import { withProperty } from "../world/offers.ts";
import { type Constraint, type Decoy, readingAs } from "./problem.ts";
import { sightOf } from "./sight.ts";

/** On a listing's map, this is over twice the width of its marker. */
const READING_ERROR = 35;

export function insideOf(district: string): Constraint {
  const outlineIn = ({ market }: Offer): Outline =>
    must(
      market.outlines.find(({ name }) => name === district),
      district,
    );
  const holds = (offer: Offer): boolean => isInside(offer.property.at, outlineIn(offer).corners);
  const fromEdge = (offer: Offer): number => metresFromEdge(offer.property.at, outlineIn(offer));
  return {
    id: "neighborhood",
    needs: [{ of: "neighborhoods", has: district }],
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
  };
}

export function claimsToBeIn(district: string, inside: Constraint): Decoy {
  return {
    name: "trusts-the-listing",
    misread: (problem) => readingAs(problem, inside, (offer) => districtOf(offer) === district),
    from: "better",
    plant: (offer, _leader, random) => inside.adjust?.(offer, false, random) ?? offer,
  };
}
