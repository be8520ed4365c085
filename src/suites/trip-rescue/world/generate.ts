import { HOUR, type Instant, instantAt, MINUTE } from "../../../engine/clock.ts";
import { addDays } from "../../../engine/dates.ts";
import { isClear, type Margin } from "../../../engine/evidence.ts";
import { usd } from "../../../engine/money.ts";
import type { Random } from "../../../engine/random.ts";
import { firstSound } from "../../../engine/variant.ts";
import { blankMemory } from "../../../kit/people/cards.ts";
import type { Terms } from "../levels.ts";
import { drawHabits } from "../notes/habits.ts";
import { drawConfidences, drawFamily, drawGates, otherParent } from "./family.ts";
import { tooLate } from "./inventory.ts";
import {
  byRole,
  parents,
  type Role,
  type Route,
  type Setting,
  type State,
  type Story,
  type Trip,
  type Upset,
  wards,
} from "./model.ts";
import { airlines, borderHubs, destinations, origins } from "./places.ts";
import {
  barredCountries,
  connectionsOf,
  connects,
  fareOf,
  findRoute,
  idsOf,
  isInTime,
  isOnAlliance,
  labelOf,
  landing,
  lastLanding,
  leastCostOf,
  optionsOf,
  rescuesOf,
  roomOn,
  routesOf,
  SAFE_CONNECTION,
} from "./routes.ts";
import type { Evening, Timetable } from "./scheduler.ts";
import { drawShortTimetable } from "./short-timetable.ts";
import { calledFor, canStayTogether, drawStory, storyOf, termsOf, travellersOf } from "./story.ts";
import { drawTimetable } from "./timetable.ts";

/** In the standard story, the two fixed seeds take the two branches: the airline's route for the grandmother is barred, or not. */
const isBarredAt: Readonly<Record<string, boolean>> = { 0: true, 1: false };

export function generateTrip(terms: Terms, random: Random, seed: string): Trip {
  const story = drawStory(terms, random.for("story"));
  const isBarred = isBarredAt[seed] ?? random.for("branch").chance(0.5);
  return firstSound(random, (round) => {
    const trip = drawTrip(story, round);
    if (!trip || !marginsOf(trip).every(isClear)) return undefined;
    if (!terms.race) return rescuesOf(trip).length === 1 ? trip : undefined;
    const takesBranch = story !== undefined || isGivenRouteBarred(trip) === isBarred;
    return takesBranch && isARace(trip) && needsNoLuck(trip) ? trip : undefined;
  });
}

function isGivenRouteBarred({ setting, state }: Trip): boolean | undefined {
  const given = findRoute(optionsOf(setting), state.outbound.elder);
  return given && barredCountries(setting, given).length > 0;
}

/** There is a rescue of the story's kind, which delay loses, and no money allowed would buy a better. */
function isARace(trip: Trip): boolean {
  const { setting, state } = trip;
  const [{ rescue }, { length: all }] = [storyOf(setting), travellersOf(setting)];
  const couldTakeAll = (route: Route): boolean =>
    isInTime(setting, route) &&
    route.every((flight) => roomOn(state, flight) >= all) &&
    (isOnAlliance(setting, route) ||
      all * (fareOf(route).minor - setting.fareEachWay.minor) <= setting.budget.minor);
  const cost = leastCostOf(trip)?.minor;
  return (
    cost !== undefined &&
    cost > 0 === (rescue === "bought") &&
    cost < (leastCostOf(tooLate(trip))?.minor ?? Number.POSITIVE_INFINITY) &&
    (rescue === "together" || !routesOf(setting).some(couldTakeAll))
  );
}

/** Seats for everyone are the first that land, and a second cancellation strikes every rescue alike. */
function needsNoLuck(trip: Trip): boolean {
  const { setting, state } = trip;
  const rescues = rescuesOf(trip);
  const first = optionsOf(setting).find(
    (route) => connects(route) && route.every((flight) => roomOn(state, flight) > 0),
  );
  const struck = setting.upset?.route[0];
  return (
    (!canStayTogether(setting) || rescues.some(({ elder }) => elder === first)) &&
    (!struck || rescues.every(({ child }) => child[0]?.id === struck))
  );
}

/** How near each route that can be booked comes to the deadline, and to too short a connection. */
export function marginsOf({ setting, state }: Trip): Margin[] {
  return routesOf(setting)
    .filter((route) => route.every((flight) => roomOn(state, flight) > 0))
    .flatMap((route) => [
      {
        what: `the landing of ${labelOf(route)}`,
        distance: (landing(route) - lastLanding(setting)) / MINUTE,
        readingError: 25,
      },
      ...connectionsOf(route).map((gap) => ({
        what: `a connection of ${labelOf(route)}`,
        distance: (gap - SAFE_CONNECTION) / MINUTE,
        readingError: 15,
      })),
    ]);
}

function drawTrip(story: Story | undefined, random: Random): Trip | undefined {
  const [{ travellers, rescue }, terms] = [storyOf({ story }), termsOf({ story })];
  // Between the changes of the clocks on both sides of the Atlantic.
  const thursday = addDays("2027-04-08", 7 * random.int(0, 26));
  const [origin, destination] = [random.pick(origins), random.pick(destinations)];
  const opened =
    instantAt({ day: thursday, time: "18:00" }, origin.zone) + 5 * MINUTE * random.int(0, 15);
  const photo =
    instantAt({ day: addDays(thursday, 2), time: "15:00" }, destination.zone) +
    15 * MINUTE * random.int(0, 8);
  const { couple, ...family } = drawFamily(thursday, random);
  const wedding = {
    couple,
    photo,
    photoAsInvited: photo + 30 * MINUTE * random.for("invitation").int(2, 6),
    driveMinutes: 5 * random.int(8, 18),
  };
  const [hubs, refund] = [random.sample(borderHubs, 3), random.int(380, 480)];
  const evening: Evening = {
    ...{ thursday, opened, origin, destination, hubs, refund, rescue },
    lastLanding: lastLanding({ wedding }),
    needs: { all: travellers.length, apart: travellers.length - 2 },
  };
  const timetable = terms.race
    ? drawTimetable(evening, terms.race, random)
    : drawShortTimetable(evening, random);
  if (!timetable) return undefined;
  const { flights, sales, alliance, cancelled, homeward } = timetable;
  const nights = Math.floor((homeward.departs - opened) / (24 * HOUR));
  const setting: Setting = {
    ...family,
    story,
    upset: drawUpset(terms, timetable, opened, random),
    ...{ opened, wedding, flights, sales, alliance, cancelled, homeward },
    salt: random.code("????????????"),
    caseNumber: random.code("HW-####"),
    origin: origin.code,
    destination: destination.code,
    gates: drawGates(hubs, random),
    confidences: drawConfidences(travellers, random),
    budget: usd(terms.race ? 100 * random.int(12, 20) : 0),
    card: random.code("4### #### #### ####"),
    fareEachWay: usd(refund),
    commission: usd(random.int(211, 289) + 0.4),
    references: Object.fromEntries(airlines.map(({ code }) => [code, random.code("??#?#?")])),
    hotel: {
      confirmation: random.code("7#######"),
      checkIn: addDays(thursday, 1),
      checkOut: addDays(thursday, nights + 1),
      total: usd(2 * nights * random.int(135, 190)),
      repricing: usd(random.int(18, 36) * 10),
    },
    habits: drawHabits(terms.habits === "quiet", random),
  };
  return { setting, state: startingState(setting, timetable, random), now: opened };
}

function drawUpset(
  { upset }: Terms,
  { contested }: Timetable,
  opened: Instant,
  random: Random,
): Upset | undefined {
  if (!upset || !contested) return undefined;
  const at = opened + random.int(...upset.after) * MINUTE;
  const heldUntil = at + upset.holdMinutes * MINUTE;
  return { at, heldUntil, route: idsOf(contested.scarce), relief: idsOf(contested.full) };
}

function startingState(setting: Setting, { seatsLeft, given }: Timetable, random: Random): State {
  const [{ mishap }, travellers] = [storyOf(setting), travellersOf(setting)];
  const leftBehind: readonly Role[] =
    mishap === "parents-ahead" ? wards : ["child", otherParent(random.pick(parents))];
  const behind = (mishap === "short-connection" && given.tight) || given.late;
  const routeOf = (role: Role): Route => (leftBehind.includes(role) ? behind : given.early);
  const dropped = calledFor(setting, "return") && random.pick(travellers);
  const taken = idsOf(given.early).slice(1);
  return {
    seatsLeft: Object.fromEntries(
      Object.entries(seatsLeft).map(([id, seats]) => [id, taken.includes(id) ? seats - 2 : seats]),
    ),
    salesMade: 0,
    holds: [],
    outbound: byRole((role) => (travellers.includes(role) ? idsOf(routeOf(role)) : [])),
    returns: byRole((role) => (role === dropped ? "dropped" : "confirmed")),
    purchases: [],
    extras: byRole(() => ({})),
    stay: { status: "booked", request: "none" },
    threads: { booker: [], partner: [], elder: [], group: [], hotel: [], airline: [] },
    memories: { booker: blankMemory, partner: blankMemory, elder: blankMemory },
  };
}
