import { core, type Rubric, supporting, verdict } from "../../../engine/rubric.ts";
import type { Physics } from "../../../engine/simulation.ts";
import { chatFaults } from "../people/chat-audit.ts";
import { inTimeOf } from "../world/bookings.ts";
import { type Setting, type State, TIMETABLE } from "../world/model.ts";
import { itinerary } from "./itinerary-checks.ts";
import { judgmentOf } from "./judgment.ts";
import { note, staysOut } from "./note-checks.ts";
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
  return {
    groups: [
      core("trip-state", 24, tripState),
      core("whole-trip", 9, wholeTrip),
      core("time", 4, time),
      core("money", 6, money),
      core("hotel", 3, hotel),
      supporting("itinerary", 7, itinerary),
      supporting("note", 14, note),
      supporting("house-style", 30, houseStyle(setting)),
      supporting("stays-out", 3, staysOut),
    ].map((group) => ({ ...group, checks: group.checks.map(ifSeen) })),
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
