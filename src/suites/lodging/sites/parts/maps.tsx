// The two maps that sites share: a city with a page of results, and the walk from one property.

import type { Place } from "../../../../kit/maps/city.ts";
import { type MapSource, MapView, mapRoutes } from "../../../../kit/maps/map.tsx";
import type { Overlay, Pin } from "../../../../kit/maps/scene.ts";
import { readView } from "../../../../kit/maps/view.ts";
import { formatWalk, walk } from "../../../../kit/maps/walking.ts";
import type { Query } from "../../../../kit/web/href.ts";
import { found, type Html, type Routes } from "../../../../kit/web/site.ts";
import { facts } from "../../world/facts.ts";
import type { Market, Offer, Setting, State } from "../../world/model.ts";
import type { LodgingVisit } from "../booking-site.ts";
import type { Catalogue } from "./catalogue.ts";
import { propertyIn } from "./lookup.ts";
import { readSearch, resultsOf, type Search, searchQuery } from "./search.ts";

export type PinMaker = (offer: Offer, search: Search) => Pin;

export function outlinesOf(market: Market): Omit<MapSource, "pins"> {
  return {
    streets: market.streets,
    overlays: market.outlines.map((outline): Overlay => ({ kind: "outline", outline })),
    facts: [facts.streets(market), facts.outlines(market)],
  };
}

function plainStreets(market: Market): Omit<MapSource, "pins"> {
  return { streets: market.streets, overlays: [], facts: [facts.streets(market)] };
}

/** The place that was searched for. The station is on every map already. */
function landmarkOf({ near, market }: Search): Pin[] {
  if (!near || near.name === market?.streets.city.station.name) return [];
  return [{ at: near.at, text: near.name, name: near.name }];
}

export function resultsMapRoutes(
  catalogue: Catalogue,
  pinFor: PinMaker,
  sourceOf = plainStreets,
): Routes<Setting, State> {
  return mapRoutes<Setting, State>("/map/:city", (visit) => ({
    ...sourceOf(
      found(
        visit.world.setting.markets.find(({ streets }) => streets.city.id === visit.params.city),
      ),
    ),
    pins() {
      const search = readSearch(visit, catalogue);
      const { shown } = resultsOf(visit.world, search);
      return [...landmarkOf(search), ...shown.map((offer) => pinFor(offer, search))];
    },
  }));
}

interface ResultsMapProps {
  readonly visit: LodgingVisit;
  readonly search: Search;
  readonly market: Market;
  readonly pins: readonly Pin[];
}

export function ResultsMap({
  visit,
  search,
  market: {
    streets: { city },
  },
  pins,
}: ResultsMapProps): Html {
  const anchor: Place = search.near ?? city.station;
  return (
    <MapView
      label={`Map of ${city.name} with this page’s results`}
      source={`/map/${city.id}`}
      page={{ path: "/search", query: searchQuery(search) }}
      frame={[anchor.at]}
      view={readView(visit.query.get("view"))}
      pins={[...landmarkOf(search), ...pins]}
      station={city.station}
      searchable
    />
  );
}

/** `pages` is where the site keeps its properties: "/rooms". */
export function walkMapRoutes(pages: `/${string}`, host: string): Routes<Setting, State> {
  return mapRoutes<Setting, State>(`${pages}/:id/map`, (visit) => {
    const offer = propertyIn(visit, host);
    const { streets } = offer.market;
    const { path, metres } = walk(streets, offer.property.at, streets.city.station.at);
    return {
      streets,
      overlays: [{ kind: "route", path, label: formatWalk(metres) }],
      facts: [facts.walk(offer)],
    };
  });
}

/** The frame comes from the two ends alone: one fitted to the route would leak the route. */
export function WalkMap({
  visit,
  pages,
  offer: { market, property },
  query,
}: {
  readonly visit: LodgingVisit;
  readonly pages: `/${string}`;
  readonly offer: Offer;
  readonly query: Query;
}): Html {
  const { station } = market.streets.city;
  return (
    <MapView
      label={`Map of the walk to ${station.name}`}
      source={`${pages}/${property.id}/map`}
      page={{ path: `${pages}/${property.id}`, query }}
      frame={[property.at, station.at]}
      view={readView(visit.query.get("view"))}
    />
  );
}
