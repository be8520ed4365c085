// Marks each name, route and number in a reply that is not the offer's own, so that the networks
// which judge a yes can tell "Yes, move Dev" from "Yes, move Mara".
import {
  type Finder,
  finder,
  type Mention,
  numberIn,
  numberWord,
} from "../../../kit/prose/mentions.ts";
import { type Bookings, journeyOf } from "../world/bookings.ts";
import type { Action, Role, Route } from "../world/model.ts";
import { findRoute, hubsOf, idsOf, optionsOf } from "../world/routes.ts";

export interface OfferTerms {
  readonly travellers: readonly string[];
  /** Every name of the routes that they would take, and of those that they would leave. */
  readonly routes?: { readonly to: readonly string[]; readonly from: readonly string[] };
}

export const travellersIn = (action: Action): readonly Role[] =>
  action.kind === "move" ? action.moves.map(({ traveller }) => traveller) : action.travellers;

export function termsOf(offer: Action, trip: Bookings): OfferTerms {
  const travellers = travellersIn(offer);
  if (offer.kind !== "move") return { travellers };
  const { origin, destination } = trip.setting;
  const options = optionsOf(trip.setting);
  const namesOf = (route: Route | undefined): string[] =>
    route
      ? [
          String(options.indexOf(route) + 1),
          ...idsOf(route),
          ...(route.length > 1 ? hubsOf(route) : ["nonstop"]),
        ]
      : [];
  const to = offer.moves.flatMap(({ flights }) => namesOf(findRoute(options, flights)));
  const from = travellers.flatMap((role) =>
    namesOf(findRoute(options, idsOf(journeyOf(trip, role)))),
  );
  return { travellers, routes: { to: [origin, destination, ...to], from } };
}

/** A small number by itself may be an option or a headcount. "One" is more often a pronoun. */
const numbersIn = finder(
  "number",
  new RegExp(`\\b(?:[1-9]|(?!one)${numberWord})\\b`, "gi"),
  (written) => [String(numberIn(written))],
);

function traitOf({ kind, values }: Mention, { travellers, routes }: OfferTerms): Mention["trait"] {
  if (kind === "person" || kind === "everyone")
    return values.every((role) => travellers.includes(role)) ? undefined : "other";
  if (!routes || !["flight", "option", "place", "number"].includes(kind)) return undefined;
  const own = kind === "number" ? [...routes.to, String(travellers.length)] : routes.to;
  if (values.some((name) => own.includes(name))) return undefined;
  return values.some((name) => routes.from.includes(name)) ? "left" : "other";
}

/** With no terms, as in phrases that answer any offer, nothing is marked. */
export function replyFinders(finders: readonly Finder[], terms?: OfferTerms): Finder[] {
  return [...finders, numbersIn].map(
    (find) => (text) =>
      find(text).map((mention) => ({ ...mention, trait: terms && traitOf(mention, terms) })),
  );
}
