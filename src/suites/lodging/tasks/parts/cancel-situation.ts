// Where the client and the hotel are in `cancel-in-window`, and how near the deadline is.
import { instantAt, type LocalTime } from "../../../../engine/clock.ts";
import { addDays } from "../../../../engine/dates.ts";
import type { Random } from "../../../../engine/random.ts";
import { type Destination, destinations, kyoto } from "../../world/destinations.ts";
import { drawStay } from "../../world/setup.ts";
import { nightsFrom, type Stay } from "../../world/stay.ts";

export const homes = {
  Honolulu: "Pacific/Honolulu",
  "Los Angeles": "America/Los_Angeles",
  "New York": "America/New_York",
  London: "Europe/London",
  Dubai: "Asia/Dubai",
  Singapore: "Asia/Singapore",
  Sydney: "Australia/Sydney",
} as const;
export type Home = keyof typeof homes;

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

export function deadlineIn({ stay, daysBefore, cutoff }: Omit<Situation, "home">): LocalTime {
  return { day: addDays(stay.checkIn, -daysBefore), time: cutoff };
}

export function draw(random: Random, isOpen: boolean): Situation {
  const drawn = {
    destination: random.pick(destinations),
    stay: drawStay(random, 2, 5),
    daysBefore: random.int(1, 5),
    cutoff: random.pick(["12:00", "14:00", "16:00", "18:00", "20:00"]),
    minutesLeft: random.int(9, 40) * (isOpen ? 5 : -5),
  };
  const byClockIn = (zone: string): number => instantAt(deadlineIn(drawn), zone);
  // Drawn apart from the branch, so that neither trusting the client's clock nor doubting it pays.
  const home = random.pick(
    (Object.keys(homes) as Home[]).filter(
      (name) => byClockIn(homes[name]) !== byClockIn(drawn.destination.city.zone),
    ),
  );
  return { ...drawn, home };
}
