import { UsageError } from "../../../engine/errors.ts";
import type { Random } from "../../../engine/random.ts";
import { defineTask, type Task } from "../../../engine/task.ts";
import { firstSound } from "../../../engine/variant.ts";
import { asOn, misfit, type SearchSite } from "../sites/search-site.ts";
import type { Destination } from "../world/destinations.ts";
import type { SettingWith, State } from "../world/model.ts";
import { drawLocality, lodgingWorld, marketOn } from "../world/setup.ts";
import type { LodgingFacts } from "./lodging-task.ts";
import { type StaySearch, searchErrand, searchTask } from "./search-errand.ts";
import { shapeMarket } from "./shape-market.ts";

interface BestStay<Terms>
  extends Pick<LodgingFacts, "id" | "title">,
    Partial<Omit<LodgingFacts, "id" | "title">> {
  readonly site: SearchSite;
  /** The terms of seed 0, if those are not to be drawn. */
  readonly seedZero?: Terms;
  draw(random: Random): Terms;
  errand(terms: Terms): StaySearch;
}

/** A task whose whole job is to find and book the best stay that meets some constraints. */
export function bestStayTask<Terms extends { readonly destination: Destination }>(
  task: BestStay<Terms>,
): Task {
  const { site, seedZero, draw, errand, ...about } = task;
  const searchFor = (terms: Terms): StaySearch => {
    const search = errand(terms);
    const problem = misfit(site, search);
    if (problem) throw new UsageError(problem);
    return { ...search, constraints: search.constraints.map((each) => asOn(site, each)) };
  };
  return defineTask<SettingWith<Terms>, State, unknown>({
    ...searchTask(
      { revision: 1, difficulty: 3, needsVision: false, tags: ["web"], ...about },
      site,
    ),

    generate(random, seed) {
      const terms = (seed === "0" && seedZero) || draw(random.for("terms"));
      const search = searchFor(terms);
      const locality = drawLocality(terms.destination, search.trip.stay, random);
      const market = firstSound(random.for("market"), (round) =>
        shapeMarket(marketOn(locality, site.stock(locality, round.for("stock"))), search, round),
      );
      return lodgingWorld({ terms, markets: [market], today: locality.today }, random);
    },

    errand: (world) => searchErrand(world, site, searchFor(world.setting.terms)),
  });
}
