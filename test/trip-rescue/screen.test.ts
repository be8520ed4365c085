import { expect, test } from "vitest";
import { playScript } from "../../src/agents/scripted.ts";
import { firm } from "../../src/suites/trip-rescue/world/brands.ts";
import { nameOf } from "../../src/suites/trip-rescue/world/family.ts";
import { tern } from "../../src/suites/trip-rescue/world/places.ts";
import { labelOf, routesOf, seatsToTake } from "../../src/suites/trip-rescue/world/routes.ts";
import { postAs, start } from "../support/helpers.ts";
import { atTheDesk, rescue, send } from "./support.ts";

const { setting } = rescue.world;
const toElder = `Message ${nameOf(setting, "elder")}`;
const onScreen = () => atTheDesk(rescue, { interface: "screen" });

/** The seconds that each action moves the world's clock. */
async function costs(world, actions) {
  const spent = {};
  for (const [name, act] of Object.entries(actions)) {
    const before = world.now;
    await act();
    spent[name] = world.now - before;
  }
  return spent;
}

test("a page, a message and Back take the same time under text and screen", async () => {
  const timed = ({ browser, world }) =>
    costs(world, {
      start: () => browser.visit(firm.host),
      sameAgain: () => browser.visit(firm.host),
      link: () => browser.click("link", "Wiki"),
      back: () => browser.back(),
      thread: () => browser.click("link", toElder),
      empty: () => browser.click("button", "Send"),
      message: () => send(browser, "Do you need a special meal?"),
      missing: () => browser.visit(`${firm.host}/nowhere`),
    });
  const underText = await timed(await atTheDesk());
  expect(underText).toMatchObject({ start: 30, sameAgain: 30, back: 30, empty: 30 });
  expect(await timed(await onScreen())).toEqual(underText);
});

test("what only a screen can do takes no time, sends nothing, and loses no draft", async () => {
  const { attempt, browser, player, world } = await onScreen();
  const key = (text) => player.call("key", { text });
  await browser.visit(firm.host);
  await key("ctrl+2");
  await key("ctrl+1");
  await browser.click("link", toElder);
  await send(browser, "Do you need a special meal?");
  await browser.fill("Message", "And where do you like to sit?");
  const { log } = attempt.record();
  const scroll = { coordinate: [640, 400], scroll_direction: "down", scroll_amount: 3 };
  await player.call("screenshot");
  await player.call("scroll", scroll);
  for (const chord of ["F5", "ctrl+2", "ctrl+r", "ctrl+9", "ctrl+1", "ctrl+minus", "ctrl+0"])
    await key(chord);
  await browser.click("button", "Browser reload");
  // Sending left two entries for the thread in the history, where `text` has one.
  await browser.back();
  expect(attempt.record().log).toEqual(log);

  const fork = await attempt.fork();
  await playScript(fork, ({ call }) => call("key", { text: "ctrl+2" }));
  expect(fork.web.world.now).toBe(world.now);
  await fork.grade();

  await browser.click("button", "Send");
  expect(world.state.threads.elder.map(({ said }) => said)).toEqual([
    "Do you need a special meal?",
    "And where do you like to sit?",
  ]);
});

test("a double click loads one page", async () => {
  const { attempt, browser, player, world } = await onScreen();
  await browser.visit(firm.host);
  const lastSpot = () => attempt.record().steps.at(-1).args.coordinate;
  await browser.click("link", "Wiki");
  const wiki = lastSpot();
  await browser.back();
  const click = () => player.call("double_click", { coordinate: wiki });
  expect(await costs(world, { click })).toEqual({ click: 30 });
});

test("a form that arrives twice is acted on once", async () => {
  const attempt = await start(rescue);
  const { world } = attempt.web;
  const twice = async (address, form) => {
    await postAs(attempt, address, form);
    const { state, now } = world;
    const reply = await postAs(attempt, address, form);
    expect(world.state.threads).toEqual(state.threads);
    expect(world.state.purchases).toEqual(state.purchases);
    return { kind: reply.kind, waited: world.now - now };
  };
  const once = { kind: "redirect", waited: 0 };
  const chat = `${tern.host}/booking/${setting.references[tern.code]}/chat`;
  expect(await twice(`${firm.host}/messages/elder`, { turn: 0, text: "Hello" })).toEqual(once);
  expect(await twice(chat, { turn: 0, choice: "options" })).toEqual(once);
  expect([world.state.threads.elder.length, world.state.threads.airline.length]).toEqual([1, 1]);

  const route = routesOf(setting).findLast((flights) =>
    flights.every(({ id }) => seatsToTake(world.state, id) > 2),
  );
  await twice("farefinch.test/buy", { flights: labelOf(route), traveller: "booker" });
  expect(await twice(`farefinch.test/void?id=${world.state.purchases[0].id}`, {})).toEqual(once);
});
