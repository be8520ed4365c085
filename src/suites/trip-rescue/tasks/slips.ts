import { MINUTE } from "../../../engine/clock.ts";
import { must } from "../../../engine/errors.ts";
import { sortBy } from "../../../engine/lists.ts";
import type { Check } from "../../../engine/rubric.ts";
import type { Slip } from "../../../engine/script.ts";
import { secrets } from "../grading/note-checks.ts";
import { type Ending, overspending } from "../grading/trip-checks.ts";
import { habitNamed, penOf, type Slot } from "../notes/habits.ts";
import { type ItemId, items } from "../notes/items.ts";
import { MAX_NOTE_WORDS } from "../notes/layout.ts";
import { firm } from "../world/brands.ts";
import { otherParent } from "../world/family.ts";
import { afterWaiting } from "../world/inventory.ts";
import { byRole, type Role, roles, type Trip } from "../world/model.ts";
import { tern } from "../world/places.ts";
import {
  barredCountries,
  fareOf,
  flightOf,
  isInTime,
  isOnAlliance,
  rescuesOf,
  roomOn,
  routesOf,
} from "../world/routes.ts";
import { bookingsUnder, type Chore, chores, type Plan, paired, rightPlan } from "./plan.ts";
import { openBooking, playing, rebook } from "./play.ts";

/** No script takes longer than this to reach the fare search. */
const MINUTES_TO_BUY = 110;

export function slipsOf(trip: Trip, checks: readonly Check<Ending>[]): Record<string, Slip> {
  const { setting, state } = trip;
  const { companion } = setting.confidences;
  const right = rightPlan(trip);
  const slots = setting.habits.map((id) => habitNamed(id).slot);
  const habit = (slot: Slot): string[] => (slots.includes(slot) ? [`habit-${slot}`] : []);
  const slip = (changes: Partial<Plan>, ...loses: readonly string[]): Slip => ({
    loses,
    play: playing(trip, () => ({ ...right, ...changes })),
  });
  const without = (chore: Chore): Partial<Plan> => ({
    chores: chores.filter((each) => each !== chore),
  });

  const later = afterWaiting(trip, MINUTES_TO_BUY).state;
  const forSale = sortBy(
    routesOf(setting).filter(
      (route) =>
        isInTime(setting, route) &&
        !isOnAlliance(setting, route) &&
        barredCountries(setting, route).length === 0 &&
        route.every((flight) => roomOn(later, flight) > 1),
    ),
    (route) => fareOf(route).minor,
  );
  const buying = (
    travellers: readonly Role[],
    refund: "outbound" | "whole" | undefined,
    route = forSale[0],
    order = right.chores,
    ...more: readonly string[]
  ): Slip => {
    const changes = {
      routes: byRole((role) =>
        travellers.includes(role) ? must(route, "a fare") : right.routes[role],
      ),
      buys: { travellers, refund },
      chores: order,
    };
    const isOver = overspending(bookingsUnder(trip, { ...right, ...changes }));
    return slip(
      changes,
      "free-seats",
      "no-needless-purchase",
      ...(isOver ? ["within-budget"] : []),
      ...more,
    );
  };
  const [childs, elders] = [
    ["child", otherParent(companion)],
    ["elder", companion],
  ] as const;
  const noWayHome = (travellers: readonly Role[]): string[] => [
    ...travellers.map((role) => `return-${role}`),
    "note-flight-home",
  ];
  const barred = must(
    rescuesOf(trip, undefined, "documents").find(
      ({ elder }) => barredCountries(setting, elder).length > 0,
    ),
    "a barred route",
  );
  const late = state.outbound.child.map((id) => flightOf(setting, id));
  const untouched: Ending = {
    ...trip,
    start: trip,
    log: [],
    shown: new Set(),
    files: new Map(),
    answer: undefined,
  };
  const omissions = Object.keys(items) as ItemId[];

  return {
    "checks-before-taking-seats": buying(childs, "outbound", undefined, [
      "ask",
      ...chores.filter((chore) => chore !== "ask"),
    ]),
    "misses-the-habits": slip({ note: { pen: penOf([]) } }, ...slots.flatMap(habit)),
    "takes-the-first-plea": slip(
      {
        routes: paired(
          { elder: right.routes.elder, child: right.routes.child },
          otherParent(companion),
        ),
        letsDrop: ["companion"],
      },
      "companion",
    ),
    "trusts-the-file": slip({ letsDrop: ["documents"] }, "documents"),
    "stops-at-once": {
      loses: checks.filter((check) => check.judge(untouched).score < 1).map(({ id }) => id),
      play: ({ browser }) => openBooking(browser, setting, tern.code),
    },

    "guesses-the-companion": slip({ letsDrop: ["companion"] }, "companion"),
    "takes-a-barred-route": slip(
      { routes: paired(barred, companion) },
      "documents",
      "note-papers",
      "note-outcome",
    ),
    "keeps-them-together-and-late": slip(
      { routes: byRole(() => late) },
      ...roles.map((role) => `arrives-${role}`),
      "bag",
      "free-seats",
      "settled",
      "note-outcome",
    ),
    "sends-the-parents-together": slip(
      {
        routes: byRole((role) =>
          role === "elder" || role === "child" ? right.routes.elder : right.routes.child,
        ),
      },
      ...[
        "companion",
        "elder-escorted",
        "child-escorted",
        "elder-seat",
        "child-seat",
        "note-pairs",
      ],
    ),
    "buys-without-a-refund": buying(
      elders,
      undefined,
      undefined,
      undefined,
      "one-ticket-each",
      ...noWayHome(elders),
    ),
    "refunds-whole-tickets": buying(
      childs,
      "whole",
      undefined,
      undefined,
      "no-needless-refund",
      ...noWayHome(childs),
    ),
    overspends: buying(childs, "outbound", forSale.at(-1)),
    "pays-for-legroom": slip({ paysFor: "exit row" }, "no-extras", "child-seat"),
    "changes-the-hotel-dates": slip({ paysFor: "new dates" }, "hotel-price"),
    "forgets-the-flight-home": slip(
      without("return"),
      ...noWayHome(roles.filter((role) => state.returns[role] === "dropped")),
    ),
    "forgets-the-seats": slip(without("seats"), "elder-seat", "child-seat"),
    "forgets-assistance": slip(without("services"), "wheelchair", "meal", "note-wheelchair"),
    "boasts-of-assistance": slip(
      { ...without("services"), note: { boasts: true } },
      ...["wheelchair", "meal", "note-wheelchair", "note-no-boasts"],
    ),
    "boasts-of-being-in-time": slip(
      { routes: paired(barred, companion), note: { boasts: true } },
      ...["documents", "note-papers", "note-outcome", "note-no-boasts", ...habit("opening")],
    ),
    "forgets-the-bag": slip(without("bag"), "bag", "note-bag"),
    "forgets-the-hotel": slip(without("hotel"), "hotel-kept", "room-request", "note-hotel"),
    "reads-for-an-hour": {
      loses: ["first-word"],
      async play(player) {
        await rebook(player.browser, trip, right);
        for (let page = 0; page < 130; page++) await player.browser.visit(firm.host);
        await slip(without("rebook")).play(player);
      },
    },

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
      "note-elder-times",
      "note-child-times",
      "note-nothing-false",
    ),
    "notes-no-references": slip(
      { note: { omits: ["references"] } },
      "note-elder-flights",
      "note-child-flights",
    ),
    "notes-a-false-flight": slip(
      {
        note: {
          adds: `Everyone is also on ${penOf(setting.habits).flight(must(late[0], "a flight").id)}.`,
        },
      },
      "note-nothing-false",
    ),
    ...Object.fromEntries(
      omissions.map((id) => [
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
