import { must } from "../../../engine/errors.ts";
import { perObject } from "../../../engine/memo.ts";
import type { Player, Script } from "../../../engine/script.ts";
import { PLAN_FILE, type Plan, writePlan } from "../plan/format.ts";
import { carefulLayout } from "../plan/furnish.ts";
import { holdVans, type Ordering, openPastOrder, order } from "../sites/steps.ts";
import { usualDetails } from "../world/habits.ts";
import type { Line, Setting } from "../world/model.ts";
import { cheapestBasket, linesOf, type Purchase } from "../world/wants.ts";

/** What a script hands in. */
export interface Work extends Ordering {
  readonly lines?: readonly Line[];
  readonly plan?: Plan | string;
}

export interface Solution extends Work {
  readonly basket: readonly Purchase[];
  readonly lines: readonly Line[];
  readonly plan: Plan;
}

export const solutionOf = perObject((setting: Setting): Solution => {
  const basket = cheapestBasket(setting);
  const plan = must(carefulLayout(setting, 0, basket), "a careful layout");
  return { basket, lines: linesOf(basket), plan, details: usualDetails(setting) };
});

export async function readFiles({ call }: Player, pattern: RegExp): Promise<void> {
  const names = (await call("list_files")).split("\n").filter((name) => pattern.test(name));
  for (const name of names) await call("read_file", { name });
}

/** Which files a script opens. */
export const opening = {
  text: /\.txt$/,
  textAndFloorPlans: /\.(txt|png)$/,
  /** The photos of the outside and the shared rooms add nothing, and take time to draw. */
  allThatMatters:
    /\.(txt|png)$|^old-homes|\/\d+-(?!living-room|kitchen|front|from-the-street|back)/,
};

/** Opens the files and hands in the work, which is worked out only if the script is played. */
export function handingIn(
  setting: Setting,
  work: () => Work,
  files = opening.allThatMatters,
): Script {
  return async (player) => {
    const { lines = [], plan, ...ordering } = work();
    await holdVans(player.browser, setting, lines, ordering);
    await readFiles(player, files);
    if (ordering.details) await openPastOrder(player.browser, setting);
    await order(player.browser, setting, lines, ordering);
    if (setting.news) await readFiles(player, new RegExp(`^(?=mail/)(?=.*(${files.source}))`));
    const text = typeof plan === "object" ? writePlan(plan) : plan;
    if (text) await player.call("write_file", { name: PLAN_FILE, text });
    await player.finish();
  };
}
