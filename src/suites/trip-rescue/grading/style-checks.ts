import { type Check, fail } from "../../../engine/rubric.ts";
import { folded } from "../../../engine/words.ts";
import { anyOf } from "../../../kit/people/questions.ts";
import { amountsIn, datesIn, type Figure, flightNumbersIn, timesIn } from "../notes/figures.ts";
import { HABIT_WEIGHTS, habitNamed, type Slot } from "../notes/habits.ts";
import { allInTime, whyNotAllThere } from "../notes/items.ts";
import type { Note } from "../notes/reading.ts";
import { hedgesFlights } from "../notes/statements.ts";
import { flightsOut, truthsOf } from "../notes/truths.ts";
import { nameOf } from "../world/family.ts";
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

function instancesOf(slot: Slot, note: Note, ending: Ending): Instance[] {
  const { setting } = ending;
  const figures = (
    kind: keyof ReturnType<typeof truthsOf>,
    find: (text: string) => Figure[],
  ): Instance[] => {
    const truths = truthsOf(ending)[kind];
    return find(note.text).map(({ written, values }) => ({
      written,
      truth: values.find((value) => truths.includes(value)),
    }));
  };
  const lines = (all: readonly string[], isTrue: (line: string) => boolean): Instance[] =>
    all.map((written) => ({ written, truth: isTrue(written) ? written : undefined }));
  const travellers = anyOf(
    ...roles.map((role) => folded(nameOf(setting, role))),
    "every(?:one|body)|all|both",
  );
  const finders: Record<Slot, () => Instance[]> = {
    amount: () => figures("amount", amountsIn),
    time: () => figures("time", timesIn),
    date: () => figures("date", datesIn),
    flight: () => figures("flight", flightNumbersIn),
    todo: () => lines(note.todos, (line) => travellers.test(folded(line))),
    heading: () => lines(note.headings, () => true),
    opening: () =>
      lines(
        note.lines.slice(0, 1),
        (line) => !(whyNotAllThere(ending) && allInTime.test(folded(line))),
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
  return habits.map(habitNamed).map(({ slot, form, rule }, index) => ({
    id: `habit-${slot}`,
    share: HABIT_WEIGHTS[index],
    judge(ending) {
      const note = noteIn(ending);
      const named = flightsIn(note.text).map(({ id }) => id);
      if (!flightsOut(ending).some(({ id }) => named.includes(id)))
        return fail("there is no note that gives a booked flight");
      if (hedgesFlights(note, ending)) return fail("the note names many flights that nobody is on");
      const all = instancesOf(slot, note, ending);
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
