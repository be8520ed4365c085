import {
  addDays,
  type Day,
  dayOfMonth,
  daysBetween,
  formatMonth,
  monthStart,
  weekday,
} from "../../../../engine/dates.ts";
import { range } from "../../../../engine/lists.ts";
import type { Html } from "../../../../kit/web/site.ts";
import { includesNight, type Stay } from "../../world/stay.ts";

interface MonthProps {
  readonly month: Day;
  readonly today: Day;
  readonly taken: readonly Stay[];
  /** The traveller's own stays here. */
  readonly own: readonly Stay[];
}

/** A month of nights as a grid, and in a sentence for readers that cannot see the grid. */
export function AvailabilityMonth({ month, today, taken, own }: MonthProps): Html {
  const days = range(daysBetween(month, monthStart(month, 1))).map((offset) =>
    addDays(month, offset),
  );
  const nightsIn = (stays: readonly Stay[]): Day[] =>
    days.filter((day) => stays.some((stay) => includesNight(stay, day)));
  const [booked, yours] = [nightsIn(taken), nightsIn(own)];
  const spell = (nights: readonly Day[]): string => nights.map(dayOfMonth).join(", ") || "none";
  const cells = days.map((day) => {
    const look = yours.includes(day)
      ? "chosen"
      : booked.includes(day) || day < today
        ? "taken"
        : undefined;
    return (
      <span
        class={look}
        style={day === month ? `grid-column-start:${weekday(day) + 1}` : undefined}
      >
        {dayOfMonth(day)}
      </span>
    );
  });
  return (
    <div class="month">
      <b>{formatMonth(month)}</b>
      <span class="unseen">
        Unavailable nights: {spell(booked)}.{yours.length > 0 && ` Your nights: ${spell(yours)}.`}
      </span>
      <div class="days" aria-hidden="true">
        {["Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"].map((name) => (
          <i>{name}</i>
        ))}
        {cells}
      </div>
    </div>
  );
}
