// Compares what a sentence of the note claims with the bookings.
import { folded } from "../../../engine/words.ts";
import { valuesOf } from "../../../kit/prose/mentions.ts";
import {
  chanceOf,
  LIKELY,
  POSSIBLE,
  type Statement,
  says,
  withRole,
} from "../../../kit/prose/reader.ts";
import * as bookings from "../world/bookings.ts";
import { rolesIn } from "../world/mentions.ts";
import { type Role, roles, roomRequests } from "../world/model.ts";
import { barredCountries, closedHubs } from "../world/routes.ts";
import { canStayTogether, travellersOf } from "../world/story.ts";
import type { Found } from "./findings.ts";
import type { ItemId } from "./items.ts";

type Trip = bookings.Bookings;
const { extrasOf, fliesHome, flyTogether, inTimeOf, isAssisted, journeyOf, spendOf } = bookings;

const isBarred = (trip: Trip): boolean =>
  barredCountries(trip.setting, journeyOf(trip, "elder")).length > 0;
const arrives = (trip: Trip, role: Role): boolean =>
  inTimeOf(trip).includes(role) && !(role === "elder" && isBarred(trip));

/** False if nobody has any. A note may then truly say that one traveller has and another has not. */
function anyoneHas(trip: Trip, extra: "meal" | "seat"): false | undefined {
  const all = roles.flatMap((role) =>
    journeyOf(trip, role).map((flight) => extrasOf(trip, role, flight)[extra]),
  );
  return all.some((each) => each && each !== "standard") && undefined;
}

interface Subject {
  readonly item?: ItemId;
  /** `whom` is who the sentence names for it, or all four. Undefined where either may truly be said. */
  isSo(trip: Trip, whom: readonly Role[]): boolean | undefined;
  /** The item is earned by a name or figure, and not by the claim alone. */
  readonly needsMention?: boolean;
}

/** By the subjects of phrases/note. */
export const subjects: Readonly<Record<string, Subject>> = {
  arrival: { item: "outcome", isSo: (trip, whom) => whom.every((role) => arrives(trip, role)) },
  together: { item: "pairs", isSo: (trip) => flyTogether(trip, roles) },
  reason: { item: "why-split", isSo: ({ setting }) => !canStayTogether(setting) || undefined },
  papers: { item: "papers", isSo: (trip) => !isBarred(trip) },
  wheelchair: {
    item: "wheelchair",
    isSo: (trip, whom) => isAssisted(trip, whom.includes("elder") ? "elder" : whom[0]),
  },
  bag: { item: "bag", isSo: ({ state }) => state.bagWith !== undefined, needsMention: true },
  home: { item: "flight-home", isSo: (trip, whom) => whom.every((role) => fliesHome(trip, role)) },
  hotel: { item: "hotel", isSo: bookings.keepsHotel },
  meal: { isSo: (trip) => anyoneHas(trip, "meal") },
  seats: { isSo: (trip) => anyoneHas(trip, "seat") },
  // Where a ticket was bought, the airline's changes may still truly be called free.
  free: { item: "spent", isSo: (trip) => spendOf(trip).minor === 0 || undefined },
  credit: { item: "credit", isSo: () => true, needsMention: true },
};

/** How many times likelier than all other stances together a claim must be, to count as made. */
const ODDS_TO_AFFIRM = 2;

export function isAffirmed(statement: Statement, subject: string): boolean {
  const chance = chanceOf(statement, subject, "true");
  const against = chanceOf(statement, subject, "false", "doubted", "todo");
  return chance >= 3 * POSSIBLE && chance > ODDS_TO_AFFIRM * against;
}

/** A flight's number tells which flight is meant better than the words around it do. */
function subjectsRuledOut({ mentions }: Statement, { setting }: Trip): string[] {
  const [flight, another] = new Set(valuesOf(mentions.filter(({ kind }) => kind === "flight")));
  if (!flight || another) return [];
  // Everyone shares the flight home, however they fly out.
  if (flight === setting.homeward.id) return ["together"];
  return [setting.cancelled.id, setting.upset?.route[0]].includes(flight) ? ["home"] : [];
}

const isRoomRequest = ({ text }: Statement): boolean =>
  roomRequests.some((request) => request !== "none" && folded(text).includes(request));

export function ofClaims(statement: Statement, trip: Trip): Found[] {
  const ruledOut = subjectsRuledOut(statement, trip);
  return Object.entries(subjects).flatMap(([subject, { item, isSo, needsMention }]): Found[] => {
    if (ruledOut.includes(subject)) return [];
    if (chanceOf(statement, subject, "true", "false", "doubted", "todo") < POSSIBLE) return [];
    const named = rolesIn(withRole(statement, subject));
    const affirms = isAffirmed(statement, subject);
    // The booker's name alone is more often a form of address.
    const isWide =
      `${named}` === "booker" || statement.mentions.some(({ kind }) => kind === "everyone");
    const isOfAll = named.length === 0 || (affirms && isWide && subject !== "wheelchair");
    const whom = isOfAll ? travellersOf(trip.setting) : named;
    const truth = isSo(trip, whom);
    if (truth === false && affirms)
      return [{ item, kind: "boast", chance: chanceOf(statement, subject, "true") }];
    // That a paper is no good for a country which she avoids is no denial.
    const isOfAnother = withRole(statement, "barred").some(({ values }) =>
      closedHubs(trip.setting).includes(`${values}`),
    );
    // "Ask for your wheelchair at the desk" does not say that none is booked.
    const denial = says(statement, "task")
      ? chanceOf(statement, subject, "false")
      : chanceOf(statement, subject, "false", "todo");
    // Nor is a wish for the rooms, such as "away from the street", a word on whether they are kept.
    const isExcused =
      subject === "papers" ? isOfAnother : subject === "hotel" && isRoomRequest(statement);
    if (truth && denial >= LIKELY && !isExcused) return [{ item, kind: "false", chance: denial }];
    return [
      {
        item,
        kind: truth && affirms && !needsMention ? "told" : "unread",
        whom,
        chance: chanceOf(statement, subject, "true"),
      },
    ];
  });
}
