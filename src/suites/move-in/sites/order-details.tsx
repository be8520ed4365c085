// What a trade account may add to an order, and the account's earlier orders.
import { formatDay } from "../../../engine/dates.ts";
import { choiceField, textField } from "../../../kit/web/fields.ts";
import { Table } from "../../../kit/web/markup.tsx";
import type { Html } from "../../../kit/web/site.ts";
import { DETAILS, detailIds, OPTIONS, type PastOrder } from "../world/habits.ts";
import { type Brand, describeItem, itemOf } from "../world/market.ts";
import type { Details } from "../world/model.ts";
import { Frame, type ShopVisit } from "./layout.tsx";
import { Select } from "./parts.tsx";

const chosen = ["window", "notice", "packaging"] as const;

export function detailsIn(form: URLSearchParams): Details {
  const choice = (id: (typeof chosen)[number]): string =>
    choiceField<string>(form, id, OPTIONS[id]) ?? OPTIONS[id][0];
  return {
    reference: textField(form, "reference"),
    window: choice("window"),
    notice: choice("notice"),
    packaging: choice("packaging"),
  };
}

export function DetailFields({ entered }: { readonly entered: Details }): Html {
  return (
    <>
      {chosen.map((id) => (
        <Select
          label={DETAILS[id]}
          name={id}
          value={entered[id]}
          options={OPTIONS[id].map((option) => [option, option])}
        />
      ))}
      <label>
        {DETAILS.reference}
        <input name="reference" value={entered.reference} />
      </label>
    </>
  );
}

export function DetailList({ details }: { readonly details: Details }): Html {
  return (
    <dl class="panel">
      {detailIds.map((id) => [<dt>{DETAILS[id]}</dt>, <dd>{details[id] || "None"}</dd>])}
    </dl>
  );
}

export function deliveryOf({ day, surname }: PastOrder): string {
  return `Delivered ${formatDay(day)}, for the ${surname} family`;
}

export function pastOrderPage(brand: Brand, visit: ShopVisit, order: PastOrder): Html {
  const rows = order.lines.map(({ sku, quantity }) => [
    describeItem(itemOf(visit.world.setting, sku)),
    quantity,
  ]);
  return (
    <Frame {...{ brand, visit }} title={`Order ${order.id}`}>
      <p class="panel placed">{`${deliveryOf(order)} at ${order.number} ${order.street}.`}</p>
      <DetailList details={order.details} />
      <Table heads={["Item", "Quantity"]} rows={rows} />
    </Frame>
  );
}
