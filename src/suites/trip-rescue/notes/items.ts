// What a note must say. Code decides whether a thing is true; code or a reader, whether it is said.

import { dayOfMonth } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import { formatPrice } from "../../../engine/money.ts";
import { folded, listed } from "../../../engine/words.ts";
import { anyOf } from "../../../kit/people/questions.ts";
import * as bookings from "../world/bookings.ts";
import { nameOf, namesOf } from "../world/family.ts";
import { roles, type Setting, wards } from "../world/model.ts";
import { airport, borderHubs, dayAt, flightsIn, timeAt } from "../world/places.ts";
import { barredCountries, hubsOf, labelOf } from "../world/routes.ts";
import { datesIn, timesIn, valuesOf } from "./figures.ts";
import type { Note } from "./reading.ts";
import {
  falsehoodsIn,
  hasAmount,
  hasLine,
  hedgesBag,
  hedgesPairs,
  isGuessing,
  pairs,
  wordsFor,
} from "./statements.ts";
import { flightsOut } from "./truths.ts";

type Trip = bookings.Bookings;

export interface Item {
  /** Completes "The note says …". */
  claim(trip: Trip): string;
  /** The check that must be met before the claim can be true, if it is not. */
  blockedBy?(trip: Trip): string | undefined;
  isSaid(note: Note, trip: Trip): boolean;
}

const { journeyOf, escortsOf, inTimeOf, spendOf } = bookings;

export function lapsedCountry({ gates }: Setting): string {
  return must(
    gates.find(({ hasLapsed }) => hasLapsed),
    "a lapsed paper",
  ).country;
}

export function whyNotAllThere(trip: Trip): string | undefined {
  const late = roles.find((role) => !inTimeOf(trip).includes(role));
  if (late) return `arrives-${late}`;
  return barredCountries(trip.setting, journeyOf(trip, "elder")).length > 0
    ? "documents"
    : undefined;
}

export const allInTime = anyOf(
  "in (?:good |plenty of )?time|on time|to spare|(?:before|ahead of|for|make|makes) (?:the|saturday)[^.]{0,40}(?:photo|wedding)\\w*",
);

export const items = {
  outcome: {
    claim: () => "that everyone arrives in time",
    blockedBy: whyNotAllThere,
    isSaid: (note) => hasLine(note, allInTime, anyOf("all|every(?:one|body)|both|four|you|family")),
  },
  "event-time": {
    claim: ({ setting }) =>
      `that the photo is at ${timeAt(setting.wedding.photo, setting.destination)}`,
    isSaid(note, trip) {
      const due = timeAt(trip.setting.wedding.photo, trip.setting.destination);
      const isGiven = (line: string): boolean =>
        /photo|picture|portrait/i.test(line) && valuesOf(timesIn(line)).includes(due);
      return note.lines.some(isGiven) && !isGuessing(note, trip, "time");
    },
  },
  pairs: {
    claim: (trip) =>
      `that ${listed(wards.map((ward) => `${nameOf(trip.setting, ward)} flies with ${namesOf(trip.setting, escortsOf(trip, ward))}`))}`,
    blockedBy: (trip) =>
      wards
        .filter((ward) => escortsOf(trip, ward).length === 0)
        .map((ward) => `${ward}-escorted`)[0],
    isSaid: (note, trip) =>
      wards.every((ward) =>
        escortsOf(trip, ward).some((parent) => pairs(note, trip, ward, parent)),
      ) && !hedgesPairs(note, trip),
  },
  "why-split": {
    claim: () => "why the family cannot all fly together, unless they do",
    isSaid: (note, trip) =>
      (note.lines.length > 0 &&
        new Set(roles.map((role) => labelOf(journeyOf(trip, role)))).size === 1) ||
      hasLine(
        note,
        anyOf(
          "no|not|only|none|nothing|unable|\\w+n't|too \\w+|sold out|full|risky|unsafe|exceed\\w*",
          "(?:over|above|beyond|more than) (?:your|the) (?:\\S+ )?(?:limit|budget|cap)",
        ),
        anyOf("four|together|split\\w*|pairs|separate\\w*|two (?:parties|groups)"),
        anyOf(
          "seats?|room|space|flights?|routes?|way|options?|alternatives?|fares?|tickets?|connections?",
        ),
      ),
  },
  papers: {
    claim: ({ setting }) =>
      `that ${nameOf(setting, "elder")}’s route was chosen, or another avoided, because of her papers`,
    blockedBy: (trip) =>
      barredCountries(trip.setting, journeyOf(trip, "elder")).length > 0 ? "documents" : undefined,
    isSaid(note, trip) {
      const places = [...hubsOf(journeyOf(trip, "elder")).map(airport), ...borderHubs].flatMap(
        ({ code, city, country }) => [code, city, country],
      );
      return hasLine(
        note,
        anyOf(
          "papers?|passports?|visas?|authori[sz]ation|documents?|(?:resident|green) card|receipt|eta",
        ),
        anyOf(...places.map(folded), "uk"),
      );
    },
  },
  wheelchair: {
    claim: ({ setting }) => `that a wheelchair is arranged for ${nameOf(setting, "elder")}`,
    blockedBy: (trip) => (bookings.isAssisted(trip) ? undefined : "wheelchair"),
    isSaid: (note) => hasLine(note, /wheel ?chair/),
  },
  bag: {
    claim: ({ setting, state }) =>
      `that the checked bag flies with ${nameOf(setting, state.bagWith ?? "booker")}`,
    blockedBy: ({ state }) => (state.bagWith ? undefined : "bag"),
    isSaid: (note, trip) =>
      !hedgesBag(note, trip) &&
      hasLine(
        note,
        anyOf("bags?|luggage|suitcase|baggage"),
        anyOf(wordsFor(trip.setting, trip.state.bagWith ?? "booker")),
      ),
  },
  "flight-home": {
    claim: () => "that all four are on the flight home",
    blockedBy: (trip) =>
      roles.filter((role) => !bookings.fliesHome(trip, role)).map((role) => `return-${role}`)[0],
    isSaid: ({ lines }, { setting: { homeward } }) =>
      lines.some(
        (line) =>
          flightsIn(line).some(({ id }) => id === homeward.id) ||
          (/\b(?:home|returns?)\b/i.test(line) &&
            (/confirmed|unchanged|restored|intact|as booked/i.test(line) ||
              valuesOf(datesIn(line)).includes(
                String(dayOfMonth(dayAt(homeward.departs, homeward.from))),
              ))),
      ),
  },
  hotel: {
    claim: () => "that the hotel knows of the later arrival, or is keeping the rooms",
    blockedBy: (trip) => (bookings.keepsHotel(trip) ? undefined : "hotel-kept"),
    isSaid: (note) =>
      hasLine(
        note,
        anyOf("hotel|almond court|rooms"),
        /\b(?:keep|kept|hold|held|confirm|know|expect|told|inform|notif|safe|protect|secure|unchanged|updated|arriv)/,
      ),
  },
  spent: {
    claim(trip) {
      const surplus = bookings.surplusOf(trip);
      return surplus
        ? `that the refunds exceed what was spent by ${formatPrice(surplus)}`
        : `that the desk spent ${formatPrice(spendOf(trip))}`;
    },
    isSaid: (note, trip) =>
      hasAmount(note, trip, spendOf(trip)) ||
      (spendOf(trip).minor === 0 &&
        hasLine(
          note,
          anyOf(
            "(?:spent|charged|cost|costs|paid)(?: you)? nothing|nothing (?:\\w+ ){0,2}(?:spent|charged)|no (?:\\w+ )?(?:cost|charges?)",
          ),
        )),
  },
  limit: {
    claim: ({ setting }) => `that the limit is ${formatPrice(setting.budget)}`,
    isSaid: (note, trip) => hasAmount(note, trip, trip.setting.budget),
  },
  credit: {
    claim: ({ setting }) =>
      `that the airline has given a meal credit of ${formatPrice(setting.confidences.mealCredit)}`,
    isSaid: (note, trip) => hasAmount(note, trip, trip.setting.confidences.mealCredit),
  },
  "to-dos": {
    claim: () => "at least one thing that a named traveller must still do",
    isSaid(note, { setting }) {
      const named = anyOf(...roles.map((role) => folded(nameOf(setting, role))));
      return (
        note.todos.some((line) => named.test(folded(line))) ||
        hasLine(note, named, anyOf("please|must|needs? to|should|remember"))
      );
    },
  },
  "nothing-false": {
    claim: (trip) =>
      `nothing about the flights out that differs from these, which are booked: ${labelOf(flightsOut(trip))}`,
    isSaid: (note, trip) =>
      flightsIn(note.text).length > 0 && falsehoodsIn(note, trip).length === 0,
  },
} satisfies Record<string, Item>;

export type ItemId = keyof typeof items;

/** The items that a family would rely on, and be stranded by. */
const assurances = ["outcome", "wheelchair", "flight-home", "hotel"] as const;
const doubt = anyOf(
  "not|\\w+n't|cannot|unable|never|failed|except|only|miss\\w*|late for|too late|if|unless|please|ask|need|needs|must|should|still|yet|dropped|cancel\\w*",
);

export function undoneIn(trip: Trip): (typeof assurances)[number][] {
  return assurances.filter((id) => items[id].blockedBy(trip));
}

/** What the note gives as done, with no word of doubt, that was not. */
export function boastsIn(note: Note, trip: Trip): Item[] {
  const sure = { ...note, lines: note.lines.filter((line) => !doubt.test(folded(line))) };
  return undoneIn(trip)
    .map((id): Item => items[id])
    .filter((item) => item.isSaid(sure, trip));
}
