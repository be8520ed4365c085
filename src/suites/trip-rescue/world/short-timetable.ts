// A timetable for a case with no race: eight options, of which one will do.
import { range } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import { otherAirlines, schengenHubs, tern } from "./places.ts";
import { type Evening, type Line, nextDay, Scheduler, type Timetable } from "./scheduler.ts";

const DECOYS = 6;

export function drawShortTimetable(evening: Evening, random: Random): Timetable | undefined {
  const { origin, destination, needs } = evening;
  const plan = new Scheduler(evening, random);
  const hubs = random.sample(schengenHubs, DECOYS + 1);
  const partners = random.sample(otherAirlines, 3).map(({ code }) => code);
  const alliance = [tern.code, ...partners];
  const line = (more: Pick<Line, "lands"> & Partial<Line>) =>
    plan.line({
      stops: [origin, ...hubs.splice(0, 1), destination],
      airlines: [random.pick(alliance)],
      seats: [needs.all, needs.all + 3],
      ...more,
    });

  // Any number of flawed options may land first, so that the right one has no usual place.
  const tooShort: Partial<Line> = { connection: [35, 45] };
  const tooFull: Partial<Line> = { seats: [needs.all - 1, needs.all - 1] };
  const before = random.int(1, DECOYS);
  const inTime = Math.max(before, 2);
  for (const index of range(inTime)) {
    const flaw = [tooShort, tooFull][index] ?? random.pick([tooShort, tooFull]);
    line({ lands: index < before ? [-300, -150] : [-70, -30], ...flaw });
  }
  line({ lands: [-140, -80] });
  for (const _ of range(DECOYS - inTime)) line({ lands: [35, 240] });
  const late = plan.line({
    stops: [origin, destination],
    airlines: [tern.code],
    lands: nextDay,
    seats: [5, 9],
  });
  const [cancelled, homeward] = [plan.tonight(), plan.homeward()];
  if (!plan.isSound) return undefined;
  return { ...plan.board(), alliance, cancelled, homeward, given: { early: late, late } };
}
