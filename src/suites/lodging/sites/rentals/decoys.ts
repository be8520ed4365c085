import type { Decoy } from "../../constraints/problem.ts";
import { listedTotal } from "./catalogue.ts";

/** Takes the totals in a rental site's results at their word. */
export const byListedTotal: Decoy["misread"] = (problem) => ({
  ...problem,
  objective: { ...problem.objective, cost: (offer, trip) => listedTotal(offer, trip).minor },
});
