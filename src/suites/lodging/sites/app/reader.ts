import {
  amenitiesIn,
  amountIn,
  billIn,
  linkIn,
  numberIn,
  partsOf,
  rateTermsIn,
  ratingIn,
  type SiteReader,
} from "../parts/reading.ts";

export const reader: SiteReader = {
  results: (page) =>
    partsOf(page, /^- \[link: .* total$/gm).map((card) => ({
      name: linkIn(card),
      notes: {
        stars: numberIn(card, /(\d) stars/),
        rating: ratingIn(card, /([\d.]+) \d+ reviews/, 10),
        reviews: numberIn(card, /(\d+) reviews/),
        leastTotal: amountIn(card, /(\S+) total$/),
      },
    })),
  next: "Next",
  listing: (page, trip) =>
    page
      .split("\n### ")
      .slice(1)
      .flatMap((section) => {
        const [room, beds] = section.split("\n");
        return partsOf(section, /.*\[link: Choose .*/g).map((row) => ({
          name: linkIn(row),
          notes: {
            ...rateTermsIn(row, trip),
            amenities: amenitiesIn(page),
            room,
            beds,
            total: amountIn(row, /^(\S+)/),
          },
        }));
      }),
  choose: (browser, name) => browser.click("link", name),
  bill: billIn,
};
