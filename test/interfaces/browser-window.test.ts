import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { playScript } from "../../src/agents/scripted.ts";
import { variantOf } from "../../src/engine/variant.ts";
import { destinationOf } from "../../src/interfaces/client/address.ts";
import { fruitStall } from "../support/fruit-stall.tsx";
import { start } from "../support/helpers.ts";

const body = `<form method="post" action="/sent">TOKEN<input aria-label="Name" name="name"><button>Send</button></form>
<a href="/next">Next</a>
<button onclick="out.textContent = [document.forms[0].name.value, 'in', innerWidth, 'at', scrollY > 0].join(' ')" style="position:fixed;left:400px;top:400px;width:40px;height:40px">Tell</button>
<button onclick="document.querySelector('dialog').showModal()">Open</button><dialog>Hello</dialog>
<p id="out"></p><p>Café one</p><p hidden>cafe</p><p style="margin-top:3000px">CA<b>FÉ</b> two</p>`;

/** A screen attempt on two sites. `asked` collects every request that reaches one. */
async function browsing() {
  const asked = [];
  const sites = ["One", "Two"].map((name) => ({
    name,
    host: `${name.toLowerCase()}.test`,
    respond({ method, path, csrfToken }) {
      asked.push(`${method} ${name}${path}`);
      const token = `<input type="hidden" name="_csrf" value="${csrfToken}">`;
      const html = `<!doctype html><link rel="icon" href="data:,"><style>::backdrop{background:red}</style><body>${body.replace("TOKEN", token)}</body>`;
      return { kind: "page", status: 200, html };
    },
  }));
  const chosen = variantOf(fruitStall({ interfaces: ["screen"], sites }), "0");
  const attempt = await start(chosen, { interface: "screen" });
  const play = (script, on = attempt) =>
    playScript(on, async ({ browser, call }) => {
      const keys = async (...chords) => {
        for (const text of chords) await call("key", { text });
      };
      await call("screenshot");
      await script({ browser, call, keys, type: (text) => call("type", { text }) });
    });
  return { attempt, asked, play };
}

async function screenshot(attempt, action = "screenshot", args = {}) {
  const { content } = await attempt.call(action, args);
  const image = await loadImage(Buffer.from(content[0].data, "base64"));
  const pen = createCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const pixels = Buffer.from(pen.getImageData(0, 0, image.width, image.height).data);
  return {
    size: [image.width, image.height],
    at: (x, y) => pixels.readUInt32BE((y * image.width + x) * 4).toString(16),
    has: (colour) => pixels.includes(colour, 0, "hex"),
  };
}

test("the address bar goes to the errand's sites, and nowhere else", async () => {
  const { asked, play } = await browsing();
  await play(async ({ browser, keys, type }) => {
    for (const address of ["https://two.test/a?b=1", "elsewhere.test", "/c"]) {
      await keys("ctrl+l");
      await type(`${address}\n`);
    }
    await browser.visit("one.test");
    await keys("alt+Left", "F5");
    await browser.click("button", "Browser forward");
  });
  expect(asked.join().replaceAll("GET ", "")).toBe("One/,Two/a,Two/c,One/,Two/c,Two/c,One/");
});

test.each([
  [" HTTPS://WWW.One.test/a?b=1#c ", "/t/one.test/a?b=1#c"],
  ["the one", "/t/one.test/"],
  ["/trips", "/t/one.test/trips"],
  ["one.test:81", undefined],
  ["one.test.other.test", undefined],
  ["javascript:1", undefined],
  ["", undefined],
])("the address %j leads to %s", (typed, destination) => {
  const sites = [{ host: "one.test", name: "The One", root: "/t/one.test/" }];
  expect(destinationOf(typed, { host: "one.test", sites })).toBe(destination);
});

test("a tab stays as it was left, in a fork too, and a switch asks the site for nothing", async () => {
  const { attempt, asked, play } = await browsing();
  const findsDraft = async ({ browser, keys }) => {
    await keys("shift+ctrl+Tab");
    await browser.click("button", "Tell");
    await browser.expect("one.test/next", "Mei in 1280");
  };
  await play(async ({ browser }) => {
    await browser.click("link", "Next");
    await browser.fill("Name", "Mei");
    await browser.click("link", "Go to Two");
    await browser.expect("two.test/ ");
  });
  const fork = await attempt.fork();
  asked.length = 0;
  await play(findsDraft);
  await play(async ({ browser, keys }) => {
    await keys("ctrl+2", "ctrl+w");
    await browser.expect("Mei in 1280");
  });
  expect(asked).toEqual([]);
  await play(findsDraft, fork);
  await fork.grade();
});

test("neither Back nor reload sends a form again", async () => {
  const { asked, play } = await browsing();
  await play(async ({ browser, keys }) => {
    await browser.click("button", "Send");
    await browser.click("link", "Next");
    await browser.back();
    await browser.expect("one.test/sent", "Café one");
    await browser.click("button", "Send");
    await keys("ctrl+r");
  });
  expect(asked.filter((request) => request.startsWith("POST"))).toHaveLength(2);
  expect(asked.at(-1)).toBe("GET One/sent");
});

test("find marks what is on show, and scrolls from match to match", async () => {
  const { attempt, play } = await browsing();
  await play(async ({ browser, keys, type }) => {
    const isScrolled = async (answer) => {
      await browser.click("button", "Tell");
      await browser.expect(`at ${answer}`);
    };
    await keys("ctrl+f");
    await type("cafe\n");
    expect((await screenshot(attempt)).has("ff9632ff")).toBe(true);
    await isScrolled(true);
    await keys("F3");
    await isScrolled(false);
    await keys("Escape");
    expect((await screenshot(attempt)).has("ff9632ff")).toBe(false);
  });
});

test("zoom lays the page out again, and leaves the screen, the bar and the clicks true", async () => {
  const { attempt, play } = await browsing();
  await play(async ({ browser, call, keys }) => {
    const before = await screenshot(attempt);
    for (const [chords, zoom] of [
      [["ctrl+minus", "ctrl+minus", "F5"], 2 / 3],
      [["ctrl+0", "ctrl+plus"], 5 / 4],
    ]) {
      await keys(...chords);
      const closeUp = await screenshot(attempt, "zoom", { region: [0, 0, 320, 100] });
      await call("left_click", { coordinate: [420 * zoom, 420 * zoom] });
      await browser.expect(`in ${1280 / zoom} `);
      const { size, at } = await screenshot(attempt);
      expect([size, closeUp.size[0]]).toEqual([[1280, 800], 1280]);
      expect([at(2, 66), at(2, 70)]).toEqual([before.at(2, 66), before.at(2, 70)]);
    }
  });
});

test("a site's dialog neither dims the bar nor blocks it", async () => {
  const { attempt, play } = await browsing();
  await play(async ({ browser }) => {
    const before = await screenshot(attempt);
    await browser.click("button", "Open");
    const { at } = await screenshot(attempt);
    expect([at(2, 50), at(2, 100)]).toEqual([before.at(2, 50), "ff0000ff"]);
    await browser.visit("two.test");
    await browser.expect("two.test/ ");
  });
});

test("keys go by their X11 names", async () => {
  const { play } = await browsing();
  await play(async ({ browser, call, keys }) => {
    await browser.fill("Name", "a");
    const names = "semicolon at KP_1 KP_Multiply quotedbl backslash braceleft Meta_L Num_Lock Menu";
    const actions = names.split(" ").map((name) => ({ type: "keypress", keys: [name] }));
    await call("computer", { actions });
    await keys("Tab", "ISO_Left_Tab", "KP_End", "dollar");
    await browser.click("button", "Tell");
    await browser.expect('a;@1*"\\{$ in');
  });
});
