import { type Surface, siteList, withContext } from "../surface.ts";
import type { Web } from "../web.ts";
import { TextBrowser } from "./browser.ts";
import { TextPilot } from "./pilot.ts";
import { Tabs } from "./tabs.ts";
import { browsingTools, compactTools, deskTools } from "./tools.ts";

export function textSurface(
  web: Web,
  isCompact = false,
  browser = new TextBrowser(web, isCompact ? new Tabs() : undefined),
): Surface {
  const hasSites = web.sites.length > 0;
  const browsing = isCompact ? compactTools : browsingTools;
  return {
    tools: [...(hasSites ? browsing : []), ...deskTools].map((tool) => withContext(tool, browser)),
    briefing: hasSites
      ? `Your browser reaches ${siteList(web)}. Call read to see its first page.`
      : "",
    pilot: (call) => new TextPilot(call),
    bookmark: async () => browser.address,
    reopen: (address) => browser.open(String(address)),
    fork: async (forked) => textSurface(forked, isCompact, browser.fork(forked)),
    close: async () => {},
  };
}
