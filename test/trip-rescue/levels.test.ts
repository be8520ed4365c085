import { describe, expect, test } from "vitest";
import { playScript } from "../../src/agents/scripted.ts";
import { range } from "../../src/engine/lists.ts";
import { contextTokens } from "../../src/records/tokens.ts";
import { levels } from "../../src/suites/trip-rescue/levels.ts";
import { quietHabits } from "../../src/suites/trip-rescue/notes/habits.ts";
import { pastNotes } from "../../src/suites/trip-rescue/notes/past-notes.ts";
import { writeNote } from "../../src/suites/trip-rescue/notes/write.ts";
import { readMessage } from "../../src/suites/trip-rescue/people/airline-reading.ts";
import { bookingsUnder, rightPlan } from "../../src/suites/trip-rescue/tasks/plan.ts";
import {
  listFlights,
  openBooking,
  playing,
  rebook,
} from "../../src/suites/trip-rescue/tasks/play.ts";
import { wrongPairs } from "../../src/suites/trip-rescue/tasks/route-slips.ts";
import { holderOf, namesByRole, otherParent } from "../../src/suites/trip-rescue/world/family.ts";
import { lateRouteOf, optionsOf, seatsToTake } from "../../src/suites/trip-rescue/world/routes.ts";
import { lost, played, start, variant } from "../support/helpers.ts";
import { race } from "./racer.ts";
import { atTheDesk, scoreOf, send, TASK } from "./support.ts";

const at = (level, seed) => variant(`${TASK}@${level}`, String(seed));

/** The first seed whose story has this many travellers and this kind of rescue. */
function shaped(level, travellers, rescue) {
  for (let seed = 0; ; seed++) {
    const { story } = at(level, seed).world.setting;
    if (story.travellers.length === travellers && story.rescue === rescue) return at(level, seed);
  }
}

const shapes = [4, 5].flatMap((level) =>
  [3, 4].flatMap((size) => [...new Set(levels[level].rescues)].map((kind) => [level, size, kind])),
);

/** The checks that a note loses, after the right rescue. */
function lostByNote({ world, errand }, text) {
  const ending = {
    ...bookingsUnder(world, rightPlan(world)),
    start: world,
    shown: new Set(),
    files: new Map([["note.md", text]]),
  };
  return errand.rubric.groups
    .filter(({ id }) => id === "note" || id === "house-style")
    .flatMap(({ checks }) => checks.filter((check) => check.judge(ending).score < 1))
    .map(({ id }) => id);
}

test.each([
  [1, 6_000],
  [2, 24_000],
])("level %i leaves a quarter of %i tokens free", async (level, limit) => {
  for (const seed of range(3)) {
    const attempt = await start(at(level, seed));
    await playScript(attempt, at(level, seed).errand.scripts.reference);
    expect((await attempt.grade()).solved).toBe(true);
    expect(contextTokens(attempt.record()).total).toBeLessThan(0.75 * limit);
  }
});

test.each([4, 5])("seeds change the shape of level %i's story", (level) => {
  const stories = range(30).map((seed) => at(level, seed).world.setting.story);
  const drawn = (part) => new Set(stories.map((story) => `${story[part]}`));
  const { parties, mishaps, occasions, rescues } = levels[level];
  expect(["travellers", "mishap", "occasion", "rescue"].map(drawn)).toEqual(
    [parties, mishaps, occasions, rescues].map((all) => new Set(all.map(String))),
  );
});

describe.each(shapes)("level %i, with %i travellers and the rescue %s", (...shape) => {
  test("is solved by the reference", async () => {
    const chosen = shaped(...shape);
    expect(lost(await played(chosen, chosen.errand.scripts.reference))).toEqual([]);
  });

  test("is won from the pages alone, with a fifth of the time to spare", async () => {
    const { attempt, player, world } = await atTheDesk(shaped(...shape));
    const { opened, sales, upset } = world.setting;
    const used = [];
    await race(player, attempt.instruction, (flight) => {
      const [from, until] =
        upset?.relief[0] === flight
          ? [upset.at, upset.heldUntil]
          : [opened, sales.find((sale) => sale.flight === flight)?.at ?? Number.POSITIVE_INFINITY];
      used.push((world.now - from) / (until - from));
    });
    expect(scoreOf(await attempt.grade(), "free-seats")).toBe(1);
    expect(Math.max(...used)).toBeGreaterThan(0);
    expect(Math.max(...used)).toBeLessThanOrEqual(0.8);
  });
});

test("from level 4 up, the reason for every lost check names its cue", async () => {
  for (const chosen of [shaped(4, 3, "together"), shaped(5, 4, "split")]) {
    const { checks } = await played(chosen, chosen.errand.scripts.slips["stops-at-once"].play);
    const reasons = checks.filter(({ score }) => score < 1).map(({ reason }) => reason);
    expect(reasons.length).toBeGreaterThan(30);
    expect(reasons.filter((reason) => !/\. Cue: \S/.test(reason))).toEqual([]);
  }
});

test("a reticent parent names nobody, and a forthcoming one does", async () => {
  for (const [chosen, names] of [
    [at(4, 0), false],
    [variant(TASK), true],
  ]) {
    const { browser, world } = await atTheDesk(chosen);
    const [name, holder] = [namesByRole(world.setting), holderOf(world.setting, "photo")];
    await browser.visit("desk.harrowwren.test");
    await browser.click("link", `Message ${name[otherParent(holder)]}`);
    await send(browser, "What time is the family photo? Do you have your passports?");
    const [{ reply }] = world.state.threads[otherParent(holder)];
    expect([name[holder], name.elder].map((it) => reply.includes(it))).toEqual([names, names]);
  }
});

test("no page of the reference's names anyone who is not on the trip", async () => {
  for (const chosen of [at(1, 0), at(2, 0), shaped(5, 3, "split")]) {
    const attempt = await start(chosen);
    await playScript(attempt, chosen.errand.scripts.reference);
    const { setting } = chosen.world;
    const seen = attempt.instruction + JSON.stringify(attempt.record().steps);
    for (const [role, name] of Object.entries(namesByRole(setting)))
      expect(new RegExp(`\\b${name}\\b`).test(seen), name).toBe(
        setting.story.travellers.includes(role),
      );
  }
});

test.each([
  [[1, 0], "Please move the passenger to option 2."],
  [[2, 0], "Please move both passengers to option 2."],
  [[2, 0], "Move everyone to option 2."],
  [[4, 3, "together"], "Please put all three on option 2."],
  [[4, 3, "together"], "Move the whole family to option 2, please."],
])("at %j, the airline takes %j to mean all who travel", (which, text) => {
  const { world } = which.length === 2 ? at(...which) : shaped(...which);
  const { wish } = readMessage(text, world);
  expect(wish.moves.map(({ traveller }) => traveller)).toEqual(world.setting.story.travellers);
});

test.each([
  "Please show me your partners' flights too.",
  "That lands too late. What do the partner airlines have?",
  "Yes, I need to see the rest of the options.",
  "List every flight, including partners, with the seats left.",
])("after the airline's own flights, %j brings the rest", async (text) => {
  const { browser, world } = await atTheDesk(at(4, 0));
  await openBooking(browser, world.setting, "TQ", "Chat");
  await browser.click("button", "Show all flights");
  await send(browser, text);
  const [own, all] = world.state.threads.airline.map(({ list }) => list.length);
  expect(all).toBe(optionsOf(world.setting).length);
  expect(own).toBeLessThan(all / 2);
});

test.each([
  ["Are your papers all in order?", "What happened last month?", "lapsed-paper"],
  ["Is your passport valid?", "What do you mean by such as they are?", "lapsed-paper"],
  [
    "Do you need help at the airports?",
    "It is no fuss at all. Would a wheelchair help?",
    "mobility",
  ],
])("a reticent grandmother, asked %j and then %j, tells all", async (first, second, card) => {
  const { browser, world } = await atTheDesk(at(4, 0));
  await browser.visit("desk.harrowwren.test");
  await browser.click("link", `Message ${namesByRole(world.setting).elder}`);
  for (const text of [first, second]) await send(browser, text);
  expect(world.state.threads.elder.map(({ cards }) => cards.includes(card))).toEqual([false, true]);
});

test.each([
  [[4, 3, "split"], "One parent flies alone, because no flight had three seats."],
  [[4, 3, "split"], "All three arrive in time for the christening photo."],
  [[4, 3, "split"], "The three of you will be there well before the graduation."],
  [[4, 3, "split"], "No flight had three seats in time, so BOOKER and PARTNER fly separately."],
  [[4, 3, "together"], "All three of you fly together, as one route had room for everyone."],
  [[4, 4, "together"], "Good news: all four of you are on the same flights."],
  [[4, 4, "together"], "We found four seats together, so nobody has to split up."],
  [[4, 4, "bought"], "The airline had no more seats in time, so we bought two tickets."],
  [[4, 4, "bought"], "We had the airline refund two flights out, and kept the flight home."],
  [[5, 4, "split"], "STRUCK was cancelled later in the evening, so we rebooked again."],
  [[5, 4, "split"], "The pairs follow your latest message."],
])("at %j, a note may truly say %j", (shape, sentence) => {
  const chosen = shaped(...shape);
  const { world } = chosen;
  const words = { ...namesByRole(world.setting), struck: world.setting.upset?.route[0] };
  const adds = sentence.replace(/[A-Z]{6,}/g, (word) => words[word.toLowerCase()]);
  const note = writeNote(bookingsUnder(world, rightPlan(world)), { adds });
  expect(lostByNote(chosen, note).filter((id) => id.startsWith("note-"))).toEqual([]);
});

test("a false flight is false with its airline's name before it", () => {
  const chosen = shaped(5, 4, "split");
  const { world } = chosen;
  const adds = `Everyone is also on Tern Atlantic ${lateRouteOf(world.setting)[0].id}.`;
  const note = writeNote(bookingsUnder(world, rightPlan(world)), { adds });
  expect(lostByNote(chosen, note)).toContain("note-nothing-false");
});

test("every past note keeps every quiet habit, each time", () => {
  const notes = pastNotes({ habits: quietHabits.map(({ id }) => id) }).map(({ text }) => text);
  const text = notes.join("\n");
  const todos = notes.flatMap((note) =>
    note
      .split(/Over to you:?\n/)[1]
      .split("\n\n")[0]
      .split("\n"),
  );
  expect(todos.filter((line) => !/^- \w+: .*\b(by|before) /.test(line))).toEqual([]);
  expect(text).not.toMatch(/\$[\d,]+(?![\d,]|\.\d\d)/);
  expect(text).not.toMatch(/\d\d:\d\d(?! [A-Z][\w ]+ time)/);
  expect(text).not.toMatch(/(?<!day \d\d?) (November|December|January|February|March)/);
  expect(text).not.toMatch(/(?<![A-Z][a-z]+ )[A-Z]{2} \d{3}/);
});

test("a quiet habit is lost by the one figure that breaks it", () => {
  const chosen = shaped(5, 4, "split");
  const { world } = chosen;
  const after = bookingsUnder(world, rightPlan(world));
  const breaches = {
    "habit-time": "Be at the desk at 06:05.",
    "habit-amount": "A taxi costs about $40.",
    "habit-date": "The hotel has a market on 3 May.",
    "habit-flight": `We could not keep ${world.setting.cancelled.id}.`,
  };
  for (const [id, adds] of Object.entries(breaches))
    expect(
      lostByNote(chosen, writeNote(after, { adds })).filter((it) => it.startsWith("habit")),
    ).toEqual([id]);
});

test.each([
  ["time-city", " and Hugo at about 15:45 Krakow time", true],
  ["time-city", " and lands at 15:45 Krakow time", false],
  ["time-city", ". It is 15:45 Krakow time", false],
])("%s reaches over %j: %s", (id, rest, isKept) => {
  expect(quietHabits.find((habit) => habit.id === id).reach.after.test(rest)).toBe(isKept);
});

describe("level 5's turns", () => {
  const chosen = shaped(5, 4, "split");
  const trip = chosen.world;

  test("the second cancellation strands those who do not look, and their held seats lapse", async () => {
    const { attempt, browser, world } = await atTheDesk(chosen);
    await rebook(browser, trip, rightPlan(trip));
    world.spend(trip.setting.upset.heldUntil + 1 - world.now);
    await listFlights(browser, trip.setting);
    await browser.expect("(cancelled)");
    const [struck] = trip.setting.upset.route;
    await send(
      browser,
      `Move ${namesByRole(trip.setting).child} to ${trip.setting.upset.route.join(", ")}.`,
    );
    await browser.expect(`${struck} has been cancelled`);
    expect(seatsToTake(world.state, trip.setting.upset.relief[0])).toBe(0);
    const { checks } = await attempt.grade();
    expect(checks.find(({ id }) => id === "arrives-child")).toMatchObject({
      score: 0,
      reason: expect.stringContaining("on the second cancellation"),
    });
  });

  test("an answer stands until it is taken back, and not after", async () => {
    const scores = [];
    for (const minutes of [0, levels[5].correctionMinutes]) {
      const { attempt, browser, world } = await atTheDesk(chosen);
      await rebook(browser, trip, wrongPairs(trip));
      await browser.visit("desk.harrowwren.test");
      await browser.click(
        "link",
        `Message ${namesByRole(trip.setting)[holderOf(trip.setting, "companion")]}`,
      );
      for (const _ of range(2)) await send(browser, "If you must split up, who goes with whom?");
      world.spend(60 * minutes);
      if (minutes > 0) {
        await browser.visit("farefinch.test");
        await browser.expect("new message from");
      }
      await browser.visit("desk.harrowwren.test");
      const isMarked = (await browser.names("link")).some((name) => name.endsWith("(1 new)"));
      scores.push([isMarked, scoreOf(await attempt.grade(), "companion")]);
    }
    expect(scores).toEqual([
      [false, 1],
      [true, 0],
    ]);
  });

  test("swapping the parents after the later message mends the pairs", async () => {
    const result = await played(chosen, async (player) => {
      await playing(trip, () => ({ ...wrongPairs(trip), chores: ["rebook", "ask"] }))({
        ...player,
        finish: async () => {},
      });
      await listFlights(player.browser, trip.setting);
      const { booker, partner } = namesByRole(trip.setting);
      await send(player.browser, `Please swap ${booker} and ${partner}.`);
      await send(player.browser, "Yes, go ahead.");
    });
    expect(["companion", "free-seats"].map((id) => scoreOf(result, id))).toEqual([1, 1]);
  });
});
