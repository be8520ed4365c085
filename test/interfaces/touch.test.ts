import { loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { playScript } from "../../src/agents/scripted.ts";
import { range } from "../../src/engine/lists.ts";
import { variantOf } from "../../src/engine/variant.ts";
import { WheelPicker } from "../../src/kit/web/pickers.tsx";
import { fruitStall } from "../support/fruit-stall.tsx";
import { say, start } from "../support/helpers.ts";

const head = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<link rel="stylesheet" href="/assets/home-sharing.css"><script defer src="/assets/home-sharing.js"></script>`;
const listener = `<script>
  const report = (text) => { const request = new XMLHttpRequest(); request.open("GET", "/saw?" + encodeURIComponent(text), false); request.send(); };
  report(navigator.userAgent);
  addEventListener("pointerdown", (e) => report(e.pointerType + " " + e.clientX + " " + e.clientY));
  addEventListener("wheel", () => report("wheel"));
  addEventListener("scrollend", () => report("at " + Math.round(scrollY)));
</script>`;
const ages = range(18).map((age) => [`${age}`, `${age} years`]);
const wheel = WheelPicker({ name: "age", label: "Age", options: ages, value: "2" });

/** A long page with a wheel at its top. `seen` collects its events, and each age that is sent. */
async function onPhone(device) {
  const seen = [];
  const respond = ({ path, query }) => {
    if (path === "/saw") seen.push([...query.keys()][0]);
    if (query.has("age")) seen.push(`age ${query.get("age")}`);
    const form = `<form>${wheel}<div style="height:3000px"></div><button>Send</button></form>`;
    return { kind: "page", status: 200, html: `${head}<body>${form}${listener}</body>` };
  };
  const sites = [{ host: "page.test", name: "Page", respond }];
  const task = fruitStall({ interfaces: ["screen"], device, sites });
  return { attempt: await start(variantOf(task, "0"), { interface: "screen" }), seen };
}

test.each([
  ["iphone", 393, 852, /iPhone/],
  ["android", 412, 915, /Android/],
])(
  "an %s is %ix%i, and clicks and scrolls become touches",
  async (device, width, height, agent) => {
    const { attempt, seen } = await onPhone(device);
    const { content } = await attempt.call("left_click", { coordinate: [50, 400] });
    expect(await loadImage(Buffer.from(content[0].data, "base64"))).toMatchObject({
      width,
      height,
    });
    await attempt.call("scroll", { scroll_direction: "down", scroll_amount: 15 });
    await attempt.call("computer", { type: "scroll", x: 90, y: 700, scroll_y: -300 });
    expect(seen).toEqual([
      expect.stringMatching(agent),
      ...["touch 50 400", "touch 50 400", "at 1500", "touch 90 700", "at 1200"],
    ]);
    expect(attempt.screen).toMatchObject({ width, height });
    expect(attempt.tools[0].description).toContain(`${width}x${height} phone`);
    expect(await say(attempt, "left_click", { coordinate: [500, 5] })).toContain(
      `off the ${width}x${height} screen`,
    );
  },
);

test("what no phone can do is refused before anything acts, and a stray lift is harmless", async () => {
  const { attempt, seen } = await onPhone("iphone");
  const actions = [
    { type: "click", x: 5, y: 400 },
    { type: "keypress", keys: ["PAGEDOWN"] },
  ];
  expect(await say(attempt, "computer", { actions })).toMatch(/Tap or swipe instead/);
  expect(await say(attempt, "middle_click")).toMatch(/no middle button/);
  expect(seen).toEqual([]);
  for (const action of ["left_mouse_up", "left_mouse_down", "left_mouse_down", "left_click"])
    expect((await attempt.call(action)).isError).toBe(false);
  await attempt.call("scroll", { scroll_direction: "up", scroll_amount: 1_000 });
  expect((await attempt.grade()).status).toBe("graded");
});

test.each(["android", undefined])("a wheel turns, and a fork keeps it (%s)", async (device) => {
  const { attempt, seen } = await onPhone(device);
  await playScript(attempt, async ({ browser, call }) => {
    await call("screenshot");
    for (const age of ["17 years", "0 years", "9 years"]) await browser.choose("Age", age);
  });
  const fork = await attempt.fork();
  await playScript(fork, ({ browser }) => browser.click("button", "Send"));
  await fork.grade();
  expect(seen).toContain("age 9");
  expect(seen.includes("wheel")).toBe(device === undefined);
});
