import { say, start, variant } from "../support/helpers.ts";

export const TASK = "trip-rescue/cancelled-flight";
export const rescue = variant(TASK);

/** An attempt with a pilot, and the world as it stands. */
export async function atTheDesk(chosen = rescue, options = {}) {
  const attempt = await start(chosen, options);
  const call = (tool, args) => say(attempt, tool, args);
  const player = { browser: attempt.pilot(call), call, finish: () => call("finish") };
  return { attempt, player, browser: player.browser, world: attempt.web.world };
}

export async function send(browser, text) {
  await browser.fill("Message", text);
  await browser.click("button", "Send");
}

export const scoreOf = ({ checks }, id) => checks.find((check) => check.id === id).score;
