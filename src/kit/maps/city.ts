import { must } from "../../engine/errors.ts";
import { minimaBy } from "../../engine/lists.ts";
import { distance, type LatLon, type Point, project, smoothed } from "./geometry.ts";

export interface Place {
  readonly name: string;
  readonly at: Point;
}

/** A river or a railway: streets cross it only at bridges. */
export interface Barrier {
  readonly kind: "river" | "railway";
  readonly name: string;
  readonly width: number;
  readonly path: readonly Point[];
}

/** A real city's landmarks, water and parks. Its streets are invented for each seed. */
export interface City {
  readonly id: string;
  readonly name: string;
  readonly country: string;
  readonly zone: string;
  /** How far the street grid is turned (rise over run), and how far it wanders, in metres. */
  readonly grid: { readonly slopePercent: number; readonly wander: number };
  readonly station: Place;
  readonly sights: readonly Place[];
  readonly districts: readonly Place[];
  readonly parks: readonly (Place & { readonly radius: number })[];
  readonly barriers: readonly Barrier[];
  readonly seas: readonly (readonly Point[])[];
  readonly streetNames: readonly string[];
}

type Located = Readonly<Record<string, LatLon>>;

interface CitySource extends Pick<City, "id" | "name" | "country" | "zone" | "grid"> {
  readonly centre: LatLon;
  readonly station: readonly [name: string, at: LatLon];
  readonly sights: Located;
  readonly districts: Located;
  readonly parks: Readonly<Record<string, readonly [at: LatLon, radius: number]>>;
  readonly rivers?: Readonly<Record<string, readonly [width: number, ...path: LatLon[]]>>;
  readonly railways?: readonly (readonly LatLon[])[];
  readonly seas?: readonly (readonly LatLon[])[];
  /** Patterns such as "Rua {}", and comma-separated words to fill them with. */
  readonly streets: readonly [patterns: readonly string[], words: string];
}

/** Turns latitudes and longitudes into metres from the centre. */
export function defineCity(source: CitySource): City {
  const { id, name, country, zone, grid, rivers = {}, railways = [], seas = [] } = source;
  const point = (at: LatLon): Point => project(at, source.centre);
  const course = (path: readonly LatLon[]): Point[] => smoothed(path.map(point));
  const places = (located: Located): Place[] =>
    Object.entries(located).map(([name, at]) => ({ name, at: point(at) }));
  const [patterns, words] = source.streets;
  return {
    id,
    name,
    country,
    zone,
    grid,
    station: { name: source.station[0], at: point(source.station[1]) },
    sights: places(source.sights),
    districts: places(source.districts),
    parks: Object.entries(source.parks).map(([name, [at, radius]]) => ({
      name,
      at: point(at),
      radius,
    })),
    barriers: [
      ...Object.entries(rivers).map(
        ([name, [width, ...path]]): Barrier => ({ kind: "river", name, width, path: course(path) }),
      ),
      ...railways.map(
        (path): Barrier => ({ kind: "railway", name: "", width: 26, path: course(path) }),
      ),
    ],
    seas: seas.map((outline) => outline.map(point)),
    streetNames: patterns.flatMap((pattern) =>
      words.split(/,\s*/).map((word) => pattern.replace("{}", word)),
    ),
  };
}

export function districtAt(city: City, at: Point): string {
  const [nearest] = minimaBy(city.districts, (district) => distance(district.at, at));
  return must(nearest, `districts of ${city.name}`).name;
}

export function placeNamed({ station, sights, name: city }: City, name: string): Place {
  return must(
    [station, ...sights].find((place) => place.name === name),
    `${name} in ${city}`,
  );
}
