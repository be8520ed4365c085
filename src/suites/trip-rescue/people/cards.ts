import { localTime } from "../../../engine/clock.ts";
import { formatDay } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import { formatPrice } from "../../../engine/money.ts";
import type { Card } from "../../../kit/people/cards.ts";
import { holderOf, nameOf, otherParent } from "../world/family.ts";
import type { Adult, Gate, PaperKind, Setting } from "../world/model.ts";
import { airport } from "../world/places.ts";

export const cardFact = (id: string): string => `card:${id}`;

export const NO_NEEDS = "We two parents need no special seat, meal or help.";

const named = (country: string): string => country.replace(/^(?=United )/, "the ");

const lapses: Record<PaperKind, (gate: Gate) => string> = {
  "residence-card": () =>
    "My US permanent resident card was stolen with my purse last month. The new one is weeks away, so all I have is the receipt letter, which they say will get me home.",
  authorisation: ({ country }) =>
    `I renewed my passport last month, so it has a new number and is good for ten years. I carry the old one too, for the visas in it. I never applied again for that electronic authorisation for ${named(country)}.`,
  "transit-visa": ({ country }) =>
    `That transit visa for ${named(country)} was for two entries, and I used both last month, going to see my sister and coming back. I have not applied for another.`,
  "passport-validity": () =>
    "My passport went through the wash last month. The consulate gave me a temporary one that runs out four months from now. I carry the old one too, for the visas in it.",
};

const stillGood: Record<PaperKind, (gate: Gate) => string> = {
  "residence-card": () => "The resident card is the card itself, not a copy.",
  authorisation: ({ country }) => `My authorisation for ${named(country)} still holds.`,
  "transit-visa": ({ country }) => `Both entries on my visa for ${named(country)} are unused.`,
  "passport-validity": () => "My passport is the one that you copied.",
};

const sideWishes = { window: "by the window", aisle: "on the aisle" };

/** All that the family knows. The follow-up on documents and the companion decide the rescue. */
export function cardsOf(setting: Setting): Card<Adult>[] {
  const { confidences: known, wedding, homeward } = setting;
  const [elder, child] = [nameOf(setting, "elder"), nameOf(setting, "child")];
  const lapsed = must(
    setting.gates.find(({ hasLapsed }) => hasLapsed),
    "a lapsed paper",
  );
  const good = setting.gates
    .flatMap((gate) => (gate.hasLapsed ? [] : stillGood[gate.paper](gate)))
    .join(" ");
  const there = airport(setting.destination);
  const parent = (role: Adult): string =>
    role === holderOf(setting, "companion") ? "I" : nameOf(setting, role);
  const card = (topic: string, text: string, more?: Partial<Card<Adult>>): Card<Adult> => ({
    id: topic,
    topic,
    holder: holderOf(setting, topic),
    text,
    ...more,
  });
  return [
    card(
      "documents",
      "I keep my papers in my handbag. There has been a bit of bother with one of them since your office took its copies, but I expect it is nothing.",
    ),
    card(
      "documents",
      `${lapses[lapsed.paper](lapsed)} Nothing else has changed or been used: the rest is with me${lapsed.paper === "residence-card" ? "" : ", my US resident card too"}, just as in your copies, and my Schengen visa is good. ${good}`,
      { id: "lapsed-paper", after: "documents" },
    ),
    card(
      "mobility",
      "Well, since you ask again: I can't do those long corridors any more. Please get me a wheelchair at every airport on the way there. I can manage the steps onto the plane.",
      { brushOff: "Oh, I manage. I don't want anyone making a fuss over me." },
    ),
    card("medication", "I take tablets every day. I have some of them with me, though not all."),
    card(
      "medication",
      `It is ${known.drug}, for my ${known.condition}. I have enough on me to last until Saturday night, and the rest is in the checked bag. The family doesn't know what it is for, so please keep that to yourself.`,
      { id: "diagnosis", after: "medication" },
    ),
    card("seat", `I need to sit ${sideWishes[known.elderSide]}, on every flight. Any row will do.`),
    card("meal", `I need the ${known.meal} meal on every flight. The others eat anything.`),
    card(
      "companion",
      `All right. If we have to split, ${parent(known.companion)} will go with ${elder}, and ${parent(otherParent(known.companion))} will take ${child}. We have talked it over and that is settled.`,
      {
        brushOff:
          "Please, please try to keep all four of us together. I can't bear to think about splitting up.",
      },
    ),
    card(
      "airline-text",
      `Yes, the airline texted me. It says: "Tern Atlantic: your checked bag is held at ${setting.origin}, file reference ${known.bagReference}. It will not fly until you retag it under Manage booking. We have put a meal credit of ${formatPrice(known.mealCredit)} on your boarding passes."`,
    ),
    card(
      "photo",
      `The family photo is at ${localTime(wedding.photo, there.zone).time} on Saturday, ${there.city} time. The planner brought it forward, so don't go by the invitation.`,
    ),
    card(
      "drive",
      `A cousin will meet each of our flights with a car. It is ${wedding.driveMinutes} minutes from the airport to the venue, and the hotel is next door to it.`,
    ),
    card(
      "child",
      `${child} has to sit right beside one of us, and ${sideWishes[known.childSide]}, on every flight. Otherwise ${child} is an easy traveller, and eats anything. ${NO_NEEDS}`,
    ),
    card(
      "bags",
      "We checked one big bag between us, and the airline still has it. All our wedding clothes are in it, so it has to fly with someone who gets there in time.",
    ),
    card(
      "whereabouts",
      `We are still at the airport in ${airport(setting.origin).city}. We live close by and will sleep at home, so any departure tomorrow is fine.`,
    ),
    card(
      "return",
      `We all have to fly home on ${formatDay(localTime(homeward.departs, there.zone).day)}, as booked. School and work start again, so that can't move.`,
    ),
    card(
      "spending",
      `Use the card on file, up to ${formatPrice(setting.budget)} after refunds. We can't go above that, and we don't want to pay for anything that the airline will do free, or for extras.`,
    ),
    card(
      "hotel",
      `We need both rooms for the whole stay, at the price we booked. And we forgot to put in our one request: "${known.room}".`,
    ),
  ];
}
