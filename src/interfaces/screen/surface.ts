import { type Surface, siteList, withContext } from "../surface.ts";
import type { Web } from "../web.ts";
import { anthropicActions, computerTool } from "./anthropic.ts";
import { computerCallTool, openAiActions } from "./openai.ts";
import { ScreenPilot } from "./pilot.ts";
import { Tab } from "./tab.ts";

export async function screenSurface(web: Web, parent?: Tab): Promise<Surface> {
  const tab = await Tab.open(web);
  if (parent) {
    await tab.follow(parent).catch(async (error: unknown) => {
      await tab.close();
      throw error;
    });
  }
  const [computer, computerCall] = [
    withContext(computerTool, tab),
    withContext(computerCallTool, tab),
  ];
  return {
    tools: [computer],
    briefing: `A browser is open on your screen. It reaches ${siteList(web)}, through the bar along its top.`,
    adopt({ tool, args }) {
      // Anthropic's toolset makes each action a tool of its own.
      if (anthropicActions.some((action) => action === tool) && typeof args === "object") {
        return { tool: computer, args: { ...args, action: tool } };
      }
      const actions = (tool === "computer" || tool === "computer_call") && openAiActions(args);
      return actions ? { tool: computerCall, args: actions } : undefined;
    },
    pilot: (call) => new ScreenPilot(tab, web, call),
    fork: (forked) => screenSurface(forked, tab),
    close: () => tab.close(),
  };
}
