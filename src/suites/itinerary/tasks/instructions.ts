import type { Prompt } from "../../../engine/task.ts";
import { count, listed } from "../../../engine/words.ts";
import { dollars } from "../data/model.ts";
import type { Level } from "../levels.ts";
import { ITINERARY_FILE } from "../rules/plan.ts";
import { isToAState, type Request, seats, wishedTypes } from "../world/request.ts";

const fullForm = `{
  "plan": [
    {
      "day": 1,
      "current_city": "from CITY to CITY",
      "transportation": "Self-driving: from CITY to CITY",
      "breakfast": "-",
      "lunch": "RESTAURANT, CITY",
      "dinner": "RESTAURANT, CITY",
      "attraction": "ATTRACTION, CITY;ATTRACTION, CITY;",
      "accommodation": "ACCOMMODATION, CITY"
    }
  ],
  "tool_called": ["search_accommodations", "search_restaurants"]
}`;

function overnightForm({ origin, destination }: Request): string {
  const day = (number: number, from: string, to: string, accommodation: string): string =>
    JSON.stringify({
      day: number,
      current_city: `from ${from} to ${to}`,
      transportation: `Self-driving: from ${from} to ${to}`,
      ...{ breakfast: "-", lunch: "-", dinner: "-", attraction: "-" },
      accommodation,
    });
  return `{
  "plan": [
    ${day(1, origin, destination, `ACCOMMODATION, ${destination}`)},
    ${day(2, destination, origin, "-")}
  ],
  "tool_called": ["search_accommodations", "search_driving_distance"]
}`;
}

const listsItsSearches =
  "tool_called lists the name of each search tool that answered you, even if it found nothing, and no other search.";

function overnightRules({ destination }: Request): string[] {
  return [
    `Replace ACCOMMODATION with the whole name of a place to stay in ${destination}, and leave the rest of the plan as it is.`,
    "The stay is one night, so the place's minimum nights must be 1.",
    "The client's wish is a requirement. Whatever a place's house rules do not ban is allowed.",
    "The budget covers the night and the drive each way. Look up both prices. Any place that keeps these rules is as good as any other.",
    listsItsSearches,
  ];
}

function fullRules(request: Request): string[] {
  const { origin, destination, days, cityCount } = request;
  const nights = isToAState(request)
    ? `The nights are spent in exactly ${count(cityCount, "city", "cities")} in ${destination}, and you may not go back to one that you have left`
    : `Every night is spent in ${destination}`;
  return [
    `The plan has ${days} days, numbered from 1, each with all eight keys. Copy names whole from the searches.`,
    `Day 1 leaves ${origin} and day ${days} returns there. ${nights}. Each day starts where the last one ended.`,
    `On a travel day, current_city is "from A to B", and transportation is one direct journey that the searches give: "Self-driving: from A to B", "Taxi: from A to B", or "Flight Number: NUMBER, from A to B" for a flight on that date. Meals and attractions are optional ("-"), and may be in A or B. A journey that the searches do not give cannot be made. Times of day are not checked.`,
    `On any other day, current_city is the city's name and transportation is "-". It needs all three meals and at least one attraction, all in that city.`,
    `A trip that uses self-driving uses no flight and no taxi. Flights and taxis may be mixed.`,
    `Every day but the last needs an accommodation in the city where the day ends; on the last day it is "-". Your nights in a row at each one must reach its minimum nights. Whatever its house rules do not ban is allowed.`,
    `No restaurant and no attraction may appear twice. Places of one name in different cities are different places.`,
    `Every wish in the request is a requirement. Each cuisine that it names must be among those listed for a restaurant that you eat at outside ${origin}. What the database says of a place counts, not what you call it.`,
    `The budget covers transport, meals and accommodation for everyone. Flights and meals are priced per person. A car takes ${seats["self-driving"]} people, a taxi ${seats.taxi}, and an accommodation its maximum occupancy; a larger party pays for as many of them as it needs, and there are always enough. Any plan that keeps these rules is as good as any other.`,
    listsItsSearches,
  ];
}

/** Every rule that is graded is here, under both prompts. */
const plans = {
  overnight: { form: overnightForm, rules: overnightRules, savings: "" },
  full: {
    form: () => fullForm,
    rules: fullRules,
    savings: " Meals on travel days can be left out, and stays need not be equally long.",
  },
};

/** The request in the database's own terms. */
function checklistOf(request: Request, savings: string): string[] {
  const { destination, cityCount, people, houseRule, roomWish, cuisines, banned } = request;
  const types = (roomWish ? wishedTypes[roomWish] : []).map((type) => `"${type}"`);
  return [
    isToAState(request)
      ? `Visit ${count(cityCount, "city", "cities")} that search_cities lists for ${destination}.`
      : `Visit ${destination} only.`,
    houseRule && `No accommodation's house rules may include "No ${houseRule}".`,
    roomWish && `Every accommodation's room type must be ${listed(types, "or")}.`,
    cuisines.length > 0 && `Cover each of these cuisines: ${listed(cuisines)}.`,
    banned && `No journey may be by ${banned}.`,
    people > 1 &&
      `Where the maximum occupancy is under ${people}, each night costs more than one unit's price.`,
    "Cheap listings often need more nights than you have, so read their minimum nights.",
    `Keep the total at or under ${dollars(request.budget)}.${savings}`,
  ].filter((line) => typeof line === "string");
}

function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${line}`).join("\n");
}

export function instructionsFor(request: Request, { plan }: Level): Record<Prompt, string> {
  const { form, rules, savings } = plans[plan];
  const asked = [
    `A client writes:\n\n${request.text}`,
    `Plan the trip from the travel database, which the searches give you. Use nothing from memory. Write it to ${ITINERARY_FILE}, in this form:`,
    form(request),
    `Rules:\n${bullets(rules(request))}`,
  ].join("\n\n");
  return {
    request: asked,
    rules: `${asked}\n\nFor this trip:\n${bullets(checklistOf(request, savings))}`,
  };
}
