// A Chromium page of any size on a text attempt's own sites, for tests of how they look.
import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { quietFlags } from "../../src/interfaces/screen/chromium.ts";
import { findChromium } from "../../src/interfaces/screen/find-chromium.ts";
import { root, start, variant } from "./helpers.ts";

/** Starts one Chromium for a file's tests. No picture is drawn, but each is asked for and logged. */
export function siteBrowser() {
  let browser = null;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: await findChromium(), args: quietFlags });
  });
  afterAll(() => browser.close());

  return async (task, { width = 1280, hasTouch = false, seed = "0" } = {}) => {
    const chosen = variant(`lodging/${task}`, seed);
    const attempt = await start(chosen);
    const page = await browser.newPage({ viewport: { width, height: 720 }, hasTouch });
    onTestFinished(() => page.close());
    const [pictures, saved] = [[], new Map()];
    await page.route("**/*", async (route) => {
      const url = new URL(route.request().url());
      if (url.pathname.startsWith("/assets/"))
        return route.fulfill({ path: join(root, "dist", url.pathname) });
      const { cookie } = attempt.web;
      const reply =
        saved.get(url.href) ?? (await attempt.web.fetch({ method: "GET", url, cookie }));
      if (reply.kind === "page")
        return route.fulfill({ contentType: "text/html", body: reply.html });
      pictures.push(url.pathname);
      return route.fulfill({
        contentType: "image/svg+xml",
        body: '<svg xmlns="http://www.w3.org/2000/svg"/>',
      });
    });
    return { page, attempt, chosen, pictures, saved };
  };
}
