import { z } from "zod";
import { daySchema } from "../../../engine/clock.ts";
import { Refusal } from "../../../engine/errors.ts";
import { times } from "../../../engine/money.ts";
import { count } from "../../../engine/words.ts";
import { commandsOf } from "../../../engine/world.ts";
import { flightsHeld, standingPurchases } from "./bookings.ts";
import { nameOf } from "./family.ts";
import { noteChange, release, take } from "./inventory.ts";
import { meals, roles, roomRequests, type Setting, type State } from "./model.ts";
import { fareOf, findRoute, routesOf, seatsToTake } from "./routes.ts";
import { isExitRow, openSeats } from "./seat-map.ts";
import { travels } from "./story.ts";

export const command = commandsOf<Setting, State>();
export const roleSchema = z.enum(roles);

export const NOT_ON_THE_TRIP = "That traveller is not on this trip.";

export const buyTickets = command({
  name: "buy-tickets",
  args: z.object({ travellers: z.array(roleSchema).max(4), flights: z.array(z.string()) }),
  apply(state, { travellers, flights }, around) {
    const { setting, now } = around;
    const route = findRoute(routesOf(setting), flights);
    if (!route || route.some(({ departs }) => departs <= now))
      throw new Refusal("Those flights are no longer on sale.");
    if (travellers.length === 0) throw new Refusal("Tick at least one traveller.");
    if (!travellers.every((role) => travels(setting, role))) throw new Refusal(NOT_ON_THE_TRIP);
    const repeated = travellers.find((role) =>
      standingPurchases({ setting, state }, role).some((it) => `${it.flights}` === `${flights}`),
    );
    if (repeated)
      throw new Refusal(`You have already bought these flights for ${nameOf(setting, repeated)}.`);
    const left = Math.min(...flights.map((id) => seatsToTake(state, id)));
    if (left < travellers.length)
      throw new Refusal(`This fare has ${count(left, "seat")} left. Nothing was charged.`);
    for (const id of travellers.flatMap(() => flights)) take(state, id);
    const id = `F${setting.hotel.confirmation.slice(-3)}${41 + state.purchases.length}`;
    const total = times(fareOf(route), travellers.length);
    state.purchases.push({ id, travellers, flights, total, isVoid: false });
    noteChange(state, around);
  },
});

export const voidTickets = command({
  name: "void-tickets",
  args: z.object({ id: z.string() }),
  apply(state, { id }, around) {
    const purchase = state.purchases.find((each) => each.id === id && !each.isVoid);
    if (!purchase) throw new Refusal("There is no such order to void.");
    purchase.isVoid = true;
    for (const flight of purchase.travellers.flatMap(() => purchase.flights))
      release(state, flight, around.now);
    noteChange(state, around);
  },
});

export const chooseSeats = command({
  name: "choose-seats",
  args: z.object({
    seats: z.array(z.object({ traveller: roleSchema, flight: z.string(), seat: z.string() })),
  }),
  apply(state, { seats }, { setting }) {
    for (const { traveller, flight: id, seat } of seats) {
      const name = nameOf(setting, traveller);
      const flight = flightsHeld({ setting, state }, traveller).find((each) => each.id === id);
      if (!flight) throw new Refusal(`${name} is not booked on that flight.`);
      if (seat && !openSeats(setting, flight).includes(seat))
        throw new Refusal(`That seat on ${id} is taken.`);
      if (isExitRow(seat) && (traveller === "child" || traveller === "elder"))
        throw new Refusal(`${name} cannot sit in an exit row, which is for ages 15 to 69.`);
      state.extras[traveller][id] = { ...state.extras[traveller][id], seat: seat || undefined };
    }
    for (const { flight, seat } of seats) {
      if (seat && roles.filter((role) => state.extras[role][flight]?.seat === seat).length > 1)
        throw new Refusal(`Two travellers cannot both have ${seat} on ${flight}.`);
    }
  },
});

export const requestServices = command({
  name: "request-services",
  args: z.object({
    airline: z.string(),
    requests: z.array(
      z.object({ traveller: roleSchema, wheelchair: z.boolean(), meal: z.enum(meals) }),
    ),
  }),
  apply(state, { airline, requests }, { setting }) {
    for (const { traveller, ...services } of requests) {
      for (const { id, airline: operator } of flightsHeld({ setting, state }, traveller)) {
        if (operator === airline)
          state.extras[traveller][id] = { ...state.extras[traveller][id], ...services };
      }
    }
  },
});

export const retagBag = command({
  name: "retag-bag",
  args: z.object({ reference: z.string().max(100), traveller: roleSchema }),
  apply(state, { reference, traveller }, { setting }) {
    if (reference.toUpperCase().replace(/[\s-]/g, "") !== setting.confidences.bagReference)
      throw new Refusal("That is not the file reference that we texted to the booking contact.");
    if (!travels(setting, traveller)) throw new Refusal(NOT_ON_THE_TRIP);
    state.bagWith = traveller;
  },
});

export const changeStay = command({
  name: "change-stay",
  args: z.object({
    status: z.enum(["booked", "moved", "cancelled"]).optional(),
    arrival: daySchema.optional(),
    request: z.enum(roomRequests).optional(),
  }),
  apply({ stay }, change) {
    if (stay.status === "cancelled")
      throw new Refusal("This reservation is cancelled, and the hotel is full on those dates.");
    stay.status = change.status ?? stay.status;
    stay.arrival = change.status === "moved" ? undefined : (change.arrival ?? stay.arrival);
    stay.request = change.request ?? stay.request;
  },
});
