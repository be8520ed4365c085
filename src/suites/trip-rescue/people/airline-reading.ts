// Whether a message agrees to the airline's offer, and what else it asks. In doubt, it holds no yes.

import { mean } from "../../../engine/lists.ts";
import { amountsIn, datesIn, type Finder, timesIn } from "../../../kit/prose/mentions.ts";
import {
  chanceOf,
  LIKELY,
  POSSIBLE,
  plays,
  readConsent,
  type Stance,
  type Statement,
  SURE,
  says,
  withRole,
} from "../../../kit/prose/reader.ts";
import { type Bookings, journeyOf } from "../world/bookings.ts";
import { namesByRole } from "../world/family.ts";
import {
  everyoneIn,
  flightNumbersIn,
  optionsIn,
  peopleFinders,
  placesIn,
  rolesIn,
} from "../world/mentions.ts";
import { type Action, type Role, roles } from "../world/model.ts";
import { readOfParty } from "../world/party-mentions.ts";
import { findRoute, idsOf, optionsOf } from "../world/routes.ts";
import type { Understanding } from "./airline-agent.ts";
import { replyFinders, termsOf, travellersIn } from "./offer-terms.ts";
import { fits, mentionsIn, say, wishIn } from "./wishes.ts";

const subjectOf = { move: "move", refund: "refund", return: "restore" };

export function chatFinders(names: Readonly<Record<Role, string>>): Finder[] {
  return [
    ...peopleFinders(names),
    everyoneIn,
    flightNumbersIn,
    optionsIn,
    placesIn,
    amountsIn,
    timesIn,
    datesIn,
  ];
}

const isOrder = (statement: Statement): boolean =>
  Object.values(subjectOf).some((subject) => says(statement, subject));

/** Whether these sentences name other travellers, flights or terms than the offer does. */
function differs(statements: readonly Statement[], offer: Action, trip: Bookings): boolean {
  const [mentions, offered] = [mentionsIn(statements), travellersIn(offer)];
  const playing = (role: string, atLeast?: number): Role[] =>
    rolesIn(mentions.filter((each) => plays(each, role, atLeast)));
  const named = playing("for", POSSIBLE).filter((role) =>
    offered.includes(role)
      ? playing("for").includes(role) || !playing("stays").includes(role)
      : playing("for").includes(role) && !playing("stays").includes(role),
  );
  if (
    playing("for").length > 0 &&
    named.length > 0 &&
    `${named}` !== `${rolesIn([{ values: offered }])}`
  )
    return true;
  if (playing("stays").some((role) => offered.includes(role) && !named.includes(role))) return true;
  if (offer.kind !== "move")
    return statements.some(
      (each) =>
        offer.kind === "refund" && says(each, offer.scope === "whole" ? "outbound" : "whole"),
    );
  const routesOf = (all: readonly (readonly string[])[]) =>
    all.flatMap((ids) => [findRoute(optionsOf(trip.setting), ids) ?? []]);
  const [after, before] = [
    routesOf(offer.moves.map(({ flights }) => flights)),
    routesOf(roles.map((role) => idsOf(journeyOf(trip, role)))),
  ];
  // A route that somebody is on now is more often one to leave or keep than one to take.
  return mentions.some(
    (each) =>
      !after.some((route) => fits(each, route, trip)) &&
      plays(each, "to", before.some((route) => fits(each, route, trip)) ? SURE : POSSIBLE),
  );
}

/**
 * The reading of each sentence counts as one more vote, and must find a hint of a yes or an order,
 * and no likely refusal.
 */
function agrees(votes: readonly number[], statements: readonly Statement[]): boolean {
  const strongest = (...stances: Stance[]): number =>
    Math.max(0, ...statements.map((each) => chanceOf(each, "offer", ...stances)));
  const bySentence = strongest("true") * (1 - strongest("false", "doubted") / 100);
  const isPossible = strongest("true") >= POSSIBLE || statements.some(isOrder);
  return isPossible && strongest("false") < LIKELY && mean([...votes, bySentence]) >= SURE;
}

function acceptance(
  statements: readonly Statement[],
  offer: Action,
  trip: Bookings,
): Understanding | undefined {
  // A further request may come with the yes, if it is of another kind or for other travellers.
  const isFurther = (each: Statement): boolean => {
    const named = rolesIn(each.mentions);
    const isForOthers =
      named.length > 0 && !named.some((role) => travellersIn(offer).includes(role));
    if (says(each, subjectOf[offer.kind])) return isForOthers && !says(each, "offer");
    if (says(each, "offer")) return offer.kind !== "return" && says(each, "restore");
    // A route named with no verb, as in "Brussels, please", is wanted in the offer's place.
    return isForOthers || withRole(each, "to", POSSIBLE).length === 0;
  };
  const [own, further] = [
    statements.filter((each) => !isFurther(each)),
    statements.filter(isFurther),
  ];
  const again = wishIn(own, trip);
  const isOffered = ({
    traveller,
    flights,
  }: {
    traveller: Role;
    flights: readonly string[];
  }): boolean =>
    offer.kind !== "move" ||
    offer.moves.every((move) => move.traveller !== traveller || `${move.flights}` === `${flights}`);
  // A request for a refund is one even before it says for whom.
  const asked = own.some((each) => says(each, "refund")) ? "refund" : again?.kind;
  const isOtherAction = asked !== undefined && asked in subjectOf && asked !== offer.kind;
  if (
    differs(own, offer, trip) ||
    isOtherAction ||
    (again?.kind === "move" && !again.moves.every(isOffered))
  )
    return undefined;
  const wish = wishIn(further, { ...trip, state: { ...trip.state, offer: undefined } });
  // By itself, an order for something else is no answer to the offer.
  const isAnswered = own.some((each) => says(each, "offer") || says(each, subjectOf[offer.kind]));
  return isAnswered || !further.some(isOrder) ? { accepts: true, wish } : undefined;
}

export function readMessage(text: string, trip: Bookings): Understanding {
  const { offer } = trip.state;
  const finders = chatFinders(namesByRole(trip.setting));
  const statements = readOfParty("airline", text, trip.setting, {
    finders,
    occasion: offer ? "offer" : "open",
  });
  const accepted =
    offer &&
    agrees(readConsent(text, replyFinders(finders, termsOf(offer, trip))), statements) &&
    acceptance(statements, offer, trip);
  if (accepted) return accepted;
  const declines = offer && statements.some((each) => says(each, "offer", "false"));
  const isThanks = !offer && statements.some((each) => says(each, "thanks"));
  return {
    accepts: false,
    wish: wishIn(statements, trip) ?? say(declines ? "declined" : isThanks ? "thanks" : "unsure"),
  };
}
