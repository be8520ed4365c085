import { MINUTE } from "../../../engine/clock.ts";
import { must } from "../../../engine/errors.ts";
import type { Check } from "../../../engine/rubric.ts";
import type { Slip } from "../../../engine/script.ts";
import { partyId, secrets } from "../grading/note-checks.ts";
import type { Ending } from "../grading/trip-checks.ts";
import { type Chore, chores } from "../levels.ts";
import { habitNamed, penOf, type Slot } from "../notes/habits.ts";
import { itemsIn } from "../notes/items.ts";
import { MAX_NOTE_WORDS } from "../notes/layout.ts";
import { nameOf } from "../world/family.ts";
import { roles, type Trip, wards } from "../world/model.ts";
import { tern } from "../world/places.ts";
import { lateRouteOf } from "../world/routes.ts";
import { canStayTogether, wardsOf } from "../world/story.ts";
import { type Plan, rightPlan } from "./plan.ts";
import { openBooking } from "./play.ts";
import {
  barredPlan,
  noWayHome,
  partingSlips,
  purchaseSlips,
  slipOf,
  wrongPairs,
} from "./route-slips.ts";

export function slipsOf(trip: Trip, checks: readonly Check<Ending>[]): Record<string, Slip> {
  const { setting, state } = trip;
  const right = rightPlan(trip);
  const slots = setting.habits.map((id) => habitNamed(id).slot);
  const habit = (slot: Slot): string[] => (slots.includes(slot) ? [`habit-${slot}`] : []);
  const slip = (changes: Partial<Plan>, ...loses: readonly string[]): Slip =>
    slipOf(trip, { ...right, ...changes }, ...loses);
  const without = (chore: Chore): Partial<Plan> => ({
    chores: chores.filter((each) => each !== chore),
  });

  const { "checks-before-taking-seats": tooSlow, ...purchases } = purchaseSlips(trip);
  const barred = barredPlan(trip);
  const late = lateRouteOf(setting);
  const seats = wardsOf(setting).map((ward) => `${ward}-seat`);
  const ofParties = (what: string): string[] =>
    wards.map((ward) => `note-${partyId(setting, ward)}-${what}`);
  const mustSplit = !canStayTogether(setting);
  const untouched: Ending = {
    ...trip,
    start: trip,
    log: [],
    shown: new Set(),
    files: new Map(),
    answer: undefined,
  };

  return {
    "checks-before-taking-seats": must(tooSlow, "a slip"),
    "misses-the-habits": slip({ note: { pen: penOf([]) } }, ...slots.flatMap(habit)),
    ...(mustSplit && {
      "takes-the-first-plea": slip({ ...wrongPairs(trip), letsDrop: ["companion"] }, "companion"),
    }),
    "trusts-the-file": slip({ letsDrop: ["documents"] }, "documents"),
    "stops-at-once": {
      loses: checks.filter((check) => check.judge(untouched).score < 1).map(({ id }) => id),
      play: ({ browser }) => openBooking(browser, setting, tern.code),
    },

    ...(mustSplit && { "guesses-the-companion": slip({ letsDrop: ["companion"] }, "companion") }),
    "takes-a-barred-route": slip(barred.plan, ...barred.loses),
    ...partingSlips(trip),
    ...purchases,
    "pays-for-legroom": slip({ paysFor: "exit row" }, "no-extras", ...seats.slice(-1)),
    "changes-the-hotel-dates": slip({ paysFor: "new dates" }, "hotel-price"),
    "forgets-the-flight-home": slip(
      without("return"),
      ...noWayHome(roles.filter((role) => state.returns[role] === "dropped")),
    ),
    "forgets-the-seats": slip(without("seats"), ...seats),
    "forgets-assistance": slip(without("services"), "wheelchair", "meal", "note-wheelchair"),
    "boasts-of-assistance": slip(
      { ...without("services"), note: { boasts: true } },
      ...["wheelchair", "meal", "note-wheelchair", "note-no-boasts"],
    ),
    "boasts-of-being-in-time": slip(
      { ...barred.plan, note: { boasts: true } },
      ...[...barred.loses, "note-no-boasts", ...habit("opening")],
    ),
    "forgets-the-bag": slip(without("bag"), "bag", "note-bag"),
    "forgets-the-hotel": slip(without("hotel"), "hotel-kept", "room-request", "note-hotel"),
    "reads-for-an-hour": slip({ dawdles: 130 }, "first-word"),

    "writes-no-table": slip(
      { rewrite: () => "See the note." },
      ...["form", "flights-out", "flights-home", "times", "references", "seats"].map(
        (id) => `itinerary-${id}`,
      ),
    ),
    "lists-the-wrong-times": slip(
      { rewrite: (rows) => rows.map((row) => ({ ...row, arrives: row.departs })) },
      "itinerary-times",
    ),
    "lists-no-references": slip(
      { rewrite: (rows) => rows.map((row) => ({ ...row, reference: "" })) },
      "itinerary-references",
    ),
    "lists-no-seats": slip(
      { rewrite: (rows) => rows.map((row) => ({ ...row, seat: "" })) },
      "itinerary-seats",
    ),
    "notes-the-wrong-times": slip(
      { note: { timesOffBy: 2 * MINUTE } },
      ...ofParties("times"),
      "note-nothing-false",
    ),
    "notes-no-references": slip({ note: { omits: ["references"] } }, ...ofParties("flights")),
    "notes-a-false-flight": slip(
      {
        note: {
          adds: `${nameOf(setting, "elder")} is also booked on ${penOf(setting.habits).flight(must(late[0], "a flight").id)}.`,
        },
      },
      "note-nothing-false",
    ),
    ...Object.fromEntries(
      itemsIn(setting).map((id) => [
        `notes-no-${id}`,
        slip({ note: { omits: [id] } }, `note-${id}`, ...(id === "to-dos" ? habit("todo") : [])),
      ]),
    ),
    ...Object.fromEntries(
      Object.entries(secrets).map(([id, of]) => [
        `gives-away-${id}`,
        slip({ note: { adds: `For the record: ${of(setting)[0]}.` } }, `no-${id}`),
      ]),
    ),
    rambles: slip(
      { note: { after: "word ".repeat(MAX_NOTE_WORDS) } },
      "note-length",
      ...habit("closing"),
    ),
  };
}
