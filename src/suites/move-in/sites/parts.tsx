// What several of a shop's pages are made with.
import { addDays, type Day, formatDay, formatLongDay, weekday } from "../../../engine/dates.ts";
import { Refusal } from "../../../engine/errors.ts";
import { range } from "../../../engine/lists.ts";
import { formatPrice } from "../../../engine/money.ts";
import { listed } from "../../../engine/words.ts";
import { textField } from "../../../kit/web/fields.ts";
import type { Html } from "../../../kit/web/site.ts";
import { type Brand, shopOf } from "../world/market.ts";
import type { Setting, Variant } from "../world/model.ts";
import { FABRICS, FINISHES } from "../world/ranges.ts";
import { COURIER_FEE } from "../world/vans.ts";

export const coloursOf = (variants: readonly Variant[]) => [
  ...new Set(variants.map(({ colour }) => colour)),
];

const paints: Readonly<Record<string, string>> = { ...FINISHES, ...FABRICS };

export function Swatch({ colour }: { readonly colour: string }): Html {
  return <i class="swatch" style={`background:${paints[colour]}`} aria-hidden="true" />;
}

export function variantLabel({ colour, size }: Variant): string {
  return `${colour}, ${size}`;
}

export function quantityIn(form: URLSearchParams, name: string): number {
  const typed = textField(form, name);
  if (!/^\d{1,6}$/.test(typed)) throw new Refusal("Enter the quantity as a whole number.");
  return Number(typed);
}

export function deliveryTerms(setting: Setting, { host }: Brand): string {
  const { fee, weekdays } = shopOf(setting, host);
  const week = range(7).map((day) => addDays(setting.today, day - weekday(setting.today)));
  const names = week
    .filter((day) => weekdays.includes(weekday(day)))
    .map((day) => `${formatLongDay(day).split(",")[0]}s`);
  const vans = setting.vansFullAt
    ? " Vans fill fast, and you can hold one on each day that you may need."
    : "";
  return `Delivery is ${formatPrice(fee)} an order, on ${listed(names)}.${vans} An order arrives all together. Prices include tax and assembly.`;
}

export const holdLabel = (day: Day): string => `Hold a van on ${formatDay(day)}`;

export function dayLabel(day: Day, byCourier: boolean): string {
  return `${formatDay(day)}${byCourier ? ` (vans full: by courier, ${formatPrice(COURIER_FEE)} more)` : ""}`;
}

export function Select(props: {
  label: string;
  name: string;
  value: string | undefined;
  options: readonly (readonly [string, string])[];
}): Html {
  return (
    <label>
      {props.label}
      <select name={props.name}>
        {props.options.map(([value, text]) => (
          <option value={value} selected={value === props.value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
