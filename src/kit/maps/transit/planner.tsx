import type { Site } from "../../../engine/site.ts";
import { textField } from "../../web/fields.ts";
import { defineSite, page, type Visit } from "../../web/site.ts";
import { mapRoutes } from "../map.tsx";
import { routerOf } from "./journeys.ts";
import { type Atlas, type Destination, lookUp } from "./places.ts";
import { type Enquiry, PLANNER, PlannerPage, pinsOf } from "./planner-page.tsx";

/** Logged when the planner shows the journey between two places, in either direction. */
export function journeyFact(from: string, to: string): string {
  return `journey ${[from, to].sort().join(" – ")}`;
}

/** A map site that plans journeys by public transit. */
export function journeyPlanner<Setting, State>(
  atlasOf: (setting: Setting) => Atlas,
): Site<Setting, State> {
  const enquiryOf = (visit: Visit<Setting, State>): Enquiry => {
    const atlas = atlasOf(visit.world.setting);
    const [from, to] = [textField(visit.query, "from"), textField(visit.query, "to")];
    const [start, end] = [from, to].map((typed) => (typed ? lookUp(atlas, typed) : undefined));
    const journey =
      isSettled(start) && isSettled(end)
        ? routerOf(atlas.streets, atlas.network).journey(start.at, end.at)
        : undefined;
    const browsing = atlas.places.find(({ kind }) => kind === visit.query.get("show"))?.kind;
    return { request: visit, atlas, typed: { from, to }, from: start, to: end, journey, browsing };
  };
  return defineSite<Setting, State>({
    ...PLANNER,
    problem: (visit, message) => <PlannerPage enquiry={enquiryOf(visit)} problem={message} />,
    routes: {
      "GET /": (visit) => {
        const enquiry = enquiryOf(visit);
        const { from, to } = enquiry;
        if (isSettled(from) && isSettled(to)) visit.world.show(journeyFact(from.name, to.name));
        return page(<PlannerPage enquiry={enquiry} />);
      },
      ...mapRoutes<Setting, State>("/map", (visit) => {
        const enquiry = enquiryOf(visit);
        const { atlas, journey } = enquiry;
        return {
          streets: atlas.streets,
          overlays: [],
          transit: { network: atlas.network, journey },
          facts: [],
          pins: () => pinsOf(enquiry),
        };
      }),
    },
  });
}

function isSettled(found: Enquiry["from"]): found is Destination {
  return found !== undefined && !Array.isArray(found);
}
