import { z } from "zod";
import { range } from "../../../../engine/lists.ts";
import { hostTopicIds, hostTopics } from "../../world/hosts.ts";
import { nightCount } from "../../world/stay.ts";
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
  walkOnMap,
} from "../parts/reading.ts";
import { PHOTOS } from "./photos-page.tsx";
import { reserve } from "./steps.ts";

const galleryPicture = z.object({
  photo: z.object({ fixture: z.string().optional(), desk: z.boolean().optional() }),
});

function photos({ page, picture }: Glimpse): Notes {
  const all = range(PHOTOS).map(
    (shot) =>
      galleryPicture.parse(picture(new RegExp(`/photos/${listingIdIn(page)}/${shot}/`))).photo,
  );
  return {
    fixture: all.find(({ fixture }) => fixture)?.fixture,
    desk: all.some(({ desk }) => desk),
  };
}

function hostOffers({ page }: Glimpse): Notes {
  return { hostOffers: hostTopicIds.filter((topic) => page.includes(hostTopics[topic].yes)) };
}

export const reader: SiteReader = {
  results: (page, { stay }) =>
    partsOf(page, /^- \[link: .* a night .*/gm).map((card) => {
      const nightly = amountIn(card, /(\S+) a night/);
      const notes = {
        ...homeCardNotes(card),
        rating: ratingIn(card, /★ ([\d.]+)/, 5),
        reviews: numberIn(card, /\((\d+)\)/),
        isSellingFast: card.includes("Selling fast"),
        nightly,
        subtotal: nightly * nightCount(stay),
      };
      return { name: linkIn(card), notes };
    }),
  next: "Next",
  listing: (page) =>
    homeEntries(page, "Reserve", {
      hostYears: numberIn(page, /(\d+) years? hosting/),
      checkIn: timeAfter(page, "Check in after"),
      checkOut: timeAfter(page, "out by"),
      quietFrom: timeAfter(page, "Quiet after"),
    }),
  afterLook: { walk: walkOnMap, fixture: photos, desk: photos, hostOffers },
  choose: reserve,
  bill: billIn,
};
