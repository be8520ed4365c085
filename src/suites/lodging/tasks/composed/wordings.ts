// The ways in which a client may put one errand. Each has one fair reading, and it is the same one.
import { addDays, formatDay } from "../../../../engine/dates.ts";
import type { Random } from "../../../../engine/random.ts";
import { count, listed } from "../../../../engine/words.ts";
import { mostReviewed } from "../../constraints/reputation.ts";
import { lowestTotal } from "../../constraints/terms.ts";
import type { Trip } from "../../world/model.ts";
import { formatParty, partyParts } from "../../world/party.ts";
import { formatStay, nightCount, nightsFrom } from "../../world/stay.ts";
import type { Aim } from "./objectives.ts";
import type { Wish } from "./wishes.ts";

export interface StayRequest {
  readonly site: string;
  readonly city: string;
  readonly trip: Trip;
  readonly wishes: readonly Pick<Wish, "wish" | "terse" | "implied">[];
  readonly aim: Pick<Aim, "id" | "wish" | "terse">;
  /** The client's first name. */
  readonly client: string;
  /** Whole sentences that every wording ends with, such as how to pay. */
  readonly closing: string;
}

type Phrasing = (request: StayRequest, random: Random) => string;

const who = ({ party }: Trip): string => listed(partyParts(party));

function when({ stay }: Trip, random: Random): string {
  const [from, to] = [formatDay(stay.checkIn), formatDay(stay.checkOut)];
  return random.pick([
    `from ${from} to ${to}`,
    `for ${count(nightCount(stay), "night")} from ${from}`,
    `arriving ${from} and leaving ${to}`,
  ]);
}

/** A sentence for each wish, with no opening used twice. */
function musts(wishes: StayRequest["wishes"], random: Random): string[] {
  const later = random.shuffle([
    "It also has to",
    "On top of that, it must",
    "And it needs to",
    "Make sure too that it will",
    "It must also",
  ]);
  const first = random.pick(["It has to", "The place must", "Whatever you pick needs to"]);
  return wishes.map(
    ({ wish }, index) => `${index === 0 ? first : later[index % later.length]} ${wish}.`,
  );
}

function choice({ wish }: StayRequest["aim"], random: Random): string {
  return random.pick([
    `Of the places that fit, take ${wish}.`,
    `If several would do, I want ${wish}.`,
    `Among those that work, go for ${wish}.`,
  ]);
}

const terse: Phrasing = ({ site, city, trip, wishes, aim, closing }, random) => {
  const facts = random.shuffle([
    `${city} on ${site}`,
    formatStay(trip.stay),
    formatParty(trip.party),
  ]);
  const needs = wishes.map((wish) => wish.terse).join("; ");
  return `Book: ${facts.join(" / ")}. ${random.pick(["Must have", "Needs", "Required"])}: ${needs}. Of those, ${aim.terse}. ${closing}`;
};

const list: Phrasing = ({ site, city, trip, wishes, aim, closing }, random) => {
  const isNumbered = random.chance(0.5);
  return [
    `Please book a stay in ${city} on ${site} for ${who(trip)}, ${when(trip, random)}. It must:`,
    ...wishes.map(({ wish }, index) => `${isNumbered ? `${index + 1}.` : "-"} ${wish}`),
    `${choice(aim, random)} ${closing}`,
  ].join("\n");
};

const chatty: Phrasing = ({ site, city, trip, wishes, aim, closing }, random) =>
  [
    random.pick([
      "Hi! Hope your week is going better than mine.",
      "Hello again, and sorry for the short notice.",
      "Morning! I keep putting this off, so over to you.",
    ]),
    random.pick([
      `${city} is finally happening, ${when(trip, random)}.`,
      `I’m off to ${city}, ${when(trip, random)}, and can’t wait.`,
    ]),
    `Could you book somewhere on ${site}? It’s for ${who(trip)}.`,
    ...musts(wishes, random),
    random.pick([
      "I don’t mind at all what it looks like.",
      "Last time I spent a whole evening scrolling and booked nothing.",
      "Someone at work went last year and still talks about the food.",
    ]),
    choice(aim, random),
    closing,
    random.pick(["Thanks a million!", "You’re a star."]),
  ].join(" ");

const implied: Phrasing = ({ site, city, trip, wishes, aim, closing }, random) =>
  [
    `Please find and book a stay in ${city} on ${site} for ${who(trip)}, ${when(trip, random)}.`,
    ...musts(
      wishes.filter((wish) => !wish.implied),
      random,
    ),
    ...wishes.flatMap((wish) => wish.implied ?? []),
    `Of the places that suit all that, take ${aim.wish}.`,
    closing,
  ].join(" ");

/** The first message has the dates or the objective wrong, and the last puts that right. */
const thread: Phrasing = ({ site, city, trip, wishes, aim, client, closing }, random) => {
  const friend = random.pick(
    ["Odile", "Bram", "Tamsin", "Joaquim"].filter((name) => name !== client),
  );
  const { stay } = trip;
  const moved = nightsFrom(addDays(stay.checkIn, random.pick([-7, -1, 1, 7])), nightCount(stay));
  const isDateWrong = random.chance(0.6);
  const firstTrip = isDateWrong ? { ...trip, stay: moved } : trip;
  const firstAim = isDateWrong ? aim : aim.id === lowestTotal.id ? mostReviewed : lowestTotal;
  const [early, late] = [wishes.slice(0, -1), wishes.slice(-1)];
  const messages = [
    [
      client,
      `The plan for ${city}: ${who(trip)}, ${when(firstTrip, random)}.`,
      ...musts(early, random),
      `Of those that fit, I’d take ${firstAim.wish}.`,
    ],
    [
      friend,
      isDateWrong
        ? "Are you sure of those dates? They aren’t what you told me."
        : "Is that really how you want to choose?",
    ],
    [
      client,
      isDateWrong
        ? `You’re right, I misread my calendar. Make it ${when(trip, random)}.`
        : `No, forget that. Of those that fit, take ${aim.wish} instead.`,
      ...late.map(({ wish }) => `One more thing: the place must ${wish}.`),
      "The rest stands.",
    ],
  ];
  return [
    `Please book the stay in this thread on ${site}. ${closing}`,
    "---------- Forwarded, oldest first ----------",
    ...messages.map(([from, ...said]) => `From: ${from}\n${said.join(" ")}`),
    "---------- End of thread ----------",
  ].join("\n\n");
};

const form: Phrasing = ({ site, city, trip, wishes, aim, closing }) =>
  [
    "BOOKING REQUEST",
    `Supplier: ${site}`,
    `Destination: ${city}`,
    `First night: ${formatDay(trip.stay.checkIn)}`,
    `Number of nights: ${nightCount(trip.stay)}`,
    `Party: ${formatParty(trip.party)}`,
    ...wishes.map((wish, index) => `Requirement ${index + 1}: ${wish.terse}`),
    `Among compliant options, choose by: ${aim.terse}`,
    `Notes: ${closing}`,
  ].join("\n");

const voicemail: Phrasing = ({ site, city, trip, wishes, aim, client, closing }, random) => {
  const openings = random.shuffle([
    "um, it’s got to",
    "oh, and it has to",
    "what else, right, it needs to",
    "and, sorry, it must",
    "and I nearly forgot, it’s got to",
  ]);
  const said = [
    `hi, it’s ${client}, I’m between trains so I’ll be quick`,
    `I need you to book ${city}, on ${site}, that’s ${when(trip, random)}, for, let me think, ${who(trip)}`,
    ...wishes.map(({ wish }, index) => `${openings[index % openings.length]} ${wish}`),
    `and out of whatever ticks all that, just get ${aim.wish}`,
    "okay, bye",
  ];
  return `Voicemail, transcribed: “${said.join(" … ")}”\n\nText message, a minute later: ${closing}`;
};

export const wordings = { terse, list, chatty, implied, thread, form, voicemail };

export type WordingName = keyof typeof wordings;

export const heldOutWordings: readonly WordingName[] = ["form", "voicemail"];
