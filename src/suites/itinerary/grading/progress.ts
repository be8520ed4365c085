// A trip that breaks one of the client's terms is of little use, however many checks it passes.
import { clamp } from "../../../engine/lists.ts";
import type { Progress } from "../../../engine/rubric.ts";
import { listed } from "../../../engine/words.ts";
import { restaurantsOf } from "../rules/slots.ts";
import { type Source, shareSeen } from "./lookups.ts";
import { type Judged, type Marked, marked, mostItCouldCost, nightsKeeping } from "./marking.ts";

/** What one broken term leaves of the progress, from wholly broken to all but kept. */
const LEFT_BY_BREACH = { least: 0.15, most: 0.45 };

const priced: readonly Source[] = ["lodgings", "restaurants", "fares"];

/** How nearly the plan keeps each term, from 0 to 1. One that the client did not set is kept. */
function termsOf(plan: Marked): Record<string, number> {
  const { request, faults, trip } = plan;
  const { days, houseRule, roomWish, cuisines, budget } = request;
  const nights = (rule: Parameters<typeof nightsKeeping>[0]): number =>
    nightsKeeping(rule, plan) / (days - 1);
  const allBut = (wrong: number, all: number): number => (wrong > 0 ? 1 - wrong / all : 1);
  const eaten = restaurantsOf(trip);
  return {
    "minimum nights": nights("minimum-nights"),
    "the house rule": houseRule ? nights("house-rule") : 1,
    "the room type": roomWish ? nights("room-type") : 1,
    "the cuisines": allBut(faults.cuisines.length, cuisines.length),
    "the rules on transport": allBut(
      faults["banned-mode"].length + faults["mixed-modes"].length,
      trip.filter(({ leg }) => leg).length,
    ),
    // Eating at the cheapest place again and again would otherwise be a way under the budget.
    "the ban on repeating a restaurant": allBut(eaten.length - new Set(eaten).size, eaten.length),
    "the budget": allBut(mostItCouldCost(plan) - budget, budget),
  };
}

function between(least: number, most: number, share: number): number {
  return least + (most - least) * clamp(share, 0, 1);
}

export function progressOf(outcome: Judged): Progress {
  const { least, most } = LEFT_BY_BREACH;
  const broken = Object.entries(termsOf(marked(outcome))).filter(([, kept]) => kept < 1);
  const guessed = priced.filter((source) => shareSeen(source, outcome) < 1);
  const factors = [
    ...broken.map(([, kept]) => between(least, most, kept)),
    ...guessed.map((source) => between(least, 1, shareSeen(source, outcome))),
  ];
  const reasons = [
    broken.length > 0 && `the plan breaks ${listed(broken.map(([term]) => term))}`,
    guessed.length > 0 && `the plan uses ${listed(guessed)} that no search showed`,
  ];
  return {
    score: factors.reduce((product, factor) => product * factor, 1),
    reason: reasons.filter(Boolean).join(", and "),
  };
}
