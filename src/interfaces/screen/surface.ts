import type { Tool } from "../../engine/tool.ts";
import { FILES_HOST } from "../../kit/documents/kinds.ts";
import { type Surface, siteList, withContext } from "../surface.ts";
import type { Web } from "../web.ts";
import { anthropicActions, computerTool } from "./anthropic.ts";
import { computerCallTool, openAiActions } from "./openai.ts";
import { ScreenPilot } from "./pilot.ts";
import type { Grid } from "./spot.ts";
import { type Bookmark, BrowserWindow } from "./window.ts";

const FILES_NOTE =
  " The errand's files are read and written in Files, which checks a file's form when you save it.";

/** Made once for each screen, since building and listing a schema is slow. */
const toolsByScreen = new Map<string, readonly [Tool<BrowserWindow>, Tool<BrowserWindow>]>();

export async function screenSurface(web: Web, screen: Grid, bookmark?: Bookmark): Promise<Surface> {
  const browser = await BrowserWindow.open(web, screen);
  if (bookmark) {
    await browser.reopen(bookmark).catch(async (error: unknown) => {
      await browser.close();
      throw error;
    });
  }
  const key = JSON.stringify(screen);
  const tools = toolsByScreen.get(key) ?? [computerTool(screen), computerCallTool(screen)];
  toolsByScreen.set(key, tools);
  const [computer, computerCall] = [withContext(tools[0], browser), withContext(tools[1], browser)];
  return {
    tools: [computer],
    briefing: `A browser is open on your ${screen.device ? "phone" : "screen"}. It reaches ${siteList(web)}, through the bar along its top.${web.hasHost(FILES_HOST) ? FILES_NOTE : ""}`,
    adopt({ tool, args }) {
      // Anthropic's toolset makes each action a tool of its own.
      if (anthropicActions.some((action) => action === tool) && typeof args === "object") {
        return { tool: computer, args: { ...args, action: tool } };
      }
      const actions = (tool === "computer" || tool === "computer_call") && openAiActions(args);
      return actions ? { tool: computerCall, args: actions } : undefined;
    },
    pilot: (call) => new ScreenPilot(browser, call),
    bookmark: () => browser.bookmark(),
    reopen: (stored) => browser.reopen(stored as Bookmark),
    fork: async (forked) => screenSurface(forked, screen, await browser.bookmark()),
    close: () => browser.close(),
  };
}
