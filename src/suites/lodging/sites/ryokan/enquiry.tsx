// A search as Japanese sites ask for it: a month, a day, nights and adults.

import { isDay, monthStart } from "../../../../engine/dates.ts";
import { range } from "../../../../engine/lists.ts";
import { numberField, textField } from "../../../../kit/web/fields.ts";
import type { Query } from "../../../../kit/web/href.ts";
import type { Html } from "../../../../kit/web/site.ts";
import { datesProblem } from "../../world/availability.ts";
import { amenityFilter, type Filter, featureFilter } from "../../world/filters.ts";
import type { Meals, Trip } from "../../world/model.ts";
import { partyOf } from "../../world/party.ts";
import { nightCount, nightsFrom } from "../../world/stay.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { type Catalogue, sortKeys } from "../parts/catalogue.ts";
import { todayOf } from "../parts/lookup.ts";
import { HOST } from "./brand.ts";
import { facilityNames, mealNames, monthOf } from "./japanese.ts";

export function mealsFilter(meals: Meals | "none"): Filter {
  return {
    name: "board",
    value: meals,
    label: mealNames[meals],
    test: ({ rate }) => (rate.meals ?? "none") === meals,
  };
}

export const ownBathFilter = featureFilter("open-air-bath", "露天風呂付き客室");

export const catalogue: Catalogue = {
  host: HOST,
  pageSize: 10,
  groups: [
    {
      title: "お食事",
      isAnyOf: true,
      filters: (["dinner and breakfast", "dinner", "breakfast", "none"] as const).map(mealsFilter),
    },
    {
      title: "お風呂",
      filters: [
        ...(["shared-bath", "reservable-bath"] as const).map((id) => ({
          ...amenityFilter(id),
          label: facilityNames[id],
        })),
        ownBathFilter,
      ],
    },
  ],
  sorts: {
    osusume: { name: "おすすめ順", key: sortKeys.popularity },
    yasui: { name: "料金が安い順", key: sortKeys.nightly },
    hyoka: { name: "クチコミ順", key: sortKeys.rating },
  },
};

export const tripLabels = {
  month: "宿泊月",
  day: "宿泊日",
  nights: "泊数",
  adults: "人数",
} as const;

/** Undefined if there is no such date, or it cannot be booked. */
export function askedTrip(visit: LodgingVisit): Trip | undefined {
  const { query } = visit;
  const checkIn = `${textField(query, "month")}-${textField(query, "day").padStart(2, "0")}`;
  if (!isDay(checkIn)) return undefined;
  const stay = nightsFrom(checkIn, numberField(query, "nights", 1, 5) ?? 1);
  const party = partyOf({ adults: numberField(query, "adults", 1, 4) ?? 1 });
  return datesProblem(stay, todayOf(visit)) ? undefined : { stay, party };
}

export function tripAsQuery({
  stay,
  party,
}: Trip): Query & Record<keyof typeof tripLabels, string> {
  const { checkIn } = stay;
  return {
    month: checkIn.slice(0, 7),
    day: String(Number(checkIn.slice(8))),
    nights: String(nightCount(stay)),
    adults: String(party.adults),
  };
}

export function optionText(field: keyof typeof tripLabels, value: string): string {
  return {
    month: monthOf(value),
    day: `${value}日`,
    nights: `${value}泊`,
    adults: `大人${value}名`,
  }[field];
}

export function TripSelects({ visit }: { readonly visit: LodgingVisit }): Html {
  const today = todayOf(visit);
  const tonight = tripAsQuery({ stay: nightsFrom(today, 1), party: partyOf({}) });
  const upTo = (most: number): string[] => range(most).map((index) => String(index + 1));
  const options = {
    month: range(12).map((later) => monthStart(today, later).slice(0, 7)),
    day: upTo(31),
    nights: upTo(5),
    adults: upTo(4),
  };
  return (
    <div class="detail-fields" data-widget="days" data-earliest={today}>
      {(["month", "day", "nights", "adults"] as const).map((name) => (
        <label class="field">
          <span>{tripLabels[name]}</span>
          <select name={name} aria-label={tripLabels[name]}>
            {options[name].map((value) => (
              <option value={value} selected={value === (visit.query.get(name) ?? tonight[name])}>
                {optionText(name, value)}
              </option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}
