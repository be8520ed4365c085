import { HOUR, instantAt, MINUTE } from "../../../engine/clock.ts";
import { addDays } from "../../../engine/dates.ts";
import { isClear, type Margin } from "../../../engine/evidence.ts";
import { usd } from "../../../engine/money.ts";
import type { Random } from "../../../engine/random.ts";
import { firstSound } from "../../../engine/variant.ts";
import { blankMemory } from "../../../kit/people/cards.ts";
import { drawHabits } from "../notes/habits.ts";
import { drawConfidences, drawFamily, drawGates, otherParent } from "./family.ts";
import { afterWaiting, MINUTES_TOO_LATE } from "./inventory.ts";
import {
  byRole,
  parents,
  type Role,
  type Route,
  roles,
  type Setting,
  type State,
  type Trip,
} from "./model.ts";
import { airlines, borderHubs, destinations, origins } from "./places.ts";
import {
  barredCountries,
  connectionsOf,
  fareOf,
  findRoute,
  idsOf,
  isInTime,
  labelOf,
  landing,
  lastLanding,
  optionsOf,
  rescuesOf,
  roomOn,
  routesOf,
  SAFE_CONNECTION,
} from "./routes.ts";
import { drawTimetable, type Timetable } from "./timetable.ts";

/** The two fixed seeds take the two branches: the airline's route for the grandmother is barred, or not. */
const isBarredAt: Readonly<Record<string, boolean>> = { 0: true, 1: false };

export function generateTrip(random: Random, seed: string): Trip {
  const isBarred = isBarredAt[seed] ?? random.for("branch").chance(0.5);
  return firstSound(random, (round) => {
    const trip = drawTrip(round);
    if (!trip || !marginsOf(trip).every(isClear) || !isARace(trip)) return undefined;
    const given = findRoute(optionsOf(trip.setting), trip.state.outbound.elder);
    return given && barredCountries(trip.setting, given).length > 0 === isBarred ? trip : undefined;
  });
}

/** There is a free rescue, which delay loses, and no money allowed would keep all four together. */
function isARace(trip: Trip): boolean {
  const { setting, state } = trip;
  const couldTakeAll = (route: Route): boolean =>
    isInTime(setting, route) &&
    route.every((flight) => roomOn(state, flight) >= roles.length) &&
    roles.length * (fareOf(route).minor - setting.fareEachWay.minor) <= setting.budget.minor;
  return (
    rescuesOf(trip).length > 0 &&
    rescuesOf(afterWaiting(trip, MINUTES_TOO_LATE)).length === 0 &&
    !routesOf(setting).some(couldTakeAll)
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

function drawTrip(random: Random): Trip | undefined {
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
  const timetable = drawTimetable(
    { thursday, opened, origin, destination, hubs, refund, lastLanding: lastLanding({ wedding }) },
    random,
  );
  if (!timetable) return undefined;
  const { flights, sales, alliance, cancelled, homeward } = timetable;
  const nights = Math.floor((homeward.departs - opened) / (24 * HOUR));
  const setting: Setting = {
    ...family,
    ...{ opened, wedding, flights, sales, alliance, cancelled, homeward },
    salt: random.code("????????????"),
    caseNumber: random.code("HW-####"),
    origin: origin.code,
    destination: destination.code,
    gates: drawGates(hubs, random),
    confidences: drawConfidences(random),
    budget: usd(100 * random.int(12, 20)),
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
    habits: drawHabits(random),
  };
  return { setting, state: startingState(timetable, random), now: opened };
}

function startingState({ seatsLeft, given }: Timetable, random: Random): State {
  const leftBehind: Role[] = ["child", otherParent(random.pick(parents))];
  const dropped = random.pick(roles);
  const taken = idsOf(given.early).slice(1);
  return {
    seatsLeft: Object.fromEntries(
      Object.entries(seatsLeft).map(([id, seats]) => [id, taken.includes(id) ? seats - 2 : seats]),
    ),
    salesMade: 0,
    holds: [],
    outbound: byRole((role) => idsOf(leftBehind.includes(role) ? given.late : given.early)),
    returns: byRole((role) => (role === dropped ? "dropped" : "confirmed")),
    purchases: [],
    extras: byRole(() => ({})),
    stay: { status: "booked", request: "none" },
    threads: { booker: [], partner: [], elder: [], group: [], hotel: [], airline: [] },
    memories: { booker: blankMemory, partner: blankMemory, elder: blankMemory },
  };
}
