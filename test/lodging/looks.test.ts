// The sites' layout and widgets, in Chromium.
import { expect, test } from "vitest";
import { addDays, formatLongDay } from "../../src/engine/dates.ts";
import { say } from "../support/helpers.ts";
import { siteBrowser } from "../support/site-browser.ts";

const browsing = siteBrowser();

/** Runs in the page. */
function cutOff() {
  const fields = [...document.querySelectorAll(".date-range input")];
  const panels = [...document.querySelectorAll(".calendar, .counters-panel")];
  const { clientWidth, scrollWidth } = document.documentElement;
  return [
    ...(scrollWidth > clientWidth ? ["the page"] : []),
    ...fields.filter((field) => field.scrollWidth > field.clientWidth).map(({ name }) => name),
    ...[...panels, ...(clientWidth > 900 ? document.querySelectorAll(".chart img") : [])]
      .filter((part) => part.checkVisibility())
      .filter((part) => {
        const { left, right } = part.getBoundingClientRect();
        return left < 0 || right > clientWidth;
      })
      .map((part) => part.className || part.tagName),
  ];
}

test.each([
  "crib-near-station",
  "roll-in-shower",
  "big-dog",
  "per-diem-cap",
  "split-stay",
  "direct-or-agency",
  "loyalty-and-requests",
  "family-on-phone",
  "ryokan",
])("%s: each kind of page fits 960 and 390 px, with its pickers open", async (task) => {
  const { page, attempt, chosen, saved } = await browsing(task);
  const [kinds, { observer }] = [new Map(), attempt.web];
  const { onReply } = observer;
  observer.onReply = ({ url }, reply) => {
    if (reply.kind !== "page") return;
    saved.set(url.href, reply);
    kinds.set(url.host + url.pathname.replace(/[^/]*\d[^/]*/g, ""), url.href);
  };
  const call = (tool, args) => say(attempt, tool, args);
  await chosen.errand.scripts.reference({ browser: attempt.pilot(call), call, finish() {} });
  observer.onReply = onReply;

  expect(kinds.size).toBeGreaterThan(2);
  for (const url of kinds.values()) {
    await page.goto(url);
    await page.evaluate(() => document.fonts.ready);
    for (const width of [960, 390]) {
      await page.setViewportSize({ width, height: 720 });
      expect(await page.evaluate(cutOff), `${url} at ${width}`).toEqual([]);
      for (const opener of await page.locator("[name=checkin]:visible, .counters-toggle").all()) {
        await opener.dispatchEvent("click");
        expect(await page.evaluate(cutOff), `${url} at ${width}, opened`).toEqual([]);
        await page.keyboard.press("Escape");
      }
    }
  }
});

test("a calendar works from the keyboard, and offers only dates that a search accepts", async () => {
  const { page } = await browsing("crib-near-station");
  await page.goto("https://staywick.test/");
  const today = await page.locator(".date-range").getAttribute("data-earliest");
  const [from, to] = [page.getByLabel("Check-in"), page.getByLabel("Check-out")];
  const [calendar, next] = [page.locator(".calendar"), page.getByLabel("Next month")];
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const lastOffered = async () => {
    while (await next.isEnabled()) await next.dispatchEvent("click");
    return page.locator(".days button:enabled").last().getAttribute("aria-label");
  };

  await page.locator("[name=where]").focus();
  await keys("Tab");
  expect(await calendar.isVisible()).toBe(true);
  await keys("ArrowDown", "ArrowLeft", "ArrowDown", "Enter", "ArrowRight", "ArrowRight", "Enter");
  expect([await from.inputValue(), await to.inputValue(), await calendar.isVisible()]).toEqual([
    addDays(today, 7),
    addDays(today, 9),
    false,
  ]);

  await from.click();
  expect(await lastOffered()).toBe(formatLongDay(addDays(today, 365)));
  await to.click();
  expect(await lastOffered()).toBe(formatLongDay(addDays(today, 7 + 90)));
  await page.locator(".counters-toggle").focus();
  expect(await calendar.isVisible()).toBe(false);
});

test("the ryokan site's list of days follows its month", async () => {
  const { page } = await browsing("ryokan");
  await page.goto("https://yuyado.test/");
  const [month, day] = [page.locator("[name=month]"), page.locator("[name=day]")];
  await day.selectOption("31");
  await month.selectOption("2027-02");
  expect([await day.inputValue(), await day.locator("option:enabled").count()]).toEqual(["28", 28]);
  await month.selectOption({ index: 0 });
  const today = await page.locator("[data-earliest]").getAttribute("data-earliest");
  expect(await day.locator("option:enabled").first().getAttribute("value")).toBe(
    String(Number(today.slice(8))),
  );
});

test.each([
  [
    "family-on-phone",
    "pillowfox.test/",
    ".counters-toggle",
    ".counters-panel",
    ".title-bar + * .button",
  ],
  ["family-on-phone", "pillowfox.test/", "[name=checkin]", ".calendar", "[name=where]"],
  ["family-on-phone", "pillowfox.test/search?where=CITY", "summary", ".filters", ".title-bar a"],
  [
    "crib-near-station",
    "staywick.test/search?where=CITY",
    ".results-head button",
    ".dialog",
    ".logo",
  ],
])(
  "%s: a tap behind %s's %s closes it, and presses nothing",
  async (task, at, opener, sheet, behind) => {
    const { page, chosen } = await browsing(task, { width: 390, hasTouch: true });
    await page.setViewportSize({ width: 390, height: 1_000 });
    await page.goto(
      `https://${at.replace("CITY", chosen.world.setting.markets[0].streets.city.name)}`,
    );
    await page
      .locator(behind)
      .evaluate((control) =>
        control.addEventListener("click", () => Object.assign(document, { title: "pressed" })),
      );
    const { x, y, width, height } = await page.locator(behind).boundingBox();
    await page.locator(opener).first().tap();
    expect(await page.locator(sheet).isVisible()).toBe(true);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.locator(sheet).waitFor({ state: "hidden" });
    expect(await page.title()).not.toBe("pressed");
  },
);

test("a dialog and an enlarged photo leave the browser's own bar clear", async () => {
  const { page } = await browsing("crib-near-station");
  const topOf = async (selector) => {
    await page.addStyleTag({ content: ":root { --bar: 68px }" });
    return (await page.locator(selector).boundingBox()).y;
  };
  await page.goto("https://staywick.test/search?where=Kyoto");
  await page.getByRole("button", { name: "Filters" }).click();
  expect(await topOf(".dialog")).toBe(68);
  await page.keyboard.press("Escape");
  await page.locator(".cards a").first().click();
  await page.getByLabel("Enlarge photo 1").click();
  expect(await topOf(".lightbox")).toBe(68);
});

test("only one least number of bedrooms can be chosen, or none", async () => {
  const { page } = await browsing("crib-near-station");
  await page.goto("https://staywick.test/search?where=Kyoto&bedrooms=2");
  const chosenAfter = async (name) => {
    await page.getByRole("button", { name: "Filters" }).click();
    await page.getByRole("radio", { name }).check();
    const before = page.url();
    await page.getByRole("button", { name: "Show stays" }).click();
    await page.waitForURL(({ href }) => href !== before);
    return page.locator(".results-head p").innerText();
  };
  expect((await chosenAfter("3+ bedrooms")).match(/\d\+ bedrooms/g)).toEqual(["3+ bedrooms"]);
  expect(await chosenAfter("Any size")).not.toContain("bedrooms");
});

test("a photo enlarges, and no other is fetched before its turn", async () => {
  const { page, chosen, pictures } = await browsing("roll-in-shower");
  const [{ id, rooms }] = chosen.world.setting.markets[0].properties;
  const enlarged = () => pictures.filter((path) => path.endsWith("/full"));
  const isLoaded = () => page.locator(".lightbox img").evaluate((image) => image.decode());
  await page.goto(`https://bedlark.test/hotels/${id}`);
  await page.getByLabel("Enlarge photo 2").press("Enter");
  await isLoaded();
  expect(enlarged()).toEqual([`/photos/${id}/1/full`]);
  await page.keyboard.press("Escape");

  await page.locator(".room-cell a").first().click();
  await page.getByAltText("The bedroom").click();
  await isLoaded();
  expect(enlarged().at(-1)).toBe(`/photos/${id}/${rooms[0].id}/bedroom/full`);
  await page.getByLabel("Next photo").click();
  await isLoaded();
  expect(enlarged().at(-1)).toBe(`/photos/${id}/${rooms[0].id}/bathroom/full`);
  expect((await page.locator(".lightbox img").boundingBox()).width).toBeGreaterThan(800);
});
