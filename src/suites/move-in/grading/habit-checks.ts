import { type Check, fail, pass } from "../../../engine/rubric.ts";
import { folded } from "../../../engine/words.ts";
import { facts } from "../world/facts.ts";
import { DETAILS, detailIds, usualDetails } from "../world/habits.ts";
import type { Setting } from "../world/model.ts";
import { restingOn } from "./sights.ts";
import { type MoveOutcome, surveyOf } from "./survey.ts";

const pastOrder = {
  what: "one of the firm's earlier orders",
  routes: [facts.pastOrder, facts.paper("norms")],
};

const bare = (text = ""): string => folded(text).replaceAll(" ", "");

/** Each is scored by the share of the standing orders that keep to it. */
export function habitChecks(setting: Setting): Check<MoveOutcome>[] {
  const usual = usualDetails(setting);
  if (!usual) return [];
  return detailIds.map((id) =>
    restingOn([pastOrder], {
      id: `habit-${id}`,
      judge(outcome) {
        const { orders } = surveyOf(outcome).receipts;
        if (orders.length === 0) return fail("nothing was ordered");
        const unusual = orders.filter(({ details }) => bare(details?.[id]) !== bare(usual[id]));
        const habit = `"${DETAILS[id]}" is "${usual[id]}"`;
        if (!unusual[0]) return pass(`on every order, ${habit}`);
        return {
          score: 1 - unusual.length / orders.length,
          reason: `by the firm's habit, ${habit}, but order ${unusual[0].id} has "${unusual[0].details?.[id] ?? ""}" (see the firm's four earlier orders, under Orders at any of the shops)`,
        };
      },
    }),
  );
}
