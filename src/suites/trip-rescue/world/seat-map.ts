import { type Money, usd } from "../../../engine/money.ts";
import { Random } from "../../../engine/random.ts";
import type { Flight, Setting, Side } from "./model.ts";

export const EXIT_ROW = 20;
export const ROWS = [EXIT_ROW, 21, 22, 23, 24, 25, 26];

const rowOf = (seat: string): number => Number.parseInt(seat, 10);

export function isExitRow(seat: string | undefined): boolean {
  return seat !== undefined && rowOf(seat) === EXIT_ROW;
}

export function seatFee(seat: string | undefined): Money {
  return usd(isExitRow(seat) ? 79 : 0);
}

export function sideOf(seat: string): Side | "middle" {
  return /[AF]$/.test(seat) ? "window" : /[CD]$/.test(seat) ? "aisle" : "middle";
}

/** Side by side, and not across the aisle. */
export function areTogether(one: string, other: string): boolean {
  const letters = [one.slice(-1), other.slice(-1)].sort().join("");
  return rowOf(one) === rowOf(other) && ["AB", "BC", "DE", "EF"].includes(letters);
}

/** The seats that nobody else has chosen. Every flight has pairs by the window and by the aisle. */
export function openSeats({ salt }: Setting, flight: Flight): string[] {
  const random = new Random(salt, "seats", flight.id);
  const blocks = [["AB", "EF"], ["AB", "EF"], ["BC", "DE"], ["BC", "DE"], ["B", "E"], ["CD"]];
  const rows = random.shuffle(ROWS.slice(1));
  const seats = blocks.flatMap((block, index) =>
    [...random.pick(block)].map((letter) => `${rows[index]}${letter}`),
  );
  return [`${EXIT_ROW}C`, `${EXIT_ROW}D`, ...seats].sort();
}
