import { FILES_HOST } from "../../kit/documents/kinds.ts";
import { type Surface, siteList } from "../surface.ts";
import type { Web } from "../web.ts";
import { computerTools } from "./computer.ts";
import { perform } from "./gestures.ts";
import { ScreenPilot } from "./pilot.ts";
import type { Grid } from "./spot.ts";
import { type Bookmark, BrowserWindow } from "./window.ts";

const FILES_NOTE =
  " The errand's files are read and written in Files, which checks a file's form when you save it.";

export async function screenSurface(web: Web, screen: Grid, bookmark?: Bookmark): Promise<Surface> {
  const browser = await BrowserWindow.open(web, screen);
  if (bookmark) {
    await browser.reopen(bookmark).catch(async (error: unknown) => {
      await browser.close();
      throw error;
    });
  }
  return {
    ...computerTools(screen, {
      get cursor() {
        return browser.cursor;
      },
      perform: (gestures) => perform(browser, gestures),
      screenshot: (region) => browser.tab.screenshot(region),
    }),
    briefing: `A browser is open on your ${screen.device ? "phone" : "screen"}. It reaches ${siteList(web)}, through the bar along its top.${web.hasHost(FILES_HOST) ? FILES_NOTE : ""}`,
    pilot: (call) => new ScreenPilot(browser, call),
    bookmark: () => browser.bookmark(),
    reopen: (stored) => browser.reopen(stored as Bookmark),
    fork: async (forked) => screenSurface(forked, screen, await browser.bookmark()),
    close: () => browser.close(),
  };
}
