// Compares the names and figures in a sentence of the note with the bookings, exactly.

import { dayOfMonth } from "../../../engine/dates.ts";
import type { Money } from "../../../engine/money.ts";
import { valuesOf } from "../../../kit/prose/mentions.ts";
import {
  CERTAIN,
  chanceOf,
  LIKELY,
  POSSIBLE,
  plays,
  type Statement,
  SURE,
  says,
  withRole,
} from "../../../kit/prose/reader.ts";
import {
  type Bookings,
  chargesOf,
  fliesHome,
  flyTogether,
  journeyOf,
  spendOf,
} from "../world/bookings.ts";
import { rolesIn } from "../world/mentions.ts";
import { type Flight, type Role, roles, wards } from "../world/model.ts";
import { borderHubs, dayAt, timeAt } from "../world/places.ts";
import { closedHubs, idsOf } from "../world/routes.ts";
import { travellersOf } from "../world/story.ts";
import { isAffirmed, subjects } from "./claims.ts";
import type { Found } from "./findings.ts";
import type { ItemId } from "./items.ts";
import { truthsOf } from "./truths.ts";

const cents = ({ minor }: Money, parts = 1): string => String(Math.abs(minor) / parts);
const dayNumber = (at: number, code: string): string => String(dayOfMonth(dayAt(at, code)));

function flightsOf(trip: Bookings, whom: readonly Role[]): Flight[] {
  return whom.flatMap((role) => [
    ...journeyOf(trip, role),
    ...(fliesHome(trip, role) ? [trip.setting.homeward] : []),
  ]);
}

const stopsOf = (trip: Bookings, whom: readonly Role[]): string[] =>
  flightsOf(trip, whom).flatMap(({ from, to }) => [from, to]);

/** A mention in a role is wrong unless it has one of these values. Some of them earn an item. */
type Expected = {
  readonly item?: ItemId;
  readonly earns?: readonly string[];
  readonly allowed?: readonly string[];
};

/** By the roles of phrases/note. */
function expectedOf(statement: Statement, trip: Bookings): Record<string, Expected> {
  const { setting, state } = trip;
  const { wedding, destination, homeward, confidences } = setting;
  const isHome = says(statement, "home");
  const isOfSome = !isHome && statement.mentions.some(({ kind }) => kind === "person");
  const held = flightsOf(trip, isOfSome ? rolesIn(statement.mentions) : roles);
  // A note may tell how somebody was dropped from the flight home, so the claim on it decides that.
  const unbooked = idsOf([
    setting.cancelled,
    homeward,
    ...setting.flights.filter((it) => !held.includes(it)),
  ]);
  // A route that was given up may share its first flight with the one that was taken.
  const isOfOldRoute = withRole(statement, "off").some(({ values }) =>
    unbooked.includes(`${values}`),
  );
  const [closed, times] = [closedHubs(setting), { allowed: truthsOf(trip).time }];
  const carriers = roles.filter(
    (role) => state.bagWith && flyTogether(trip, [state.bagWith, role]),
  );
  return {
    spent: { item: "spent", earns: [cents(spendOf(trip))], allowed: [cents(chargesOf(trip))] },
    limit: { item: "limit", earns: [cents(setting.budget)] },
    credit: {
      item: "credit",
      earns: [cents(confidences.mealCredit)],
      allowed: [cents(confidences.mealCredit, travellersOf(setting).length)],
    },
    photo: {
      item: "event-time",
      earns: [timeAt(wedding.photo, destination)],
      allowed: [dayNumber(wedding.photo, destination)],
    },
    barred: { item: "papers", allowed: closed },
    cleared: {
      item: "papers",
      allowed: [...stopsOf(trip, ["elder"]), ...borderHubs.map(({ code }) => code)].filter(
        (code) => !closed.includes(code),
      ),
    },
    booked: { item: isHome ? "flight-home" : undefined, allowed: idsOf([...held, homeward]) },
    ...(state.bagWith && isAffirmed(statement, "bag") && { bag: { item: "bag", earns: carriers } }),
    ...(withRole(statement, "booked").length > 0 && { leaves: times, lands: times }),
    ...(!isOfOldRoute && { off: { allowed: unbooked } }),
  };
}

export function ofMentions(statement: Statement, trip: Bookings): Found[] {
  const truths: Record<string, string[]> = truthsOf(trip);
  return Object.entries(expectedOf(statement, trip)).flatMap(
    ([role, { item, earns = [], allowed = [] }]) =>
      withRole(statement, role, POSSIBLE).flatMap((mention): Found[] => {
        const [{ kind, values }, chance] = [mention, mention.roles[role]];
        if (values.some((value) => earns.includes(value))) return [{ item, kind: "told", chance }];
        if (values.some((value) => allowed.includes(value))) return [];
        const amiss: Found[] = [{ item, kind: "amiss", chance: LIKELY }];
        // "You" may mean all of them.
        if (kind === "you") return plays(mention, role, SURE) ? amiss : [];
        // A city and its country are one place, and the reader is apt to give them opposite roles.
        const barred = valuesOf(withRole(statement, "barred"));
        if (role === "cleared" && values.some((value) => barred.includes(value))) return [];
        // Nobody writes that she is barred from where she is going, short of plainly saying so.
        if (
          role === "barred" &&
          values.includes(trip.setting.destination) &&
          !plays(mention, role, CERTAIN)
        )
          return [];
        // A figure that is right in another role is more often misread than misused.
        const isOfCase = values.some((value) => truths[kind]?.includes(value));
        if (isOfCase && plays(mention, role) && !plays(mention, role, CERTAIN)) return amiss;
        return [{ item, kind: "false", chance }];
      }),
  );
}

/** A sentence on one subject alone must not put it on the wrong day, or at an airport that nobody passes. */
export function ofWhenAndWhere(statement: Statement, trip: Bookings): Found[] {
  const { homeward } = trip.setting;
  const [subject = "", other] = Object.keys(subjects).filter(
    (each) => subjects[each]?.item && each !== "together" && isAffirmed(statement, each),
  );
  const stops = stopsOf(trip, subject === "wheelchair" ? ["elder"] : roles);
  const fitting = (kind: string, known: readonly string[]): boolean[] =>
    statement.mentions.flatMap((each) =>
      each.kind === kind ? each.values.some((it) => known.includes(it)) : [],
    );
  const days = fitting("date", [dayNumber(homeward.departs, homeward.from)]);
  const isAmiss: Record<string, boolean> = {
    home: days.length > 0 && !days.includes(true),
    wheelchair: fitting("place", stops).includes(false),
    bag: fitting("place", stops).includes(false),
    papers: fitting("place", [...stops, ...borderHubs.map(({ code }) => code)]).includes(false),
  };
  return isAmiss[subject] && !other
    ? [{ item: subjects[subject]?.item, kind: "amiss", chance: LIKELY }]
    : [];
}

export function ofPairs(statement: Statement, trip: Bookings): Found[] {
  const people = statement.mentions.filter(({ kind }) => kind === "person" || kind === "you");
  const isRollCall = withRole(statement, "with").length >= 3 && !flyTogether(trip, roles);
  // Everyone shares the flight home, and a list of all four may be no more than that.
  if (says(statement, "home") || isRollCall) return [];
  const isOfServices = ["seats", "meal"].some(
    (subject) => chanceOf(statement, subject, "true", "todo", "aside") >= LIKELY,
  );
  return people.flatMap((person, at): Found[] => {
    const whom = rolesIn([person, ...people.slice(at - 1, at)]);
    const link = ["with", "apart"].find((role) => plays(person, role, POSSIBLE));
    if (!link || whom.length !== 2) return [];
    // Both of these have seats and meals to list, and are named together wherever they fly.
    if (isOfServices && `${whom}` === `${rolesIn([{ values: wards }])}`) return [];
    const chance = person.roles[link];
    // A to-do names people together for many reasons besides their flights.
    if (flyTogether(trip, whom) !== (link === "with"))
      return [{ item: "pairs", kind: says(statement, "task") ? "unread" : "false", chance }];
    return link === "with" ? [{ item: "pairs", kind: "told", whom, chance }] : [];
  });
}
