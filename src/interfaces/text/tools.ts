import { z } from "zod";
import { toolsOf } from "../../engine/tool.ts";
import { count, wordCount } from "../../engine/words.ts";
import { regionSchema, zoomed } from "../zoom.ts";
import type { TextBrowser } from "./browser.ts";
import { calculate } from "./calculate.ts";

export const MAX_TYPED_LENGTH = 20_000;
const MAX_URL_LENGTH = 4_000;
const CLICK = "Follows a link, presses a button, ticks a box, or expands a collapsed section.";
const BACK = "Returns to the page before, with its fields as you left them.";

const tool = toolsOf<TextBrowser>();

const ref = z.int().min(1).max(1_000_000).describe("The number that opens a control's brackets");
const entry = z.string().max(MAX_TYPED_LENGTH);

export const browsingTools = [
  tool({
    name: "read",
    description:
      "Shows the current page as text; at first, the start page. Controls appear as [ref kind: name]. Refs last until another page loads.",
    input: z.strictObject({
      part: z.int().min(1).max(10_000).optional().describe("Which part of a long page"),
    }),
    run: ({ part }, browser) => browser.read(part),
  }),
  tool({
    name: "open",
    description: "Goes to a web address and shows the page.",
    input: z.strictObject({ url: z.string().max(MAX_URL_LENGTH) }),
    run: ({ url }, browser) => browser.open(url),
  }),
  tool({
    name: "click",
    description: CLICK,
    input: z.strictObject({ ref }),
    run: ({ ref }, browser) => browser.click(ref),
  }),
  tool({
    name: "type",
    description:
      "Replaces a field's text, or chooses a select's option by its name. Sends nothing.",
    input: z.strictObject({ ref, text: entry }),
    run: ({ ref, text }, browser) => browser.type(ref, text),
  }),
  tool({
    name: "submit",
    description:
      "Sends the form that a button or field belongs to, after setting any of its fields.",
    input: z.strictObject({
      ref,
      fields: z
        .record(z.string().regex(/^\d{1,6}$/), entry)
        .optional()
        .describe('Values by ref, such as {"4": "Lisbon", "9": "on"}'),
    }),
    run: ({ ref, fields = {} }, browser) =>
      browser.submit(
        ref,
        Object.entries(fields).map(([field, text]) => [Number(field), text]),
      ),
  }),
  tool({
    name: "scroll",
    description: "Shows the next or the previous part of a long page.",
    input: z.strictObject({ direction: z.enum(["down", "up"]).default("down") }),
    run: ({ direction }, browser) => browser.scroll(direction === "down" ? 1 : -1),
  }),
  tool({
    name: "back",
    description: BACK,
    input: z.strictObject({}),
    run: (_, browser) => browser.back(),
  }),
  tool({
    name: "view_image",
    description: "Shows an image on the current page, such as a map or a photo.",
    input: z.strictObject({ ref, region: regionSchema }),
    run: async ({ ref, region }, browser) => [zoomed(await browser.picture(ref), region)],
  }),
];

const tab = z.int().min(1).max(1_000_000).optional();

const tabTools = [
  tool({
    name: "click",
    description: CLICK,
    input: z.strictObject({
      ref,
      tab: tab.describe("Follows a link of this earlier tab, with no need to go back"),
    }),
    run: ({ ref, tab }, browser) => browser.click(ref, tab),
  }),
  tool({
    name: "back",
    description: BACK,
    input: z.strictObject({ tab: tab.describe("Loads this earlier tab afresh instead") }),
    run: ({ tab }, browser) => browser.back(tab),
  }),
];

export const compactTools = browsingTools.map(
  (plain) => tabTools.find(({ name }) => name === plain.name) ?? plain,
);

export const deskTools = [
  tool({
    name: "calculate",
    description: "Works out arithmetic, such as (3 * 142.50 + 35) * 1.1",
    input: z.strictObject({ expression: z.string().max(1_000) }),
    run: ({ expression }) => calculate(expression),
  }),
  tool({
    name: "count_words",
    description: "Counts the words in a text.",
    input: z.strictObject({ text: z.string().max(10 * MAX_TYPED_LENGTH) }),
    run: ({ text }) => count(wordCount(text), "word"),
  }),
];
