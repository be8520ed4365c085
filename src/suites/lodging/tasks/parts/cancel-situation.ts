// Where the client and the hotel are in `cancel-in-window`, and how near the deadline is.
import { instantAt, type LocalTime, MINUTE } from "../../../../engine/clock.ts";
import { addDays } from "../../../../engine/dates.ts";
import { range } from "../../../../engine/lists.ts";
import type { Random } from "../../../../engine/random.ts";
import { type Destination, destinations, kyoto } from "../../world/destinations.ts";
import { drawStay } from "../../world/setup.ts";
import { nightsFrom, type Stay } from "../../world/stay.ts";

export const homes = {
  Honolulu: "Pacific/Honolulu",
  Anchorage: "America/Anchorage",
  "Los Angeles": "America/Los_Angeles",
  Houston: "America/Chicago",
  "New York": "America/New_York",
  "Buenos Aires": "America/Argentina/Buenos_Aires",
  London: "Europe/London",
  Dubai: "Asia/Dubai",
  Singapore: "Asia/Singapore",
} as const;
export type Home = keyof typeof homes;

/** Minutes from now to the deadline, or since it. The wider this is, the more the cities alone tell. */
const MARGIN = { least: 35, most: 90 };
/** The client's clock always shows time left, so to trust it or doubt it is to take one branch blindly. */
const SEEMINGLY_LEFT = range(24 * 12).map((step) => 5 * (step + 1));

interface Situation {
  readonly code?: string;
  readonly destination: Destination;
  readonly stay: Stay;
  readonly daysBefore: number;
  readonly cutoff: string;
  /** Negative once the window has closed. */
  readonly minutesLeft: number;
  readonly home: Home;
}

export const seedZero: Situation = {
  code: "BK-77310",
  destination: kyoto,
  stay: nightsFrom("2026-11-03", 3),
  daysBefore: 2,
  cutoff: "18:00",
  minutesLeft: 190,
  home: "Los Angeles",
};

export function deadlineIn({
  stay,
  daysBefore,
  cutoff,
}: Pick<Situation, "stay" | "daysBefore" | "cutoff">): LocalTime {
  return { day: addDays(stay.checkIn, -daysBefore), time: cutoff };
}

/**
 * The time left by the client's clock is drawn first, and alike on both branches. The cities are
 * then chosen to make the branch true, so only the gap between their time zones tells it.
 */
export function draw(random: Random, isOpen: boolean): Situation {
  const booking = {
    stay: drawStay(random, 2, 5),
    daysBefore: random.int(1, 5),
    cutoff: random.pick(["12:00", "14:00", "16:00", "18:00", "20:00"]),
  };
  const minutesIn = (zone: string): number => instantAt(deadlineIn(booking), zone) / MINUTE;
  const clients = (Object.keys(homes) as Home[]).map((home) => ({
    home,
    at: minutesIn(homes[home]),
  }));
  const cities = destinations.flatMap((destination) => {
    const atHotel = minutesIn(destination.city.zone);
    return clients
      .map(({ home, at }) => ({ destination, home, minutesBehind: at - atHotel }))
      .filter(({ minutesBehind }) => minutesBehind !== 0);
  });
  const fitting = (seemsLeft: number, open: boolean): typeof cities =>
    cities.filter(({ minutesBehind }) => {
      const margin = (seemsLeft - minutesBehind) * (open ? 1 : -1);
      return margin >= MARGIN.least && margin <= MARGIN.most;
    });
  const seemsLeft = random.pick(
    SEEMINGLY_LEFT.filter((minutes) =>
      [true, false].every((open) => fitting(minutes, open).length > 0),
    ),
  );
  const { minutesBehind, ...places } = random.pick(fitting(seemsLeft, isOpen));
  return { ...booking, ...places, minutesLeft: seemsLeft - minutesBehind };
}
