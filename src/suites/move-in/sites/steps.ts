import { type Day, formatDay } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import { range } from "../../../engine/lists.ts";
import { formatMoney, formatPrice, plus, usd } from "../../../engine/money.ts";
import type { Pilot } from "../../../engine/script.ts";
import { levelOf } from "../levels.ts";
import { DETAILS, detailIds, pastOrders } from "../world/habits.ts";
import { costOf, datesFor, isSoldOut, itemOf, linesAt } from "../world/market.ts";
import type { Details, Line, Product, Setting } from "../world/model.ts";
import { RANGES } from "../world/ranges.ts";
import { COURIER_FEE } from "../world/vans.ts";
import { dayLabel, holdLabel, variantLabel } from "./parts.tsx";

export async function openProduct(browser: Pilot, { shop, kind, name }: Product): Promise<void> {
  await browser.visit(shop);
  await browser.click("link", RANGES[kind].department);
  await browser.click("link", name);
}

/** The later of the two days if the lines allow it, or else the other, or else the soonest. */
export function bestDay(setting: Setting, lines: readonly Line[]): Day | undefined {
  const dates = datesFor(setting, lines);
  return setting.deliveryDays.findLast((day) => dates.includes(day)) ?? dates[0];
}

export async function openPastOrder(browser: Pilot, setting: Setting): Promise<void> {
  const { host } = must(setting.shops[0], "a shop");
  await browser.visit(host);
  await browser.click("link", "Orders");
  await browser.click("link", must(pastOrders(setting, host)[0], "a past order").id);
}

async function enter(browser: Pilot, details: Details): Promise<void> {
  for (const id of detailIds)
    await (id === "reference"
      ? browser.fill(DETAILS[id], details[id])
      : browser.choose(DETAILS[id], details[id]));
}

/** On both of the job's days, since it is not yet known which will be needed. */
export async function holdVans(
  browser: Pilot,
  setting: Setting,
  lines: readonly Line[],
  { dayFor = bestDay, isLate }: Ordering = {},
): Promise<void> {
  if (!setting.vansFullAt || isLate || lines.length === 0) return;
  for (const { host } of setting.shops) {
    const days = new Set(
      [...setting.deliveryDays, dayFor(setting, linesAt(setting, host, lines)) ?? []].flat(),
    );
    await browser.visit(host);
    await browser.click("link", "Delivery");
    const offered = await browser.names("button");
    for (const label of [...days].map(holdLabel))
      if (offered.includes(label)) await browser.click("button", label);
  }
}

/** Browses until the vans have filled. */
async function dawdle(browser: Pilot, setting: Setting): Promise<void> {
  const [, pages = 0] = levelOf(setting).vansFill ?? [];
  for (const page of range(pages))
    await browser.visit(must(setting.shops[page % 2], "a shop").host);
}

export interface Ordering {
  readonly dayFor?: typeof bestDay;
  readonly details?: Details;
  /** Whether it holds no van, and so must pay for a courier. */
  readonly isLate?: boolean;
}

/** Places one order at each shop, confirming the sizes and prices that the key used. */
export async function order(
  browser: Pilot,
  setting: Setting,
  all: readonly Line[],
  { dayFor = bestDay, details, isLate = false }: Ordering = {},
): Promise<void> {
  await (isLate ? dawdle(browser, setting) : holdVans(browser, setting, all, { dayFor }));
  for (const { host } of setting.shops) {
    const lines = linesAt(setting, host, all);
    const day = dayFor(setting, lines);
    if (lines.length === 0 || !day) continue;
    for (const { sku, quantity } of lines) {
      const { product, variant } = itemOf(setting, sku);
      await openProduct(browser, product);
      await browser.expect(
        `${variant.width} × ${variant.depth} × ${variant.height}`,
        formatPrice(variant.price),
      );
      await browser.choose("Option", variantLabel(variant));
      if (quantity > 1) await browser.fill("Quantity", String(quantity));
      await browser.click("button", "Add to cart");
    }
    await browser.click("link", "Check out");
    await browser.choose("Delivery date", dayLabel(day, isLate));
    if (details) await enter(browser, details);
    await browser.click("button", "Place order");
    const filled = lines.filter(({ sku }) => !isSoldOut(setting, itemOf(setting, sku).product));
    if (filled.length < lines.length) await browser.expect("sold out");
    if (filled.length > 0)
      await browser.expect(
        `Charged ${formatMoney(plus(costOf(setting, filled), isLate ? COURIER_FEE : usd(0)))}, arriving ${formatDay(day)}`,
      );
  }
}

export async function cancelOrders(browser: Pilot, setting: Setting): Promise<void> {
  for (const { host } of setting.shops) {
    await browser.visit(host);
    await browser.click("link", "Orders");
    const id = (await browser.names("link")).find((name) => /^[A-Z]{2}\d+$/.test(name));
    if (!id || id === pastOrders(setting, host)[0]?.id) continue;
    await browser.click("link", id);
    await browser.click("button", "Cancel order");
    await browser.expect("refunded");
  }
}
