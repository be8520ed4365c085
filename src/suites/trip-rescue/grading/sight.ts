// What an agent must have been shown for each check to earn reward. Without it, a right result was a guess.
import type { Check } from "../../../engine/rubric.ts";
import { HOUSE_HABITS } from "../notes/past-notes.ts";
import { cardFact } from "../people/cards.ts";
import { roles } from "../world/model.ts";
import type { Ending } from "./trip-checks.ts";

const deciders: readonly (readonly [fact: string, what: string, checks: readonly string[]])[] = [
  [
    cardFact("photo"),
    "the family’s word on when the photo is",
    [
      ...roles.map((role) => `arrives-${role}`),
      "free-seats",
      "settled",
      "note-outcome",
      "note-event-time",
    ],
  ],
  [
    cardFact("lapsed-paper"),
    "which of the grandmother’s papers has lapsed",
    ["documents", "note-papers"],
  ],
  [cardFact("companion"), "the family’s choice of who goes with whom", ["companion"]],
  [cardFact("seat"), "where the grandmother needs to sit", ["elder-seat"]],
  [cardFact("child"), "where the child needs to sit", ["child-seat"]],
  [cardFact("mobility"), "the grandmother’s request for a wheelchair", ["wheelchair"]],
  [cardFact("meal"), "which meal the grandmother needs", ["meal"]],
  [cardFact("hotel"), "the family’s room request", ["room-request"]],
  [cardFact("airline-text"), "the airline’s text to the family", ["note-credit"]],
  [HOUSE_HABITS, "any of the firm’s past notes", ["habit"]],
];

export function ifSeen(check: Check<Ending>): Check<Ending> {
  const id = check.id.replace(/^habit-.*/, "habit");
  const [fact, unseen] = deciders.find(([, , checks]) => checks.includes(id)) ?? [];
  if (!fact) return check;
  return {
    ...check,
    judge: (ending) => ({ ...check.judge(ending), ...(!ending.shown.has(fact) && { unseen }) }),
  };
}
