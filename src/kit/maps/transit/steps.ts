import type { Pilot } from "../../../engine/script.ts";

/** From any page of the planner. It leaves the journey on show. */
export async function planJourney(browser: Pilot, from: string, to: string): Promise<void> {
  await browser.fill("From", from);
  await browser.fill("To", to);
  await browser.click("button", "Get directions");
}
