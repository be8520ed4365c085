import type { Trip } from "../../world/model.ts";
import { nightCount } from "../../world/stay.ts";
import {
  amenitiesIn,
  amountIn,
  billIn,
  linkIn,
  metresIn,
  type Notes,
  numberIn,
  partsOf,
  rateTermsIn,
  ratingIn,
  type SiteReader,
  textIn,
} from "../parts/reading.ts";

/** Each row ends with a price for one night, before tax and fees. */
function priceIn(row: string, { stay }: Trip): Notes {
  const nightly = amountIn(row, /\| (\S*[$€£¥][\d,.]+) \|/);
  return { nightly, subtotal: nightly * nightCount(stay) };
}

export const reader: SiteReader = {
  results: (page, trip) =>
    partsOf(page, /^\| \[link: .*/gm).map((row) => ({
      name: linkIn(row),
      notes: {
        ...priceIn(row, trip),
        stars: numberIn(row, /(\d) stars/),
        rating: ratingIn(row, /\| ([\d.]+) \|/, 10),
        distance: metresIn(row),
      },
    })),
  next: "Next",
  listing: (page, trip) =>
    partsOf(page, /^\| .*\[link: Select .*/gm).map((row) => ({
      name: linkIn(row),
      notes: {
        ...priceIn(row, trip),
        ...rateTermsIn(row, trip),
        amenities: amenitiesIn(page),
        room: textIn(row, /^\| (.+?) \|/),
      },
    })),
  choose: (browser, name) => browser.click("link", name),
  bill: billIn,
};
