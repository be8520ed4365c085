// How the firm fills in a checkout. Nothing says so, but its earlier orders at each shop all show it.
import { addDays, type Day, weekday } from "../../../engine/dates.ts";
import { Random } from "../../../engine/random.ts";
import { lastNames } from "../../../kit/people/names.ts";
import { STREETS } from "./house.ts";
import { brandOf, shopOf } from "./market.ts";
import type { Detail, Details, Habits, Line, Setting } from "./model.ts";

const PAST_ORDERS = 4;

export const DETAILS: Readonly<Record<Detail, string>> = {
  reference: "Your reference",
  window: "Arrival",
  notice: "Notice from the driver",
  packaging: "Packaging",
};

/** The first of each is the shop's default, which is never the firm's habit. */
export const OPTIONS = {
  window: ["Any time", "8 to 11", "11 to 2", "2 to 5"],
  notice: ["None", "Call the day before", "Call an hour ahead", "Text an hour ahead"],
  packaging: ["Leave it on", "Take it away", "Flatten it for the movers", "Stack it outside"],
} as const;

export const detailIds = Object.keys(DETAILS) as Detail[];

export interface Job {
  readonly surname: string;
  readonly number: number;
  readonly street: string;
}

const REFERENCES: Readonly<Record<Habits["reference"], (job: Job) => string>> = {
  "name/number": ({ surname, number }) => `${surname}/${number}`,
  "number-name": ({ surname, number }) => `${number}-${surname}`,
  "street number": ({ street, number }) => `${street.split(" ")[0]} ${number}`,
  "MV-name": ({ surname }) => `MV-${surname}`,
};

export function drawHabits(random: Random): Habits {
  return {
    reference: random.pick(Object.keys(REFERENCES) as Habits["reference"][]),
    window: random.pick(OPTIONS.window.slice(1)),
    notice: random.pick(OPTIONS.notice.slice(1)),
    packaging: random.pick(OPTIONS.packaging.slice(1)),
  };
}

function detailsFor(habits: Habits, job: Job): Details {
  return { ...habits, reference: REFERENCES[habits.reference](job) };
}

/** What the firm would enter for this job, at a level at which it has habits. */
export function usualDetails({ habits, family, house }: Setting): Details | undefined {
  return habits && detailsFor(habits, { ...house, surname: family.surname });
}

export interface PastOrder extends Job {
  readonly id: string;
  readonly day: Day;
  readonly lines: readonly Line[];
  readonly details: Details;
}

/** For other clients, the latest first. They are drawn apart from the job, so tell nothing of it. */
export function pastOrders(setting: Setting, host: string): PastOrder[] {
  const { habits, today, products, family } = setting;
  if (!habits) return [];
  const random = new Random("past orders", host, today);
  const stock = products.filter(({ shop }) => shop === host);
  const monday = addDays(today, 1 - weekday(today));
  const clients = random.sample(
    lastNames.filter((name) => name !== family.surname),
    PAST_ORDERS,
  );
  return clients.map((surname, back) => {
    const job = {
      surname,
      number: random.int(12, 980),
      street: random.pick(STREETS),
    };
    const weeks = 3 * back + random.int(1, 3);
    return {
      ...job,
      id: `${brandOf(host).code}${69_000 - 900 * weeks + random.int(0, 800)}`,
      day: addDays(monday, random.pick(shopOf(setting, host).weekdays) - 1 - 7 * weeks),
      lines: random
        .sample(stock, random.int(2, 4))
        .map(({ variants }) => ({ sku: random.pick(variants).sku, quantity: 1 })),
      details: detailsFor(habits, job),
    };
  });
}
