import { chromium } from "playwright-core";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { quietFlags } from "../../src/interfaces/screen/chromium.ts";
import { findChromium } from "../../src/interfaces/screen/find-chromium.ts";
import { readForm, readNumber } from "../../src/server/play/fields.tsx";
import { servePlay } from "../../src/server/play/serve.ts";
import { openBooking } from "../../src/suites/trip-rescue/tasks/play.ts";
import { bin, running, variant } from "../support/helpers.ts";
import { frontFrame, personAt } from "../support/person.ts";

const executablePath = await findChromium();
const ownBrowser = await chromium.launch({ executablePath, args: quietFlags });
afterAll(() => ownBrowser.close());

async function opened(link, width = 1280) {
  const page = await ownBrowser.newPage({ viewport: { width, height: 720 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  page.setDefaultTimeout(90_000);
  // The shops' product pictures are slow to draw, and no point depends on them.
  await page.route(/\.test\/(tiles|sheets)\//, (route) => route.abort());
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(link);
  return page;
}

async function playing(id, width) {
  const chosen = variant(id);
  const desk = await servePlay(chosen, {});
  onTestFinished(() => desk.close());
  const page = await opened(desk.link, width);
  const { reference } = chosen.errand.scripts;
  return { desk, page, reference, person: personAt(page), site: frontFrame(page) };
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const gradeOn = (page) => page.locator(".marks header").innerText();
const FULL_MARKS = /Solved\s+100.0 points/;

describe("a person gets 100 points", () => {
  test("in lodging, with the amount as the site prints it", async () => {
    const { page, person, reference } = await playing("lodging/cancel-in-window");
    const finish = async (answer) => {
      await page.getByLabel("Refund").fill("most of it");
      await page.getByLabel("Cancellation number").fill(answer.cancellationNumber);
      await page.getByLabel("Refund").press("Enter");
      await page.getByText("Give one number").waitFor();
      await page.reload();
      await person.finish({
        outcome: answer.outcome,
        refund: `¥${answer.refund.toLocaleString("en")}`,
      });
    };
    await reference({ ...person, finish });
    expect(await gradeOn(page)).toMatch(FULL_MARKS);
  });

  test("in trip rescue, whose request fits its panel", async () => {
    const { page, person, reference } = await playing("trip-rescue/cancelled-flight");
    expect(await page.locator("#errand").evaluate((e) => e.scrollWidth - e.clientWidth)).toBe(0);
    await reference(person);
    expect(await gradeOn(page)).toMatch(FULL_MARKS);
  }, 600_000);

  test("in move-in, and the grade keeps its pictures after a reload", async () => {
    const { page, person, reference } = await playing("move-in/family-of-six");
    // Photos are slow to draw and earn no points, so one stands for them all.
    let photos = 0;
    const call = (tool, args) =>
      tool === "read_file" && args.name.endsWith(".jpg") && photos++ > 0
        ? ""
        : person.call(tool, args);
    await reference({ ...person, call });
    await page.reload();
    expect(await gradeOn(page)).toMatch(FULL_MARKS);
    expect(
      await page
        .locator("figure img")
        .first()
        .evaluate((e) => e.naturalWidth),
    ).toBeGreaterThan(0);
  }, 600_000);

  test("in the itinerary, on a phone whose screen the site fills", async () => {
    const { page, person, reference } = await playing("itinerary/multi-city", 390);
    await press(page, "Your errand");
    await page.getByText("A client writes").waitFor();
    await page.mouse.click(290, 20);
    await page.getByText("A client writes").waitFor({ state: "hidden" });
    expect(await page.locator("iframe").boundingBox()).toMatchObject({ width: 390, height: 664 });
    await reference(person);
    expect(await gradeOn(page)).toMatch(FULL_MARKS);
  });
});

test("nothing is lost to a switch of site, a reload or a second browser", async () => {
  const { desk, page, person, site } = await playing("itinerary/multi-city");
  const { browser, isLoaded } = person;
  await isLoaded();
  await browser.click("link", "Search restaurants");
  await browser.fill("City", "Half a na");
  await browser.visit("files.test");
  await browser.click("link", "itinerary.json");
  await browser.fill("File contents", "{ unsaved");
  await browser.click("link", "Close");
  await browser.back();
  const { stepsTaken } = desk.attempt;
  for (const name of ["Tools", "Files"]) await site.getByLabel(`Go to ${name}`).click();
  expect(desk.attempt.stepsTaken).toBe(stepsTaken);

  await page.reload();
  await isLoaded();
  expect(await site.getByLabel("File contents").inputValue()).toBe("{ unsaved");
  await site.getByLabel("Go to Tools").click();
  await expect
    .poll(() => site.getByLabel("City").inputValue(), { timeout: 60_000 })
    .toBe("Half a na");

  await press(page, "Finish");
  await page.getByText("changes that you have not saved").waitFor();
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  expect(desk.attempt.isOver).toBe(false);

  const second = await opened(desk.link);
  await press(second, "Carry on here");
  await frontFrame(second).getByRole("heading", { name: "Search restaurants" }).waitFor();
  await frontFrame(second).getByLabel("Go to Files").click();
  await frontFrame(second).getByLabel("File contents").waitFor();
});

test("a seat is picked on the map, and a reload keeps it and takes no time", async () => {
  const { desk, page, person, site } = await playing("trip-rescue/cancelled-flight", 390);
  const { world } = desk.attempt.web;
  await openBooking(person.browser, world.setting, "TQ", "Seats");
  const seat = site.locator('[data-seat="20C"]').first();
  await seat.click();
  const { now } = world;
  await page.reload();
  await seat.getByText("1").waitFor();
  expect(world.now).toBe(now);
  await person.browser.click("button", "Save seats");
  expect(Object.values(world.state.extras.booker)).toContainEqual({ seat: "20C" });
  expect(world.now).toBe(now + 30);
});

test("the command serves the grade until it is stopped", async () => {
  const command = [bin, "play", "lodging/extend-if-free", "--seed", "1"];
  const { match, kill } = await running(process.execPath, command, /http\S+/);
  const page = await opened(match[0]);
  await personAt(page).finish({ outcome: "unavailable" });
  await page.reload();
  expect(await gradeOn(page)).toMatch(/Not solved/);
  expect(await kill("SIGINT")).toBe(0);
});

test.each([
  ["¥65,400", 65_400],
  ["６５，４００円", 65_400],
  ["JPY 65 400", 65_400],
  ["CA$1,234.50 CAD", 1_234.5],
  ["1.234,50 €", 1_234.5],
  ["12,5", 12.5],
  ["-$3.", -3],
  [".5", 0.5],
  ["12 50", undefined],
  ["1,23,4", undefined],
  ["10 or 20", undefined],
  ["65k", undefined],
  ["all", undefined],
])("the number %j is read as %s", (typed, number) => {
  expect(readNumber(typed)).toBe(number);
});

test("a form gives each type of value, or says what is wrong with each field", () => {
  const schema = z.object({
    paid: z.boolean(),
    names: z.array(z.string()),
    nights: z.int().max(9),
  });
  const read = (typed) => readForm(schema, new URLSearchParams(typed));
  expect(read({ paid: "false", names: "Mei\r\nAl", nights: " 3" })).toEqual({
    values: { paid: false, names: ["Mei", "Al"], nights: 3 },
  });
  expect(read({ nights: "few" }).problems).toEqual({
    paid: "Choose one.",
    names: "Fill this in.",
    nights: expect.stringMatching(/Give one number/),
  });
  const { answer } = variant("lodging/cancel-in-window").task;
  const late = new URLSearchParams({ outcome: "left-alone", deadline: "2028-03-23 2:00 PM" });
  expect(readForm(answer, late).problems).toBeUndefined();
});
