import { once } from "node:events";
import { createServer } from "node:http";
import { loadImage } from "@napi-rs/canvas";
import { describe, expect, onTestFinished, test } from "vitest";
import { playScript } from "../../src/agents/scripted.ts";
import { variantOf } from "../../src/engine/variant.ts";
import { homeSharing } from "../../src/suites/lodging/sites/home-sharing/index.ts";
import { fruitStall } from "../support/fruit-stall.tsx";
import { lost, played, say, start, variant } from "../support/helpers.ts";

const listener = `<script>
  const report = (text) => { const request = new XMLHttpRequest(); request.open("GET", "/saw?" + encodeURIComponent(text), false); request.send(); };
  for (const type of ["click", "dblclick", "contextmenu", "mouseup"]) addEventListener(type, (e) => report([type, e.clientX, e.clientY, e.shiftKey].join(" ")));
  addEventListener("wheel", (e) => report("wheel " + e.deltaX + " " + e.deltaY));
  addEventListener("input", (e) => report("value " + e.target.value));
</script>`;

/** A screen attempt on one page. `seen` collects the page's input events, and the paths visited. */
async function watching(body = "") {
  const seen = [];
  const respond = ({ path, query }) => {
    seen.push(path === "/saw" ? [...query.keys()][0] : path);
    return {
      kind: "page",
      status: 200,
      html: `<link rel="icon" href="data:,"><body style="margin:0">${body}${listener}</body>`,
    };
  };
  const task = fruitStall({
    interfaces: ["screen"],
    sites: [{ host: "page.test", name: "Page", respond }],
  });
  return { attempt: await start(variantOf(task, "0"), { interface: "screen" }), seen };
}

const field = `<input style="height:100px;width:300px">`;
const link = (target) => `<a href="${target}" style="display:block;height:100px">Go</a>`;

describe("computer actions", () => {
  test("are taken in Anthropic's shapes", async () => {
    const { attempt, seen } = await watching(field);
    await attempt.call("computer", { action: "left_click", coordinate: [50, 80], text: "shift" });
    await attempt.call("type", { text: "ab" });
    await attempt.call("key", { text: "ctrl+A" });
    await attempt.call("key", { text: "shift+x" });
    await attempt.call("key", { text: "BackSpace", repeat: 2 });

    await attempt.call("left_click_drag", { start_coordinate: [400, 400], coordinate: [450, 460] });
    await attempt.call("scroll", { scroll_direction: "down", scroll_amount: 2 });
    await attempt.call("double_click", { coordinate: [500, 500] });
    expect(seen).toEqual(
      expect.arrayContaining([
        "click 50 80 true",
        "value ab",
        "value X",
        "value ",
        "dblclick 500 500 false",
        "mouseup 450 460 false",
        "wheel 0 200",
      ]),
    );
    expect(await say(attempt, "cursor_position")).toBe("X=500,Y=500");

    const { content } = await attempt.call("zoom", { region: [0, 0, 320, 100] });
    expect(await loadImage(Buffer.from(content[0].data, "base64"))).toMatchObject({
      width: 1280,
      height: 400,
    });
  });

  test("are taken in OpenAI's shapes", async () => {
    const { attempt, seen } = await watching(field);
    const actions = [
      { type: "click", x: 50, y: 80, button: "left" },
      { type: "type", text: "hi" },
      { type: "keypress", keys: ["CTRL", "A"] },
      { type: "type", text: "z" },
    ];
    const result = await attempt.call("computer_call", {
      type: "computer_call",
      call_id: "c1",
      pending_safety_checks: [],
      actions,
    });
    await attempt.call("computer", { type: "scroll", x: 600, y: 300, scroll_x: 0, scroll_y: 120 });
    await attempt.call("computer", {
      action: { type: "click", x: 600, y: 300, button: "right", keys: ["SHIFT"] },
    });
    expect(result).toMatchObject({
      isError: false,
      content: [{ type: "image", mimeType: "image/png" }],
    });
    expect(seen).toEqual(
      expect.arrayContaining(["value hi", "value z", "wheel 0 120", "contextmenu 600 300 true"]),
    );
  });

  test("that are wrong are refused before any of them acts", async () => {
    const { attempt, seen } = await watching();
    expect(await say(attempt, "left_click", { coordinate: [2000, 5] })).toMatch(
      /off the 1280x800 screen/,
    );
    expect(await say(attempt, "scroll")).toMatch(/needs scroll_direction/);
    expect(
      await say(attempt, "computer", {
        actions: [
          { type: "click", x: 5, y: 90 },
          { type: "keypress", keys: ["Hyper"] },
        ],
      }),
    ).toMatch(/Unknown key/);
    expect(seen).toEqual([]);
  });
});

describe("the browser", () => {
  test("reaches no other server, even on loopback", async () => {
    let hits = 0;
    const outsider = createServer((_, response) => response.end(String(++hits)));
    await once(outsider.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void outsider.close());
    const address = `127.0.0.1:${outsider.address().port}`;
    const { attempt } = await watching(
      `${link(`http://${address}/`)}<img src="http://${address}/picture">`,
    );
    await playScript(attempt, async ({ browser, call }) => {
      await call("left_click", { coordinate: [50, 80] });
      await browser.expect(`${address} is not one of this errand’s sites`);
    });
    expect(hits).toBe(0);
  });

  test("opens no file, source view, developer tools or second tab", async () => {
    const { attempt, seen } = await watching(
      `${link("file:///")}${link("view-source:http://page.test/")}${link("/next")}<p>Still here</p>`,
    );
    await playScript(attempt, async ({ browser, call }) => {
      for (const y of [80, 180]) await call("left_click", { coordinate: [50, y] });
      for (const text of ["ctrl+u", "F12", "ctrl+shift+i", "ctrl+o", "ctrl+t", "ctrl+l"])
        await call("key", { text });
      await call("type", { text: "file:///\n" });
      await browser.expect("page.test/ ", "Still here");
      await call("middle_click", { coordinate: [50, 280] });
      await browser.expect("page.test/next");
      await browser.back();
      await browser.expect("page.test/ ");
    });
    expect(seen.filter((path) => path.startsWith("/"))).toEqual(["/", "/next", "/"]);
  });
});

describe("on the home-sharing site", () => {
  const screen = { interface: "screen" };

  test("filters, the sort menu, paging and the map all work by coordinates", async () => {
    const chosen = variant("lodging/crib-near-station");
    const { markets, terms } = chosen.world.setting;
    const result = await played(
      chosen,
      async ({ browser, call }) => {
        await homeSharing.search(browser, markets[0], terms, { order: "Top rated" });
        await browser.click("link", "Page 2");
        await browser.expect("sort=rating&page=2");
        await browser.click("button", "Filters");
        await browser.click("radio", "2+ bedrooms");
        await browser.click("button", "Show stays");
        await browser.expect("1 infant · 2+ bedrooms");
        await browser.click("button", "Zoom in");
        await call("left_click_drag", { start_coordinate: [1200, 760], coordinate: [1150, 700] });
        await browser.click("link", "Search this area");
        await browser.expect("in this map area");
      },
      screen,
    );
    expect(result.status).toBe("graded");
  });

  test("the reference takes the other branch of extend-if-free", async () => {
    const chosen = variant("lodging/extend-if-free", "1");
    expect(await played(chosen, chosen.errand.scripts.reference, screen)).toMatchObject({
      points: 100,
      reward: 1,
    });
  });

  test("a fork has its parent's page, entries and history", async () => {
    const parent = await start(variant("lodging/add-a-guest"), screen);
    await playScript(parent, async ({ browser }) => {
      await homeSharing.openTrip(browser, "STY-4410");
      await browser.click("link", "Message host");
      await browser.fill("Message", "More towels, please");
    });
    const fork = await parent.fork();
    await playScript(fork, async ({ browser }) => {
      await browser.click("button", "Send");
      await browser.back();
      await browser.back();
      await browser.expect("Reservation STY-4410");
    });
    expect([
      lost(await fork.grade()).includes("towels"),
      lost(await parent.grade()).includes("towels"),
    ]).toEqual([false, true]);
  });
});

test("a step does not wait for a picture in a closed section", async () => {
  const { attempt, seen } = await watching(
    '<details><summary>More</summary><img loading="lazy" src="/hidden" width="9" height="9"></details>',
  );
  expect((await attempt.call("computer", { action: "screenshot" })).isError).toBe(false);
  expect(seen).not.toContain("/hidden");
});
