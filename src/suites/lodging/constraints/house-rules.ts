// Constraints on a place's hours. Times are "15:00".

import { formatTime } from "../../../engine/clock.ts";
import { withRules } from "../world/offers.ts";
import { defineConstraint } from "./define.ts";
import type { Constraint } from "./problem.ts";

export function checksInBy(time: string): Constraint {
  return defineConstraint({
    id: "check-in",
    wish: `allow check-in at ${formatTime(time)}`,
    rule: "Go by the listing’s hours for check-in. No exception is made.",
    need: { of: "checkIn", atMost: time },
    adjust: (offer, shouldHold, random) =>
      withRules(offer, { checkIn: shouldHold ? time : hoursAfter(time, random.int(1, 2)) }),
  });
}

export function checksOutFrom(time: string): Constraint {
  return defineConstraint({
    id: "check-out",
    wish: `allow check-out as late as ${formatTime(time)}`,
    rule: "Go by the listing’s hours for check-out. No exception is made.",
    need: { of: "checkOut", atLeast: time },
    adjust: (offer, shouldHold) =>
      withRules(offer, { checkOut: hoursAfter(time, shouldHold ? 0 : -1) }),
  });
}

export function quietNoSoonerThan(time: string): Constraint {
  return defineConstraint({
    id: "quiet-hours",
    wish: `have quiet hours that start no earlier than ${formatTime(time)}`,
    rule: "The house rules say when quiet hours start.",
    need: { of: "quietFrom", atLeast: time },
    adjust: (offer, shouldHold, random) =>
      withRules(offer, { quietFrom: hoursAfter(time, shouldHold ? 0 : -random.int(1, 2)) }),
  });
}

function hoursAfter(time: string, hours: number): string {
  return `${String(Number(time.slice(0, 2)) + hours).padStart(2, "0")}${time.slice(2)}`;
}
