import type { LatLon } from "../../../kit/maps/geometry.ts";

export interface City {
  readonly name: string;
  readonly state: string;
  readonly at: LatLon;
  /** Has a large airport. */
  readonly isHub: boolean;
  readonly index: number;
}

// Each city's latitude and longitude. A star marks a hub.
const atlas = {
  Arizona: `*Phoenix 33.45 -112.07, Tucson 32.22 -110.97, Flagstaff 35.20 -111.65,
    Yuma 32.69 -114.63, Prescott 34.54 -112.47`,
  California: `*Los Angeles 34.05 -118.24, *San Francisco 37.77 -122.42, *San Diego 32.72 -117.16,
    Sacramento 38.58 -121.49, Fresno 36.74 -119.79, Santa Barbara 34.42 -119.70`,
  Colorado: `*Denver 39.74 -104.99, Colorado Springs 38.83 -104.82, Grand Junction 39.06 -108.55,
    Durango 37.28 -107.88, Fort Collins 40.59 -105.08`,
  Florida: `*Miami 25.76 -80.19, *Orlando 28.54 -81.38, *Tampa 27.95 -82.46,
    Jacksonville 30.33 -81.66, Tallahassee 30.44 -84.28, Pensacola 30.42 -87.22`,
  Georgia: `*Atlanta 33.75 -84.39, Savannah 32.08 -81.09, Augusta 33.47 -81.97, Macon 32.84 -83.63,
    Valdosta 30.83 -83.28`,
  Illinois: `*Chicago 41.88 -87.63, Peoria 40.69 -89.59, Rockford 42.27 -89.09,
    Champaign 40.12 -88.24, Moline 41.51 -90.52`,
  Michigan: `*Detroit 42.33 -83.05, Grand Rapids 42.96 -85.67, Lansing 42.73 -84.56,
    Kalamazoo 42.29 -85.59, Traverse City 44.76 -85.62`,
  Minnesota: `*Minneapolis 44.98 -93.27, Duluth 46.79 -92.10, Bemidji 47.47 -94.88,
    Brainerd 46.36 -94.20, Mankato 44.16 -94.00`,
  Missouri: `*St. Louis 38.63 -90.20, *Kansas City 39.10 -94.58, Springfield 37.21 -93.29,
    Joplin 37.08 -94.51, Cape Girardeau 37.31 -89.52`,
  "North Carolina": `*Charlotte 35.23 -80.84, *Raleigh 35.78 -78.64, Asheville 35.60 -82.55,
    Greensboro 36.07 -79.79, Wilmington 34.23 -77.94`,
  Ohio: `*Cleveland 41.50 -81.69, *Columbus 39.96 -83.00, *Cincinnati 39.10 -84.51,
    Toledo 41.65 -83.54, Akron 41.08 -81.52, Dayton 39.76 -84.19`,
  Oregon: `*Portland 45.52 -122.68, Eugene 44.05 -123.09, Medford 42.33 -122.87, Bend 44.06 -121.31,
    Pendleton 45.67 -118.79`,
  Pennsylvania: `*Philadelphia 39.95 -75.17, *Pittsburgh 40.44 -80.00, Harrisburg 40.27 -76.88,
    Erie 42.13 -80.09, Scranton 41.41 -75.66, Allentown 40.61 -75.49`,
  Tennessee: `*Nashville 36.16 -86.78, *Memphis 35.15 -90.05, Knoxville 35.96 -83.92,
    Chattanooga 35.05 -85.31, Johnson City 36.31 -82.35`,
  Texas: `*Houston 29.76 -95.37, *Dallas 32.78 -96.80, *Austin 30.27 -97.74,
    San Antonio 29.42 -98.49, El Paso 31.76 -106.49, Amarillo 35.22 -101.83,
    Corpus Christi 27.80 -97.40`,
  Utah: `*Salt Lake City 40.76 -111.89, Provo 40.23 -111.66, Moab 38.57 -109.55,
    Cedar City 37.68 -113.06, Vernal 40.46 -109.53`,
  Virginia: `*Richmond 37.54 -77.44, *Norfolk 36.85 -76.29, Roanoke 37.27 -79.94,
    Charlottesville 38.03 -78.48, Lynchburg 37.41 -79.14`,
  Washington: `*Seattle 47.61 -122.33, Spokane 47.66 -117.43, Yakima 46.60 -120.51,
    Bellingham 48.75 -122.48, Walla Walla 46.06 -118.34`,
};

export const cities: ReadonlyMap<string, City> = new Map(
  Object.entries(atlas)
    .flatMap(([state, text]) =>
      [...text.matchAll(/(\*?)([A-Z][A-Za-z. ]+) ([\d.]+) (-[\d.]+)/g)].map(
        ([, star, name = "", latitude, longitude]) => ({
          name,
          state,
          at: [Number(latitude), Number(longitude)] as const,
          isHub: star === "*",
        }),
      ),
    )
    .map((city, index) => [city.name, { ...city, index }]),
);
