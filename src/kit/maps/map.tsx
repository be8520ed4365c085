import type { Reply } from "../../engine/site.ts";
import { href, type Query } from "../web/href.ts";
import { found, type Html, type Routes, type Visit } from "../web/site.ts";
import type { Place } from "./city.ts";
import type { Point } from "./geometry.ts";
import { type Pin, type Scene, STILL_SIZE, stillPicture, tilePicture } from "./scene.ts";
import {
  boxOf,
  formatBox,
  formatView,
  MAX_ZOOM,
  MIN_ZOOM,
  metresPerPixel,
  readView,
  type View,
  viewAround,
} from "./view.ts";

/** What a map's pictures show. */
export interface MapSource extends Scene {
  /** Logged as shown when any of its pictures is fetched. */
  readonly facts: readonly string[];
  pins?(): readonly Pin[];
}

/** The routes behind a `MapView` whose `source` matches `pattern`. */
export function mapRoutes<Setting, State>(
  pattern: `/${string}`,
  sourceOf: (visit: Visit<Setting, State>) => MapSource,
): Routes<Setting, State> {
  return {
    [`GET ${pattern}/:zoom{1[2-8]}/:column{-?[0-9][0-9]?[0-9]?}/:row{-?[0-9][0-9]?[0-9]?}`]: (
      visit: Visit<Setting, State>,
    ): Reply => {
      const source = sourceOf(visit);
      const { zoom, column, row } = visit.params;
      visit.world.show(...source.facts);
      return {
        kind: "picture",
        picture: tilePicture(source, Number(zoom), Number(column), Number(row)),
      };
    },
    [`GET ${pattern}`]: (visit: Visit<Setting, State>): Reply => {
      const source = sourceOf(visit);
      const view = found(readView(visit.query.get("view")));
      visit.world.show(...source.facts);
      return { kind: "picture", picture: stillPicture(source, view, source.pins?.() ?? []) };
    },
  };
}

/** What the map's script reads from the page. */
export interface MapData {
  readonly tiles: string;
  readonly frame: readonly Point[];
  readonly view: View | undefined;
  readonly pins: readonly Pin[];
  readonly station: Place | undefined;
  readonly searchArea: string | undefined;
}

interface MapViewProps {
  readonly label: string;
  /** The path given to `mapRoutes`. */
  readonly source: string;
  /** The page that the map is on. Its still picture gets the same query. */
  readonly page: { readonly path: string; readonly query: Query };
  /** Sent with each tile, for a map that draws what the page asked for. */
  readonly tileQuery?: Query;
  /** Places to show at first, with the pins, unless the visitor has moved to `view`. */
  readonly frame: readonly Point[];
  readonly view: View | undefined;
  readonly pins?: readonly Pin[];
  /** Pins keep clear of its name. */
  readonly station?: Place;
  /** Offers to repeat the page's search with an `area` parameter. */
  readonly searchable?: boolean;
}

/** Leaflet where scripts run. Elsewhere, a still picture with links that pan and zoom. */
export function MapView({
  label,
  source,
  page,
  tileQuery,
  frame,
  view,
  pins = [],
  station,
  searchable,
}: MapViewProps): Html {
  const shown = view ?? viewAround(frame, STILL_SIZE, pins);
  const inArea = (area: Query): string =>
    href(page.path, { ...page.query, page: undefined, ...area });
  const data: MapData = {
    tiles: href(`${source}/{z}/{x}/{y}`, tileQuery),
    frame,
    view,
    pins,
    station,
    searchArea: searchable ? inArea({ area: undefined }) : undefined,
  };
  return (
    <section class="map" data-widget="map" aria-label={label}>
      <script type="application/json">{JSON.stringify(data)}</script>
      <noscript>
        <img src={href(source, { ...page.query, view: formatView(shown) })} alt={label} />
        <p>
          {movesFrom(shown).map(([name, next]) => (
            <a href={href(page.path, { ...page.query, view: formatView(next) })}>{name}</a>
          ))}
          {searchable && (
            <a
              href={inArea({ area: formatBox(boxOf(shown, STILL_SIZE)), view: formatView(shown) })}
            >
              Search this area
            </a>
          )}
        </p>
      </noscript>
    </section>
  );
}

function movesFrom({ centre, zoom }: View): [string, View][] {
  const step = 220 * metresPerPixel(zoom);
  const pan = (east: number, north: number): View => ({
    centre: [centre[0] + east * step, centre[1] + north * step],
    zoom,
  });
  const moves: [string, View][] = [
    ["Zoom in", { centre, zoom: zoom + 1 }],
    ["Zoom out", { centre, zoom: zoom - 1 }],
    ["Pan north", pan(0, 1)],
    ["Pan south", pan(0, -1)],
    ["Pan west", pan(-1, 0)],
    ["Pan east", pan(1, 0)],
  ];
  return moves.filter(([, next]) => next.zoom >= MIN_ZOOM && next.zoom <= MAX_ZOOM);
}
