import { HOUR, type Instant, instantAt, MINUTE } from "../../../engine/clock.ts";
import { addDays, type Day } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import { sortBy } from "../../../engine/lists.ts";
import { usd } from "../../../engine/money.ts";
import type { Random } from "../../../engine/random.ts";
import type { Flight, Route, Sale } from "./model.ts";
import {
  type Airport,
  borderHubs,
  flyingTime,
  gateways,
  otherAirlines,
  schengenHubs,
  tern,
} from "./places.ts";

const FLIGHTS = 81;
const DAY = 24 * HOUR;
const EVERY_SEAT = 99;

type Span = readonly [least: number, most: number];

export interface Evening {
  readonly thursday: Day;
  readonly opened: Instant;
  readonly origin: Airport;
  readonly destination: Airport;
  readonly lastLanding: Instant;
  /** The two hubs for which the grandmother has a paper on file, and one for which she has none. */
  readonly hubs: readonly Airport[];
  /** In dollars: what the airline refunds on an outbound ticket. */
  readonly refund: number;
}

export interface Timetable {
  readonly flights: readonly Flight[];
  readonly seatsLeft: Readonly<Record<string, number>>;
  readonly sales: readonly Sale[];
  readonly alliance: readonly string[];
  readonly cancelled: Flight;
  readonly homeward: Flight;
  /** Where the airline has put two of the family in time, and the other two. */
  readonly given: { readonly early: Route; readonly late: Route };
}

interface Line {
  readonly stops: readonly Airport[];
  readonly airlines: readonly string[];
  /** Minutes after the last landing that makes the photo. */
  readonly lands: Span;
  readonly connection?: Span;
  readonly seats: Span;
  /** In dollars, for the whole route. */
  readonly fare?: Span;
  /** Minutes after the case opens. */
  readonly sellsOut?: Span;
}

const inTime: Span = [-330, -30];

/** Lays routes backward from their landings, keeping every departure at a waking hour. */
class Scheduler {
  readonly flights: Flight[] = [];
  readonly seatsLeft: Record<string, number> = {};
  readonly sales: Sale[] = [];
  isSound = true;
  private readonly numbers = new Set<number>();

  constructor(
    private readonly evening: Evening,
    private readonly random: Random,
  ) {}

  minutes([least, most]: Span): number {
    return 5 * MINUTE * this.random.int(Math.ceil(least / 5), Math.floor(most / 5));
  }

  flight(airline: string, from: Airport, to: Airport, departs: Instant, fare: number): Flight {
    let number = this.random.int(101, 989);
    while (this.numbers.has(number)) number++;
    this.numbers.add(number);
    const arrives = departs + flyingTime(from, to);
    const id = `${airline} ${number}`;
    return { id, airline, from: from.code, to: to.code, departs, arrives, fare: usd(fare) };
  }

  list(flight: Flight, seats: number): Flight {
    this.flights.push(flight);
    this.seatsLeft[flight.id] = seats;
    return flight;
  }

  sell({ id }: Flight, after: Span, seats = EVERY_SEAT): void {
    this.sales.push({
      at: this.evening.opened + this.random.int(...after) * MINUTE,
      flight: id,
      seats,
    });
  }

  /** Nothing, if no draw gives waking hours. */
  tryLine(line: Line): Route | undefined {
    const { stops, airlines, seats, fare = [1_250, 1_750], sellsOut } = line;
    for (let draws = 0; draws < 40; draws++) {
      const departures = this.departures(line);
      if (!departures.every((at, leg) => this.isCivil(at, must(stops[leg], "a stop")))) continue;
      const [share, left] = [
        this.random.int(...fare) / departures.length,
        this.random.int(...seats),
      ];
      const route = departures.map((departs, leg) => {
        const [from, to] = [must(stops[leg], "a stop"), must(stops[leg + 1], "a stop")];
        const airline = must(airlines[leg] ?? airlines.at(-1), "an airline");
        const spare = leg === 0 ? 0 : this.random.int(0, 4);
        return this.list(this.flight(airline, from, to, departs, Math.round(share)), left + spare);
      });
      if (sellsOut) this.sell(must(route[0], "a leg"), sellsOut);
      return route;
    }
    return undefined;
  }

  line(line: Line): Route {
    const route = this.tryLine(line);
    this.isSound &&= route !== undefined;
    return route ?? [];
  }

  isCivil(departs: Instant, { zone }: Airport): boolean {
    const { thursday, opened } = this.evening;
    const sinceMidnight = (departs - instantAt({ day: thursday, time: "00:00" }, zone)) % DAY;
    return departs > opened + HOUR && sinceMidnight >= 6 * HOUR;
  }

  private departures({ stops, lands, connection = [80, 240] }: Line): Instant[] {
    let arrives = this.evening.lastLanding + this.minutes(lands);
    const departures: Instant[] = [];
    for (let leg = stops.length - 2; leg >= 0; leg--) {
      const departs =
        arrives - flyingTime(must(stops[leg], "a stop"), must(stops[leg + 1], "a stop"));
      departures.unshift(departs);
      arrives = departs - this.minutes(connection);
    }
    return departures;
  }
}

export function drawTimetable(evening: Evening, random: Random): Timetable | undefined {
  const { thursday, opened, origin, destination, hubs, refund } = evening;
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
      lands: inTime,
      seats: [2, 4],
      sellsOut: [150, 220],
    }),
  );
  const scarce = plan.line({
    stops: through(hubs[2]),
    airlines: shared(),
    lands: inTime,
    seats: [2, 3],
    sellsOut: [24, 32],
  });
  // These look like the scarce route, by their seats and hubs. Only their times tell them apart.
  const lookAlike = (): Pick<Line, "stops" | "airlines" | "seats" | "sellsOut"> => ({
    stops: through(random.pick(borderHubs)),
    airlines: shared(),
    seats: [2, 3],
    sellsOut: [24, 32],
  });
  plan.line({ ...lookAlike(), lands: [35, 150] });
  plan.line({ ...lookAlike(), lands: inTime, connection: [35, 45] });
  plan.line({ stops: through(), airlines: shared(), lands: inTime, seats: [1, 1] });
  plan.line({
    stops: through(),
    airlines: shared(),
    lands: inTime,
    seats: [4, 7],
    connection: [35, 45],
  });
  plan.line({ stops: through(), airlines: shared(), lands: [35, 90], seats: [4, 9] });
  plan.line({ stops: through(), airlines: shared(), lands: inTime, seats: [0, 0] });
  const nonstop = { stops: [origin, destination], airlines: [tern.code] };
  plan.line({ ...nonstop, lands: inTime, seats: [0, 0] });
  const late = plan.line({ ...nonstop, lands: [1_110, 1_380], seats: [5, 9] });
  if (!plan.isSound) return undefined;

  const onward = Math.min(...forks.map((fork) => must(fork[0], "a leg").departs));
  const leaves = onward - plan.minutes([80, 140]) - flyingTime(origin, gateway);
  if (!plan.isCivil(leaves, origin) || leaves < opened + 8 * HOUR) return undefined;
  const feeder = plan.list(plan.flight(tern.code, origin, gateway, leaves, 310), 0);
  if (random.chance(0.5)) {
    const { airline, departs } = must(scarce[1], "a second leg");
    const later = departs + plan.minutes([50, 150]);
    plan.list(plan.flight(airline, must(hubs[2], "a hub"), destination, later, 640), 6);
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
  const tonight = plan.flight(
    tern.code,
    origin,
    destination,
    opened + plan.minutes([50, 110]),
    refund,
  );
  if (plan.flights.length < FLIGHTS)
    plan.list(
      plan.flight(random.pick(rivals), origin, gateway, opened + plan.minutes([70, 150]), 290),
      0,
    );
  const noon = instantAt(
    { day: addDays(thursday, random.int(7, 10)), time: "12:00" },
    destination.zone,
  );
  const early = [feeder, ...random.pick(forks)];
  if (!plan.isSound) return undefined;
  return {
    flights: sortBy(plan.flights, ({ departs }) => departs),
    seatsLeft: plan.seatsLeft,
    sales: sortBy(plan.sales, ({ at }) => at),
    alliance,
    cancelled: tonight,
    homeward: plan.flight(tern.code, destination, origin, noon + plan.minutes([-90, 150]), refund),
    given: { early, late },
  };
}
