// What must hold of stock and money after any move at all.
import assert from "node:assert/strict";
import { sum } from "../../dist/engine/lists.js";
import { suiteOf } from "../../dist/engine/task.js";
import { unitsLeft } from "../../dist/suites/lodging/world/availability.js";
import { offerFor } from "../../dist/suites/lodging/world/offers.js";
import { totalOf } from "../../dist/suites/lodging/world/pricing.js";
import { paidFor } from "../../dist/suites/lodging/world/reservations.js";
import { costOf } from "../../dist/suites/move-in/world/market.js";
import { COURIER_FEE } from "../../dist/suites/move-in/world/vans.js";
import { feesOf, spendOf } from "../../dist/suites/trip-rescue/world/bookings.js";
import { fareOf, flightOf } from "../../dist/suites/trip-rescue/world/routes.js";
import { travellersOf } from "../../dist/suites/trip-rescue/world/story.js";

const ledgers = {
  lodging({ setting, state }, start) {
    const paid = state.reservations.map((booking) => paidFor(state, booking).minor);
    assert.equal(
      sum(state.payments.map(({ amount }) => amount.minor)),
      sum(paid),
      "a payment has no booking",
    );
    for (const [index, booking] of state.reservations.entries()) {
      const offer = offerFor(setting, booking);
      assert(unitsLeft(offer.room, booking.stay, state.reservations) >= 0, "a room is oversold");
      assert(paid[index] >= 0, "more was refunded than paid");
      if (start.reservations.includes(booking) || booking.status === "cancelled") continue;
      const price = totalOf(offer, booking).minor;
      const isPrepaid = ["card", "account"].includes(booking.settledBy);
      const hasChanged = state.payments.some(
        ({ code, purpose }) => code === booking.code && purpose === "Change",
      );
      const isNew = !start.reservations.some(({ code }) => code === booking.code);
      if (isNew || hasChanged)
        assert.equal(booking.quote.total.minor, price, "a booking is not at the listed price");
      // Shortening a stay too late forfeits the difference.
      if (isPrepaid)
        assert(paid[index] >= booking.quote.total.minor, "a prepaid booking is underpaid");
    }
  },

  "trip-rescue"(trip, start) {
    const { setting, state } = trip;
    const seatsIn = ({ seatsLeft, holds, outbound, purchases }, id) =>
      seatsLeft[id] +
      holds.filter(({ flight }) => flight === id).length +
      Object.values(outbound).filter((flights) => flights.includes(id)).length +
      sum(
        purchases.map(({ isVoid, flights, travellers }) =>
          !isVoid && flights.includes(id) ? travellers.length : 0,
        ),
      );
    for (const [id, left] of Object.entries(state.seatsLeft)) {
      assert(left >= 0, `${id} is oversold`);
      // The airline finds seats of its own for those whom a second cancellation strands.
      const relief = setting.upset?.relief.includes(id) ? (state.stranded?.length ?? 0) : 0;
      assert(seatsIn(state, id) <= seatsIn(start, id) + relief, `${id} has gained a seat`);
    }
    const fares = state.purchases.map(({ isVoid, flights, travellers }) =>
      isVoid ? 0 : fareOf(flights.map((id) => flightOf(setting, id))).minor * travellers.length,
    );
    const refunded = [
      ...travellersOf(setting).filter((role) => state.outbound[role].length === 0),
      ...travellersOf(setting).filter((role) => state.returns[role] === "refunded"),
    ];
    assert.equal(
      spendOf(trip).minor,
      sum(fares) + feesOf(trip).minor - refunded.length * setting.fareEachWay.minor,
    );
  },

  "move-in"({ setting, state }) {
    for (const { quantity } of [...state.cart, ...state.orders.flatMap(({ lines }) => lines)])
      assert(Number.isInteger(quantity) && quantity > 0, `a line has a quantity of ${quantity}`);
    for (const { lines, total, byCourier } of state.orders)
      assert.equal(total.minor, costOf(setting, lines).minor + (byCourier ? COURIER_FEE.minor : 0));
  },
};

export function checkLedger({ task, world }, live) {
  if (live.state !== world.state) ledgers[suiteOf(task.id)](live, world.state);
}
