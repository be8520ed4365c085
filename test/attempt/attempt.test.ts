import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { playScript, scriptsOf } from "../../src/agents/scripted.ts";
import { catalog } from "../../src/catalog.ts";
import { range } from "../../src/engine/lists.ts";
import { Random } from "../../src/engine/random.ts";
import { gradeLog, variantOf } from "../../src/engine/variant.ts";
import { fruitStall } from "../support/fruit-stall.tsx";
import { lost, marks, played, refOf, say, start, variant } from "../support/helpers.ts";

const addAGuest = variant("lodging/add-a-guest");

test("100 interleaved attempts get the grades of their solo runs", async () => {
  const random = new Random("interleaving");
  const plays = range(100).map(() => {
    const chosen = variantOf(
      random.pick(catalog.filter(({ id }) => id.startsWith("lodging/"))),
      String(random.int(0, 2)),
    );
    return [chosen, random.pick([...scriptsOf(chosen.errand).values()])];
  });
  const solo = [];
  for (const [chosen, script] of plays) solo.push(marks(await played(chosen, script)));

  const order = [];
  const together = plays.map(async ([chosen, script], index) => {
    const attempt = await start(chosen);
    const call = attempt.call.bind(attempt);
    attempt.call = async (...args) => {
      for (let waits = random.int(1, 4); waits > 0; waits--) await nextTurn();
      order.push(index);
      return call(...args);
    };
    await playScript(attempt, script);
    return marks(await attempt.grade());
  });
  expect(await Promise.all(together)).toEqual(solo);
  expect(order.filter((index, at) => index !== order[at - 1]).length).toBeGreaterThan(
    order.length * 0.9,
  );
  expect(new Set(solo.map(({ points }) => points)).size).toBeGreaterThan(4);
});

describe("a fork", () => {
  test("keeps the page, its form and its history, then goes its own way", async () => {
    const parent = await start(addAGuest);
    const trip = await say(parent, "open", { url: "/trips/STY-4410" });
    const thread = await say(parent, "click", { ref: refOf(trip, "link: Message host") });
    await parent.call("type", {
      ref: refOf(thread, "field: Message"),
      text: "Extra towels, please",
    });
    const fork = await parent.fork();
    expect(fork.web.csrfToken).not.toBe(parent.web.csrfToken);
    expect(fork.web.cookie).not.toBe(parent.web.cookie);

    expect(await say(fork, "click", { ref: refOf(thread, "button: Send") })).toMatch(
      /You · .* Extra towels, please/,
    );
    expect(await say(fork, "back")).toBe(trip);
    expect(await say(parent, "read")).not.toContain("You · ");
    await playScript(parent, addAGuest.errand.scripts.slips["forgets-the-towels"].play);

    const [parentResult, forkResult] = [await parent.grade(), await fork.grade()];
    expect([lost(parentResult), lost(forkResult)]).toEqual([["towels"], ["guest-added", "fee"]]);
    expect(fork.record()).toMatchObject({
      id: forkResult.id,
      forkOf: parentResult.id,
      steps: { length: 5 },
    });
    expect(gradeLog(addAGuest, fork.record().log).points).toBe(forkResult.points);
  });

  test("cannot be made of an attempt that is over", async () => {
    const attempt = await start(addAGuest);
    await attempt.call("finish");
    await expect(attempt.fork()).rejects.toThrow(/over/);
  });
});

describe("a wrong call", () => {
  const circular = {};
  circular.self = circular;

  test.each([
    ["clik", {}, /Did you mean "click"/],
    ["click", {}, /ref/],
    ["click", { ref: 999 }, /Nothing on this page/],
    ["click", "3", /expected object/],
    ["type", { ref: 1, text: "x" }, /takes no text/],
    ["type", { ref: 4, text: "x".repeat(20_001) }, /20000/],
    ["type", { ref: 4, text: "x".repeat(1_000_001) }, /limit of 1000000/],
    ["read", circular, /plain JSON/],
    ["open", { url: "file:///etc/hostname" }, /reaches only Staywick/],
    ["open", { url: "https://elsewhere.test/" }, /reaches only Staywick/],
    ["open", { url: "http://" }, /not a web address/],
    ["back", {}, /no earlier page/],
    ["scroll", {}, /past the end/],
    ["finish", { note: 4 }, /note/],
  ])("to %s is explained, and changes nothing (%#)", async (tool, args, message) => {
    const attempt = await start(addAGuest);
    const before = await say(attempt, "read");
    expect(await attempt.call(tool, args)).toMatchObject({
      isError: true,
      done: false,
      content: [{ text: expect.stringMatching(message) }],
    });
    expect(await say(attempt, "read")).toBe(before);
    expect((await attempt.grade()).status).toBe("graded");
  });
});

describe("an attempt ends", () => {
  test("at finish, which reveals no grade", async () => {
    const attempt = await start(addAGuest);
    expect(await attempt.call("finish")).toEqual({
      content: [{ type: "text", text: "The errand is finished." }],
      isError: false,
      done: true,
    });
    expect(await attempt.call("read")).toMatchObject({ isError: true, done: true });
    expect(await attempt.grade()).toMatchObject({ endedBy: "finish", steps: 1 });
    expect(await attempt.grade()).toBe(await attempt.grade());
  });

  test("at its limit on steps, and is graded as it stands", async () => {
    const { steps } = await played(addAGuest, addAGuest.errand.scripts.reference);
    const result = await played(addAGuest, addAGuest.errand.scripts.reference, {
      maxSteps: steps - 3,
    });
    expect(result).toMatchObject({ status: "graded", endedBy: "max-steps", points: 85 });
  });

  test.each([
    [
      "a tool",
      {
        tools: [{ name: "read_all", description: "", input: z.object({}), run: () => null.field }],
      },
      "read_all",
    ],
    [
      "a site",
      { sites: [{ host: "broken.test", name: "Broken", respond: () => null.field }] },
      "read",
    ],
    [
      "the grader",
      { editErrand: ({ rubric }) => Object.assign(rubric, { violations: () => null.field }) },
      "read",
    ],
  ])("as an error, never a zero, on a bug in %s", async (_where, breakage, tool) => {
    const attempt = await start(variantOf(fruitStall(breakage), "0"));
    expect(JSON.stringify(await attempt.call(tool))).not.toContain("null");
    expect(await attempt.grade()).toMatchObject({
      status: "error",
      error: expect.stringMatching(/null/),
      points: null,
      reward: null,
      solved: null,
    });
  });
});
