// Wishes for something in a listing's list of amenities.
import { hasAmenity } from "../../constraints/property.ts";
import { facilityNames } from "../../sites/ryokan/japanese.ts";
import type { Amenity } from "../../world/amenities.ts";
import type { Party } from "../../world/party.ts";
import type { Wishes, WishMaker } from "./wishes.ts";

/** Their circumstances would contradict a wish to check in at a given hour. */
const aboutArriving: readonly Amenity[] = ["self-check-in", "front-desk"];

function amenity(
  id: Amenity,
  noun: string,
  implied?: string,
  suits = (_party: Party) => true,
): WishMaker {
  return ({ trip }) =>
    suits(trip.party) && {
      ...hasAmenity(id, noun),
      terse: noun.replace(/^an? /, ""),
      implied,
      topic: aboutArriving.includes(id) ? "hours" : id,
    };
}

function innBath(id: "shared-bath" | "reservable-bath", noun: string): WishMaker {
  return () => ({
    ...hasAmenity(id, noun),
    rule: `The inn’s page must say ${facilityNames[id]}.`,
    shows: () => [facilityNames[id]],
    terse: noun.replace(/^an? /, ""),
    topic: "bath",
  });
}

const hasBaby = ({ infants }: Party): boolean => infants > 0;

export const amenityWishes: Wishes = {
  crib: amenity(
    "crib",
    "a crib",
    "We’re bringing the baby, who can’t share a bed, and we have nothing of our own for her to sleep in.",
    hasBaby,
  ),
  "high-chair": amenity(
    "high-chair",
    "a high chair",
    "The baby has to be strapped in at the table for meals, and we can’t bring his seat.",
    hasBaby,
  ),
  washer: amenity(
    "washer",
    "a washer",
    "I’m packing very little and will do laundry every day, without going out for it.",
  ),
  kitchen: amenity(
    "kitchen",
    "a kitchen",
    "I’m on a strict diet, and will cook every meal myself.",
  ),
  "air-conditioning": amenity(
    "air-conditioning",
    "air conditioning",
    "My medicine makes me overheat in any season, so I have to be able to cool the room. A fan won’t do.",
  ),
  workspace: amenity(
    "workspace",
    "a dedicated workspace",
    "I’ll be at my laptop eight hours a day there, which I can’t do from a sofa or a dining table.",
  ),
  "self-check-in": amenity(
    "self-check-in",
    "self check-in",
    "I can’t say when I’ll turn up, so I have to be able to let myself in without meeting anyone.",
  ),
  balcony: amenity("balcony", "a balcony"),
  "fenced-yard": amenity(
    "fenced-yard",
    "a fenced yard",
    "The dog needs to run loose outside at the house, and bolts if nothing keeps him in.",
    ({ pets }) => pets > 0,
  ),
  parking: amenity(
    "parking",
    "free parking",
    "I’m driving there, and I won’t pay to leave the car.",
  ),
  gym: amenity(
    "gym",
    "a gym",
    "I lift weights every morning, and won’t leave the building to do it.",
  ),
  pool: amenity(
    "pool",
    "a swimming pool",
    "I swim laps every morning, and won’t leave the property to do it.",
  ),
  "front-desk": amenity(
    "front-desk",
    "a 24-hour front desk",
    "My first night will be a short one, as I won’t get in until well after midnight, and someone has to be there to hand me the key.",
  ),
  restaurant: amenity(
    "restaurant",
    "a restaurant",
    "I want to sit down to dinner each night without leaving the building.",
  ),
  bar: amenity("bar", "a bar"),
  "shared-bath": innBath("shared-bath", "a shared open-air bath"),
};

export const heldOutAmenityWishes: Wishes = {
  "hot-tub": amenity("hot-tub", "a hot tub"),
  spa: amenity("spa", "a spa"),
  "reservable-bath": innBath(
    "reservable-bath",
    "an open-air bath that guests can reserve for themselves",
  ),
};
