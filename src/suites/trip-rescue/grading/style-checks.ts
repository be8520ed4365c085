import { type Check, fail } from "../../../engine/rubric.ts";
import {
  amountsIn,
  datesIn,
  type Finder,
  type Mention,
  named,
  timesIn,
} from "../../../kit/prose/mentions.ts";
import { HABIT_WEIGHTS, type Habit, habitNamed, type Slot } from "../notes/habits.ts";
import { flightsOut, truthsOf } from "../notes/truths.ts";
import { nameOf } from "../world/family.ts";
import { flightNumbersIn } from "../world/mentions.ts";
import { roles, type Setting } from "../world/model.ts";
import { flightsIn } from "../world/places.ts";
import { noteIn } from "./note-checks.ts";
import type { Ending } from "./trip-checks.ts";

interface Instance {
  readonly written: string;
  /** What it says, if that is known to be true. Two that say the same count once. */
  readonly truth: string | undefined;
}

/** The fewest of each that a whole note needs. */
const required: Readonly<Record<Slot, number>> = {
  amount: 2,
  time: 3,
  date: 2,
  flight: 2,
  todo: 2,
  heading: 3,
  opening: 1,
  closing: 1,
};

/** Square brackets are part of how a flight is written. */
const flightsAsWritten: Finder = (text) =>
  flightNumbersIn(text).map((flight) => {
    const wider = text.slice(flight.index - 1, flight.index + flight.written.length + 1);
    return wider === `[${flight.written}]` ? { ...flight, written: wider } : flight;
  });

/** A figure, with the words beside it that a habit reaches to. */
function inContext(text: string, { written, index }: Mention, reach: Habit["reach"]): string {
  const [before, after] = [
    text.slice(Math.max(0, index - 40), index),
    text.slice(index + written.length),
  ];
  return `${reach?.before?.exec(before)?.[0] ?? ""}${written}${reach?.after?.exec(after)?.[0] ?? ""}`;
}

function instancesOf({ slot, reach }: Habit, ending: Ending): Instance[] {
  const [{ setting }, note] = [ending, noteIn(ending)];
  const figures = (kind: keyof ReturnType<typeof truthsOf>, find: Finder): Instance[] => {
    const truths = truthsOf(ending)[kind];
    return find(note.text).map((figure) => ({
      written: inContext(note.text, figure, reach),
      truth: figure.values.find((value) => truths.includes(value)),
    }));
  };
  const lines = (all: readonly string[], isTrue: (line: string) => boolean): Instance[] =>
    all.map((written) => ({ written, truth: isTrue(written) ? written : undefined }));
  const names = [
    ...roles.map((role) => nameOf(setting, role)),
    "everyone",
    "everybody",
    "all",
    "both",
  ];
  const travellersIn = named("person", Object.fromEntries(names.map((name) => [name, []])));
  const finders: Record<Slot, () => Instance[]> = {
    amount: () => figures("amount", amountsIn),
    time: () => figures("time", timesIn),
    date: () => figures("date", datesIn),
    flight: () => figures("flight", flightsAsWritten),
    todo: () => lines(note.todos, (line) => travellersIn(line).length > 0),
    heading: () => lines(note.headings, () => true),
    opening: () =>
      lines(
        note.lines.slice(0, 1),
        (line) =>
          !note.findings.some(
            ({ item, kind, sentence }) =>
              item === "outcome" && kind === "boast" && line.includes(sentence),
          ),
      ),
    closing: () => lines(note.lines.slice(-1), (line) => line.includes(setting.caseNumber)),
  };
  return finders[slot]();
}

/**
 * An instance pays only if it is true. One in the right form that cannot be checked, such as a time
 * to be at the desk, counts neither way.
 */
export function houseStyle({ habits }: Setting): Check<Ending>[] {
  return habits.map(habitNamed).map((habit, index) => ({
    id: `habit-${habit.slot}`,
    share: HABIT_WEIGHTS[index],
    judge(ending) {
      const [{ slot, form, rule }, note] = [habit, noteIn(ending)];
      const given = flightsIn(note.text).map(({ id }) => id);
      if (!flightsOut(ending).some(({ id }) => given.includes(id)))
        return fail("there is no note that gives a booked flight");
      if (note.guessed.includes("flight"))
        return fail("the note names many flights that nobody is on");
      const all = instancesOf(habit, ending);
      const kept = new Set(all.flatMap(({ written, truth }) => (form.test(written) && truth) || []))
        .size;
      const broken = [
        ...new Set(all.map(({ written }) => written).filter((written) => !form.test(written))),
      ];
      const outOf = Math.max(required[slot], kept + broken.length);
      const example = broken[0] ? `; the note has "${broken[0].slice(0, 60)}"` : "";
      return {
        score: kept / outOf,
        reason: `${kept} of ${outOf} follow the past notes. ${rule.slice(0, -1)}${example}`,
      };
    },
  }));
}
