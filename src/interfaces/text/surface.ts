import { type Surface, siteList, withContext } from "../surface.ts";
import type { Web } from "../web.ts";
import { TextBrowser } from "./browser.ts";
import { TextPilot } from "./pilot.ts";
import { browsingTools, deskTools } from "./tools.ts";

export function textSurface(web: Web, browser = new TextBrowser(web)): Surface {
  const hasSites = web.sites.length > 0;
  return {
    tools: [...(hasSites ? browsingTools : []), ...deskTools].map((tool) =>
      withContext(tool, browser),
    ),
    briefing: hasSites
      ? `Your browser reaches ${siteList(web)}. Call read to see its first page.`
      : "",
    pilot: (call) => new TextPilot(call),
    fork: async (forked) => textSurface(forked, browser.fork(forked)),
    close: async () => {},
  };
}
