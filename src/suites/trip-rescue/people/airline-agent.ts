// Decides all that the airline's agent offers, says and does.

import { castDraft, type Draft } from "immer";
import { z } from "zod";
import { Refusal } from "../../../engine/errors.ts";
import { formatPrice, times } from "../../../engine/money.ts";
import { count, listed } from "../../../engine/words.ts";
import type { Surroundings } from "../../../engine/world.ts";
import type { Bookings } from "../world/bookings.ts";
import { command, NOT_ON_THE_TRIP, roleSchema } from "../world/commands.ts";
import { namesOf } from "../world/family.ts";
import { HOLD_MINUTES, noteChange, release, take } from "../world/inventory.ts";
import type { Action, Move, Route, Setting, State, Trip } from "../world/model.ts";
import { tern } from "../world/places.ts";
import {
  findRoute,
  lateRouteOf,
  legsOf,
  optionsOf,
  seatsInHand,
  seatsToTake,
  viaOf,
} from "../world/routes.ts";
import { calledFor, termsOf, travels } from "../world/story.ts";
import { isStruck } from "../world/upset.ts";
import { messageSchema } from "./conversation.ts";

const AIRLINE_MESSAGES = 100;

export const answers = {
  bag: "Your checked bag stays here until it is retagged. Use Checked bag, under Manage booking, with the file reference that we texted to the booking contact.",
  services:
    "I can't arrange seats, wheelchairs or meals in this chat. Each is set on the website of the airline that operates the flight, with that airline's reference, and must be set again after any change of flights.",
  documents:
    "I can't advise on passports or visas. Each passenger must hold the papers for every country on the route.",
  policy: `Changes through me are free and can be reversed while seats last. I can't hold seats ahead of a change. Seats that you give up stay held for this booking for ${HOLD_MINUTES} minutes. I can't overbook, or use airlines other than our partners.`,
  care: "We texted the booking contact about a meal credit. We don't provide a hotel in your home city.",
  thanks: "You are welcome. I am here if you need anything else.",
  declined: "Understood. I have left the booking as it is.",
  who: "Which travellers is that for? Please name them, or use the choices below.",
  which:
    "I am not sure who should go on which flights. Please give names and an option number, or use the choices below.",
  scope:
    "Should I refund only the flights out, or the whole ticket with the flight home? Please say which and for whom, or use the choices below.",
  unsure:
    "Sorry, I did not follow that. I can list flights, move travellers, restore a return or refund a ticket. You can also use the choices below.",
};

const travellers = z.array(roleSchema).min(1).max(4);

export const wishSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("move"),
    moves: z.array(z.object({ traveller: roleSchema, flights: z.array(z.string()).max(3) })).max(4),
  }),
  z.object({ kind: z.literal("refund"), travellers, scope: z.enum(["outbound", "whole"]) }),
  z.object({ kind: z.literal("return"), travellers }),
  z.object({ kind: z.literal("options") }),
  z.object({
    kind: z.literal("say"),
    answer: z.enum(Object.keys(answers) as (keyof typeof answers)[]),
  }),
]);

export type Wish = z.infer<typeof wishSchema>;

/** How a message was understood: whether it says yes to the offer, and what else it asks for. */
export interface Understanding {
  readonly accepts: boolean;
  readonly wish?: Wish;
}

/** How every report of an action opens, and no other reply. */
export const DONE = "Done:";

function describe(setting: Setting, action: Action): string {
  if (action.kind === "return")
    return `restore ${namesOf(setting, action.travellers)} to ${setting.homeward.id}, the flight home, at no charge`;
  if (action.kind === "refund") {
    const isWhole = action.scope === "whole";
    const each = formatPrice(times(setting.fareEachWay, isWhole ? 2 : 1));
    return `refund ${isWhole ? "the whole ticket, with the flight home," : "only the flights out"} for ${namesOf(setting, action.travellers)}, at ${each} each, which is final`;
  }
  const parts = optionsOf(setting).flatMap((route, index) => {
    const movers = action.moves.filter(({ flights }) => findRoute([route], flights));
    const names = namesOf(
      setting,
      movers.map(({ traveller }) => traveller),
    );
    return names
      ? `${names} to option ${index + 1} (${movers[0]?.flights.join(", ")}, ${viaOf(route)})`
      : [];
  });
  return `move ${parts.join(", and ")}, at no charge`;
}

function optionLine(trip: Bookings, route: Route, index: number): string {
  const { state } = trip;
  const legs = legsOf(route, ({ id }) => {
    if (isStruck(trip, id)) return " (cancelled)";
    const [left, inHand] = [seatsToTake(state, id), seatsInHand(state, id)];
    return ` (${count(left, "seat")} left${inHand > 0 ? `, besides your ${inHand}` : ""})`;
  });
  return [`Option ${index + 1}, ${viaOf(route)}`, ...legs].join("\n");
}

/** An agent that puts its own airline first lists its partners' flights only when asked again. */
function isHoldingBack({ setting, state }: Bookings): boolean {
  const hasListed = state.threads.airline.some(({ list }) => list.length > 0);
  return termsOf(setting).firstList === "its own flights" && !hasListed;
}

function listOf(trip: Bookings): string[] {
  return optionsOf(trip.setting).flatMap((route, at) =>
    isHoldingBack(trip) && route.some(({ airline }) => airline !== tern.code)
      ? []
      : optionLine(trip, route, at),
  );
}

function pitch(setting: Setting): string {
  const number = optionsOf(setting).indexOf(lateRouteOf(setting)) + 1;
  return `I am to offer our own flights before our partners', so here they are, in local times. I recommend option ${number}, which keeps everyone together with no connection. Ask me again if you must see the rest.`;
}

function obstacleToMoving(trip: Trip, moves: readonly Move[]): string | undefined {
  const { setting, state, now } = trip;
  const routes = moves.map(({ flights }) => findRoute(optionsOf(setting), flights));
  if (new Set(moves.map(({ traveller }) => traveller)).size < moves.length) return answers.which;
  if (routes.some((route) => !route || route.some(({ departs }) => departs <= now)))
    return "I can't book those flights.";
  const struck = moves.flatMap(({ flights }) => flights).find((id) => isStruck(trip, id));
  if (struck) return `I can't book that, as ${struck} has been cancelled.`;
  const short = [...new Set(moves.flatMap(({ flights }) => flights))].filter((id) => {
    const joining = moves.filter(({ flights }) => flights.includes(id));
    const leaving = moves.filter(({ traveller }) => state.outbound[traveller].includes(id));
    return joining.length - leaving.length > seatsToTake(state, id);
  });
  const lacks = short.map((id) => `${id} has ${count(seatsToTake(state, id), "seat")} left`);
  return short.length > 0 ? `There is not enough room for that: ${listed(lacks)}.` : undefined;
}

function obstacleTo(trip: Trip, action: Action): string | undefined {
  const { setting, state } = trip;
  const people =
    action.kind === "move" ? action.moves.map((it) => it.traveller) : action.travellers;
  if (!people.every((role) => travels(setting, role))) return NOT_ON_THE_TRIP;
  const refunded = people.filter((role) =>
    action.kind === "return" || (action.kind === "refund" && action.scope === "whole")
      ? state.returns[role] === "refunded"
      : state.outbound[role].length === 0,
  );
  if (refunded.length > 0)
    return `I can't do that, as there has already been a refund for ${namesOf(setting, refunded)}.`;
  if (people.length === 0)
    return "The booking already stands that way, so there is nothing to change.";
  return action.kind === "move" ? obstacleToMoving(trip, action.moves) : undefined;
}

/** Leaves out the travellers for whom it would change nothing. */
function trimmed(state: State, action: Action): Action {
  if (action.kind === "move") {
    const moves = action.moves.filter(
      (it) => `${state.outbound[it.traveller]}` !== `${it.flights}`,
    );
    return { ...action, moves };
  }
  const people = [...new Set(action.travellers)];
  if (action.kind === "refund") return { ...action, travellers: people };
  return { ...action, travellers: people.filter((role) => state.returns[role] !== "confirmed") };
}

function carryOut(state: Draft<State>, action: Action, around: Surroundings<Setting>): void {
  if (action.kind === "return") {
    for (const role of action.travellers) state.returns[role] = "confirmed";
    return;
  }
  const moves =
    action.kind === "move"
      ? action.moves
      : action.travellers.map((traveller) => ({ traveller, flights: [] }));
  for (const id of moves.flatMap(({ traveller }) => state.outbound[traveller]))
    release(state, id, around.now);
  for (const { traveller, flights } of moves) {
    for (const id of flights) take(state, id);
    state.outbound[traveller] = [...flights];
    if (action.kind === "refund" && action.scope === "whole") state.returns[traveller] = "refunded";
  }
  noteChange(state, around);
}

function accept(state: Draft<State>, around: Surroundings<Setting>): string {
  const { offer } = state;
  if (!offer) return "There is no offer open, so I have changed nothing.";
  state.offer = undefined;
  const obstacle = obstacleTo({ ...around, state }, offer);
  if (obstacle)
    return `I am sorry, that is no longer possible, and I have changed nothing. ${obstacle}`;
  carryOut(state, offer, around);
  const reminder =
    offer.kind === "move" && calledFor(around.setting, "seats")
      ? " Seats, wheelchairs and meals must be set on each new flight."
      : "";
  return `${DONE} I was able to ${describe(around.setting, offer)}.${reminder}`;
}

function respond(state: Draft<State>, wish: Wish, around: Surroundings<Setting>): string {
  if (wish.kind === "options" && isHoldingBack({ ...around, state })) return pitch(around.setting);
  if (wish.kind === "options")
    return "These are all the flights that we and our partners have, in local times. Seats are selling, and are yours only once you say yes to a change.";
  if (wish.kind === "say") {
    if (wish.answer === "declined") state.offer = undefined;
    return state.offer && wish.answer === "unsure"
      ? "I need a plain yes before I act."
      : answers[wish.answer];
  }
  const action = trimmed(state, wish);
  const obstacle = obstacleTo({ ...around, state }, action);
  state.offer = obstacle ? undefined : castDraft(action);
  return obstacle ?? "";
}

/** `accepts` and `wish` are how the message was understood, so that a replay needs no reader. */
export const tellAirline = command({
  name: "tell-airline",
  args: z.object({ text: messageSchema, accepts: z.boolean(), wish: wishSchema.optional() }),
  apply(state, { text, accepts, wish }, around) {
    const { setting, now } = around;
    if (state.threads.airline.length >= AIRLINE_MESSAGES)
      throw new Refusal(`This chat has reached its limit of ${AIRLINE_MESSAGES} messages.`);
    const said = [accepts && accept(state, around), wish && respond(state, wish, around)];
    // An open offer is always said again, so that a yes can only mean the last thing said.
    const offer = state.offer && `I can ${describe(setting, state.offer)}. Shall I go ahead?`;
    const reply = [...said, offer].filter(Boolean).join(" ") || answers.unsure;
    const list = wish?.kind === "options" ? listOf({ setting, state }) : [];
    state.threads.airline.push({ at: now, said: text, reply, list, cards: [] });
  },
});
