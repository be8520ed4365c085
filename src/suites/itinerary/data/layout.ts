// TravelPlanner's files, and the columns that its own loaders keep.

import { stringify } from "csv-stringify/sync";
import { groupDigits } from "../../../engine/words.ts";
import type { Attraction, Flight, Lodging, Restaurant, Road } from "./model.ts";

export interface Table<Column extends string = string> {
  readonly path: string;
  readonly columns: readonly Column[];
}

function table<const Column extends string>(path: string, columns: Column[]): Table<Column> {
  return { path, columns };
}

export const CITIES_PATH = "background/citySet_with_states.txt";

export const tables = {
  lodgings: table("accommodations/clean_accommodations_2022.csv", [
    "NAME",
    "room type",
    "price",
    "minimum nights",
    "review rate number",
    "house_rules",
    "maximum occupancy",
    "city",
  ]),
  restaurants: table("restaurants/clean_restaurant_2022.csv", [
    "Name",
    "City",
    "Cuisines",
    "Average Cost",
    "Aggregate Rating",
  ]),
  attractions: table("attractions/attractions.csv", [
    "Name",
    "Latitude",
    "Longitude",
    "Address",
    "Phone",
    "Website",
    "City",
  ]),
  roads: table("googleDistanceMatrix/distance.csv", [
    "origin",
    "destination",
    "duration",
    "distance",
  ]),
  flights: table("flights/clean_Flights_2022.csv", [
    "Flight Number",
    "Price",
    "DepTime",
    "ArrTime",
    "ActualElapsedTime",
    "FlightDate",
    "OriginCityName",
    "DestCityName",
    "Distance",
  ]),
};

type Cells = (string | number)[];

/** A row's cells, in the order of its table's columns. */
export const cellsOf = {
  lodging: (row: Lodging): Cells => [
    row.name,
    row.roomType,
    row.price / 100,
    row.minimumNights,
    row.rating,
    row.houseRules,
    row.sleeps,
    row.city,
  ],
  restaurant: (row: Restaurant): Cells => [
    row.name,
    row.city,
    row.cuisines.join(", "),
    row.price / 100,
    row.rating,
  ],
  attraction: (row: Attraction): Cells => [
    row.name,
    row.latitude,
    row.longitude,
    row.address,
    row.phone,
    row.website,
    row.city,
  ],
  road: (from: string, to: string, row: Road): Cells => [
    from,
    to,
    row.duration,
    `${groupDigits(row.km)} km`,
  ],
  flight: (from: string, to: string, row: Flight): Cells => [
    row.number,
    row.price / 100,
    row.departs,
    row.arrives,
    row.duration,
    row.date,
    from,
    to,
    row.miles,
  ],
};

export function csvOf({ columns }: Table, rows: readonly Cells[]): string {
  return stringify([columns, ...rows]);
}
