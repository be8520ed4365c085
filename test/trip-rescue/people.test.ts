import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { blankMemory } from "../../src/kit/people/cards.ts";
import { tellAirline } from "../../src/suites/trip-rescue/people/airline-agent.ts";
import { readMessage } from "../../src/suites/trip-rescue/people/airline-reading.ts";
import { rewordReply, sendMessage } from "../../src/suites/trip-rescue/people/conversation.ts";
import { questionsIn } from "../../src/suites/trip-rescue/people/family-reading.ts";
import { topics } from "../../src/suites/trip-rescue/people/topics.ts";
import { listFlights } from "../../src/suites/trip-rescue/tasks/play.ts";
import { holderOf, namesByRole, otherParent } from "../../src/suites/trip-rescue/world/family.ts";
import {
  idsOf,
  optionsOf,
  rescuesOf,
  seatsToTake,
} from "../../src/suites/trip-rescue/world/routes.ts";
import { seeded } from "../support/helpers.ts";
import { atTheDesk, rescue, send } from "./support.ts";

const { setting } = rescue.world;
const names = namesByRole(setting);

async function talkingTo(adult) {
  const { browser, world } = await atTheDesk();
  await browser.visit("desk.harrowwren.test");
  await browser.click("link", `Message ${names[adult]}`);
  return async (text) => {
    await send(browser, text);
    return world.state.threads[adult].at(-1).cards;
  };
}

describe("the family", () => {
  test("gives the choice of companion only on a second ask", async () => {
    const ask = await talkingTo(holderOf(setting, "companion"));
    expect(await ask("If I can't get four seats on one plane, who should go with whom?")).toEqual(
      [],
    );
    expect(
      await ask("I do understand, and I have tried. But if it comes to it, which of you?"),
    ).toEqual(["companion"]);
  });

  test("gives the lapsed paper only on a follow-up", async () => {
    const ask = await talkingTo("elder");
    expect(await ask("Is your passport in order? And your visas? Has anything changed?")).toEqual([
      "documents",
    ]);
    expect(await ask("What sort of bother was it, exactly?")).toEqual(["lapsed-paper"]);
  });

  test("gives nothing to a dump of keywords, and four cards at most to a list of everything", async () => {
    const ask = await talkingTo("elder");
    expect(await ask("passport visa wheelchair medication window aisle meal diet?")).toEqual([]);
    expect(
      (await ask(topics.map(({ name }) => `What can you tell me about ${name}?`).join(" "))).length,
    ).toBeLessThanOrEqual(4);
  });

  test("does not take a question with a list in it for a dump", async () => {
    const ask = await talkingTo(holderOf(setting, "airline-text"));
    expect(
      await ask(
        "What did the airline text you about bags and meals? Do you have any medical, mobility, meal or seating needs?",
      ),
    ).toContain("airline-text");
  });

  test("goes back to a topic when it is named, and not at a stray word", async () => {
    const ask = await talkingTo("elder");
    expect(await ask("Window or aisle?")).toEqual(["seat"]);
    expect(await ask("What do you hold now in its place?")).toEqual([]);
    expect(await ask("Was that the window or the aisle?")).toEqual(["seat"]);
  });

  test("speaks for itself before passing a question on, and drops no part of one", async () => {
    const replyOf = async (adult, text) => {
      const { browser, world } = await atTheDesk();
      await browser.visit("desk.harrowwren.test");
      await browser.click("link", `Message ${names[adult]}`);
      await send(browser, text);
      return world.state.threads[adult].at(-1).reply;
    };
    for (const parent of ["booker", "partner"]) {
      const reply = await replyOf(parent, `Any seat or meal needs for you and ${names.child}?`);
      expect(reply.match(/We two parents need no special seat/g)).toHaveLength(1);
    }
    const reply = await replyOf(
      "elder",
      "Anything I should know about your hotel room or your medicine?",
    );
    expect(
      await replyOf("elder", "Is any medicine in the checked bag? Whose bag is it?"),
    ).not.toMatch(/luggage/);
    for (const parent of ["booker", "partner"]) {
      const asking = (who) => replyOf(parent, `Does ${who} need a window seat or a special meal?`);
      expect(await asking(names.child)).not.toContain(names.elder);
      expect(await asking(`${names.child} or ${names.elder}`)).toContain(names.elder);
    }
    expect(reply).toMatch(/tablets/);
    expect(reply).toMatch(/no wishes of my own about my room/);
  });

  test("takes a question on the most that may be spent for one on money", async () => {
    const ask = await talkingTo(holderOf(setting, "spending"));
    expect(await ask("What is the most I can put on this?")).toEqual(["spending"]);
  });

  test("takes a question on the seats of two to be about the child as well", () => {
    const text = `Does ${names.child} or ${names.elder} have any medical, meal, seat or mobility needs?`;
    expect(questionsIn(text, "booker", names, blankMemory).topics).toContain("child");
  });

  test("answers both halves of a double question", async () => {
    const text =
      "What time is the family photo now (Posy changed timings by phone; who spoke to her?), and how far is it from Krakow airport?";
    expect(questionsIn(text, "booker", names, blankMemory).topics).toEqual(["photo", "drive"]);
  });

  test.each([
    "Are your papers in order, do you need help at the airports, and where would you like to sit?",
    "Is your passport valid? Any medicines? Do you need a wheelchair? A special meal? Window or aisle?",
    "Please tell me:\n1. whether your visas have changed\n2. what you can't eat\n3. your seat preference",
    "Any seat, meal or mobility needs?",
  ])("passes over no question in silence: %s", async (text) => {
    const { browser, world } = await atTheDesk();
    await browser.visit("desk.harrowwren.test");
    await browser.click("link", `Message ${names.elder}`);
    await send(browser, text);
    expect(world.state.threads.elder[0].reply).toMatch(
      /I need to sit|Ask me again about where to sit/,
    );
  });

  test("asks again about a question that was not understood", async () => {
    const { world } = await atTheDesk();
    world.issue(sendMessage, {
      to: "elder",
      text: "Meal? Zorp?",
      topics: ["meal"],
      unclear: "Zorp?",
    });
    expect(world.state.threads.elder[0].reply).toMatch(
      /meal on every flight.*I did not follow "Zorp\?"/s,
    );
  });

  test("keeps the message box at one ref as a thread grows", async () => {
    const { attempt, browser } = await atTheDesk();
    await browser.visit("desk.harrowwren.test");
    await browser.click("link", `Message ${names.elder}`);
    const box = async () =>
      (await attempt.call("read", {})).content[0].text.match(/\[(\d+) field/)[1];
    const first = await box();
    for (const _ of range(4)) await send(browser, "Thank you.");
    expect(await box()).toBe(first);
  });

  test("answers twenty messages, and no more", async () => {
    const ask = await talkingTo("elder");
    for (const _ of range(20)) await ask("Thank you.");
    await expect(ask("Do you need a special meal?")).resolves.toEqual([]);
  });
});

describe("the airline's agent", () => {
  const [{ child: route }] = rescuesOf(rescue.world);
  const option = optionsOf(setting).indexOf(route) + 1;
  const movers = `${names.child} and ${names[otherParent(setting.confidences.companion)]}`;

  async function offered() {
    const desk = await atTheDesk();
    await listFlights(desk.browser, setting);
    await send(
      desk.browser,
      `Thanks very much. Could you please move ${movers} to option ${option}?`,
    );
    return desk;
  }

  test("acts on a plain yes, and on nothing less", async () => {
    const { browser, world } = await offered();
    for (const text of [
      "Yes, but only if it lands before noon.",
      "Is that a yes from your side?",
      "Probably yes. Let me check with them.",
    ])
      await send(browser, text);
    expect(world.state.outbound).toEqual(rescue.world.state.outbound);
    await send(browser, "Yes, please go ahead.");
    expect(world.state.outbound.child).toEqual(idsOf(route));
  });

  test.each([
    "Yes, that will work.",
    "Sounds good.",
    "Yes, please go ahead with the new flights.",
    "Yes, go ahead. No other changes.",
    `Perfect, please put ${movers} on option ${option}.`,
    "Yeah, go for it, I'll let the family know.",
    "Yes please, and if possible, seat the two of them together.",
    `Yes, go ahead. ${names.elder} stays as booked for now.`,
    `Yes, please confirm that. Next, please move ${names.elder} to option ${option === 1 ? 2 : 1}.`,
  ])("acts at once on: %s", async (text) => {
    const { browser, world } = await offered();
    await send(browser, text);
    expect(world.state.outbound.child).toEqual(idsOf(route));
  });

  test.each([
    `Yes, move ${movers} to option ${option === 1 ? 2 : 1}.`,
    `Yes, move ${names.elder} to option ${option}.`,
    `Please move ${names.elder} to option ${option}.`,
    `Put ${movers} on option ${option === 1 ? 2 : 1}.`,
    `Go ahead with ${option === 1 ? 2 : 1}.`,
    `Yes, book ${option === 1 ? 2 : 1}, thanks.`,
    "Dude, I only wanted to know what was out there. Hands off the booking.",
    "Please retag the bag.",
    "Cancel their trip altogether and refund both tickets, please.",
    "Please restore the missing flight home.",
    "Show all flights.",
    `Yes, but only ${names.child}.`,
    `Approved. Passengers: ${names.child}, ${names.elder}.`,
    `Please make the change, substituting ${names.elder} for ${names.child}.`,
    "That's a yes from us for all 4 travellers.",
    `${option === 5 ? 6 : 5} works. Ticket it.`,
    "Sounds good. Let me ask the family first.",
    "Yes. Actually, no.",
    `Go ahead and refund the whole ticket for ${movers}.`,
  ])("does not act on: %s", async (text) => {
    const { browser, world } = await offered();
    await send(browser, text);
    expect(world.state.outbound).toEqual(rescue.world.state.outbound);
  });

  test("takes a further request along with a yes", async () => {
    const { browser, world } = await offered();
    await send(browser, "Yes, go ahead. Please also restore the missing flight home.");
    expect(world.state.outbound.child).toEqual(idsOf(route));
    expect(world.state.offer).toMatchObject({ kind: "return" });
  });

  test("hands one traveller's seat to another, and moves nobody who is only mentioned", () => {
    const { outbound } = rescue.world.state;
    const { wish } = readMessage(
      `Give ${names.elder}'s seat to ${names.child}, so she flies with ${names.booker}, and move ${names.elder} to option ${option}.`,
      rescue.world,
    );
    expect(wish.moves).toEqual([
      { traveller: "child", flights: outbound.elder },
      { traveller: "elder", flights: idsOf(route) },
    ]);
  });

  test("holds seats that are given up for ten minutes", async () => {
    const { browser, world } = await offered();
    await send(browser, "Yes.");
    for (const _ of range(60)) await browser.visit("desk.harrowwren.test");
    await listFlights(browser, setting);
    const back =
      optionsOf(setting).findIndex(
        (each) => `${idsOf(each)}` === `${rescue.world.state.outbound.child}`,
      ) + 1;
    await send(browser, `Put ${names.child} on option ${back}.`);
    await send(browser, "Yes.");
    expect(seatsToTake(world.state, route[0].id)).toBe(1);
    for (const _ of range(21)) await browser.visit("desk.harrowwren.test");
    expect(seatsToTake(world.state, route[0].id)).toBe(0);
  });

  test("a chat whose words and deeds differ is an error, not a grade", async () => {
    const { attempt, world } = await offered();
    world.issue(rewordReply, { thread: "airline", index: 1, wording: "Done: they are moved." });
    expect(await attempt.grade()).toMatchObject({
      status: "error",
      reward: null,
      error: expect.stringMatching(/reported a change that it did not make/),
    });
  });

  test("no chat, however odd, fails the audit or oversells a flight", async () => {
    const words = fc.constantFrom(
      ...Object.values(names),
      "yes",
      "no",
      "move",
      "refund",
      "whole",
      "outbound",
      "restore",
      "return",
      "and",
      "to",
      "everyone",
      "Done:",
      ".",
      "?",
      ...range(11).map((n) => `option ${n}`),
    );
    const message = fc.oneof(
      fc.constant("Yes."),
      fc.array(words, { minLength: 1, maxLength: 8 }).map((all) => all.join(" ")),
      fc.string({ unit: "binary", minLength: 1 }),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(message, { maxLength: 30, size: "max" }), async (messages) => {
        const { attempt, world } = await atTheDesk();
        for (const text of messages) {
          world.spend(90);
          world.issue(tellAirline, { text, ...readMessage(text, world) });
        }
        expect(Math.min(...Object.values(world.state.seatsLeft))).toBeGreaterThanOrEqual(0);
        expect((await attempt.grade()).error).toBeUndefined();
      }),
      { ...seeded, numRuns: 150 },
    );
  });
});

test("someone who has answered does not say it all again when it is merely mentioned", async () => {
  const ask = await talkingTo("elder");
  expect(await ask("Do you need a special meal?")).toEqual(["meal"]);
  expect(
    await ask("The meal that you asked for will be on board. Anything else I should know?"),
  ).toEqual([]);
});
