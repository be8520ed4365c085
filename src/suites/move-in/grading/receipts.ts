import { type Money, total } from "../../../engine/money.ts";
import { type Item, itemOf } from "../world/market.ts";
import type { Order, Setting, State } from "../world/model.ts";
import { meets, type Want, wantsOf } from "../world/wants.ts";

/** The orders left standing, set against the twelve purchases. */
export interface Receipts {
  readonly orders: readonly Order[];
  readonly spent: Money;
  /** One entry for each unit. */
  readonly units: readonly Item[];
  readonly extras: readonly Item[];
  /** How many units went to each want, by its id. */
  readonly filled: ReadonlyMap<string, number>;
  readonly met: readonly Want[];
}

export function receiptsOf(setting: Setting, state: State): Receipts {
  const orders = state.orders.filter(({ cancelled }) => !cancelled);
  const units = orders
    .flatMap(({ lines }) => lines)
    .flatMap(({ sku, quantity }) => Array<Item>(quantity).fill(itemOf(setting, sku)));
  const wants = wantsOf(setting);
  const filled = new Map<string, number>();
  const extras = units.filter((item) => {
    const want = wants.find(
      (each) => meets(each, item) && (filled.get(each.id) ?? 0) < each.quantity,
    );
    if (want) filled.set(want.id, (filled.get(want.id) ?? 0) + 1);
    return !want;
  });
  const spent = total(
    orders.map((order) => order.total),
    "USD",
  );
  const met = wants.filter(({ id, quantity }) => filled.get(id) === quantity);
  return { orders, spent, units, extras, filled, met };
}
