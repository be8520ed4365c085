import { z } from "zod";
import { type Tool, toolsOf } from "../../engine/tool.ts";
import { MAX_TYPED_LENGTH } from "../text/tools.ts";
import type { Controls, Gesture } from "./gestures.ts";
import { chordNamed } from "./keys.ts";
import { axesOf, type Grid } from "./spot.ts";

const keys = z.array(z.string()).max(10);
const distance = z.number().min(-100_000).max(100_000).default(0);

function actionSchemaOn(screen: Grid) {
  const spot = axesOf(screen);
  const pointer = { ...spot, keys: keys.nullish() };
  return z.discriminatedUnion("type", [
    z.object({
      type: z.literal("click"),
      ...pointer,
      button: z.enum(["left", "right", "wheel", "back", "forward"]).default("left"),
    }),
    z.object({ type: z.enum(["double_click", "move"]), ...pointer }),
    z.object({
      type: z.literal("drag"),
      path: z.array(z.object(spot)).min(2).max(100),
      keys: keys.nullish(),
    }),
    z.object({ type: z.literal("scroll"), ...pointer, scroll_x: distance, scroll_y: distance }),
    z.object({ type: z.literal("keypress"), keys }),
    z.object({ type: z.literal("type"), text: z.string().max(MAX_TYPED_LENGTH) }),
    z.object({ type: z.enum(["wait", "screenshot"]) }),
  ]);
}

function gestureOf(action: z.infer<ReturnType<typeof actionSchemaOn>>): Gesture {
  const held = "keys" in action ? (action.keys ?? []).flatMap(chordNamed) : [];
  switch (action.type) {
    case "click": {
      const { button, x, y } = action;
      if (button === "back" || button === "forward")
        return { kind: "travel", steps: button === "back" ? -1 : 1 };
      return {
        kind: "click",
        at: [x, y],
        button: button === "wheel" ? "middle" : button,
        times: 1,
        held,
      };
    }
    case "double_click":
      return { kind: "click", at: [action.x, action.y], button: "left", times: 2, held };
    case "move":
      return { kind: "move", at: [action.x, action.y], held };
    case "drag":
      return { kind: "drag", path: action.path.map(({ x, y }) => [x, y]), held };
    case "scroll":
      return {
        kind: "scroll",
        at: [action.x, action.y],
        by: [action.scroll_x, action.scroll_y],
        held,
      };
    case "keypress":
      return { kind: "keys", chord: held, times: 1 };
    case "type":
      return { kind: "type", text: action.text };
    default:
      return { kind: action.type === "wait" ? "wait" : "nothing" };
  }
}

/** The actions in a `computer_call` item, or in one bare action. Undefined for any other shape. */
export function openAiActions(args: unknown): unknown[] | undefined {
  if (typeof args !== "object" || args === null) return undefined;
  if ("actions" in args && Array.isArray(args.actions)) return args.actions;
  if ("action" in args) return typeof args.action === "object" ? [args.action] : undefined;
  return "type" in args ? [args] : undefined;
}

export function computerCallTool(screen: Grid): Tool<Controls> {
  return toolsOf<Controls>()({
    name: "computer_call",
    description: "Performs OpenAI computer actions in order, then returns one screenshot.",
    input: z.array(actionSchemaOn(screen)).max(50),
    async run(actions, controls) {
      await controls.perform(actions.map(gestureOf));
      return [await controls.screenshot()];
    },
  });
}
