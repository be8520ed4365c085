import { addDays, type Day, formatDay, formatShortDay } from "../../../../engine/dates.ts";
import { range } from "../../../../engine/lists.ts";
import { formatPrice } from "../../../../engine/money.ts";
import type { Picture } from "../../../../engine/site.ts";
import { paintedPicture } from "../../../../kit/web/canvas.ts";
import { offerProblem } from "../../world/availability.ts";
import type { Offer, Reservation } from "../../world/model.ts";
import { partyOf } from "../../world/party.ts";
import { priceOn } from "../../world/pricing.ts";
import { nightsFrom } from "../../world/stay.ts";

export const CHART_NIGHTS = 14;
const [NAMES, COLUMN, HEAD, ROW, FOOT] = [136, 64, 46, 36, 36];
const heat = ["#e3efd0", "#f1eebb", "#f8dd9c", "#f4bd7f", "#eb9c6c"];
const [INK, FAINT, TAKEN] = ["#2b2419", "#756a57", "#5d5a55"];

export function chartNights(from: Day): Day[] {
  return range(CHART_NIGHTS).map((night) => addDays(from, night));
}

/** The only place that shows which room is free on which night. */
export function availabilityChart(
  offers: readonly Offer[],
  from: Day,
  reservations: readonly Reservation[],
): Picture {
  const nights = chartNights(from);
  const rows = offers.map((offer) => ({
    name: offer.room.name,
    prices: nights.map((night) =>
      offerProblem(offer, { stay: nightsFrom(night, 1), party: partyOf({}) }, reservations)
        ? null
        : priceOn(offer.rate, night),
    ),
  }));
  const amounts = rows.flatMap(({ prices }) => prices.flatMap((price) => price?.minor ?? []));
  const [lowest, highest] = [Math.min(...amounts), Math.max(...amounts)];
  const [width, height] = [NAMES + COLUMN * CHART_NIGHTS, HEAD + ROW * rows.length + FOOT];

  return paintedPicture({ from, rows }, [width, height], (pen, write) => {
    const fill = (colour: string, x: number, y: number, across: number, down: number): void => {
      pen.fillStyle = colour;
      pen.fillRect(x, y, across, down);
    };
    fill("white", 0, 0, width, height);
    write("Night of", 8, 36, "500 13px", FAINT);
    for (const [row, { name }] of rows.entries())
      write(name, 8, HEAD + ROW * row + 22, "700 14px", INK);
    const legend = height - 22;
    write("Lower price", NAMES, legend + 12, "500 13px", FAINT);
    for (const [step, colour] of heat.entries())
      fill(colour, NAMES + 82 + step * 22, legend, 22, 15);
    write("Higher price", NAMES + 200, legend + 12, "500 13px", FAINT);
    write("Prices are for the room, before tax", width - 222, legend + 12, "500 13px", FAINT);

    pen.textAlign = "center";
    for (const [column, night] of nights.entries()) {
      const x = NAMES + COLUMN * column;
      write(formatDay(night).slice(0, 3), x + COLUMN / 2, 18, "500 12px", FAINT);
      write(formatShortDay(night), x + COLUMN / 2, 36, "700 13px", INK);
      for (const [row, { prices }] of rows.entries()) {
        const [price, y] = [prices[column], HEAD + ROW * row];
        const step = Math.floor(
          (((price?.minor ?? 0) - lowest) * heat.length) / (highest - lowest + 1),
        );
        fill(price ? (heat[step] ?? "white") : TAKEN, x + 1, y + 1, COLUMN - 2, ROW - 2);
        if (price) write(formatPrice(price), x + COLUMN / 2, y + 23, "700 14px", INK);
        else write("Taken", x + COLUMN / 2, y + 22, "500 12px", "#dedbd5");
      }
    }
  });
}
