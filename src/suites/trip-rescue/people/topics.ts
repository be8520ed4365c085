import { must } from "../../../engine/errors.ts";

/** A subject of phrases/family. */
interface Topic {
  readonly id: string;
  /** What the family calls it. */
  readonly name: string;
  /** How it is explained to a model. */
  readonly about: string;
}

const topic = (id: string, name: string, about: string): Topic => ({ id, name, about });

export const elderTopics = [
  topic(
    "documents",
    "travel papers",
    "the grandmother's passport, visas or permits: whether they are valid, with her, or changed",
  ),
  topic(
    "mobility",
    "getting through airports",
    "whether the grandmother needs help getting through airports",
  ),
  topic("medication", "medicines", "the grandmother's medicines or health"),
  topic("seat", "where to sit", "where the grandmother wants to sit"),
  topic("meal", "meals", "anyone's diet, or meals on board"),
];

export const parentTopics = [
  topic(
    "companion",
    "who travels with whom",
    "whether the family may split up, and which parent travels with whom",
  ),
  topic(
    "airline-text",
    "the airline's text",
    "any text, email or notice that the airline sent the family",
  ),
  topic(
    "photo",
    "the time of the photo",
    "when the family photo is, or by when they must be there",
  ),
  topic(
    "drive",
    "the way from the airport",
    "getting from the arrival airport to the venue, and how long it takes",
  ),
  topic("child", "what the little one needs", "the child's seating or other needs on the flight"),
  topic("bags", "luggage", "checked luggage: where it is, and what is in it"),
  topic(
    "whereabouts",
    "where we are tonight",
    "where the family is, where they sleep tonight, and how early they can leave",
  ),
  topic("return", "the flight home", "the flight home, and whether its date can move"),
  topic("spending", "money", "the budget, the card, and approval to pay for things"),
  topic("hotel", "the hotel", "the hotel rooms at the destination, and any wishes about them"),
];

export const topics = [...elderTopics, ...parentTopics];

export function topicNamed(id: string): Topic {
  return must(
    topics.find((each) => each.id === id),
    `topic ${id}`,
  );
}
