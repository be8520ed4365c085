import { Hono } from "hono";
import { Attempt } from "../../dist/attempt/attempt.js";
import { listen } from "../../dist/server/listen.js";
import { playwrightMcp } from "../clients.mjs";
import { medianMs } from "../measure.mjs";
import { faster, within } from "../rows.mjs";
import { step, VIEWPORT, variant, withChromium, withLinks } from "../stage.mjs";

const RUNS = 21;

/** Two clicks on the front page that can be made again and again. */
const clicks = {
  "opens a picker": { selector: ".counters-toggle" },
  "loads a page": { selector: "header a", navigates: true },
};

/** Serves from memory whatever the live site gave the first time, so that it does no work. */
async function staticCopyOf(link) {
  const { origin, pathname } = new URL(link);
  const cookie = (await fetch(link, { redirect: "manual" })).headers
    .get("set-cookie")
    .split(";")[0];
  const copies = new Map();
  const copy = async (path) => {
    const response = await fetch(`${origin}${path}`, { headers: { cookie } });
    return [await response.arrayBuffer(), { headers: [...response.headers] }];
  };
  const server = await listen(
    new Hono().get("*", async ({ req }) => {
      const path = req.url.replace(/^http:\/\/[^/]+/, "");
      if (!copies.has(path)) copies.set(path, copy(path));
      return new Response(...(await copies.get(path)));
    }),
  );
  return { url: `${server.url}${pathname}/staywick.test/`, close: server.close };
}

function bare(link, { selector, navigates }) {
  return withChromium(async (browser) => {
    const [site, page] = [
      await staticCopyOf(link),
      await browser.newPage({ viewport: VIEWPORT, reducedMotion: "reduce" }),
    ];
    await page.goto(site.url, { timeout: 120_000 });
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    const spot = [Math.round(x + width / 2), Math.round(y + height / 2)];
    const ms = await medianMs(async () => {
      await Promise.all([navigates && page.waitForEvent("load"), page.mouse.click(...spot)]);
      await page.screenshot();
    }, RUNS);
    await site.close();
    return { ms, spot };
  });
}

async function ours(coordinate) {
  const attempt = await Attempt.start(variant(), { interface: "screen" });
  const ms = await medianMs(
    () => step(attempt, "computer", { action: "left_click", coordinate }),
    RUNS,
  );
  await attempt.drop();
  return ms;
}

async function overPlaywrightMcp(link, { selector }) {
  const client = await playwrightMcp();
  await client.call("browser_navigate", { url: link });
  return medianMs(async () => {
    await client.call("browser_click", { target: `:nth-match(:is(${selector}), 1)` });
    await client.call("browser_take_screenshot");
  }, 11).finally(client.close);
}

export const screen = () =>
  withLinks(async (newLink) => {
    const rows = [];
    for (const [name, click] of Object.entries(clicks)) {
      const floor = await bare(await newLink(), click);
      const ms = await ours(floor.spot);
      rows.push(
        within(`screen step that ${name}, bare Playwright`, ms, floor.ms, 1.3),
        faster(
          `screen step that ${name}, @playwright/mcp`,
          ms,
          await overPlaywrightMcp(await newLink(), click),
          3,
        ),
      );
    }
    return rows;
  });
