import { amountIn, linkIn, numberIn, partsOf, type SiteReader, textIn } from "../parts/reading.ts";
import { facilityNames, mealNames } from "./japanese.ts";

function keysNamedIn(text: string, names: Readonly<Record<string, string>>): string[] {
  return Object.entries(names).flatMap(([key, name]) => (text.includes(name) ? key : []));
}

/** What pages call the total leaves out the bathing tax. */
const subtotalIn = (text: string): number => amountIn(text, /合計 (\S+円)/);

export const reader: SiteReader = {
  results: (page) =>
    partsOf(page, /^\[link: .*\n.*★.*/gm).map((card) => ({
      name: linkIn(card),
      notes: { reviews: numberIn(card, /（(\d+)件）/), subtotal: subtotalIn(card) },
    })),
  next: "次へ",
  listing: (page) =>
    partsOf(page, /.*\[link: 予約へ進む：.*/g).map((row) => ({
      name: linkIn(row),
      notes: {
        amenities: keysNamedIn(page, facilityNames),
        checkIn: textIn(page, /チェックイン (\d\d:\d\d)/),
        room: textIn(row, /予約へ進む：(.+)、/),
        meals: keysNamedIn(row, mealNames)[0],
        subtotal: subtotalIn(row),
      },
    })),
  choose: (browser, name) => browser.click("link", name),
  bill: (page) => ({
    total: amountIn(page, /お支払い合計 \| (\S+)/),
    tax: amountIn(page, /入湯税 \| (\S+)/),
    service: 0,
  }),
};
