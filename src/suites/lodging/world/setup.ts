import { HOUR, type Instant } from "../../../engine/clock.ts";
import { addDays, type Day, daysBetween } from "../../../engine/dates.ts";
import type { Random } from "../../../engine/random.ts";
import type { World } from "../../../engine/world.ts";
import { layStreets } from "../../../kit/maps/lay-streets.ts";
import { drawOutlines } from "../../../kit/maps/outlines.ts";
import { drawPerson } from "../../../kit/people/names.ts";
import { drawCard } from "./card.ts";
import type { Destination } from "./destinations.ts";
import type { Market, Property, SettingWith, State } from "./model.ts";
import { nightsFrom, type Stay } from "./stay.ts";
import type { Locality } from "./stock.ts";

export const emptyState: State = { reservations: [], payments: [], messages: [], signedInAt: [] };

export function drawStay(random: Random, fewestNights: number, mostNights: number): Stay {
  return nightsFrom(
    addDays("2026-09-01", random.int(0, 900)),
    random.int(fewestNights, mostNights),
  );
}

/** Noon in UTC, when the date is the same in every city. */
export function noonOn(day: Day): Instant {
  return (daysBetween("1970-01-01", day) * 24 + 12) * HOUR;
}

/** A city's streets, on a day some weeks before the stay. */
export function drawLocality(destination: Destination, stay: Stay, random: Random): Locality {
  return {
    destination,
    streets: layStreets(destination.city, random.for("streets")),
    outlines: drawOutlines(destination.city, random.for("outlines")),
    today: addDays(stay.checkIn, -random.for("today").int(20, 70)),
  };
}

export function marketOn(
  { destination: { currency, tax }, streets, outlines }: Locality,
  properties: readonly Property[],
): Market {
  const { name, basisPoints = 0, perAdultNight = 0 } = tax;
  return {
    streets,
    outlines,
    currency,
    tax: { name, basisPoints, perAdultNight: { minor: perAdultNight, currency } },
    properties,
  };
}

interface Parts<Terms> {
  readonly terms: Terms;
  readonly markets: readonly Market[];
  readonly today: Day;
  readonly state?: State;
}

export function lodgingWorld<Terms>(
  { terms, markets, today, state = emptyState }: Parts<Terms>,
  random: Random,
): World<SettingWith<Terms>, State> {
  const traveller = drawPerson(random.for("traveller"));
  const [card, flavour] = [
    drawCard(random.for("card"), today),
    random.for("flavour").code("????????????"),
  ];
  const password = random.for("password").code("????-####").toLowerCase();
  return {
    setting: { markets, traveller, card, password, flavour, terms },
    state,
    now: noonOn(today),
  };
}
