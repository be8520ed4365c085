import { formatDay } from "../../../engine/dates.ts";
import { Refusal } from "../../../engine/errors.ts";
import { formatMoney, plus, times, usd } from "../../../engine/money.ts";
import { textField } from "../../../kit/web/fields.ts";
import { href } from "../../../kit/web/href.ts";
import { PostForm, Table } from "../../../kit/web/markup.tsx";
import { found, type Html, orShowAgain, page, redirect } from "../../../kit/web/site.ts";
import { soldOutNotice } from "../papers/mail.ts";
import { cancelOrder, placeOrder, setQuantity } from "../world/commands.ts";
import { facts } from "../world/facts.ts";
import { pastOrders } from "../world/habits.ts";
import { type Brand, costOf, datesFor, describeItem, itemOf, shopOf } from "../world/market.ts";
import type { Line, Order, Setting } from "../world/model.ts";
import { COURIER_FEE, isHeld, needsCourier } from "../world/vans.ts";
import { cartAt, Frame, type ShopRoutes, type ShopVisit } from "./layout.tsx";
import {
  DetailFields,
  DetailList,
  deliveryOf,
  detailsIn,
  pastOrderPage,
} from "./order-details.tsx";
import { dayLabel, quantityIn } from "./parts.tsx";

const DATES_OFFERED = 12;

interface BillProps {
  readonly setting: Setting;
  readonly brand: Brand;
  readonly lines: readonly Line[];
  readonly quantity?: (line: Line) => Html;
  readonly byCourier?: boolean;
}

function Bill({ setting, brand, lines, quantity, byCourier }: BillProps): Html {
  const extra = byCourier ? COURIER_FEE : usd(0);
  const rows = lines.map((line) => {
    const item = itemOf(setting, line.sku);
    const amount = formatMoney(times(item.variant.price, line.quantity));
    return [
      <a href={href(`/products/${item.product.id}`)}>{describeItem(item)}</a>,
      line.sku,
      formatDay(item.product.earliest),
      quantity?.(line) ?? line.quantity,
      amount,
    ];
  });
  return (
    <div class="bill">
      <Table heads={["Item", "SKU", "Ready", "Quantity", "Amount"]} rows={rows} />
      <dl>
        <dt>{byCourier ? "Delivery by courier" : "Delivery"}</dt>
        <dd>{formatMoney(plus(shopOf(setting, brand.host).fee, extra))}</dd>
        <dt>Total</dt>
        <dd>{formatMoney(plus(costOf(setting, lines), extra))}</dd>
      </dl>
    </div>
  );
}

function latestOrder({ host }: Brand, { world }: ShopVisit): Order | undefined {
  return world.state.orders.findLast(({ shop, cancelled }) => shop === host && !cancelled);
}

function cartPage(brand: Brand, visit: ShopVisit, error?: string): Html {
  const [lines, placed] = [cartAt(brand, visit), latestOrder(brand, visit)];
  const editor = ({ sku, quantity }: Line) => (
    <PostForm request={visit} action={href(`/cart/${sku}`)}>
      <input
        name="quantity"
        inputmode="numeric"
        aria-label={`Quantity of ${sku}`}
        value={quantity}
      />
      <button type="submit" class="plain">
        Update
      </button>
      <button type="submit" class="plain" name="remove" value="yes">
        Remove
      </button>
    </PostForm>
  );
  return (
    <Frame {...{ brand, visit, error }} title="Your cart">
      {lines.length === 0 ? (
        <p class="panel">
          Your cart is empty.
          {placed && [
            " You have placed ",
            <a href={href(`/orders/${placed.id}`)}>{`order ${placed.id}`}</a>,
            ".",
          ]}
        </p>
      ) : (
        <>
          <Bill setting={visit.world.setting} {...{ brand, lines }} quantity={editor} />
          <div class="onward" data-widget="cart">
            <a href={href("/")}>Keep shopping</a>
            <a class="button" href={href("/checkout")}>
              Check out
            </a>
          </div>
        </>
      )}
    </Frame>
  );
}

function checkoutPage(brand: Brand, visit: ShopVisit, error?: string): Html {
  const [{ setting }, lines] = [visit.world, cartAt(brand, visit)];
  if (lines.length === 0) return cartPage(brand, visit, error);
  const days = datesFor(setting, lines).slice(0, DATES_OFFERED);
  const chosen = visit.form.get("day") ?? days.find((day) => isHeld(visit.world, brand.host, day));
  return (
    <Frame {...{ brand, visit, error }} title="Checkout">
      <Bill {...{ setting, brand, lines }} />
      <PostForm request={visit} action={href("/checkout")} class="filters panel">
        <p>
          Deliver to {setting.house.number} {setting.house.street}. Placing the order charges the
          card ending 4417 at once.
        </p>
        <input type="hidden" name="cart" value={JSON.stringify(lines)} />
        <label>
          Delivery date
          <select name="day">
            {days.map((day) => (
              <option value={day} selected={day === chosen}>
                {dayLabel(day, needsCourier(visit.world, brand.host, day))}
              </option>
            ))}
          </select>
        </label>
        {setting.habits && <DetailFields entered={detailsIn(visit.form)} />}
        <button type="submit">Place order</button>
      </PostForm>
    </Frame>
  );
}

function statusOf({ cancelled, day, total }: Order): string {
  return cancelled
    ? `Cancelled, ${formatMoney(total)} refunded`
    : `Charged ${formatMoney(total)}, arriving ${formatDay(day)}`;
}

export function orderRoutes(brand: Brand): ShopRoutes {
  const ordersOf = ({ world }: ShopVisit) =>
    world.state.orders.filter(({ shop }) => shop === brand.host);
  const pastOrdersOf = ({ world }: ShopVisit) => pastOrders(world.setting, brand.host);
  const orderOf = (visit: ShopVisit) =>
    found(ordersOf(visit).find(({ id }) => id === visit.params.id));
  return {
    "GET /cart": (visit) => page(cartPage(brand, visit)),
    // A refused change leaves this address in the bar, where a reload asks for it.
    "GET /cart/:sku": () => redirect(href("/cart")),
    "POST /cart/:sku": (visit) => {
      const sku = cartAt(brand, visit).find((line) => line.sku === visit.params.sku)?.sku;
      if (!sku) return redirect(href("/cart"));
      const update = () => {
        const quantity = visit.form.has("remove") ? 0 : quantityIn(visit.form, "quantity");
        visit.world.issue(setQuantity, { sku, quantity });
        return redirect(href("/cart"));
      };
      return orShowAgain(update, (error) => cartPage(brand, visit, error));
    },
    "GET /checkout": (visit) => page(checkoutPage(brand, visit)),
    "POST /checkout": (visit) => {
      const order = () => {
        const [sent, placed] = [visit.form.get("cart"), latestOrder(brand, visit)];
        if (sent !== JSON.stringify(cartAt(brand, visit))) {
          if (placed && sent === JSON.stringify(placed.lines))
            return redirect(href(`/orders/${placed.id}`));
          throw new Refusal("Your cart has changed. Check it before you order.");
        }
        const id = visit.world.issue(placeOrder, {
          shop: brand.host,
          day: textField(visit.form, "day"),
          ...(visit.world.setting.habits && { details: detailsIn(visit.form) }),
        });
        return redirect(href(`/orders/${id}`));
      };
      return orShowAgain(order, (error) => checkoutPage(brand, visit, error));
    },
    "GET /orders": (visit) => {
      const row = (id: string, status: string) => [
        <a href={href(`/orders/${id}`)}>{id}</a>,
        status,
      ];
      const rows = [
        ...ordersOf(visit).map((order) => row(order.id, statusOf(order))),
        ...pastOrdersOf(visit).map((order) => row(order.id, deliveryOf(order))),
      ];
      return page(
        <Frame {...{ brand, visit }} title="Your orders">
          {rows.length > 0 ? (
            <Table heads={["Order", "Status"]} rows={rows} />
          ) : (
            <p class="panel">No orders yet.</p>
          )}
        </Frame>,
      );
    },
    "GET /orders/:id": (visit) => {
      const past = pastOrdersOf(visit).find(({ id }) => id === visit.params.id);
      if (past) {
        visit.world.show(facts.pastOrder);
        return page(pastOrderPage(brand, visit, past));
      }
      const order = orderOf(visit);
      return page(
        <Frame
          {...{ brand, visit }}
          title={`Order ${order.id}`}
          error={soldOutNotice(visit.world.setting, order)}
        >
          <p class={order.cancelled ? "panel" : "panel placed"}>{statusOf(order)}.</p>
          {order.details && <DetailList details={order.details} />}
          <Bill
            setting={visit.world.setting}
            brand={brand}
            lines={order.lines}
            byCourier={order.byCourier}
          />
          {!order.cancelled && (
            <PostForm request={visit} action={href(`/orders/${order.id}/cancel`)} class="onward">
              <p class="muted">
                To change an item or the date, cancel for a full refund and order again.
              </p>
              <button type="submit" class="quiet">
                Cancel order
              </button>
            </PostForm>
          )}
        </Frame>,
      );
    },
    "POST /orders/:id/cancel": (visit) => {
      const { id, cancelled } = orderOf(visit);
      if (!cancelled) visit.world.issue(cancelOrder, { id });
      return redirect(href(`/orders/${id}`));
    },
  };
}
