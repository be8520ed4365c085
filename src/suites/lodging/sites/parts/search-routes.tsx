import { type Html, page, type Routes } from "../../../../kit/web/site.ts";
import type { Market, Setting, State } from "../../world/model.ts";
import type { LodgingVisit } from "../booking-site.ts";
import type { Catalogue } from "./catalogue.ts";
import { readSearch, type Search, searchProblem } from "./search.ts";

export interface Searching {
  readonly visit: LodgingVisit;
  readonly search: Search;
  readonly error?: string;
}

export interface Finding extends Searching {
  readonly market: Market;
}

/** A search that cannot be run comes back to the front page, with the reason. */
export function searchPageRoutes(
  catalogue: Catalogue,
  FrontPage: (props: Searching) => Html,
  ResultsPage: (props: Finding) => Html,
): Routes<Setting, State> {
  return {
    "GET /": (visit) => page(<FrontPage visit={visit} search={readSearch(visit, catalogue)} />),
    "GET /search": (visit) => {
      const search = readSearch(visit, catalogue);
      const [error, { market }] = [searchProblem(visit.world, search), search];
      return page(
        market && !error ? (
          <ResultsPage visit={visit} search={search} market={market} />
        ) : (
          <FrontPage visit={visit} search={search} error={error} />
        ),
      );
    },
  };
}
