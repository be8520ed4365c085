import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { playScript } from "../../src/agents/scripted.ts";
import { range } from "../../src/engine/lists.ts";
import { variantOf } from "../../src/engine/variant.ts";
import { fruitStall } from "../support/fruit-stall.tsx";
import { start } from "../support/helpers.ts";

const [LEFT, TOP, WIDTH] = [100, 420, 300];

/** A select in its label, low enough that its list opens upwards and is cut off above it. */
async function withSelect(count) {
  const sent = [];
  const options = range(count).map((number) => `<option>Item ${number}</option>`);
  const html = `<!doctype html><link rel="icon" href="data:,"><link rel="stylesheet" href="/assets/home-sharing.css">
<body><form><label style="position:fixed;left:${LEFT}px;top:${TOP}px">
<select name="item" aria-label="Item" style="width:${WIDTH}px">${options.join("")}</select>
</label><button>Send</button></form></body>`;
  const respond = ({ query }) => {
    sent.push(...query.getAll("item"));
    return { kind: "page", status: 200, html };
  };
  const sites = [{ host: "page.test", name: "Page", respond }];
  const task = fruitStall({ interfaces: ["screen"], sites });
  return { attempt: await start(variantOf(task, "0"), { interface: "screen" }), sent };
}

async function hasArrowAbove(y, { content }) {
  const picture = await loadImage(Buffer.from(content[0].data, "base64"));
  const context = createCanvas(picture.width, picture.height).getContext("2d");
  context.drawImage(picture, 0, 0);
  return context.getImageData(LEFT + WIDTH / 2, y - 14, 1, 12).data.some((level) => level < 80);
}

test("a script reaches the options that a list cuts off behind its own select", async () => {
  const { attempt, sent } = await withSelect(30);
  const wanted = [10, 11, 12, 29].map((number) => `Item ${number}`);
  await playScript(attempt, async ({ browser, call }) => {
    await call("screenshot");
    for (const item of wanted) {
      await browser.choose("Item", item);
      await browser.click("button", "Send");
    }
  });
  expect(sent).toEqual(wanted);
});

test("a list shows an arrow for as long as there is more below", async () => {
  const { attempt } = await withSelect(30);
  const opened = await attempt.call("left_click", { coordinate: [LEFT + 50, TOP + 15] });
  expect(await hasArrowAbove(TOP, opened)).toBe(true);
  const down = { coordinate: [LEFT + 50, 200], scroll_direction: "down", scroll_amount: 20 };
  expect(await hasArrowAbove(TOP, await attempt.call("scroll", down))).toBe(false);
});
