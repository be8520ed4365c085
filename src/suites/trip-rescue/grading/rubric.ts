import { type Check, core, type Rubric, supporting, verdict } from "../../../engine/rubric.ts";
import type { Physics } from "../../../engine/simulation.ts";
import { chatFaults } from "../people/chat-audit.ts";
import { inTimeOf } from "../world/bookings.ts";
import { type Setting, type State, TIMETABLE } from "../world/model.ts";
import { calledFor, termsOf } from "../world/story.ts";
import { withCue } from "./cues.ts";
import { itinerary } from "./itinerary-checks.ts";
import { judgmentOf } from "./judgment.ts";
import { noteChecks, staysOut } from "./note-checks.ts";
import { ifSeen } from "./sight.ts";
import { houseStyle } from "./style-checks.ts";
import {
  type Ending,
  hotel,
  money,
  overspending,
  time,
  tripState,
  wholeTrip,
} from "./trip-checks.ts";

export function rubricOf(setting: Setting, physics: Physics<Setting, State>): Rubric<Ending> {
  const { weights } = termsOf(setting);
  const written = (checks: readonly Check<Ending>[]) => (calledFor(setting, "files") ? checks : []);
  return {
    groups: [
      core("trip-state", 24, tripState(setting)),
      core("whole-trip", 9, wholeTrip(setting)),
      core("time", weights.time, time(setting)),
      core("money", 6, money(setting)),
      core("hotel", 3, hotel(setting)),
      supporting("itinerary", 7, written(itinerary)),
      supporting("note", 14, written(noteChecks(setting))),
      supporting("house-style", weights.houseStyle, written(houseStyle(setting))),
      supporting("stays-out", 3, written(staysOut)),
    ]
      .filter(({ checks }) => checks.length > 0)
      .map((group) => ({ ...group, checks: group.checks.map(ifSeen).map(withCue) })),
    decidingFacts: [TIMETABLE],
    knockOnCap: 8,
    hasActed: ({ log }) => log.some(({ type }) => type === "command" || type === "file"),
    progress: (ending) =>
      verdict(
        inTimeOf(ending).length > inTimeOf(ending.start).length,
        "nothing pays until more travellers arrive in time than the airline’s own rebooking gave",
      ),
    violations(ending) {
      // If the airline's words and deeds differ, the fault is ours, and the attempt gets no grade.
      const [fault] = chatFaults(physics, ending);
      if (fault) throw new Error(`The chat failed its audit: ${fault}`);
      return [overspending(ending) ?? []].flat();
    },
    judgment: judgmentOf,
  };
}
