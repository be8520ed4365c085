import { z } from "zod";
import { Refusal } from "../../../engine/errors.ts";
import { commandsOf } from "../../../engine/world.ts";
import { brandOf, costOf, datesFor, itemsOf, linesAt } from "./market.ts";
import type { Setting, State } from "./model.ts";

const MOST_OF_ONE_ITEM = 20;

const command = commandsOf<Setting, State>();

export const setQuantity = command({
  name: "set-quantity",
  args: z.object({ sku: z.string(), quantity: z.int().min(0) }),
  apply(state, { sku, quantity }, { setting }) {
    if (!itemsOf(setting).has(sku)) throw new Refusal("We don’t sell that item.");
    if (quantity > MOST_OF_ONE_ITEM) {
      throw new Refusal(`An order can hold up to ${MOST_OF_ONE_ITEM} of one item.`);
    }
    const line = state.cart.find((each) => each.sku === sku);
    if (line) line.quantity = quantity;
    else state.cart.push({ sku, quantity });
    state.cart = state.cart.filter((each) => each.quantity > 0);
  },
});

export const placeOrder = command({
  name: "place-order",
  args: z.object({ shop: z.string(), day: z.string() }),
  apply(state, { shop, day }, { setting }) {
    const lines = linesAt(setting, shop, state.cart).map((line) => ({ ...line }));
    if (lines.length === 0) throw new Refusal("Your cart is empty.");
    if (!datesFor(setting, lines).includes(day)) {
      throw new Refusal("Choose one of the delivery dates offered for this order.");
    }
    const id = `${brandOf(shop).code}${70_411 + state.orders.length * 37}`;
    state.orders.push({ id, shop, lines, day, total: costOf(setting, lines), cancelled: false });
    state.cart = state.cart.filter(({ sku }) => !lines.some((line) => line.sku === sku));
    return id;
  },
});

export const cancelOrder = command({
  name: "cancel-order",
  args: z.object({ id: z.string() }),
  apply(state, { id }) {
    const order = state.orders.find((each) => each.id === id);
    if (!order || order.cancelled) throw new Refusal("That order cannot be cancelled again.");
    order.cancelled = true;
  },
});
