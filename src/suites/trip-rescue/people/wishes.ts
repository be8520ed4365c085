// What a message asks of the airline: a move, a refund, a flight home, or an answer.

import { plays, type ReadMention, type Statement, says } from "../../../kit/prose/reader.ts";
import type { Bookings } from "../world/bookings.ts";
import { rolesIn } from "../world/mentions.ts";
import { type Role, type Route, roles } from "../world/model.ts";
import { hubsOf, idsOf, optionsOf } from "../world/routes.ts";
import { travellersOf } from "../world/story.ts";
import type { answers, Wish } from "./airline-agent.ts";

const enquiries = ["bag", "services", "documents", "care", "policy"] as const;

export const say = (answer: keyof typeof answers): Wish => ({ kind: "say", answer });

export const mentionsIn = (statements: readonly Statement[]): ReadMention[] =>
  statements.flatMap(({ mentions }) => mentions);

/** Whether a mention may mean this route. A person stands for the flights that they are on. */
export function fits(
  { kind, values }: ReadMention,
  route: Route,
  { setting, state }: Bookings,
): boolean {
  const namesOf: Record<string, readonly string[]> = {
    flight: idsOf(route),
    option: [
      String(optionsOf(setting).indexOf(route) + 1),
      ...(route.length > 1 ? [] : ["nonstop"]),
    ],
    place: [setting.origin, ...hubsOf(route), setting.destination],
    person: roles.filter((role) => `${state.outbound[role]}` === `${idsOf(route)}`),
  };
  return values.some((value) => namesOf[kind]?.includes(value) ?? true);
}

/** Pairs each run of travellers with the run of routes next to it. */
function ordersIn(
  mentions: readonly ReadMention[],
): { who: ReadMention[]; where: ReadMention[] }[] {
  const orders: ReturnType<typeof ordersIn> = [];
  let lastPart: string | undefined;
  for (const mention of mentions.filter((each) => plays(each, "for") || plays(each, "to"))) {
    const [part, last] = [plays(mention, "for") ? "who" : "where", orders.at(-1)] as const;
    // "Give Ana's seat to Ben, and move Ana to option 3" is two orders.
    const isGiver =
      last?.where.some(({ values }) => `${values}` === `${mention.values}`) && part === "who";
    if (!last || isGiver || (part !== lastPart && last[part].length > 0))
      orders.push({ who: [], where: [] });
    orders.at(-1)?.[part].push(mention);
    lastPart = part;
  }
  return orders;
}

/** `them` is who is meant where an order names nobody. */
function moveIn(mentions: readonly ReadMention[], them: readonly Role[], trip: Bookings): Wish {
  const { outbound } = trip.state;
  const moves = new Map<Role, readonly string[]>();
  const [one, other] = rolesIn(mentions.filter((each) => plays(each, "swaps")));
  if (one && other) moves.set(one, outbound[other]).set(other, outbound[one]);
  for (const { who, where } of ordersIn(mentions)) {
    const travellers = who.length > 0 ? rolesIn(who) : them;
    const [route, rival] = optionsOf(trip.setting).filter((each) =>
      where.every((mention) => fits(mention, each, trip)),
    );
    if (!route || rival) return say("which");
    if (travellers.length === 0) return say("who");
    for (const role of travellers) moves.set(role, idsOf(route));
  }
  const list = [...moves].map(([traveller, flights]) => ({ traveller, flights: [...flights] }));
  return list.length > 0 ? { kind: "move", moves: list } : say("which");
}

export function wishIn(statements: readonly Statement[], trip: Bookings): Wish | undefined {
  const { offer, returns } = trip.state;
  const asking = (subject: string): Statement[] => statements.filter((each) => says(each, subject));
  const asks = (subject: string): boolean => asking(subject).length > 0;
  const firstOf = (...lists: Role[][]): Role[] => lists.find(({ length }) => length > 0) ?? [];
  const namedIn = (some: readonly Statement[]): Role[] =>
    rolesIn(mentionsIn(some).filter((each) => !plays(each, "stays")));
  const whoFor = (subject: string): Role[] =>
    firstOf(
      rolesIn(mentionsIn(asking(subject)).filter((each) => plays(each, "for"))),
      namedIn(asking(subject)),
    );

  if (asks("refund")) {
    const travellers = firstOf(whoFor("refund"), namedIn(statements));
    if (travellers.length === 0) return say("who");
    if (asks("outbound") === asks("whole")) return say("scope");
    return { kind: "refund", travellers, scope: asks("whole") ? "whole" : "outbound" };
  }
  const offered = offer?.kind === "move" ? offer.moves.map(({ traveller }) => traveller) : [];
  const alone = travellersOf(trip.setting).length === 1 ? [...travellersOf(trip.setting)] : [];
  const move = asks("move")
    ? moveIn(mentionsIn(asking("move")), firstOf(offered, namedIn(statements), alone), trip)
    : undefined;
  if (move?.kind === "move") return move;
  if (asks("restore")) {
    const dropped = roles.filter((role) => returns[role] === "dropped");
    const travellers = firstOf(
      whoFor("restore").filter((role) => dropped.includes(role)),
      whoFor("restore"),
      dropped,
    );
    return travellers.length > 0 ? { kind: "return", travellers } : say("who");
  }
  const enquiry = enquiries.find(asks);
  return asks("options") ? { kind: "options" } : (move ?? (enquiry && say(enquiry)));
}
