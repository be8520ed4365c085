import type { Tool } from "../../engine/tool.ts";
import { type Surface, withContext } from "../surface.ts";
import { anthropicActions, computerTool } from "./anthropic.ts";
import type { Controls } from "./gestures.ts";
import { computerCallTool, openAiActions } from "./openai.ts";
import type { Grid } from "./spot.ts";

/** Made once for each screen, since building and listing a schema is slow. */
const toolsByScreen = new Map<string, readonly [Tool<Controls>, Tool<Controls>]>();

/** The `computer` tool, which also takes each vendor's own shape of call. */
export function computerTools(screen: Grid, controls: Controls): Pick<Surface, "tools" | "adopt"> {
  const key = JSON.stringify(screen);
  const tools = toolsByScreen.get(key) ?? [computerTool(screen), computerCallTool(screen)];
  toolsByScreen.set(key, tools);
  const computer = withContext(tools[0], controls);
  const computerCall = withContext(tools[1], controls);
  return {
    tools: [computer],
    adopt({ tool, args }) {
      // Anthropic's toolset makes each action a tool of its own.
      if (anthropicActions.some((action) => action === tool) && typeof args === "object") {
        return { tool: computer, args: { ...args, action: tool } };
      }
      const actions = (tool === "computer" || tool === "computer_call") && openAiActions(args);
      return actions ? { tool: computerCall, args: actions } : undefined;
    },
  };
}
