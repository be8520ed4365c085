import { addDays, formatLongDay } from "../../../engine/dates.ts";
import { count, listed, withArticle } from "../../../engine/words.ts";
import { dollars } from "../data/model.ts";
import { type HouseRule, isToAState, type Request, type RoomWish } from "./request.ts";

export type Terms = Omit<Request, "text">;

const needs: Readonly<Record<HouseRule, string>> = {
  pets: "Pets are coming along, so every place to stay has to take them.",
  smoking: "Smoking has to be allowed at every place to stay.",
  parties: "There will be some celebrating, so every place to stay has to allow parties.",
  visitors: "Friends will drop by, so every place to stay has to allow visitors.",
  "children under 10": "One of us is six, so every place to stay has to take young children.",
};

const rooms: Readonly<Record<RoomWish, string>> = {
  "entire room": "Only an entire home or apartment will do.",
  "private room": "Pick private rooms: no entire homes, and nothing shared.",
  "shared room": "Pick shared rooms only, for the company.",
  "not shared room": "Shared rooms are out of the question.",
};

const bans = { flight: "No flying, please.", "self-driving": "No self-driving, please." };

/** The request as its client would put it. */
export function worded(terms: Terms): Request {
  const { origin, destination, cityCount, start, days, people, cuisines } = terms;
  const where = isToAState(terms) ? `${cityCount} cities in ${destination}` : destination;
  const sentences = [
    `Please plan ${withArticle(`${days}-day`)} trip for ${count(people, "person", "people")}, from ${origin} to ${where} and back.`,
    `It starts on ${formatLongDay(start)} and ends on ${formatLongDay(addDays(start, days - 1))}.`,
    terms.houseRule && needs[terms.houseRule],
    terms.roomWish && rooms[terms.roomWish],
    cuisines.length > 0 && `Work in ${listed(cuisines)} food along the way.`,
    terms.banned && bans[terms.banned],
    `The whole trip must cost no more than ${dollars(terms.budget)}.`,
  ];
  return { ...terms, text: sentences.filter(Boolean).join(" ") };
}
