import { z } from "zod";
import { Refusal } from "../../../engine/errors.ts";
import { plus, usd } from "../../../engine/money.ts";
import { commandsOf } from "../../../engine/world.ts";
import { detailIds } from "./habits.ts";
import {
  brandOf,
  costOf,
  datesFor,
  isKnownSoldOut,
  isSoldOut,
  itemOf,
  itemsOf,
  linesAt,
} from "./market.ts";
import type { Setting, State } from "./model.ts";
import { busyDays, COURIER_FEE, isHeld, needsCourier } from "./vans.ts";

const MOST_OF_ONE_ITEM = 20;
const LONGEST_REFERENCE = 60;

const command = commandsOf<Setting, State>();

export const setQuantity = command({
  name: "set-quantity",
  args: z.object({ sku: z.string(), quantity: z.int().min(0) }),
  apply(state, { sku, quantity }, { setting }) {
    if (!itemsOf(setting).has(sku)) throw new Refusal("We don’t sell that item.");
    if (quantity > 0 && isKnownSoldOut(setting, state, itemOf(setting, sku).product)) {
      throw new Refusal("This product has sold out, in every color and size.");
    }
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
  args: z.object({
    shop: z.string(),
    day: z.string(),
    details: z.record(z.enum(detailIds), z.string()).optional(),
  }),
  apply(state, { shop, day, details }, { setting, now }) {
    const lines = linesAt(setting, shop, state.cart).map((line) => ({ ...line }));
    if (lines.length === 0) throw new Refusal("Your cart is empty.");
    if (!datesFor(setting, lines).includes(day)) {
      throw new Refusal("Choose one of the delivery dates offered for this order.");
    }
    if (details && details.reference.length > LONGEST_REFERENCE) {
      throw new Refusal(`A reference holds up to ${LONGEST_REFERENCE} characters.`);
    }
    const id = `${brandOf(shop).code}${70_411 + state.orders.length * 37}`;
    const soldOut = lines.filter(({ sku }) => isSoldOut(setting, itemOf(setting, sku).product));
    const filled = lines.filter((line) => !soldOut.includes(line));
    const byCourier = needsCourier({ setting, state, now }, shop, day);
    state.orders.push({
      id,
      shop,
      lines: filled,
      day,
      total: plus(costOf(setting, filled), byCourier ? COURIER_FEE : usd(0)),
      cancelled: filled.length === 0,
      ...(soldOut.length > 0 && { soldOut }),
      ...(details && { details }),
      ...(byCourier && { byCourier }),
    });
    state.cart = state.cart.filter(({ sku }) => !lines.some((line) => line.sku === sku));
    return id;
  },
});

export const holdVan = command({
  name: "hold-van",
  args: z.object({ shop: z.string(), day: z.string() }),
  apply(state, { shop, day }, { setting, now }) {
    const moment = { setting, state, now };
    if (!busyDays(setting, shop).includes(day)) throw new Refusal("Choose one of the days listed.");
    if (needsCourier(moment, shop, day)) throw new Refusal("The last van on that day has gone.");
    if (!isHeld(moment, shop, day)) state.heldVans = [...(state.heldVans ?? []), { shop, day }];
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
