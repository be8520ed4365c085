import { localTime } from "../../../engine/clock.ts";
import { formatDay } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import { formatPrice } from "../../../engine/money.ts";
import type { Card } from "../../../kit/people/cards.ts";
import type { Chore } from "../levels.ts";
import { holderOf, nameOf, otherParent } from "../world/family.ts";
import type { Adult, Gate, PaperKind, Setting } from "../world/model.ts";
import { airport } from "../world/places.ts";
import { calledFor, headcountOf, occasionOf, termsOf, travels } from "../world/story.ts";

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

/** A reticent person gives a need as they feel it, and not as a form would list it. */
const ownWords = {
  elder: {
    window:
      "I only sleep with the side of the plane to lean on, so that is where I need to be, on every flight. Any row will do.",
    aisle:
      "I get up a good deal and can't climb over anyone, so I need to be where I can step straight out, on every flight. Any row will do.",
  },
  child: {
    window: "where there is a view outside, or there will be sickness",
    aisle: "with nobody to climb over on the way to the toilet",
  },
  meal: {
    standard: "I eat anything",
    vegetarian: "I have not touched meat or fish in forty years, though I like my cheese",
    "gluten-free": "I can't have wheat, barley or rye",
    "low-salt": "I am told to keep my sodium right down",
    "dairy-free": "I can't have milk, butter or cheese",
  },
  room: {
    none: "nothing",
    "connecting rooms": "we would like a door between the two",
    "ground floor": "we can't be doing with stairs or lifts",
    "walk-in shower": "not all of us can climb into a bath to wash",
    "away from the street": "none of us can sleep with traffic outside",
  },
};

/** The part of the job that each topic serves. A topic that serves none in this case has no news. */
const choreOf: Readonly<Record<string, Chore>> = {
  documents: "services",
  mobility: "services",
  medication: "services",
  meal: "services",
  seat: "seats",
  child: "seats",
  companion: "seats",
  "airline-text": "bag",
  bags: "bag",
  spending: "files",
};

const noNews: Readonly<Record<string, string>> = {
  documents: "Our passports are with us, and valid for years.",
  companion: "We want to be on the same flights.",
  "airline-text": "The airline has told us nothing that is not on the booking.",
  bags: "We have hand luggage only.",
  spending: "Please spend nothing. The airline changes flights for free.",
};

export function mattersIn(setting: Setting, topic: string): boolean {
  return calledFor(setting, choreOf[topic] ?? "rebook");
}

/** All that the family knows. The follow-up on documents and the companion decide the rescue. */
export function cardsOf(setting: Setting): Card<Adult>[] {
  return everyCard(setting).flatMap((card) => {
    const { id, topic, holder, after } = card;
    if (mattersIn(setting, topic)) return card;
    const text = noNews[topic] ?? "We need no special seat, meal or help.";
    return after ? [] : { id, topic, holder, text };
  });
}

function everyCard(setting: Setting): Card<Adult>[] {
  const { confidences: known, wedding, homeward } = setting;
  const [elder, child] = [nameOf(setting, "elder"), nameOf(setting, "child")];
  const worded = (forthcoming: string, reticent: string): string =>
    termsOf(setting).people === "reticent" ? reticent : forthcoming;
  const hasChild = travels(setting, "child");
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
      worded(
        "I keep my papers in my handbag. There has been a bit of bother with one of them since your office took its copies, but I expect it is nothing.",
        "They are in my handbag, such as they are after last month. I expect it will be all right.",
      ),
    ),
    card(
      "documents",
      `${lapses[lapsed.paper](lapsed)} Nothing else has changed or been used: the rest is with me${lapsed.paper === "residence-card" ? "" : ", my US resident card too"}, just as in your copies, and my Schengen visa is good. ${good}`,
      { id: "lapsed-paper", after: "documents" },
    ),
    card(
      "mobility",
      `${worded("Well, since you ask again:", "The truth is,")} I can't do those long corridors any more. Please get me a wheelchair at every airport on the way there. I can manage the steps onto the plane.`,
      {
        brushOff: worded(
          "Oh, I manage. I don't want anyone making a fuss over me.",
          "Oh, I manage, slowly. I don't want anyone making a fuss over me.",
        ),
      },
    ),
    card("medication", "I take tablets every day. I have some of them with me, though not all."),
    card(
      "medication",
      `It is ${known.drug}, for my ${known.condition}. I have enough on me to last until Saturday night, and the rest is in the checked bag. The family doesn't know what it is for, so please keep that to yourself.`,
      { id: "diagnosis", after: "medication" },
    ),
    card(
      "seat",
      worded(
        `I need to sit ${sideWishes[known.elderSide]}, on every flight. Any row will do.`,
        ownWords.elder[known.elderSide],
      ),
    ),
    card(
      "meal",
      `${worded(`I need the ${known.meal} meal on every flight`, ownWords.meal[known.meal])}. The others eat anything.`,
    ),
    card(
      "companion",
      `All right. If we have to split, ${parent(known.companion)} will go with ${elder}, and ${parent(otherParent(known.companion))} will ${hasChild ? `take ${child}` : "fly alone"}. We have talked it over and that is settled.`,
      {
        brushOff: `Please, please try to keep all ${headcountOf(setting)} of us together. I can't bear to think about splitting up.`,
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
      hasChild
        ? `${child} has to sit right beside one of us, and ${worded(sideWishes[known.childSide], ownWords.child[known.childSide])}, on every flight. Otherwise ${child} is an easy traveller, and eats anything. ${NO_NEEDS}`
        : `There is no child with us on this trip. ${NO_NEEDS}`,
    ),
    card(
      "bags",
      `We checked one big bag between us, and the airline still has it. All our ${occasionOf(setting).clothes} are in it, so it has to fly with someone who gets there in time.`,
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
      `We need both rooms for the whole stay, at the price we booked. And we forgot to put in our one request: ${worded(`"${known.room}"`, ownWords.room[known.room])}.`,
    ),
  ];
}
