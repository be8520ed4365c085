// The maps on the lodging sites, in Chromium.
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { Random } from "../../src/engine/random.ts";
import { boxOf, metresPerPixel, viewAround } from "../../src/kit/maps/view.ts";
import { start, variant } from "../support/helpers.ts";
import { siteBrowser } from "../support/site-browser.ts";

const browsing = siteBrowser();

/** Runs in the page. Names each pin that is off the map, or under another pin or a control. */
function unreadablePins() {
  const map = document.querySelector(".map").getBoundingClientRect();
  const parts = [...document.querySelectorAll(".map-pin, .map-dot, .leaflet-control")];
  return [...document.querySelectorAll(".map-pin")].flatMap((pin) => {
    const { left, right, top, bottom } = pin.getBoundingClientRect();
    const isCovered = parts.some((other) => {
      const box = other.getBoundingClientRect();
      return (
        other !== pin &&
        box.left < right &&
        box.right > left &&
        box.top < bottom &&
        box.bottom > top
      );
    });
    const isOff = left < map.left || right > map.right || top < map.top || bottom > map.bottom;
    return isCovered || isOff ? [pin.textContent] : [];
  });
}

async function showMap(page) {
  if (await page.locator(".map-fold:not([open])").count()) await page.getByText("Show map").click();
  await page.locator(".map").scrollIntoViewIfNeeded();
  await page.locator(".map-pin").first().waitFor();
  await page.evaluate(() => document.fonts.ready);
}

test.each([
  ["crib-near-station", "staywick.test"],
  ["roll-in-shower", "bedlark.test"],
  ["big-dog", "verandio.test"],
])("%s: every pin can be read at first, and Back finds the map as it was", async (task, host) => {
  const { page, chosen } = await browsing(task);
  const [sight] = chosen.world.setting.markets[0].streets.city.sights;
  for (const width of [390, 960]) {
    await page.setViewportSize({ width, height: 720 });
    await page.goto(`https://${host}/search?where=${sight.name}&width=${width}`);
    await showMap(page);
    expect(await page.locator("a.map-pin").count()).toBeGreaterThan(14);
    expect(await page.locator("b.map-pin").innerText()).toBe(sight.name);
    expect(await page.evaluate(unreadablePins)).toEqual([]);
    expect(await page.getByLabel("Zoom out").getAttribute("aria-disabled")).toBe("false");
  }

  const placeOfPin = async () => {
    const [map, dot] = await Promise.all(
      [".map", ".map-dot"].map((part) => page.locator(part).first().boundingBox()),
    );
    return [dot.x - map.x, dot.y - map.y];
  };
  const first = await placeOfPin();
  await page.getByLabel("Zoom in").click();
  const { x, y } = await page.locator(".map").boundingBox();
  await page.mouse.move(x + 20, y + 150);
  await page.mouse.down();
  await page.mouse.move(x + 80, y + 200, { steps: 2 });
  await page.mouse.up();
  await page.waitForFunction(() => !document.querySelector(".leaflet-dragging"));
  const moved = await placeOfPin();
  expect(moved).not.toEqual(first);

  await page.goto(`https://${host}/`);
  await page.goBack();
  await page.locator(".map-pin").first().waitFor();
  for (const [axis, pixels] of (await placeOfPin()).entries())
    expect(Math.abs(pixels - moved[axis])).toBeLessThanOrEqual(1);
});

test("a first view has room for the labels at both ends of a walk", () => {
  const random = new Random("walks");
  const size = { width: 358, height: 420 };
  for (const _ of range(200)) {
    const ends = [
      [0, 0],
      [random.int(-2_400, 2_400), random.int(-2_400, 2_400)],
    ];
    const view = viewAround(ends, size);
    const { west, east, south, north } = boxOf(view, size);
    const pixels = (...metres) => Math.min(...metres) / metresPerPixel(view.zoom);
    for (const [x, y] of ends) {
      // "35 min walk · 2,730 m" is 165 px wide, and reaches 41 px above or below its point.
      expect(pixels(x - west, east - x)).toBeGreaterThan(83);
      expect(pixels(y - south, north - y)).toBeGreaterThan(41);
    }
  }
});

test("under screen, a map is drawn in the first screenshot that scrolls to it", async () => {
  const chosen = variant("lodging/crib-near-station");
  const attempt = await start(chosen, { interface: "screen" });
  const [{ id }] = chosen.world.setting.markets[0].properties;
  await attempt.call("screenshot");
  for (const visit of range(3)) {
    await attempt.call("key", { text: "ctrl+l" });
    await attempt.call("type", { text: `staywick.test/rooms/${id}?visit=${visit}\n` });
    const scroll = { coordinate: [8, 400], scroll_direction: "down", scroll_amount: 16 };
    const { content } = await attempt.call("scroll", scroll);
    expect((await attempt.call("screenshot")).content[0].data === content[0].data).toBe(true);
    const pen = createCanvas(1280, 800).getContext("2d");
    pen.drawImage(await loadImage(Buffer.from(content[0].data, "base64")), 0, 0);
    const pixels = new Uint32Array(pen.getImageData(0, 70, 1280, 730).data.buffer);
    const routeBlue = 0xffc96325;
    expect(pixels.filter((pixel) => pixel === routeBlue).length).toBeGreaterThan(300);
  }
});
