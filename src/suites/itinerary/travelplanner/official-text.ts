// How TravelPlanner's evaluator reads a day's text. Only official.ts should read it this way.

export type RawDay = Readonly<Record<string, unknown>>;

/** The evaluator would raise an exception here. */
export class Crash extends Error {}

export const meals = ["breakfast", "lunch", "dinner"];

export function fieldOf(day: RawDay, key: string): unknown {
  if (key in day) return day[key];
  throw new Crash(`a day has no ${key}`);
}

export function textOf(value: unknown): string {
  if (typeof value === "string") return value;
  throw new Crash(`it expects text, and finds ${JSON.stringify(value)?.slice(0, 80) ?? "none"}`);
}

/** Null is not blank, so it passes for a meal. */
export function isBlank(value: unknown): boolean {
  return value === "" || value === "-";
}

export function entriesOf(day: RawDay, keys: readonly string[]): string[] {
  const isEmpty = (value: unknown): boolean =>
    !value || (typeof value === "object" && Object.keys(value).length === 0);
  return keys.flatMap((key) => (isEmpty(day[key]) || day[key] === "-" ? [] : [textOf(day[key])]));
}

/** What follows the last semicolon is never looked at. */
export function sightsOf(day: RawDay): string[] {
  return entriesOf(day, ["attraction"]).flatMap((text) => text.split(";").slice(0, -1));
}

/** A space before the bracket stays, and then matches no city. */
export function withoutState(city: string): string {
  return city.match(/^([^\n]*?)\([^)]*\)/)?.[1] ?? city;
}

export function legIn(text: string): string[] | undefined {
  return text.match(/from\s+([^\n]+?)\s+to\s+([^,]+)/)?.slice(1);
}

/** Two cities on a day of travel, and otherwise one. */
export function citiesOf(day: RawDay): string[] {
  const text = textOf(fieldOf(day, "current_city"));
  const cities = text.includes("from") ? legIn(text) : [text];
  if (!cities) throw new Crash(`it cannot read ${JSON.stringify(text.slice(0, 80))} as a journey`);
  return cities.map(withoutState);
}

/** Of a name with line breaks, only the last line is kept. */
export function nameAndCity(entry: string): { name: string; city: string } {
  const comma = entry.lastIndexOf(",");
  if (comma < 0 || comma === entry.length - 1) return { name: "-", city: "-" };
  return {
    name: entry.slice(entry.lastIndexOf("\n", comma) + 1, comma).trim(),
    city: withoutState(entry.slice(comma + 1).trim()).trim(),
  };
}

export function flightNumberIn(text: string): string {
  const number = text.split("Flight Number: ")[1]?.split(",")[0];
  if (number === undefined) throw new Crash('a flight lacks the exact words "Flight Number: "');
  return number;
}
