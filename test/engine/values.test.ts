import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { describe, expect, test } from "vitest";
import { formatInstant, instantAt, localTime } from "../../src/engine/clock.ts";
import {
  addDays,
  daysBetween,
  formatDay,
  formatDays,
  formatLongDay,
  isDay,
  monthStart,
  readDay,
  weekday,
} from "../../src/engine/dates.ts";
import { canonicalJson } from "../../src/engine/hash.ts";
import { range } from "../../src/engine/lists.ts";
import {
  basisPointsOf,
  formatMoney,
  formatPrice,
  minus,
  money,
  plus,
  times,
  usd,
} from "../../src/engine/money.ts";
import { Random } from "../../src/engine/random.ts";
import { seeded } from "../support/helpers.ts";

const holds = (...parts) => fc.assert(fc.property(...parts), seeded);

describe("money", () => {
  const cents = fc.integer({ min: -1e10, max: 1e10 }).map((minor) => ({ minor, currency: "USD" }));

  test("adds and subtracts exactly", () =>
    holds(cents, cents, (a, b) => void expect(minus(plus(a, b), b)).toEqual(a)));

  test("takes shares as exact arithmetic would, rounding halves away from zero", () =>
    holds(cents, fc.integer({ min: 0, max: 10_000 }), (amount, points) => {
      const size = (BigInt(Math.abs(amount.minor)) * BigInt(points) + 5_000n) / 10_000n;
      expect(basisPointsOf(amount, points).minor).toBe(Number(amount.minor < 0 ? -size : size));
    }));

  test("is written as Intl writes it", () => {
    const usual = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
    holds(
      cents,
      (amount) => void expect(formatMoney(amount)).toBe(usual.format(amount.minor / 100)),
    );
    expect([
      formatMoney(money(12_800, "JPY")),
      formatPrice(usd(700)),
      formatPrice(usd(7.5)),
    ]).toEqual(["¥12,800", "$700", "$7.50"]);
  });

  test("never mixes currencies, or yields a negative zero", () => {
    expect(() => plus(usd(1), money(1, "EUR"))).toThrow(/EUR to USD/);
    expect(times(usd(0), -1).minor).toBe(0);
  });
});

describe("dates", () => {
  const days = fc
    .integer({ min: 0, max: 30_000 })
    .map((offset) => Temporal.PlainDate.from("1990-01-01").add({ days: offset }));

  test("agree with Temporal", () =>
    holds(days, fc.integer({ min: -900, max: 900 }), (date, by) => {
      const [day, later] = [date.toString(), date.add({ days: by }).toString()];
      expect([addDays(day, by), daysBetween(day, later), weekday(day)]).toEqual([
        later,
        by,
        date.dayOfWeek % 7,
      ]);
      expect(monthStart(day, by % 24)).toBe(
        date
          .with({ day: 1 })
          .add({ months: by % 24 })
          .toString(),
      );
    }));

  test("are read back from every way that we write them", () =>
    holds(days, (date) => {
      const day = date.toString();
      expect([day, formatDay(day), formatLongDay(day)].map(readDay)).toEqual([day, day, day]);
    }));

  test("that are impossible or ambiguous are not read", () => {
    expect(["2026-02-30", "3/4/2026", "Dec 18", "", "2026-13-01"].map(readDay)).toEqual(
      Array(5).fill(undefined),
    );
    expect([isDay("2028-02-29"), isDay("2027-02-29")]).toEqual([true, false]);
  });

  test("are written as ranges across months and years", () => {
    expect([
      formatDays("2026-12-18", "2026-12-21"),
      formatDays("2026-12-27", "2027-01-01"),
    ]).toEqual(["Dec 18 – 21, 2026", "Dec 27, 2026 – Jan 1, 2027"]);
  });

  test("round-trip through any zone's afternoon", () =>
    holds(days, fc.constantFrom("Asia/Tokyo", "America/Chicago", "Europe/Lisbon"), (date, zone) => {
      const local = { day: date.toString(), time: "15:00" };
      expect(localTime(instantAt(local, zone), zone)).toEqual(local);
    }));

  test("follow daylight saving", () => {
    const arrival = instantAt({ day: "2026-11-01", time: "15:00" }, "America/Chicago");
    expect(formatInstant(arrival - 86_400, "America/Chicago")).toBe("4:00 PM on Sat, Oct 31, 2026");
  });
});

describe("chance", () => {
  test("for one purpose ignores what was drawn for others", () => {
    const [fresh, used] = [new Random("task", 7), new Random("task", "7")];
    used.shuffle(range(50));
    expect(used.for("prices").code("########")).toBe(fresh.for("prices").code("########"));
    expect(fresh.for("names").code("########")).not.toBe(fresh.for("prices").code("########"));
  });

  test("spreads evenly over both ends of a range, even on neighbouring seeds", () => {
    const firsts = range(6_000).map((seed) => new Random("task", seed).int(1, 6));
    for (const face of [1, 2, 3, 4, 5, 6])
      expect(Math.abs(firsts.filter((roll) => roll === face).length - 1_000)).toBeLessThan(100);
  });
});

test("canonical JSON ignores key order, and refuses whatever could differ between machines", () => {
  expect(canonicalJson({ b: [1, "x"], a: { d: null, c: undefined } })).toBe(
    '{"a":{"d":null},"b":[1,"x"]}',
  );
  for (const value of [0.1, [1, 0.5], new Map(), () => {}])
    expect(() => canonicalJson(value)).toThrow(/Worlds hold only/);
});

test("canonical JSON quotes any text, and sorts any keys, as the built-in ways do", () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom('"', "\\", "\ud800", "\u007f"),
  );
  fc.assert(
    fc.property(
      fc.dictionary(text, text, { maxKeys: 50, size: "max", noNullPrototype: true }),
      (record) => {
        const fields = Object.keys(record)
          .sort()
          .map((key) => `${JSON.stringify(key)}:${JSON.stringify(record[key])}`);
        expect(canonicalJson(record)).toBe(`{${fields}}`);
      },
    ),
    seeded,
  );
});
