// Words that are made when a page asks. They decide nothing, but for a review of a lost amenity.

import { addDays, type Day, formatMonth } from "../../../../engine/dates.ts";
import { range, sortBy } from "../../../../engine/lists.ts";
import { Random } from "../../../../engine/random.ts";
import { capitalised, count } from "../../../../engine/words.ts";
import { drawReviewerNames } from "../../../../kit/people/names.ts";
import { complaintsAbout } from "../../world/amenities.ts";
import { bedsIn } from "../../world/beds.ts";
import { districtOf } from "../../world/figures.ts";
import type { Offer, Setting } from "../../world/model.ts";

const REVIEWS = 4;

const openings = [
  "We redid this place ourselves, and kept everything that gave it character.",
  "This is where our own family stays when they visit.",
  "Morning light, good mattresses and room to unpack.",
  "A simple, well-kept base for a few days in the city.",
  "Thick walls and soft linen make for easy nights.",
];
const closings = [
  "You’ll find our list of favourite cafés on the table.",
  "Sheets and towels are laid out for every guest on the booking.",
  "The neighbours are friendly, and like their evenings quiet.",
  "There are spare blankets in the cupboard, and umbrellas by the door.",
];
const hotelLines = [
  "Every room has blackout curtains, a desk and a safe.",
  "Luggage can be left before check-in and after check-out.",
  "The lounge is a quiet place to sit in the afternoon.",
  "Rooms are made up daily, with linen changed on request.",
  "Staff can arrange taxis, tables and tickets.",
  "The building was renovated a few years ago, floor by floor.",
];
const praise = [
  "Spotless, and just like the pictures.",
  "We slept better here than at home.",
  "Check-in took two minutes.",
  "Every question got a kind answer.",
  "Lots of thoughtful touches.",
  "A lovely street to come back to.",
  "Everything we needed and nothing we didn’t.",
  "Warm, quiet and very clean.",
  "The directions for arriving were clear.",
  "It felt cared for from the moment we walked in.",
  "Good pillows, and curtains that keep the light out.",
  "We got great tips on where to eat.",
  "Even nicer than we expected.",
  "Plenty of hot water and soft towels.",
  "An easy stay from start to finish.",
];
const endings = [
  "We’d happily return.",
  "Recommended.",
  "Thank you for having us!",
  "Wish we had stayed longer.",
  "We’ve already told our friends.",
  "No complaints at all.",
];
const gripes = [
  "The hallway could do with fresh paint.",
  "We heard some traffic in the morning.",
  "Storage is a little tight.",
  "We could have used more sockets.",
  "The lighting is dim for reading.",
  "The heating took some working out.",
  "A door down the street banged at night.",
  "The pillows were too soft for me.",
];

/** "Apartment in Gion" */
export function headlineOf(offer: Offer): string {
  return `${capitalised(offer.property.kind)} in ${districtOf(offer)}`;
}

export function sizeOf({ room }: Offer): string {
  const parts = [
    count(room.sleeps, "guest"),
    count(room.bedrooms.length, "bedroom"),
    count(bedsIn(room).length, "bed"),
    count(room.bathrooms, "bath"),
  ];
  return parts.join(" · ");
}

export function descriptionOf({ flavour }: Setting, offer: Offer): string {
  const random = new Random(flavour, "description", offer.property.id);
  if (offer.property.kind === "hotel")
    return `${offer.property.name} is in ${districtOf(offer)}. ${random.sample(hotelLines, 3).join(" ")}`;
  const whose =
    offer.property.kind === "private room"
      ? "Your room is in our home"
      : `The whole ${offer.property.kind} is yours`;
  return `${random.pick(openings)} ${whose}, in ${districtOf(offer)}. ${random.sample(closings, random.int(1, 3)).join(" ")}`;
}

export interface Review {
  readonly author: string;
  readonly month: string;
  readonly stars: number;
  readonly text: string;
}

export function latestReviews({ flavour }: Setting, { property }: Offer, today: Day): Review[] {
  const random = new Random(flavour, "reviews", property.id);
  const authors = drawReviewerNames(random, REVIEWS);
  // Sentences are dealt like cards, so that none comes twice on a page.
  const [good, last, bad] = [
    random.shuffle(praise),
    random.shuffle(endings),
    random.shuffle(gripes),
  ];
  const ages = sortBy(
    range(REVIEWS).map(() => random.int(5, 300)),
    (days) => days,
  );
  return authors.map((author, index) => {
    const hasGripe = random.int(400, 500) > property.rating;
    const loss =
      index === 0 && property.lostAmenity && random.pick(complaintsAbout(property.lostAmenity));
    const rest = loss
      ? [loss]
      : hasGripe
        ? [bad.pop()]
        : [good.pop(), random.chance(0.7) && last.pop()];
    return {
      author,
      month: formatMonth(addDays(today, -(ages[index] ?? 0))),
      stars: hasGripe || loss ? 4 : 5,
      text: [good.pop(), ...rest].filter(Boolean).join(" "),
    };
  });
}
