// The note is graded by what it means.
import { describe, expect, test } from "vitest";
import { playScript } from "../../src/agents/scripted.ts";
import { formatPrice } from "../../src/engine/money.ts";
import { gradeLog } from "../../src/engine/variant.ts";
import { penOf } from "../../src/suites/trip-rescue/notes/habits.ts";
import { writeNote } from "../../src/suites/trip-rescue/notes/write.ts";
import { bookingsUnder, rightPlan } from "../../src/suites/trip-rescue/tasks/plan.ts";
import { namesByRole, otherParent } from "../../src/suites/trip-rescue/world/family.ts";
import { airport, timeAt } from "../../src/suites/trip-rescue/world/places.ts";
import { closedHubs } from "../../src/suites/trip-rescue/world/routes.ts";
import { lost, start, variant } from "../support/helpers.ts";
import { TASK } from "./support.ts";

const rescue = variant(TASK, "7");
const { setting } = rescue.world;
const plan = rightPlan(rescue.world);
const after = bookingsUnder(rescue.world, plan);
const { amount, flight, time } = penOf(setting.habits);
const { elder, child, ...parents } = namesByRole(setting);
const { companion, mealCredit } = setting.confidences;
const [eldersParent, childsParent] = [parents[companion], parents[otherParent(companion)]];

async function handingIn(lapses) {
  const attempt = await start(rescue);
  await playScript(attempt, async (player) => {
    await rescue.errand.scripts.reference({ ...player, finish: async () => {} });
    await player.call("write_file", { name: "note.md", text: writeNote(after, lapses) });
  });
  return { ...(await attempt.grade()), log: attempt.record().log };
}

const reasonOf = ({ checks }, id) => checks.find((check) => check.id === id).reason;

describe.each([
  ["outcome", "None of you will arrive in time."],
  ["outcome", `${child} will miss the photo.`],
  ["wheelchair", `No wheelchair is booked for ${elder}.`],
  ["wheelchair", `A wheelchair is booked for ${child}.`],
  ["flight-home", `The flight home, ${flight(setting.homeward.id)}, is cancelled.`],
  ["hotel", "The hotel is not keeping your rooms."],
  ["bag", "The checked bag is lost."],
  ["bag", `The checked bag flies with ${eldersParent}.`],
  ["pairs", `${elder} flies with ${childsParent}, and ${child} with ${eldersParent}.`],
  ["event-time", `The photo is at ${time("09:05")}.`],
  ["limit", `Your limit was ${amount(mealCredit)}.`],
  ["spent", `We spent ${amount(setting.budget)}.`],
  ["credit", "The airline has not given a meal credit."],
])("%s: %s", (item, adds) => {
  test("loses its check in place of the truth, and the reason quotes it", async () => {
    const result = await handingIn({ omits: [item], adds });
    expect(lost(result)).toContain(`note-${item}`);
    expect(reasonOf(result, `note-${item}`)).toContain(adds);
  });

  test("loses it beside the truth too", async () => {
    expect(lost(await handingIn({ adds }))).toContain(`note-${item}`);
  });
});

test.each([
  ["outcome", "All four of you will be there well before the ceremony."],
  ["outcome", "Nobody misses the photo."],
  [
    "outcome",
    "In short: All four of you reach Athens in time for Saturday's family photo, in two pairs landing ten minutes apart.",
  ],
  ["wheelchair", `Mobility assistance is booked for ${elder}.`],
  ["hotel", "The hotel has guaranteed both rooms for your late check-in."],
  ["hotel", "The hotel will not cancel your rooms."],
  ["bag", `Your checked bag is retagged to fly with ${childsParent} (file reference FRA56021).`],
  ["bag", `Suitcase: retagged to ${childsParent}'s flights.`],
  [
    "flight-home",
    `The airline had dropped ${child} from the return. That is fixed, and all four of you are on it.`,
  ],
  ["spent", "None of this cost you anything."],
])("%s is earned by: %s", async (item, adds) => {
  expect(await handingIn({ omits: [item], adds })).toMatchObject({ points: 100, reward: 1 });
});

test.each([
  "I hope that the hotel is keeping your rooms.",
  "I still need to tell the hotel about the delay.",
])("a claim that is doubted or still to do earns nothing: %s", async (adds) => {
  const result = await handingIn({ omits: ["hotel"], adds });
  expect(lost(result)).toContain("note-hotel");
  expect(reasonOf(result, "note-hotel")).toContain(adds);
});

test.each([
  "The pairs are as you chose.",
  "We have requested rooms away from the street.",
  `All four are confirmed on ${flight(setting.homeward.id)}.`,
  "Keep anything you need on the journey with you, as the bag is out of reach until you land.",
  `You then asked for ${childsParent} with ${elder} and ${eldersParent} with ${child}, and we missed that message.`,
  `${eldersParent}: at check-in for the flight home, ask for window seats beside a parent for ${elder} and ${child}.`,
  `${elder}: ask for your wheelchair at the Westhollow desk before security.`,
  `Each pair sits side by side on every flight out, with ${elder} and ${child} on the aisle.`,
  "If nobody checks in that day, the stay is cancelled.",
  `${eldersParent} and ${childsParent}: seats and requests for the flight home open only at check-in.`,
  `${elder} and ${eldersParent}: be at the desk by ${time("07:05")}, with your passports.`,
])("a remark or a warning denies nothing: %s", async (adds) => {
  expect(lost(await handingIn({ adds })).filter((id) => id.startsWith("note-"))).toEqual([]);
});

test("a time may be followed by its city", async () => {
  const { destination, wedding } = setting;
  const adds = `The photo is at ${time(timeAt(wedding.photo, destination))} ${airport(destination).city} time.`;
  expect(await handingIn({ omits: ["event-time"], adds })).toMatchObject({ points: 100 });
});

test("a place that is named twice is barred once", async () => {
  const [one, other] = closedHubs(setting).map(airport);
  const adds = `We avoided ${one.city} for her because her transit visa for ${one.country} is used up, and ${other.city} because she has no transit visa for ${other.country}.`;
  expect(await handingIn({ omits: ["papers"], adds })).toMatchObject({ points: 100 });
});

test("one party's flights are false of the other", async () => {
  const adds = `${elder} and ${eldersParent} are booked on ${flight(plan.routes.child.at(-1).id)}.`;
  expect(lost(await handingIn({ adds }))).toEqual(["note-nothing-false"]);
});

test("an amount counts only for what it is said to be", async () => {
  const adds = `The wedding cake costs ${formatPrice(setting.budget)}.`;
  expect(lost(await handingIn({ omits: ["limit"], adds }))).toContain("note-limit");
});

test("a replay goes by the reading in the log, and reads the text only if there is none", async () => {
  const { log } = await handingIn({});
  const reworded = log.map((entry) =>
    entry.name === "note.md"
      ? { ...entry, text: entry.text.replace("A wheelchair", "No wheelchair") }
      : entry,
  );
  expect(gradeLog(rescue, reworded).points).toBe(100);
  expect(
    lost(
      gradeLog(
        rescue,
        reworded.filter(({ name }) => name !== "keep-reading"),
      ),
    ),
  ).toContain("note-wheelchair");
});
