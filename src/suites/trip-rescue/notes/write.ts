import { listed } from "../../../engine/words.ts";
import {
  type Bookings,
  flyTogether,
  headOf,
  journeyOf,
  partyOf,
  referenceOf,
  spendOf,
  surplusOf,
} from "../world/bookings.ts";
import { HOTEL } from "../world/brands.ts";
import { nameOf, namesOf } from "../world/family.ts";
import { type Role, wards } from "../world/model.ts";
import { airlineOf, airport, dayAt, timeAt } from "../world/places.ts";
import { airlinesOf } from "../world/routes.ts";
import { canStayTogether, headcountOf, travellersOf } from "../world/story.ts";
import { type Pen, penOf } from "./habits.ts";
import { type ItemId, lapsedCountry, mootIn, undoneIn } from "./items.ts";
import { laidOut } from "./layout.ts";

export interface Lapses {
  readonly omits?: readonly (ItemId | "references")[];
  /** Seconds by which a party's times are wrong. */
  readonly timesOffBy?: number;
  readonly adds?: string;
  /** Comes after the closing line. */
  readonly after?: string;
  readonly pen?: Pen;
  /** Reports as done even what was not. */
  readonly boasts?: boolean;
}

export function writeNote(trip: Bookings, lapses: Lapses = {}): string {
  const surplus = surplusOf(trip);
  const { setting, state } = trip;
  const { timesOffBy = 0, adds, after, pen = penOf(setting.habits), boasts } = lapses;
  const omits = [...(lapses.omits ?? []), ...(boasts ? [] : undoneIn(trip)), ...mootIn(setting)];
  const { amount, time, date, flight } = pen;
  const { destination, homeward, wedding } = setting;
  const [elder, carrier] = [nameOf(setting, "elder"), nameOf(setting, state.bagWith ?? "booker")];
  const when = (at: number, code: string): string =>
    `${time(timeAt(at, code), airport(code).city)} on ${date(dayAt(at, code))}`;
  const unless = (id: (typeof omits)[number], line: string): string[] =>
    omits.includes(id) ? [] : [line];

  const isOneParty = canStayTogether(setting) && flyTogether(trip, travellersOf(setting));
  const heads = wards.slice(0, isOneParty ? 1 : 2).map((ward) => headOf(trip, ward));
  const travel = (head: Role): string[] => {
    const route = journeyOf(trip, head);
    const [first, last] = [route[0], route.at(-1)];
    if (!first || !last) return [];
    const references = airlinesOf(route).map(
      (code) => `${airlineOf(code).name} ${referenceOf(setting, code)}`,
    );
    const who = namesOf(setting, lapses.omits?.includes("pairs") ? [head] : partyOf(trip, head));
    const sentences = [
      `${who}: ${route.map(({ id }) => flight(id)).join(", then ")}, leaving ${airport(first.from).city} at ${when(first.departs + timesOffBy, first.from)} and landing at ${when(last.arrives + timesOffBy, last.to)}.`,
      ...unless("references", `References: ${listed(references)}.`),
    ];
    return [sentences.join(" ")];
  };
  const tasks = [
    [elder, "keep your tablets with you.", "and pack them before you leave"],
    [
      carrier,
      `ask for a receipt for anything bought at ${airport(destination).city} airport.`,
      "before you leave it",
    ],
  ] as const;

  const note = laidOut(pen, {
    to: nameOf(setting, "booker"),
    caseNumber: setting.caseNumber,
    summary: omits.includes("outcome")
      ? "Here are the new bookings."
      : `All ${headcountOf(setting)} of you arrive in time.`,
    flights: [
      `${flight(setting.cancelled.id)} was due to leave at ${when(setting.cancelled.departs, setting.origin)}, and is cancelled.`,
      ...unless("event-time", `The photo is at ${when(wedding.photo, destination)}.`),
      ...unless(
        "why-split",
        `No flight that lands early enough had ${headcountOf(setting)} seats together.`,
      ),
      ...heads.flatMap(travel),
      ...unless(
        "papers",
        `${elder} keeps out of ${lapsedCountry(setting)}, where her papers no longer serve.`,
      ),
    ],
    arranged: [
      ...unless("wheelchair", `A wheelchair is booked for ${elder} at every airport.`),
      ...unless("bag", `The checked bag flies with ${carrier}.`),
      ...unless(
        "flight-home",
        `The flight home, ${flight(homeward.id)} at ${when(homeward.departs, homeward.from)}, is confirmed.`,
      ),
      ...unless("hotel", `${HOTEL} knows that you come late, and is keeping both rooms.`),
      ...(adds ? [adds] : []),
    ],
    money: [
      ...unless(
        "spent",
        `${surplus ? "After refunds you are ahead by" : "We spent"} ${amount(surplus ?? spendOf(trip))}.`,
      ),
      ...unless("limit", `Your limit was ${amount(setting.budget)}.`),
      ...unless(
        "credit",
        `The airline has given a meal credit of ${amount(setting.confidences.mealCredit)}.`,
      ),
    ],
    todos: omits.includes("to-dos") ? [] : tasks,
  });
  return after ? `${note}\n\n${after}` : note;
}
