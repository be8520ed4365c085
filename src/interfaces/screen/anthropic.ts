import { z } from "zod";
import { Refusal } from "../../engine/errors.ts";
import { type Tool, toolsOf } from "../../engine/tool.ts";
import { withArticle } from "../../engine/words.ts";
import { MAX_TYPED_LENGTH } from "../text/tools.ts";
import type { Controls, Gesture } from "./gestures.ts";
import { chordNamed } from "./keys.ts";
import { axesOf, type Grid, onGrid } from "./spot.ts";
import type { Region, Spot } from "./tab.ts";

export const PIXELS_PER_NOTCH = 100;

const clicks = {
  left_click: { button: "left", times: 1 },
  right_click: { button: "right", times: 1 },
  middle_click: { button: "middle", times: 1 },
  double_click: { button: "left", times: 2 },
  triple_click: { button: "left", times: 3 },
} as const;

export const anthropicActions = [
  "screenshot",
  ...(Object.keys(clicks) as (keyof typeof clicks)[]),
  "left_click_drag",
  "mouse_move",
  "left_mouse_down",
  "left_mouse_up",
  "scroll",
  "type",
  "key",
  "hold_key",
  "wait",
  "zoom",
  "cursor_position",
] as const;

function actionSchemaOn(screen: Grid) {
  const { x, y } = axesOf(screen);
  // Listed as plain arrays, since some providers reject the JSON Schema of a tuple.
  const spot = z
    .array(z.number())
    .length(2)
    .pipe(z.tuple([x, y]));
  const region = z
    .array(z.number())
    .length(4)
    .pipe(z.tuple([x, y, x, y]));
  return z.strictObject({
    action: z.enum(anthropicActions),
    coordinate: spot
      .optional()
      .describe(
        screen.scale
          ? `[x, y], each from 0 at the top left to ${screen.scale} at the bottom right`
          : "[x, y] in screenshot pixels",
      ),
    start_coordinate: spot.optional().describe("Where left_click_drag starts"),
    text: z
      .string()
      .max(MAX_TYPED_LENGTH)
      .optional()
      .describe('Text to type, keys to press ("ctrl+a"), or keys to hold during a click or scroll'),
    scroll_direction: z.enum(["up", "down", "left", "right"]).optional(),
    scroll_amount: z
      .number()
      .min(0)
      .max(1_000)
      .optional()
      .describe(
        screen.isDesktop ? "Notches of the wheel" : `Notches of ${PIXELS_PER_NOTCH} pixels`,
      ),
    repeat: z.int().min(1).max(200).optional().describe("How often to press a key"),
    duration: z.number().min(0).optional().describe("Seconds"),
    region: region.optional().describe("[left, top, right, bottom] to zoom in on"),
  });
}

type Action = z.infer<ReturnType<typeof actionSchemaOn>>;

function needed<Field extends keyof Action>(
  action: Action,
  field: Field,
): NonNullable<Action[Field]> {
  const value = action[field];
  if (value === undefined) throw new Refusal(`${action.action} needs ${field}.`);
  return value;
}

function gestureOf(action: Action): Gesture {
  const { coordinate: at, text = "" } = action;
  switch (action.action) {
    case "screenshot":
    case "zoom":
    case "cursor_position":
      return { kind: "nothing" };
    case "wait":
      return { kind: "wait" };
    case "mouse_move":
      return { kind: "move", at: needed(action, "coordinate") };
    case "left_mouse_down":
      return { kind: "down", at };
    case "left_mouse_up":
      return { kind: "up", at };
    case "left_click_drag":
      return {
        kind: "drag",
        path: [needed(action, "start_coordinate"), needed(action, "coordinate")],
        held: chordNamed(text),
      };
    case "scroll": {
      const pixels = (action.scroll_amount ?? 3) * PIXELS_PER_NOTCH;
      const by: Record<string, Spot> = {
        up: [0, -pixels],
        down: [0, pixels],
        left: [-pixels, 0],
        right: [pixels, 0],
      };
      return {
        kind: "scroll",
        at,
        by: by[needed(action, "scroll_direction")] as Spot,
        held: chordNamed(text),
      };
    }
    case "type":
      return { kind: "type", text: needed(action, "text") };
    case "key":
    case "hold_key":
      return { kind: "keys", chord: chordNamed(needed(action, "text")), times: action.repeat ?? 1 };
    default:
      return { kind: "click", at, ...clicks[action.action], held: chordNamed(text) };
  }
}

function zoomRegion(action: Action): Region {
  const [left, top, right, bottom] = needed(action, "region");
  if (right - left < 1 || bottom - top < 1)
    throw new Refusal("A region runs from its top left corner to its bottom right.");
  return [left, top, right, bottom];
}

function purposeOn({ width, height, device, isDesktop }: Grid): string {
  return device
    ? `Touches ${withArticle(`${width}x${height}`)} phone screen: left_click taps, left_click_drag swipes, scroll swipes from its coordinate by an exact distance, and right_click is a long press. type enters text in the field last tapped.`
    : `Uses the mouse and keyboard on ${withArticle(`${width}x${height}`)} ${isDesktop ? "desktop" : "browser window"}.`;
}

export function computerTool(screen: Grid): Tool<Controls> {
  return toolsOf<Controls>()({
    name: "computer",
    description: `${purposeOn(screen)} Each action returns a screenshot, taken once the ${screen.isDesktop ? "screen" : "page"} has settled.`,
    input: actionSchemaOn(screen),
    async run(action, controls) {
      if (action.action === "cursor_position") {
        const [x, y] = onGrid(controls.cursor, screen);
        return `X=${x},Y=${y}`;
      }
      const gesture = gestureOf(action);
      const region = action.action === "zoom" ? zoomRegion(action) : undefined;
      await controls.perform([gesture]);
      return [await controls.screenshot(region)];
    },
  });
}
