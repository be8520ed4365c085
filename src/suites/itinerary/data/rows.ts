// A table's row as what it stands for. Cities stay as the row spells them.
import type { Day } from "../../../engine/dates.ts";
import { folded, listed } from "../../../engine/words.ts";
import { BadCell, type Row } from "./csv.ts";
import type { tables } from "./layout.ts";
import {
  type Attraction,
  type Cents,
  type Flight,
  type Lodging,
  type Restaurant,
  type RoomType,
  roomTypes,
} from "./model.ts";

type RowOf<Name extends keyof typeof tables> = Row<(typeof tables)[Name]["columns"][number]>;

function centsOf(amount: number): Cents {
  return Math.round(amount * 100);
}

function countIn<Column extends string>(row: Row<Column>, column: Column): number {
  const count = row.number(column);
  if (Number.isInteger(count) && count > 0) return count;
  throw new BadCell(`${column} is ${count}, which is not a whole number above 0`);
}

function roomTypeOf(text: string): RoomType {
  const type = roomTypes.find((each) => folded(each) === folded(text));
  if (type) return type;
  throw new BadCell(`room type is ${JSON.stringify(text)}, not ${listed(roomTypes, "or")}`);
}

export function lodgingIn(row: RowOf<"lodgings">): Lodging {
  return {
    name: row.text("NAME"),
    city: row.text("city"),
    roomType: roomTypeOf(row.text("room type")),
    price: centsOf(row.number("price")),
    minimumNights: countIn(row, "minimum nights"),
    sleeps: countIn(row, "maximum occupancy"),
    houseRules: row.text("house_rules"),
    rating: row.text("review rate number"),
  };
}

export function restaurantIn(row: RowOf<"restaurants">): Restaurant {
  return {
    name: row.text("Name"),
    city: row.text("City"),
    price: centsOf(row.number("Average Cost")),
    cuisines: row.text("Cuisines").split(/\s*,\s*/),
    rating: row.text("Aggregate Rating"),
  };
}

export function attractionIn(row: RowOf<"attractions">): Attraction {
  return {
    name: row.text("Name"),
    city: row.text("City"),
    latitude: row.text("Latitude"),
    longitude: row.text("Longitude"),
    address: row.text("Address"),
    phone: row.text("Phone"),
    website: row.text("Website"),
  };
}

/** `shared` lets many flights keep one copy of the same time. */
export function flightIn(
  row: RowOf<"flights">,
  date: Day,
  shared = (text: string): string => text,
): Flight {
  return {
    number: row.text("Flight Number"),
    price: centsOf(row.number("Price")),
    date,
    departs: shared(row.text("DepTime")),
    arrives: shared(row.text("ArrTime")),
    duration: shared(row.text("ActualElapsedTime")),
    miles: Math.round(row.number("Distance")),
  };
}
