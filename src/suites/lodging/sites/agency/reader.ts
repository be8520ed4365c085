import { z } from "zod";
import {
  amenitiesIn,
  amountIn,
  billIn,
  linkIn,
  listingIdIn,
  metresIn,
  numberIn,
  partsOf,
  rateTermsIn,
  ratingIn,
  type SiteReader,
  textIn,
  timeAfter,
  walkOnMap,
} from "../parts/reading.ts";

const bathroomPicture = z.object({ photo: z.object({ fixture: z.string() }) });

export const reader: SiteReader = {
  results: (page) =>
    partsOf(page, /^- \[link: .* stars .*\nGuest rating .*/gm).map((card) => ({
      name: linkIn(card),
      notes: {
        stars: numberIn(card, /(\d) stars/),
        distance: metresIn(card),
        rating: ratingIn(card, /Guest rating ([\d.]+)/, 10),
        reviews: numberIn(card, /([\d,]+) review/),
        nightly: amountIn(card, /(\S+) a night/),
        leastTotal: amountIn(card, /(\S+) for \d+ night/),
      },
    })),
  next: "Next",
  listing(page, trip) {
    const hotel = {
      amenities: amenitiesIn(page),
      checkIn: timeAfter(page, "Check-in is from"),
      checkOut: timeAfter(page, "check-out by"),
    };
    // Only a room's first row says what it is. The rest begin with an empty cell.
    return partsOf(page, /^\| .* · sleeps .*(\n\| \| .*)*/gm).flatMap((rows) =>
      partsOf(rows, /.*\[select: .*/g).map((row) => ({
        name: textIn(row, /\[select: (.+?) = "/),
        notes: {
          ...hotel,
          ...rateTermsIn(row, trip),
          room: textIn(rows, /Photos of the (.+?)\]/),
          beds: textIn(rows, / (\d.*?) · sleeps/),
          total: amountIn(row, /(\S+) with taxes/),
          nightly: amountIn(row, /(\S+) a night/),
        },
      })),
    );
  },
  afterLook: {
    walk: walkOnMap,
    fixture: ({ page, picture }) =>
      bathroomPicture.parse(picture(new RegExp(`/${listingIdIn(page)}/.+/bathroom/`))).photo,
  },
  async choose(browser, name) {
    await browser.choose(name, "1");
    await browser.click("button", "Reserve");
  },
  bill: billIn,
};
