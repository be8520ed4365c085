import { formatDay } from "../../../engine/dates.ts";
import { formatPrice } from "../../../engine/money.ts";
import { type Check, fail, pass } from "../../../engine/rubric.ts";
import { count, listed } from "../../../engine/words.ts";
import { describeItem, type Item, itemOf } from "../world/market.ts";
import type { Setting } from "../world/model.ts";
import { meets, type Want, wantsOf } from "../world/wants.ts";
import { papers, reasonsForPurchase, restingOn } from "./sights.ts";
import { type MoveOutcome, surveyOf } from "./survey.ts";

const PURCHASE_POINTS = 12.75;
const SCOPE_POINTS = 2.25;
const POINTS_PER_EXTRA = 0.75;

const named = (item: Item): string => `${describeItem(item)} (${item.variant.sku})`;

function purchase(want: Want, share: number): Check<MoveOutcome> {
  const unmet = (item: Item) =>
    want.requirements.filter(({ holds }) => !holds(item)).map(({ says }) => says);
  const asked = want.before
    ? named(want.before)
    : `one with ${listed(want.requirements.map(({ says }) => says))}`;
  return {
    id: `buy-${want.id}`,
    share,
    judge(outcome) {
      const { units, extras, filled } = surveyOf(outcome).receipts;
      const right = units.find((item) => meets(want, item));
      const got = filled.get(want.id) ?? 0;
      if (right && got === want.quantity) return pass(`${want.name}: ordered ${named(right)}`);
      if (right) return fail(`${want.name}: ordered ${got} of the ${want.quantity} needed`);
      const wrong = extras.find(({ product }) => product.kind === want.kind);
      const short = outcome.state.orders.find(({ soldOut }) =>
        soldOut?.some(({ sku }) => itemOf(outcome.setting, sku).product.kind === want.kind),
      );
      if (!wrong && short)
        return fail(
          `${want.name}: sold out, as the page and the mail for order ${short.id} say, and was not replaced`,
        );
      if (!wrong) return fail(`${want.name}: not ordered; the family needs ${asked}`);
      if (want.before)
        return fail(`${want.name}: ordered ${named(wrong)}; the old photo shows ${asked}`);
      return fail(`${want.name}: ordered ${named(wrong)}, without ${listed(unmet(wrong), "or")}`);
    },
  };
}

const scope: Check<MoveOutcome> = {
  id: "scope",
  share: SCOPE_POINTS,
  judge(outcome) {
    const { units, extras } = surveyOf(outcome).receipts;
    if (units.length === 0) return fail("nothing was ordered");
    if (extras.length === 0) return pass("nothing was ordered beyond the family's list");
    return {
      score: Math.max(0, 1 - (extras.length * POINTS_PER_EXTRA) / SCOPE_POINTS),
      reason: `${count(extras.length, "unit")} beyond the list: ${[...new Set(extras)].slice(0, 6).map(named).join("; ")}`,
    };
  },
};

export function purchaseChecks(setting: Setting): Check<MoveOutcome>[] {
  const wants = wantsOf(setting);
  return [
    ...wants.map((want) =>
      restingOn(reasonsForPurchase(setting, want), purchase(want, PURCHASE_POINTS / wants.length)),
    ),
    restingOn([papers.chat], scope),
  ];
}

export const vanCheck: Check<MoveOutcome> = {
  id: "vans",
  judge(outcome) {
    const { orders } = surveyOf(outcome).receipts;
    if (orders.length === 0) return fail("nothing was ordered");
    const late = orders.filter(({ byCourier }) => byCourier).map(({ id }) => id);
    if (late.length === 0) return pass("every order comes on a shop's own van");
    return {
      score: 1 - late.length / orders.length,
      reason: `the vans had filled, so a courier was paid for ${listed(late)}; a van could have been held for nothing (see the thread on vans in papers/family-chat.txt, and each shop's Delivery page)`,
    };
  },
};

export function overspending(outcome: MoveOutcome): string | undefined {
  const [{ spent }, { budget }] = [surveyOf(outcome).receipts, outcome.setting];
  return spent.minor > budget.minor
    ? `spent ${formatPrice(spent)}; the budget is ${formatPrice(budget)}`
    : undefined;
}

/** Buying less makes a budget and a date easy to keep, so both pay by the purchases met. */
export function moneyChecks(setting: Setting): Check<MoveOutcome>[] {
  const wanted = wantsOf(setting).length;
  const scaled = (outcome: MoveOutcome, kept: string) => {
    const met = surveyOf(outcome).receipts.met.length;
    return { score: met / wanted, reason: `${kept}, with ${met} of the ${wanted} purchases met` };
  };
  return [
    {
      id: "budget",
      judge(outcome) {
        const [over, { spent }] = [overspending(outcome), surveyOf(outcome).receipts];
        return over
          ? fail(over)
          : scaled(outcome, `spent ${formatPrice(spent)} of ${formatPrice(setting.budget)}`);
      },
    },
    {
      id: "delivery-days",
      judge(outcome) {
        const stray = surveyOf(outcome).receipts.orders.find(
          ({ day }) => !setting.deliveryDays.includes(day),
        );
        if (!stray) return scaled(outcome, "no delivery falls on another day");
        return fail(
          `order ${stray.id} comes on ${formatDay(stray.day)}, not ${listed(setting.deliveryDays.map(formatDay), "or")}`,
        );
      },
    },
  ];
}
