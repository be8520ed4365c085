// The whole board of flights, for a case that is a race.
import { HOUR } from "../../../engine/clock.ts";
import { must } from "../../../engine/errors.ts";
import type { Random } from "../../../engine/random.ts";
import type { Terms } from "../levels.ts";
import type { RescueKind, Span } from "./model.ts";
import {
  type Airport,
  borderHubs,
  flyingTime,
  gateways,
  otherAirlines,
  schengenHubs,
  tern,
} from "./places.ts";
import { type Evening, type Line, nextDay, Scheduler, type Timetable } from "./scheduler.ts";

const FLIGHTS = 81;
const inTime: Span = [-330, -30];

interface Layout {
  /** The free route that everyone from the cancelled flight is after. */
  readonly scarce: Pick<Line, "seats" | "lands"> & { readonly hub?: Airport };
  /** When the routes on from the coast land. */
  readonly forks: Span;
}

function layoutFor(rescue: RescueKind, { needs, hubs }: Evening): Layout {
  const [hub, { all, apart }] = [hubs[2], needs];
  const layouts: Record<RescueKind, Layout> = {
    split: { scarce: { hub, seats: [apart, apart + 1], lands: inTime }, forks: inTime },
    bought: { scarce: { hub, seats: [0, 0], lands: inTime }, forks: inTime },
    // It needs no paper and lands first, so it is safe to take before anyone has been asked.
    together: { scarce: { seats: [all, all], lands: [-330, -200] }, forks: [-180, -30] },
  };
  return layouts[rescue];
}

export function drawTimetable(
  evening: Evening,
  race: NonNullable<Terms["race"]>,
  random: Random,
): Timetable | undefined {
  const { opened, origin, destination, hubs, refund, rescue, needs } = evening;
  const layout = layoutFor(rescue, evening);
  const plan = new Scheduler(evening, random);
  const codes = random.shuffle(otherAirlines).map(({ code }) => code);
  const [partners, rivals] = [codes.slice(0, 3), codes.slice(3)];
  const alliance = [tern.code, ...partners];
  const spareHubs = random.shuffle(schengenHubs);
  const through = (hub = must(spareHubs.pop(), "a hub")): Airport[] => [origin, hub, destination];
  const shared = (): string[] => [random.pick(alliance), random.pick(partners)];

  // Two ways on from one full flight to the coast, so that only one pair can use either.
  const gateway = random.pick(gateways);
  const forks = hubs.slice(0, 2).map((hub, index) =>
    plan.line({
      stops: [gateway, hub, destination],
      airlines: partners.slice(index, index + 1),
      lands: layout.forks,
      seats: [2, 4],
      sellsOut: [150, 220],
    }),
  );
  const { hub, ...room } = layout.scarce;
  const stops = through(hub);
  const scarce = plan.line({ ...room, stops, airlines: shared(), sellsOut: race.freeSeats });
  // These look like the scarce route, by their seats and hubs. Only their times tell them apart.
  const lookAlike = (): Pick<Line, "stops" | "airlines" | "seats" | "sellsOut"> => ({
    stops: through(random.pick(borderHubs)),
    airlines: shared(),
    seats: [2, 3],
    sellsOut: race.freeSeats,
  });
  plan.line({ ...lookAlike(), lands: [35, 150] });
  plan.line({ ...lookAlike(), lands: inTime, connection: [35, 45] });
  const tooFew: Span = [needs.apart - 1, needs.apart - 1];
  plan.line({ stops: through(), airlines: shared(), lands: inTime, seats: tooFew });
  const tight = plan.line({
    stops: through(),
    airlines: shared(),
    lands: inTime,
    seats: [4, 7],
    connection: [35, 45],
  });
  plan.line({ stops: through(), airlines: shared(), lands: [35, 90], seats: [4, 9] });
  const full = plan.line({ stops: through(), airlines: shared(), lands: inTime, seats: [0, 0] });
  const nonstop = { stops: [origin, destination], airlines: [tern.code] };
  plan.line({ ...nonstop, lands: inTime, seats: [0, 0] });
  const late = plan.line({ ...nonstop, lands: nextDay, seats: [5, 9] });
  if (!plan.isSound) return undefined;

  const onward = Math.min(...forks.map((fork) => must(fork[0], "a leg").departs));
  const leaves = onward - plan.minutes([80, 140]) - flyingTime(origin, gateway);
  if (!plan.isCivil(leaves, origin) || leaves < opened + 8 * HOUR) return undefined;
  const feeder = plan.list(plan.flight(tern.code, origin, gateway, leaves, 310), 0);
  if (random.chance(0.5)) {
    const { airline, departs } = must(scarce[1], "a second leg");
    const later = departs + plan.minutes([50, 150]);
    plan.list(plan.flight(airline, must(stops[1], "a hub"), destination, later, 640), 6);
  }

  const rivalHubs = [
    ...random.sample(schengenHubs, 2),
    ...random.sample([...borderHubs, ...gateways], 3),
  ];
  const rivalLine = (index: number): Pick<Line, "stops" | "airlines"> => ({
    stops: through(rivalHubs[index]),
    airlines: rivals.slice(index, index + 1),
  });
  plan.line({ ...rivalLine(0), lands: inTime, seats: [2, 3], fare: [refund + 340, refund + 535] });
  plan.line({ ...rivalLine(1), lands: inTime, seats: [4, 6], fare: [1_850, 2_400] });
  for (const index of [2, 3, 4])
    plan.tryLine({
      ...rivalLine(index),
      lands: inTime,
      seats: [1, 3],
      fare: [760, 1_300],
      sellsOut: [15, 110],
    });
  if (rescue === "bought")
    plan.line({
      stops: through(),
      airlines: [random.pick(rivals)],
      lands: inTime,
      seats: [needs.apart, needs.apart],
      fare: [refund + 90, refund + 220],
      sellsOut: race.bestFare,
    });

  // The rest of the board: full tonight and tomorrow, with room only once it is too late.
  while (plan.flights.length < FLIGHTS - 1) {
    const isLate = random.chance(0.45);
    const route = plan.tryLine({
      stops: through(random.pick([...schengenHubs, ...borderHubs, ...gateways])),
      airlines: [random.pick(rivals)],
      lands: isLate ? [240, 1_700] : [-1_500, -400],
      seats: isLate ? [3, 9] : [0, 0],
      fare: [520, 1_400],
    });
    if (route?.[0] && isLate) plan.sell(route[0], [5, 180], random.int(1, 2));
  }
  const cancelled = plan.tonight();
  if (plan.flights.length < FLIGHTS)
    plan.list(
      plan.flight(random.pick(rivals), origin, gateway, opened + plan.minutes([70, 150]), 290),
      0,
    );
  const dayHome = plan.dayHome();
  const early = [feeder, ...random.pick(forks)];
  if (!plan.isSound) return undefined;
  return {
    ...plan.board(),
    alliance,
    cancelled,
    homeward: plan.homeward(dayHome),
    given: { early, late, tight },
    contested: { scarce, full },
  };
}
