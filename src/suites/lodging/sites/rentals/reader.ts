import { z } from "zod";
import { must } from "../../../../engine/errors.ts";
import { isInside } from "../../../../kit/maps/geometry.ts";
import { KG_A_POUND } from "../../constraints/pets.ts";
import {
  amountIn,
  billIn,
  type Glimpse,
  homeCardNotes,
  homeEntries,
  linkIn,
  listingIdIn,
  type Notes,
  numberIn,
  partsOf,
  ratingIn,
  type SiteReader,
  timeAfter,
} from "../parts/reading.ts";
import { reserve } from "./steps.ts";

/** Results round a total to a whole price, so it may be less by this many minor units. */
const ROUNDING = 50;

const point = z.tuple([z.number(), z.number()]);
const outlinedMap = z.object({
  overlays: z.array(
    z.object({
      at: point.optional(),
      outline: z.object({ name: z.string(), corners: z.array(point) }).optional(),
    }),
  ),
});
const speedTest = z.object({ figures: z.array(z.array(z.string())) });

function neighborhoods({ page, picture }: Glimpse): Notes {
  const { overlays } = outlinedMap.parse(picture(new RegExp(`/${listingIdIn(page)}/map`)));
  const marker = must(overlays.find(({ at }) => at)?.at, "the rental's marker");
  return {
    neighborhoods: overlays.flatMap(({ outline }) =>
      outline && isInside(marker, outline.corners) ? outline.name : [],
    ),
  };
}

function wifiMbps({ page, picture }: Glimpse): Notes {
  const { figures } = speedTest.parse(picture(new RegExp(`/${listingIdIn(page)}/speed-test`)));
  return { wifiMbps: numberIn(figures.flat().join(" "), /DOWNLOAD ([\d.]+)/) };
}

function houseRules({ page }: Glimpse): Notes {
  const [, weight = Infinity, unit] = page.match(/up to (\d+) (kg|lb) each/) ?? [];
  return {
    checkIn: timeAfter(page, "Arrive after"),
    checkOut: timeAfter(page, "leave by"),
    quietFrom: timeAfter(page, "noise down after"),
    petKilos: page.includes("No pets") ? 0 : Number(weight) * (unit === "lb" ? KG_A_POUND : 1),
  };
}

export const reader: SiteReader = {
  results: (page) =>
    partsOf(page, /^- .*\] Sleeps .*/gm).map((card) => {
      const listed = amountIn(card, /(\S+) for \d+ night/) - ROUNDING;
      const notes = {
        ...homeCardNotes(card),
        rating: ratingIn(card, /([\d.]+)\/5/, 5),
        // A card does not say how large its discount is, and half is more than any.
        leastTotal: card.includes("Monthly discount") ? listed / 2 : listed,
      };
      return { name: linkIn(card), notes };
    }),
  next: "Next",
  listing: (page) => homeEntries(page, "Continue"),
  afterLook: {
    neighborhoods,
    wifiMbps,
    checkIn: houseRules,
    checkOut: houseRules,
    quietFrom: houseRules,
    petKilos: houseRules,
  },
  choose: reserve,
  bill: billIn,
};
