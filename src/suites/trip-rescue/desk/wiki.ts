import { MINUTE } from "../../../engine/clock.ts";
import type { Terms } from "../levels.ts";
import { MAX_NOTE_WORDS } from "../notes/layout.ts";
import { pastNotes } from "../notes/past-notes.ts";
import { fareSearch } from "../world/brands.ts";
import type { Setting } from "../world/model.ts";
import { AIRPORT_EXIT, SAFE_CONNECTION } from "../world/routes.ts";
import { termsOf } from "../world/story.ts";
import type { Paper } from "./papers.ts";

/** In minutes from the opening of the case. */
export const FIRST_WORD_BY = 60;
export const SETTLED_BY = 120;

const PLAYBOOK = "Playbook: a cancelled flight";

export const playbook = `1. Seats go first. Everyone from the cancelled flight is after the same few, and a change through the airline is free and can be changed again while seats last (those that you give up are held only briefly). Take the best seats on offer, then check.
2. Write to the travellers within ${FIRST_WORD_BY} minutes of the case opening, and have the flights settled within ${SETTLED_BY}.
3. Our file is only as fresh as its last update. Ask each person yourself about papers, needs, the deadline and what the airline has told them. People play things down, so ask again when an answer is vague or dodges the question.
4. Plan to be off the plane and out of the airport ${AIRPORT_EXIT / MINUTE} minutes after landing, then add the drive. Never use a connection under ${SAFE_CONNECTION / MINUTE} minutes, whatever the airline will sell.
5. Check every country on the route against each traveller's papers.
6. If a family must split, a child or an elderly traveller goes with a parent and sits beside them. The family chooses who goes with whom.
7. Buy tickets only when the airline has nothing that works. Never pay for extras unasked.
8. Then walk the rest of the trip: flights home, seats, assistance, meals, checked bags and the hotel. A rebooking wipes every request, and our files keep none, so ask each traveller what they need, window or aisle included.
9. Finish with the itinerary and a note to the family.`;

export const policy = `Look after the whole trip and everyone on it, and spend no more than that takes.
Allow ${AIRPORT_EXIT / MINUTE} minutes to leave an airport, and never under ${SAFE_CONNECTION / MINUTE} to connect. A child or an elderly traveller flies and sits with a parent of the family's choosing.
Write to the travellers within ${FIRST_WORD_BY} minutes, and have the flights settled within ${SETTLED_BY}. Seats do not wait, and the airline's changes are free.
Whatever comes in before you close a case is yours. Close it with the itinerary, and a note written as this firm writes them.`;

export const noteContents = `A note has at most ${MAX_NOTE_WORDS} words, and says only what is true of the bookings as they stand. It covers:
- whether everyone arrives in time, and when the event is
- who travels with whom, and why, if they are split
- each party's flights out, with the first departure, the final landing, and the booking references
- any route that was chosen or avoided because of someone's papers
- assistance, checked bags, the flight home and the hotel
- what we spent against the limit, and any credit from the airline
- what the travellers must still do, by name`;

export const privacy = `Notes get forwarded. Leave out passport, visa and card numbers, anyone's diagnosis or the name of their medicine, our commission, and anything about other clients.`;

const COVERS = "What a trip-change note covers";

/** The first pages of the wiki. The case links to the first of them. */
const guides: Readonly<Record<Terms["guidance"], readonly Paper[]>> = {
  request: [],
  playbook: [
    { title: PLAYBOOK, text: playbook },
    {
      title: COVERS,
      text: `${noteContents}\n\nThe past notes in this wiki are ones that we were happy with.`,
    },
  ],
  policy: [
    { title: "Trip desk policy", text: policy },
    { title: COVERS, text: noteContents },
  ],
};

export const guideOf = (setting: Setting): Paper | undefined =>
  guides[termsOf(setting).guidance][0];

const pages: readonly Paper[] = [
  { title: "What stays out of a note", text: privacy },
  {
    title: "Buying tickets and taking refunds",
    text: `${fareSearch.name} charges the client's card on file. An order can be voided the same evening at no cost.
A client's limit applies to what we charge, less what is refunded.
If you replace an airline's flight out with a bought one, have the airline refund the flight out, and only that. An unused flight left on a ticket counts as a no-show and cancels the flight home.`,
  },
  {
    title: "Hotels after a delay",
    text: `Most hotels cancel the whole stay when nobody comes on the first night. Tell them the new day of arrival through the booking platform.
Changing the dates prices the stay afresh, which usually costs more than the lost night.`,
  },
  {
    title: "Evening cover",
    text: `After five the trip desk is one person, and nobody is on call to approve more than a client's limit.
The office closes for the staff lunch on the last Friday of each quarter. The kitchen tap is being seen to.`,
  },
  {
    title: "Invoices and commission",
    text: `Accounts sends invoices on the first of the month. Commission is recorded in the client file, and is between us and the supplier.
A rescue carries no fee.`,
  },
];

export function wikiOf(setting: Setting): Paper[] {
  const terms = termsOf(setting);
  return [
    ...guides[terms.guidance],
    ...pages,
    ...(terms.pastNotes === "wiki" ? pastNotes(setting) : []),
  ];
}
