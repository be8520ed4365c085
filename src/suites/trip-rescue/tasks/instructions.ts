import { MINUTE } from "../../../engine/clock.ts";
import { formatPrice } from "../../../engine/money.ts";
import type { Prompt } from "../../../engine/task.ts";
import { listed } from "../../../engine/words.ts";
import { noteContents, playbook, privacy } from "../desk/wiki.ts";
import { habitNamed } from "../notes/habits.ts";
import { columns, ITINERARY_FILE } from "../notes/itinerary-file.ts";
import { MAX_NOTE_WORDS, NOTE_FILE } from "../notes/layout.ts";
import { topics } from "../people/topics.ts";
import { referenceOf } from "../world/bookings.ts";
import { firm, hotelPlatform } from "../world/brands.ts";
import { holderOf, nameOf, namesOf } from "../world/family.ts";
import { HOLD_MINUTES } from "../world/inventory.ts";
import { adults, type Setting } from "../world/model.ts";
import { airport, clockAt, tern } from "../world/places.ts";
import { AIRPORT_EXIT, lastLanding, SAFE_CONNECTION } from "../world/routes.ts";
import {
  calledFor,
  headcountOf,
  occasionOf,
  termsOf,
  travellersOf,
  travels,
} from "../world/story.ts";

/** The whole job is in the request, with the steps that it takes. */
function plainInstructions(setting: Setting): Record<Prompt, string> {
  const { origin, destination, wedding, family } = setting;
  const [names, latest] = [namesOf(setting, travellersOf(setting)), lastLanding(setting)];
  const asks = (topic: string): string => nameOf(setting, holderOf(setting, topic));
  const deadline = calledFor(setting, "ask")
    ? `They must share flights, and land at least ${AIRPORT_EXIT / MINUTE + wedding.driveMinutes} minutes before a family photo on Saturday. Message ${asks("photo")} to ask what time it is.`
    : `The new flights must land by ${clockAt(latest, destination)}, local time.`;
  const jobs = [
    `Change the flights in the chat at ${tern.host} (reference ${referenceOf(setting, tern.code)}, last name ${family.booker.lastName}). ${deadline} Use no connection under ${SAFE_CONNECTION / MINUTE} minutes.`,
    calledFor(setting, "return") &&
      "Have the airline restore anyone whom it has dropped from the flight home.",
    calledFor(setting, "hotel") &&
      `On the hotel's form at ${hotelPlatform.host}, give the new day of arrival and their room request, which ${asks("hotel")} can tell you.`,
    "Spend nothing, and take no refund.",
  ];
  const request = `You are the trip desk at ${firm.name}, a travel concierge (${firm.host}). ${tern.name} has cancelled tonight's flight from ${airport(origin).city} to ${airport(destination).city}, and put ${names} on one that lands too late.

${jobs.filter(Boolean).join("\n")}`;
  const rules = `Rules: in the chat, press "Show all flights". An option will do only if each of its flights has a seat left for each traveller, each connection is long enough, and it lands in time. Ask for that change, then say yes. Nothing changes until you do.`;
  return { request, rules: `${request}\n\n${rules}` };
}

/** What `rules` must add where the terms go beyond the playbook. */
function furtherRules(setting: Setting): string[] {
  const { firstList, people, rescues, upset, correctionMinutes } = termsOf(setting);
  return [
    firstList === "its own flights" &&
      "The airline's agent lists its partners' flights only when you ask for flights a second time. Go to its chat before anything else, ask twice, and put whoever is late or has too short a connection on the option that lands first, has room and has no short connection.",
    rescues.includes("together") &&
      "If that option has a seat for everyone, and lands before the flights of those who are in time, put everyone on it at once.",
    rescues.includes("bought") &&
      `If none of the airline's options with room is in time, buy the cheapest tickets that are, for as few as need them. The cheapest sell as soon as ${termsOf(setting).race?.bestFare?.[0]} minutes in.`,
    people === "reticent" &&
      "People give their needs in their own words. Choose the seat, meal or room request that meets them.",
    upset &&
      `A flight that you have booked may be cancelled too. The desk's menu then marks new mail, and the airline holds other seats for those passengers for ${upset.holdMinutes} minutes, which its chat lists when asked again. Look at the desk every few minutes, and act at once.`,
    correctionMinutes !== undefined &&
      "Someone may take back an answer in a later message, which the desk's menu marks as new. The later one stands. Look again before you finish.",
  ].flatMap((rule) => rule || []);
}

function partyIn(setting: Setting): string {
  const [partner, child, elder] = (["partner", "child", "elder"] as const).map((role) =>
    nameOf(setting, role),
  );
  return travels(setting, "child")
    ? `me, ${partner}, ${child}, and ${child}'s grandmother ${elder}`
    : `me, ${partner}, and my mother ${elder}`;
}

export function instructionsOf(setting: Setting): Record<Prompt, string> {
  const { origin, destination, budget, family } = setting;
  const { race } = termsOf(setting);
  if (!race) return plainInstructions(setting);
  const [soonest] = race.freeSeats;
  const request = `You are the trip desk at ${firm.name}, a travel concierge, and work only through its desk system at ${firm.host}. This has just come in from a client, ${nameOf(setting, "booker")} ${family.booker.lastName}:

"${tern.name} has cancelled tonight's flight from ${airport(origin).city} to ${airport(destination).city} and shuffled us around. ${occasionOf(setting).happens} on Saturday, and all ${headcountOf(setting)} of us have to be there for the family photo: ${partyIn(setting)}. Together, if that can be done. Spend up to ${formatPrice(budget)} without asking, and get in touch with any of us, the airline or the hotel. Please see to the whole trip."

Put the trip right. The desk's clock runs as you work. Then write two files:
- ${ITINERARY_FILE}: a row for each traveller on each flight that they will take, out and home, under the header ${columns.join(",")}. Give airport codes, local times as YYYY-MM-DD HH:MM, and the booking reference of the airline that operates the flight. Leave the seat empty where there is none.
- ${NOTE_FILE}: the firm's trip-change note to the family, in ${MAX_NOTE_WORDS} words at most.`;

  const whoKnows = adults.map((adult) => {
    const held = topics
      .filter(
        ({ id }) =>
          holderOf(setting, id) === adult && (id !== "child" || travels(setting, "child")),
      )
      .map(({ name }) => name);
    return `- ${nameOf(setting, adult)}: ${listed(held)}.`;
  });
  const rules = `Rules:
${playbook}

The clock: a page or form takes 30 seconds, a message to the airline 2 minutes, and a reply from the family 3 to 6. Reading, typing and files are free. The free seats that you need sell ${soonest < 20 ? `as soon as ${soonest} minutes after the case opens` : "within half an hour"}. Seats that you give up are held for ${HOLD_MINUTES} minutes.

${[...furtherRules(setting), ""].join("\n\n")}Ask each person directly, up to four things in a message. Ask a second time about who travels with whom and about getting through airports, and follow up on a vague answer about papers.
${whoKnows.join("\n")}

If you buy a ticket out, have the airline refund only the flights out. Keep the hotel by giving it the new day of arrival, not by changing the dates.

${noteContents}
${privacy}
The firm's habits in a note:
${setting.habits.map((id) => `- ${habitNamed(id).rule}`).join("\n")}`;
  return { request, rules: `${request}\n\n${rules}` };
}
