// A database small enough to work out by hand, and a valid plan on it.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { variantOf } from "../../src/engine/variant.ts";
import { multiCity } from "../../src/suites/itinerary/tasks/multi-city.ts";
import { played, tempFolder } from "../support/helpers.ts";

const sights = (city, names) =>
  names.map((name) => `${name},41.5,-81.6,"1 Main St, ${city}",555-0100,https://a.test,${city}`);

export const files = {
  "background/citySet_with_states.txt":
    "Duluth\tMinnesota\nToledo\tOhio\nAkron\tOhio\nErie\tPennsylvania",
  "accommodations/clean_accommodations_2022.csv": `,NAME,room type,price,minimum nights,review rate number,house_rules,maximum occupancy,city
0,"Loft, with a view",Entire home/apt,200.0,2.0,4.0,No parties,3,Toledo
1,Cat-free Cabin,Entire home/apt,90.0,1.0,4.0,No smoking & No pets,3,Toledo
2,Long Let,Entire home/apt,50.0,7.0,4.0,No parties,3,Toledo
3,Bunks,Shared room,20.0,1.0,3.0,No parties,3,Toledo
4,Ruleless Rooms,Private room,10.0,1.0,3.0,,3,Toledo
5,"Inn at the
Locks",Private room,80.0,1.0,5.0,No visitors,2,Akron
6,Palace,Entire home/apt,1500.0,1.0,5.0,No visitors,8,Akron
7,Lake House,Entire home/apt,100.0,1.0,5.0,No visitors,4,Erie
`,
  "restaurants/clean_restaurant_2022.csv": `,Name,City,Cuisines,Average Cost,Aggregate Rating
0,Café Ora,Toledo,"Cafe, Bakery",10,4.1
1,Nino's,Toledo,"Pizza, Italian",20,4.2
2,Eat at Joe's,Toledo,American,30,3.9
3,Wok One,Akron,Chinese,15,4.0
4,Soup (Downtown),Akron,Cafe,12,4.0
5,Pie Hole,Akron,Pizza,13,4.0
6,Pasta Casa,Duluth,Italian,5,4.0
7,Lake Grill,Erie,American,9,4.0
`,
  "attractions/attractions.csv": [
    "Name,Latitude,Longitude,Address,Phone,Website,City",
    ...sights("Toledo", ["Glass Museum", "River Walk"]),
    ...sights("Akron", ["Blimp Hall"]),
    ...sights("Erie", ["Lighthouse"]),
  ].join("\n"),
  "googleDistanceMatrix/distance.csv": `origin,destination,cost,duration,distance
Duluth,Toledo,,11 hours 2 mins,"1,139 km"
Toledo,Akron,,2 hours 1 min,219.6 km
Akron,Duluth,,13 hours 5 mins,"1,350 km"
Toledo,Duluth,,11 hours 2 mins,"1,139 km"
Duluth,Akron,,1 day 1 hour,"2,500 km"
Akron,Toledo,,,
Akron,Toledo,,2 hours 1 min,219 km
`,
  "flights/clean_Flights_2022.csv": `Flight Number,Price,DepTime,ArrTime,ActualElapsedTime,FlightDate,OriginCityName,DestCityName,Distance
F100,150,08:00,10:00,2 hours 0 minutes,2022-03-17,Duluth,Toledo,540.0
F101,15,08:00,10:00,2 hours 0 minutes,2022-03-18,Duluth,Toledo,540.0
`,
};

export const query = {
  org: "Duluth",
  dest: "Ohio",
  days: 5,
  visiting_city_number: 2,
  date: ["2022-03-17", "2022-03-18", "2022-03-19", "2022-03-20", "2022-03-21"],
  people_number: 3,
  local_constraint: {
    "house rule": "pets",
    cuisine: ["Italian", "Chinese"],
    "room type": "not shared room",
    transportation: "no flight",
  },
  budget: 1_200,
  query: "Five days in Ohio.",
};

/** Driving 56 + 10 + 67, meals 3 × 100, Toledo 2 × 200, and Akron 2 × 80 for two rooms. */
export const COST = 1_153;

const day = (number, current_city, rest) => ({
  day: number,
  current_city,
  transportation: current_city.startsWith("from") ? `Self-driving, ${current_city}` : "-",
  ...{ breakfast: "-", lunch: "-", dinner: "-", attraction: "-", accommodation: "-" },
  ...rest,
});
const [loft, inn] = ["Loft, with a view, Toledo", "Inn at the Locks, Akron"];

const plan = [
  day(1, "from Duluth to Toledo", { accommodation: loft }),
  day(2, "Toledo", {
    breakfast: "Café Ora, Toledo",
    lunch: "Nino's, Toledo",
    dinner: "Eat at Joe's, Toledo",
    attraction: "Glass Museum, Toledo;",
    accommodation: loft,
  }),
  day(3, "from Toledo to Akron", { accommodation: inn }),
  day(4, "Akron", {
    breakfast: "Soup (Downtown), Akron",
    lunch: "Pie Hole, Akron",
    dinner: "Wok One, Akron",
    attraction: "Blimp Hall, Akron;",
    accommodation: inn,
  }),
  day(5, "from Akron to Duluth"),
];

/** The valid plan, with changes by day number. */
export const planWith = (changes = {}) => plan.map((each) => ({ ...each, ...changes[each.day] }));

export const jsonLines = (items) => items.map((item) => `${JSON.stringify(item)}\n`).join("");

/** A folder with the database and `queries.jsonl`. A change of `undefined` leaves a file out. */
export function dataFolder(changes = {}) {
  const folder = tempFolder();
  const all = { ...files, "queries.jsonl": jsonLines([query]), ...changes };
  for (const [name, content] of Object.entries(all)) {
    if (content === undefined) continue;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** The variant for the query, with changes. */
export async function tiny(changes = {}) {
  const data = dataFolder({ "queries.jsonl": jsonLines([{ ...query, ...changes }]) });
  const task = await multiCity.withOptions({ data, queries: join(data, "queries.jsonl") });
  return variantOf(task, "0");
}

/** Every search behind the valid plan, as a tool and its arguments. */
export const lookups = [
  ...["accommodations", "restaurants", "attractions"].flatMap((kind) =>
    ["Toledo", "Akron", "Duluth"].map((city) => [`search_${kind}`, { city }]),
  ),
  ...[
    ["Duluth", "Toledo"],
    ["Toledo", "Akron"],
    ["Akron", "Duluth"],
  ].map(([origin, destination]) => ["search_driving_distance", { origin, destination }]),
];
export const SEARCHED = [...new Set(lookups.map(([tool]) => tool))];

export const withTools = (plan, tool_called = SEARCHED) => JSON.stringify({ plan, tool_called });

export const handIn = (variant, text, calls = lookups) =>
  played(variant, async ({ call }) => {
    for (const [tool, args] of calls) await call(tool, args);
    await call("write_file", { name: "/app/output/itinerary.json", text });
  });

export const graded = async (changes, queryChanges) =>
  handIn(await tiny(queryChanges), withTools(planWith(changes)));

export const nights = (accommodation, days = [1, 2]) =>
  Object.fromEntries(days.map((day) => [day, { accommodation }]));
