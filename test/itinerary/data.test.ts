import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadDatabase } from "../../src/suites/itinerary/data/load.ts";
import { readText, streamText } from "../../src/suites/itinerary/data/text-file.ts";
import { readQueries } from "../../src/suites/itinerary/travelplanner/files.ts";
import { dataFolder, files, jsonLines, query, tiny } from "./support.ts";

const RESTAURANTS = "restaurants/clean_restaurant_2022.csv";
const FLIGHTS = "flights/clean_Flights_2022.csv";
const restaurants = files[RESTAURANTS];
const load = (changes) => loadDatabase(dataFolder(changes));

test("rows are read as TravelPlanner reads them", async () => {
  const database = await load();
  expect(database.lodgings("Toledo").map(({ name }) => name)).not.toContain("Ruleless Rooms");
  expect(database.lodgings("Akron")[0]).toMatchObject({
    name: "Inn at the\nLocks",
    price: 8_000,
    sleeps: 2,
  });
  expect(database.road("Duluth", "Toledo").km).toBe(1_139);
  expect(database.road("Duluth", "Akron"), "it takes over a day").toBeUndefined();
  expect(database.road("Akron", "Toledo"), "its first row is blank").toBeUndefined();
  expect(database.flights("Duluth", "Toledo", "2022-03-18")).toMatchObject([{ number: "F101" }]);
});

test.each([
  ["a byte-order mark and CRLF", `\uFEFF${restaurants.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\uFEFF${restaurants}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${restaurants}`, "utf16le").swap16()],
  ["a title that names another encoding", `<meta charset=latin1>\n${restaurants}`],
  ["a title and empty rows", `Restaurants, 2022\n\n${restaurants}\n,,,,,\n`],
  ["a city in capitals, with a full stop", restaurants.replace("Toledo", "TOLEDO.")],
  ["a header in capitals", restaurants.replace(/.*/, (header) => header.toUpperCase())],
  [
    "semicolons, decimal commas and moved columns",
    'City;Name;Average Cost;Aggregate Rating;Cuisines\nToledo;Café Ora;"10,00";4.1;Cafe, Bakery',
  ],
])("a file with %s is the same", async (_, content) => {
  const database = await load({ [RESTAURANTS]: content });
  expect(database.restaurants("Toledo")[0]).toEqual({
    name: "Café Ora",
    city: "Toledo",
    cuisines: ["Cafe", "Bakery"],
    price: 1_000,
    rating: "4.1",
  });
});

test.each([
  [{ [FLIGHTS]: undefined }, /lacks flights\/clean_Flights_2022.csv/],
  [{ [RESTAURANTS]: restaurants.replace("Average Cost", "Cost") }, /has no column "Average Cost"/],
  [{ [RESTAURANTS]: restaurants.replace(",20,", ",cheap,") }, /row 3: Average Cost is "cheap"/],
  [{ [RESTAURANTS]: restaurants.replace("Wok One", "Wok, One") }, /row 5: it has 7 cells/],
  [
    { [RESTAURANTS]: Buffer.from(restaurants, "latin1") },
    /row 2: Name has a character that is not UTF-8/,
  ],
  [
    { "background/citySet_with_states.txt": Buffer.from("San José\tOhio", "latin1") },
    /line 1 has a/,
  ],
  [{ [FLIGHTS]: files[FLIGHTS].replace("2022-03-17", "3/4/2022") }, /FlightDate is "3\/4\/2022"/],
  [{ "background/citySet_with_states.txt": "Toledo Ohio" }, /line 1: expected a city, a tab/],
  [{ "background/citySet_with_states.txt": "\n" }, /citySet_with_states.txt lists no city\./],
  [{ "background/citySet_with_states.txt": "Ohio\tToledo" }, /lists no city that has/],
  [
    { [RESTAURANTS]: "Name;City;Cuisines;Average Cost;Aggregate Rating\nA;Akron;Tea;1.200;4" },
    /write thousands without a point/,
  ],
])("a fault in the data is named (%#)", async (changes, message) => {
  await expect(load(changes)).rejects.toThrow(message);
});

test.each(["utf8", "utf16le"])(
  "a long file in %s streams, with no character cut",
  async (encoding) => {
    const text = "é😀a".repeat(40_000);
    const path = join(dataFolder({ long: Buffer.from(`\uFEFF${text}`, encoding) }), "long");
    const pieces = [];
    for await (const piece of streamText(path)) pieces.push(piece);
    expect(pieces.length).toBeGreaterThan(1);
    expect(pieces.join("") === text).toBe(true);
  },
);

test("a file that cannot be read is named", async () => {
  const folder = dataFolder();
  await expect(readText(join(folder, "absent"))).rejects.toThrow(/absent is missing/);
  await expect(readText(folder)).rejects.toThrow(`Cannot read ${folder}`);
});

const tablePaths = Object.keys(files).filter((path) => path.endsWith(".csv"));

describe.each(tablePaths)("%s", (path) => {
  const [header] = files[path].split("\n");
  test.each([
    ["only a header", `${header}\n`],
    ["only empty rows", `${header}\n,,,\n\n`],
    ["only a row with blanks", `${header}\n1,Toledo\n`],
    ["only unlisted cities", files[path].replace(/Toledo|Akron|Erie|Duluth/g, "Oslo")],
  ])("with %s is refused by name", async (_, content) => {
    await expect(load({ [path]: content })).rejects.toThrow(`${path} has no usable row`);
  });
});

test("a state is one state, however the list of cities spells it", async () => {
  const cities = "Duluth\tMinnesota\nToledo\tOhio\nAkron\tOHIO";
  const { states } = await load({ "background/citySet_with_states.txt": cities });
  expect(states.get("Akron")).toBe("Ohio");
});

test.each([
  { org: "DULUTH", dest: "ohio" },
  { org: " du luth", dest: "Ohio\u00a0" },
  {
    local_constraint: {
      ...query.local_constraint,
      "house rule": "Pets",
      transportation: "NO  FLIGHT",
    },
  },
])("a query with %j is the same query", async (changes) => {
  const [clean, odd] = [await tiny(), await tiny(changes)];
  expect(odd.worldHash).toBe(clean.worldHash);
  expect(odd.task.settings).toEqual(clean.task.settings);
});

const queriesIn = (name, text) => readQueries(join(dataFolder({ [name]: text }), name));

test("queries may be JSON Lines, JSON, or the dataset's CSV with Python values", async () => {
  const csv = `org,dest,days,visiting_city_number,date,people_number,local_constraint,budget,query
Duluth,Ohio,5,2,"['2022-03-17', '2022-03-18']",3,"{'house rule': 'pets', 'cuisine': ['Italian', 'Chinese'], 'room type': 'not shared room', 'transportation': 'no flight'}",1200,Five days in Ohio.`;
  const expected = await queriesIn("q.jsonl", jsonLines([query]));
  expect(expected).toMatchObject([{ budget: 120_000, banned: "flight", start: "2022-03-17" }]);
  expect(await queriesIn("q.json", JSON.stringify([query], null, 2))).toEqual(expected);
  expect(await queriesIn("q.csv", csv)).toEqual(expected);
});

test.each([
  [jsonLines([query, { ...query, local_constraint: undefined }]), /query 2: .*withholds/],
  [jsonLines([{ ...query, days: "a week" }]), /query 1: days/],
  [`${jsonLines([query])}{"org":`, /line 2: not JSON/],
  [Buffer.from(jsonLines([{ ...query, query: "Café" }]), "latin1"), /query 1: query.*not UTF-8/],
  ["", /holds no queries/],
])("a fault in the queries is named (%#)", async (text, message) => {
  await expect(queriesIn("q.jsonl", text)).rejects.toThrow(message);
});
