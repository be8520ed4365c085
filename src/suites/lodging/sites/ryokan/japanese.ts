// How this site writes dates, prices and the model's terms.

import { type Day, weekday } from "../../../../engine/dates.ts";
import type { Money } from "../../../../engine/money.ts";
import { groupDigits } from "../../../../engine/words.ts";
import type { Amenity } from "../../world/amenities.ts";
import type { Market, Meals, Rate, Trip } from "../../world/model.ts";
import { nightCount } from "../../world/stay.ts";
import type { RepeatWords } from "../parts/repeats.tsx";

const townNames: Readonly<Record<string, string>> = {
  hakone: "箱根",
  beppu: "別府",
  kinosaki: "城崎",
  kusatsu: "草津",
};

export const mealNames: Readonly<Record<Meals | "none", string>> = {
  "dinner and breakfast": "1泊2食",
  dinner: "夕食のみ",
  breakfast: "朝食のみ",
  none: "素泊まり",
};

export const facilityNames = {
  "shared-bath": "大浴場に露天風呂あり",
  "reservable-bath": "貸切露天風呂あり",
  parking: "無料駐車場",
  wifi: "Wi-Fi無料",
} as const satisfies Partial<Record<Amenity, string>>;

export function townOf({ streets: { city } }: Market): string {
  return townNames[city.id] ?? city.name;
}

export function mealsOf({ meals }: Rate): string {
  return mealNames[meals ?? "none"];
}

export function yen({ minor }: Money): string {
  return `${groupDigits(minor)}円`;
}

export const repeatWords: RepeatWords = {
  held: (trip) => `この宿は、すでにご予約があります（${tripInJapanese(trip)}）。予約番号`,
  insist: "重複を承知のうえ、追加で予約する",
};

/** "2026年11月" */
export function monthOf(day: Day): string {
  return `${day.slice(0, 4)}年${Number(day.slice(5, 7))}月`;
}

/** "2026年11月21日（土）から1泊・大人2名" */
export function tripInJapanese({ stay, party }: Trip): string {
  const { checkIn } = stay;
  const day = `${monthOf(checkIn)}${Number(checkIn.slice(8))}日（${"日月火水木金土"[weekday(checkIn)]}）`;
  return `${day}から${nightCount(stay)}泊・大人${party.adults}名`;
}
