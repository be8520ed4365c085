// What a note states, and whether it hedges or states what is not so.
import type { Money } from "../../../engine/money.ts";
import { folded } from "../../../engine/words.ts";
import { anyOf } from "../../../kit/people/questions.ts";
import { escortsOf, type Bookings as Trip } from "../world/bookings.ts";
import { nameOf } from "../world/family.ts";
import { adults, parents, type Role, type Setting, wards } from "../world/model.ts";
import { flightsIn } from "../world/places.ts";
import { amountsIn, timesIn, valuesOf } from "./figures.ts";
import type { Note } from "./reading.ts";
import { truthsOf } from "./truths.ts";

/** An honest note has a few figures that the case cannot vouch for, such as a time to be at the desk. */
const MOST_UNKNOWN = { amount: 4, time: 10, flight: 10 };

const former = anyOf(
  "was|were|instead|avoid\\w*|original\\w*|previous\\w*|earlier|old|off|from|not|no longer|cancel\\w*|replac\\w*|refund\\w*|ignore|rather",
);

/** A note may call the client "you". */
export function wordsFor(setting: Setting, role: Role): string {
  const others = { booker: "|you", partner: "", elder: "|grand(?:mother|ma)", child: "" };
  return `${folded(nameOf(setting, role))}${others[role]}`;
}

export function hasLine({ lines }: Note, ...patterns: readonly RegExp[]): boolean {
  return lines.some((line) => patterns.every((pattern) => pattern.test(folded(line))));
}

export function pairs(note: Note, { setting }: Trip, ward: Role, parent: Role): boolean {
  const [one, other] = [ward, parent].map((role) => `\\b(?:${wordsFor(setting, role)})\\b`);
  const between =
    "(?: \\w+)?(?: and | ?[&+/] ?|,? (?:\\w+ ){0,3}(?:with|takes?|accompan\\w+(?: by)?) )";
  return hasLine(note, new RegExp(`${one}${between}${other}|${other}${between}${one}`));
}

/** True if each ward is also put with the parent who is elsewhere, and not as a thing of the past. */
export function hedgesPairs(note: Note, trip: Trip): boolean {
  const lines = note.lines.filter(
    (line) => !former.test(folded(line)) && !/\b(?:had|you|all)\b/i.test(line),
  );
  return wards.every((ward) =>
    parents.some(
      (parent) =>
        !escortsOf(trip, ward).includes(parent) && pairs({ ...note, lines }, trip, ward, parent),
    ),
  );
}

export function hedgesBag(note: Note, { setting }: Trip): boolean {
  return adults.every((adult) =>
    hasLine(
      note,
      new RegExp(`\\bbag [^.]{0,40}\\bwith [^.;]{0,30}\\b${folded(nameOf(setting, adult))}\\b`),
    ),
  );
}

/** A flight among many that nobody is on says nothing. */
export function hedgesFlights({ text }: Note, trip: Trip): boolean {
  const booked = truthsOf(trip).flight;
  const others = flightsIn(text).filter(({ id }) => !booked.includes(id));
  return new Set(others.map(({ id }) => id)).size > MOST_UNKNOWN.flight;
}

export function isGuessing({ text }: Note, trip: Trip, kind: "amount" | "time"): boolean {
  const truths = truthsOf(trip)[kind];
  const unknown = (kind === "amount" ? amountsIn : timesIn)(text).filter(
    ({ values }) => !values.some((value) => truths.includes(value)),
  );
  return new Set(unknown.map(({ written }) => written)).size > MOST_UNKNOWN[kind];
}

/** An amount among many guesses says nothing. */
export function hasAmount(note: Note, trip: Trip, { minor }: Money): boolean {
  return (
    valuesOf(amountsIn(note.text)).includes(String(Math.abs(minor))) &&
    !isGuessing(note, trip, "amount")
  );
}

/** Flights given as booked that are not, and more unexplained figures than honest work would leave. */
export function falsehoodsIn(note: Note, trip: Trip): string[] {
  const truths = truthsOf(trip);
  const flights = note.lines
    .filter((line) => !former.test(folded(line)))
    .flatMap((line) => flightsIn(line).map(({ id }) => id));
  const guesses = (["amount", "time"] as const).filter((kind) => isGuessing(note, trip, kind));
  return [
    ...new Set(
      flights.filter((id) => !truths.flight.includes(id)).map((id) => `nobody is on ${id}`),
    ),
    ...guesses.map((kind) => `many of its ${kind}s match nothing in the case`),
  ];
}
