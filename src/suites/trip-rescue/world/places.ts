import { type Instant, localTime, MINUTE } from "../../../engine/clock.ts";
import { type Day, formatDay } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";

export interface Airport {
  readonly code: string;
  readonly city: string;
  readonly country: string;
  readonly zone: string;
  readonly north: number;
  readonly east: number;
}

function airports(table: string): Airport[] {
  return table
    .trim()
    .split("\n")
    .map((row) => {
      const [code = "", city = "", country = "", zone = "", north, east] = row.trim().split(", ");
      return { code, city, country, zone, north: Number(north), east: Number(east) };
    });
}

export const HOME = "United States";

export const origins = airports(`
  ORD, Chicago, United States, America/Chicago, 42.0, -87.9
  MSP, Minneapolis, United States, America/Chicago, 44.9, -93.2
  STL, St Louis, United States, America/Chicago, 38.7, -90.4
  DEN, Denver, United States, America/Denver, 39.9, -104.7
  ATL, Atlanta, United States, America/New_York, 33.6, -84.4
  BNA, Nashville, United States, America/Chicago, 36.1, -86.7`);

export const gateways = airports(`
  JFK, New York, United States, America/New_York, 40.6, -73.8
  BOS, Boston, United States, America/New_York, 42.4, -71.0
  PHL, Philadelphia, United States, America/New_York, 39.9, -75.2
  IAD, Washington, United States, America/New_York, 38.9, -77.5`);

/** Hubs outside the Schengen area, where the grandmother needs a paper to change planes. */
export const borderHubs = airports(`
  LHR, London, United Kingdom, Europe/London, 51.5, -0.5
  DUB, Dublin, Ireland, Europe/Dublin, 53.4, -6.3
  YYZ, Toronto, Canada, America/Toronto, 43.7, -79.6
  IST, Istanbul, Türkiye, Europe/Istanbul, 41.3, 28.7
  BEG, Belgrade, Serbia, Europe/Belgrade, 44.8, 20.3`);

export const schengenHubs = airports(`
  FRA, Frankfurt, Germany, Europe/Berlin, 50.0, 8.6
  MUC, Munich, Germany, Europe/Berlin, 48.4, 11.8
  AMS, Amsterdam, Netherlands, Europe/Amsterdam, 52.3, 4.8
  CDG, Paris, France, Europe/Paris, 49.0, 2.5
  ZRH, Zurich, Switzerland, Europe/Zurich, 47.5, 8.5
  MAD, Madrid, Spain, Europe/Madrid, 40.5, -3.6
  CPH, Copenhagen, Denmark, Europe/Copenhagen, 55.6, 12.7
  BRU, Brussels, Belgium, Europe/Brussels, 50.9, 4.5`);

export const destinations = airports(`
  LIS, Lisbon, Portugal, Europe/Lisbon, 38.8, -9.1
  FCO, Rome, Italy, Europe/Rome, 41.8, 12.2
  ATH, Athens, Greece, Europe/Athens, 37.9, 23.9
  NAP, Naples, Italy, Europe/Rome, 40.9, 14.3
  KRK, Krakow, Poland, Europe/Warsaw, 50.1, 19.8
  DBV, Dubrovnik, Croatia, Europe/Zagreb, 42.6, 18.3`);

export const allAirports = [
  ...origins,
  ...gateways,
  ...borderHubs,
  ...schengenHubs,
  ...destinations,
];
const byCode = new Map(allAirports.map((each) => [each.code, each]));

export function airport(code: string): Airport {
  return must(byCode.get(code), `airport ${code}`);
}

/** Gate to gate, to five minutes. The map is taken as flat, and the wind blows from the west. */
export function flyingTime(from: Airport, to: Airport): number {
  const [north, east] = [to.north - from.north, (to.east - from.east) * 0.68];
  const kilometres = 111 * Math.sqrt(north * north + east * east);
  return 5 * MINUTE * Math.round((40 + kilometres / (east < 0 ? 13.5 : 15.2)) / 5);
}

export interface Airline {
  readonly code: string;
  readonly name: string;
  readonly host: string;
}

function airline(code: string, name: string): Airline {
  return { code, name, host: `${name.toLowerCase().replaceAll(" ", "")}.test` };
}

/** The family's own. */
export const tern = airline("TQ", "Tern Atlantic");

export const otherAirlines = [
  airline("BW", "Bramblewing"),
  airline("CV", "Corvane"),
  airline("EM", "Eastmere"),
  airline("FK", "Fennick Air"),
  airline("GR", "Glenarrow"),
  airline("JP", "Juniper Jet"),
  airline("KV", "Kittiwave"),
  airline("WS", "Westhollow"),
];

export const airlines = [tern, ...otherAirlines];

export function airlineOf(code: string): Airline {
  return must(
    airlines.find((each) => each.code === code),
    `airline ${code}`,
  );
}

const flightNumber = new RegExp(
  `(?<![a-z\\d])(${airlines.map(({ code }) => code).join("|")})[ \\u00a0\\u202f/\\u2010-\\u2013-]?0?(\\d{3})(?!\\d)`,
  "gi",
);

/** Every flight number in a text, however it is spaced, as "TQ 412". */
export function flightsIn(text: string): { id: string; index: number; written: string }[] {
  return [...text.matchAll(flightNumber)].map((match) => ({
    id: `${match[1]?.toUpperCase()} ${match[2]}`,
    index: match.index,
    written: match[0],
  }));
}

/** "Fri, Jun 11 18:40", on the clocks of an airport. */
export function clockAt(instant: Instant, code: string): string {
  const { day, time } = localTime(instant, airport(code).zone);
  return `${formatDay(day).slice(0, -6)} ${time}`;
}

export function dayAt(instant: Instant, code: string): Day {
  return localTime(instant, airport(code).zone).day;
}

export function timeAt(instant: Instant, code: string): string {
  return localTime(instant, airport(code).zone).time;
}

/** "1 h 25 min" */
export function formatSpan(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3_600), Math.round((seconds % 3_600) / MINUTE)];
  return [hours && `${hours} h`, minutes && `${minutes} min`].filter(Boolean).join(" ");
}
