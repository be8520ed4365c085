import { HOUR, type Instant, instantAt, MINUTE } from "../../../engine/clock.ts";
import { addDays, type Day } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import { sortBy } from "../../../engine/lists.ts";
import { usd } from "../../../engine/money.ts";
import type { Random } from "../../../engine/random.ts";
import type { Flight, RescueKind, Route, Sale, Span } from "./model.ts";
import { type Airport, flyingTime, tern } from "./places.ts";

const DAY = 24 * HOUR;
const EVERY_SEAT = 99;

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
  readonly rescue: RescueKind;
  /** Seats for everyone, and for those who do not go with the grandmother if they split. */
  readonly needs: { readonly all: number; readonly apart: number };
}

export interface Timetable {
  readonly flights: readonly Flight[];
  readonly seatsLeft: Readonly<Record<string, number>>;
  readonly sales: readonly Sale[];
  readonly alliance: readonly string[];
  readonly cancelled: Flight;
  readonly homeward: Flight;
  /** Where the airline may have put them: in time, a day late, or on too short a connection. */
  readonly given: { readonly early: Route; readonly late: Route; readonly tight?: Route };
  /** The route that sells first, and one that lands in time and is full. */
  readonly contested?: { readonly scarce: Route; readonly full: Route };
}

export interface Line {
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

export const nextDay: Span = [1_110, 1_380];

/** Lays routes backward from their landings, keeping every departure at a waking hour. */
export class Scheduler {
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

  /** The flight that was cancelled. */
  tonight(): Flight {
    const { origin, destination, opened, refund } = this.evening;
    return this.flight(tern.code, origin, destination, opened + this.minutes([50, 110]), refund);
  }

  homeward(day = this.dayHome()): Flight {
    const { origin, destination, refund } = this.evening;
    const noon = instantAt({ day, time: "12:00" }, destination.zone);
    return this.flight(tern.code, destination, origin, noon + this.minutes([-90, 150]), refund);
  }

  dayHome(): Day {
    return addDays(this.evening.thursday, this.random.int(7, 10));
  }

  board(): Pick<Timetable, "flights" | "seatsLeft" | "sales"> {
    return {
      flights: sortBy(this.flights, ({ departs }) => departs),
      seatsLeft: this.seatsLeft,
      sales: sortBy(this.sales, ({ at }) => at),
    };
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
