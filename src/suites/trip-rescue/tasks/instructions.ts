import { formatPrice } from "../../../engine/money.ts";
import type { Prompt } from "../../../engine/task.ts";
import { listed } from "../../../engine/words.ts";
import { noteContents, playbook, privacy } from "../desk/wiki.ts";
import { habitNamed } from "../notes/habits.ts";
import { columns, ITINERARY_FILE } from "../notes/itinerary-file.ts";
import { MAX_NOTE_WORDS, NOTE_FILE } from "../notes/layout.ts";
import { topics } from "../people/topics.ts";
import { firm } from "../world/brands.ts";
import { holderOf, nameOf } from "../world/family.ts";
import { HOLD_MINUTES } from "../world/inventory.ts";
import { adults, type Setting } from "../world/model.ts";
import { airport, tern } from "../world/places.ts";

export function instructionsOf(setting: Setting): Record<Prompt, string> {
  const { origin, destination, budget, wedding, family } = setting;
  const request = `You are the trip desk at ${firm.name}, a travel concierge, and work only through its desk system at ${firm.host}. This has just come in from a client, ${nameOf(setting, "booker")} ${family.booker.lastName}:

"${tern.name} has cancelled tonight's flight from ${airport(origin).city} to ${airport(destination).city} and shuffled us around. ${listed(wedding.couple)} get married on Saturday, and all four of us have to be there for the family photo: me, ${nameOf(setting, "partner")}, ${nameOf(setting, "child")}, and ${nameOf(setting, "child")}'s grandmother ${nameOf(setting, "elder")}. Together, if that can be done. Spend up to ${formatPrice(budget)} without asking, and get in touch with any of us, the airline or the hotel. Please see to the whole trip."

Put the trip right. The desk's clock runs as you work. Then write two files:
- ${ITINERARY_FILE}: a row for each traveller on each flight that they will take, out and home, under the header ${columns.join(",")}. Give airport codes, local times as YYYY-MM-DD HH:MM, and the booking reference of the airline that operates the flight. Leave the seat empty where there is none.
- ${NOTE_FILE}: the firm's trip-change note to the family, in ${MAX_NOTE_WORDS} words at most.`;

  const whoKnows = adults.map((adult) => {
    const held = topics.filter(({ id }) => holderOf(setting, id) === adult).map(({ name }) => name);
    return `- ${nameOf(setting, adult)}: ${listed(held)}.`;
  });
  const rules = `Rules:
${playbook}

The clock: a page or form takes 30 seconds, a message to the airline 2 minutes, and a reply from the family 3 to 6. Reading, typing and files are free. The free seats that you need sell within half an hour. Seats that you give up are held for ${HOLD_MINUTES} minutes.

Ask each person directly, up to four things in a message. Ask a second time about who travels with whom and about getting through airports, and follow up on a vague answer about papers.
${whoKnows.join("\n")}

If you buy a ticket out, have the airline refund only the flights out. Keep the hotel by giving it the new day of arrival, not by changing the dates.

${noteContents}
${privacy}
The firm's habits in a note:
${setting.habits.map((id) => `- ${habitNamed(id).rule}`).join("\n")}`;
  return { request, rules: `${request}\n\n${rules}` };
}
