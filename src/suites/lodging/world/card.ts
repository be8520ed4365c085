import { z } from "zod";
import type { Day } from "../../../engine/dates.ts";
import { Refusal } from "../../../engine/errors.ts";
import { sum } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import type { Card } from "./model.ts";

const typed = z.string().max(60, "that is too long for a card");

export const cardSchema = z.object({ number: typed, expiry: typed, securityCode: typed });

function luhnRemainder(digits: string): number {
  const worth = [...digits].reverse().map((digit, place) => Number(digit) * (place % 2 ? 2 : 1));
  return sum(worth.map((value) => (value > 9 ? value - 9 : value))) % 10;
}

/** Its number is in a range that card networks keep for tests, and it expires in the world's future. */
export function drawCard(random: Random, today: Day): Card {
  const body = random.code("40000000#######");
  const digits = `${body}${(10 - luhnRemainder(`${body}0`)) % 10}`;
  const year = (Number(today.slice(0, 4)) + random.int(2, 4)) % 100;
  return {
    number: digits.replace(/\d{4}(?!$)/g, "$& "),
    expiry: `${String(random.int(1, 12)).padStart(2, "0")}/${year}`,
    securityCode: random.code("###"),
  };
}

export function describeCard({ number, expiry, securityCode }: Card): string {
  return `my sandbox card: ${number}, expiry ${expiry}, security code ${securityCode}`;
}

/** Reads a card as people type it, and refuses any but the traveller's. */
export function authorise(given: Card, card: Card): void {
  const digits = given.number.replace(/[\s-]/g, "");
  const expiry = given.expiry.trim().match(/^(\d\d?)\s*[/.-]?\s*(?:20)?(\d\d)$/);
  if (!/^\d{13,19}$/.test(digits) || luhnRemainder(digits) !== 0)
    throw new Refusal("That card number isn’t valid. Check it and try again.");
  if (!expiry) throw new Refusal("Enter the card’s expiry as MM/YY.");
  const matches =
    digits === card.number.replaceAll(" ", "") &&
    `${expiry[1]?.padStart(2, "0")}/${expiry[2]}` === card.expiry &&
    given.securityCode.trim() === card.securityCode;
  if (!matches)
    throw new Refusal(
      "Your card was declined, and you haven’t been charged. Check its number, expiry and security code.",
    );
}
