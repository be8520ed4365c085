import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createCanvas } from "@napi-rs/canvas";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { range, sum } from "../../src/engine/lists.ts";
import { quietFlags } from "../../src/interfaces/screen/chromium.ts";
import { findChromium } from "../../src/interfaces/screen/find-chromium.ts";
import { lock } from "../../src/records/lock.ts";
import { writeManifest } from "../../src/records/manifest.ts";
import { RunFolder } from "../../src/records/run-folder.ts";
import { bin, errandry, root, tempFolder } from "../support/helpers.ts";
import { fakeResult, store } from "../support/runs.ts";

const SCRIPT = '</script><script>window.hacked = 1</script><img src=x onerror="window.hacked = 1">';

const PHONE = { viewport: { width: 390, height: 720 } };
const overflowOf = (page) => page.evaluate("document.documentElement.scrollWidth - innerWidth");

const browser = await chromium.launch({ executablePath: await findChromium(), args: quietFlags });
afterAll(() => browser.close());

async function pageAt(url, options) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.setDefaultTimeout(60_000);
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

async function served({ path }) {
  const child = spawn(process.execPath, [bin, "view", path]);
  onTestFinished(() => void child.kill());
  return String(await once(child.stdout, "data")).match(/http\S+/)[0];
}

async function published({ path }) {
  const out = tempFolder();
  expect((await errandry("view", path, "--static", out)).code).toBe(0);
  return pathToFileURL(join(out, "index.html")).href;
}

const ways = [served, published].map((open) => ({ name: open.name, open }));

const eventually = (read) => expect.poll(read, { timeout: 60_000 });
const textIn = (page, selector) =>
  eventually(async () => (await page.locator(selector).allInnerTexts()).join("\n"));
const dotsIn = (page) =>
  page.locator(".dots").evaluateAll(
    (paths) =>
      paths
        .map((path) => path.getAttribute("d"))
        .join("")
        .split("M").length - 1,
  );

const step = (tool, args, content, more) => ({
  type: "step",
  tool,
  args,
  content,
  isError: false,
  log: [],
  ...more,
});
const text = (words) => [{ type: "text", text: words }];

function runOf(...results) {
  const folder = RunFolder.create(tempFolder());
  for (const result of results) store(folder, result);
  return folder;
}

function pictureIn(folder, width, height) {
  const bytes = createCanvas(width, height).toBuffer("image/png");
  return { mimeType: "image/png", hash: folder.recorder("unused").savePicture(bytes, "image/png") };
}

test("each attempt is a dot, the median is marked, and filters narrow both", async () => {
  const ones = [0, 20, 100].map((points, seed) => fakeResult({ points, seed: String(seed) }));
  const page = await pageAt(await served(runOf(...ones, fakeResult({ agent: "two" }))));
  await eventually(() => dotsIn(page)).toBe(4);
  await page.getByLabel("Agent").selectOption("one");
  await eventually(() => dotsIn(page)).toBe(3);
  expect(await page.locator("path.median").getAttribute("d")).toMatch(/^M20 /);
  await page.getByRole("link", { name: "2 of 3 lost best" }).click();
  await eventually(() => page.locator("tbody tr").count()).toBe(2);

  const { width, height } = await page.locator(".strip").boundingBox();
  await page.locator(".strip").click({ position: { x: width * 0.2, y: height / 2 } });
  await textIn(page, ".checks").toContain("scored 20");
});

test("the keyboard reaches attempts, steps, changes, the search and the theme", async () => {
  const folder = runOf(fakeResult({ seed: "0" }));
  const bought = { log: [{ type: "command", name: "buy", args: { id: "pear" } }] };
  store(folder, fakeResult({ seed: "1", points: 0 }), [
    step("read", {}, text("[1 link: Home] [12 button: Buy a pear]")),
    step("read", {}, text("Part 2")),
    step("click", { ref: 12 }, text("Thanks"), bought),
  ]);
  const page = await pageAt(await served(folder), { colorScheme: "dark" });
  const press = async (key, selector, expected) => {
    await page.keyboard.press(key);
    await textIn(page, selector).toMatch(expected);
  };
  await textIn(page, ".range").toContain("of 2");
  await press("j", "tr:focus-within", /solved/);
  await press("j", "tr:focus-within", /no reward/);
  await press("Enter", ".stage", /Buy fruit/);
  await press("j", ".stage h2", /Step 1: read/);
  await press("c", ".log", /Changed the world\s+buy\s+id\s+pear/);
  expect(await page.locator("mark").innerText()).toBe("[12 button: Buy a pear]");
  await press("ArrowLeft", ".checks", /scored 100/);
  await press("Escape", "tr:focus-within", /solved/);
  await page.keyboard.press("/");
  await page.keyboard.type("best");
  await textIn(page, ".range").toBe("1–1 of 1");
  await page.keyboard.press("Escape");

  const background = () =>
    page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  expect(await background()).toBe("rgb(17, 19, 23)");
  await page.keyboard.press("t");
  expect(await background()).toBe("rgb(245, 246, 248)");
  await page.reload();
  await eventually(background).toBe("rgb(245, 246, 248)");
});

test.each(ways)(
  "$name: the click is drawn, with both grades and the grade's picture",
  async ({ open }) => {
    const folder = runOf();
    const screen = [{ type: "image", ...pictureIn(folder, 1280, 800) }];
    const pictures = [{ title: "The plan", ...pictureIn(folder, 300, 200) }];
    const result = fakeResult({ points: 40, pictures });
    store(folder, result, [
      step("computer", { action: "screenshot" }, screen),
      step("computer", { action: "zoom" }, [{ type: "image", ...pictureIn(folder, 640, 100) }]),
      step("computer", { action: "left_click", coordinate: [320, 600] }, screen),
    ]).append({ type: "regrade", result: fakeResult({ points: 70, pictures }) });
    const page = await pageAt(`${await open(folder)}#attempt=${result.id}&step=3`);

    const mark = await page.locator(".halo").boundingBox();
    const shot = await page.getByAltText("The screen before").boundingBox();
    expect((mark.x + mark.width / 2 - shot.x) / shot.width).toBeCloseTo(0.25, 2);
    expect((mark.y + mark.height / 2 - shot.y) / shot.height).toBeCloseTo(0.75, 2);
    await textIn(page, ".grade").toMatch(
      /First grade\s+40\.0.*Regrade\s+70\.0.*scored 70.*scored 40/s,
    );
    await page.getByRole("button", { name: "Summary" }).click();
    await eventually(() =>
      page
        .locator(".summary > :first-child")
        .getByAltText("The plan")
        .evaluate((image) => image.naturalWidth),
    ).toBe(300);
  },
);

test.each(ways)("$name: an agent's markup stays text", async ({ open }) => {
  const folder = runOf();
  const result = fakeResult({ id: "one", agent: SCRIPT, seed: SCRIPT, violations: [SCRIPT] });
  result.checks[0].reason = SCRIPT;
  const log = [
    { type: "file", name: "note", text: SCRIPT },
    { type: "command", name: "say", args: { text: SCRIPT } },
  ];
  store(folder, result, [step(SCRIPT, null, text(SCRIPT), { said: SCRIPT, log })]);
  const page = await pageAt(await open(folder));
  await textIn(page, "tbody").toContain(SCRIPT);
  await page.goto(`${page.url()}#attempt=one&step=1`);
  for (const place of [
    "blockquote",
    ".stage h3 + pre",
    ".words",
    ".bubble",
    ".log",
    ".checks",
    ".warning",
    ".timeline",
    ".facts",
  ])
    await textIn(page, place).toContain(SCRIPT);
  expect([
    await page.evaluate("window.hacked"),
    await page.locator("#viewer :is(script, img)").count(),
  ]).toEqual([undefined, 0]);
});

test("a run in progress fills in as it goes, around a damaged record", async () => {
  const folder = runOf();
  const launches = [{ startedAt: "2020-01-01T00:00:00Z", planned: 2, kept: 0, redone: [] }];
  writeManifest(folder.path, { launches });
  fs.writeFileSync(folder.fileOf("torn"), "{\n{\n");
  const unlock = await lock(folder.path);
  const result = fakeResult();
  const recorder = store(folder, { ...result, status: undefined });
  const page = await pageAt(await served(folder));
  await textIn(page, ".app").toMatch(/Running: 0 of 2.*Left out .*torn.*unfinished/s);
  await page.locator("tbody a").click();
  await textIn(page, ".grade").toContain("has not ended");
  recorder.append(step("read", {}, text("Apples")));
  recorder.append({ type: "end", result });
  await textIn(page, ".app").toMatch(/Running: 1 of 2.*read.*scored 100/s);
  unlock();
  await textIn(page, ".status").toBe("1 attempt");
});

test("10,000 attempts are all dots, on a page of few elements that loads no timeline", async () => {
  const results = range(10_000).map((n) =>
    fakeResult({ seed: String(n), points: n % 101, agent: `agent-${n % 4}` }),
  );
  const page = await pageAt(await served(runOf(...results)));
  await eventually(() => dotsIn(page)).toBe(10_000);
  expect(await page.locator("*").count()).toBeLessThan(2_000);
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  expect(loaded.filter((name) => name.includes("/attempts/"))).toEqual([]);
  await page.getByLabel("Search").fill("9999");
  await page.getByRole("cell", { name: "9999" }).click();
  await textIn(page, ".checks").toContain("scored 0");
});

test("the run is served only at its secret address", async () => {
  const url = await served(runOf(fakeResult()));
  const statusOf = async (path) => (await fetch(new URL(path, url))).status;
  const paths = ["data/run.js", "/", "/data/run.js", "pictures/..%2Frun.json"];
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 404, 404, 404]);
  const lost = await (await fetch(new URL("/an-old-secret/", url))).text();
  expect(lost).toContain("errandry view");
  expect(lost).not.toContain(new URL(url).pathname);
});

const withScores = (scores, facts) => {
  const checks = Object.entries(scores).map(([id, score]) => ({
    ...{ id, group: "job", role: "core", weight: 25, floor: 0 },
    ...{ score, reason: `${facts.agent} got ${score} on ${id}` },
  }));
  return fakeResult({ points: 25 * sum(Object.values(scores)), checks, ...facts });
};

test("a check links to the step that decided it, which says so", async () => {
  const folder = runOf();
  const result = fakeResult({ id: "one", points: 0 });
  const steps = ["Apples", "Pears", "Plums"].map((words) => step("read", {}, text(words)));
  const decidedAt = { checks: { best: [2] }, violations: [] };
  store(folder, { ...result, status: undefined }, [...steps, { type: "end", result, decidedAt }]);
  const page = await pageAt(`${await served(folder)}#attempt=one`, PHONE);
  await page.locator(".checks").getByRole("link", { name: "step 2" }).click();
  await textIn(page, ".stage").toMatch(/Step 2.*Decided\s+best.*Pears/s);
  await eventually(() => page.evaluate("scrollY")).toBe(0);
});

test("two agents, then two of their attempts, stand side by side with differences first", async () => {
  const folder = runOf(
    withScores({ a: 0, b: 1, c: 1, d: 1 }, { agent: "one" }),
    withScores({ a: 0, b: 0.5, c: 1, d: 0 }, { agent: "two" }),
    withScores({ a: 0, b: 0, c: 0, d: 0 }, { agent: "two", seed: "unshared" }),
    withScores({ a: 0, b: 0, c: 0, d: 0 }, { agent: "two", prompt: "rules" }),
  );
  const page = await pageAt(await served(folder), PHONE);
  await page.getByRole("link", { name: "Compare two agents" }).click();
  await textIn(page, ".rivals").toContain("on 1 variant");
  await textIn(page, ".gaps:first-of-type a b").toBe("d\n−25.0\nb\n−12.5\na\n0.0");
  expect(await overflowOf(page)).toBe(0);
  await page.locator("a.gap").first().click();
  await textIn(page, ".differing").toMatch(
    /differ on 2 checks.*one got 1 on d.*two got 0 on d.*one got 1 on b.*two got 0.5 on b/s,
  );
  expect(await overflowOf(page)).toBe(0);

  await page.locator(".names a").last().click();
  await page.getByLabel("Compare with").selectOption({ label: "two · rules · #1: 0.0 points" });
  await textIn(page, ".differing").toMatch(/differ on 2 checks.*on c.*on b/s);
});

test("release 0.1's notes, chats and tables are shown whole, as a person reads them", async () => {
  const url = await served({ path: join(root, "test/fixtures/release-0.1/run") });
  const page = await pageAt(`${url}#attempt=trip-rescue-cancelled-flight_0_reference_e3378cdc54`);
  await textIn(page, ".ledger .total").toMatch(/100\.0.*1\.00/s);
  await textIn(page, ".grade").toContain("does not say which steps");
  await page.getByRole("button", { name: "Messages", exact: true }).click();
  await textIn(page, ".bubble").toMatch(/child need to sit\?\s+Samir, 18:48\s+Noor has to sit/);
  expect(await page.locator(".stage").innerText()).not.toMatch(/\[\d+ |no reply/);
  await page.getByRole("button", { name: "note.md", exact: true }).click();
  await textIn(page, ".paper").toMatch(/^Dear Samir.*at any hour\.$/s);
  const hidden = (paper) => paper.scrollHeight - paper.clientHeight;
  expect(await page.locator(".paper").evaluate(hidden)).toBe(0);
  await page.getByRole("button", { name: "itinerary.csv", exact: true }).click();
  await textIn(page, ".sheet tr:nth-child(2) td").toMatch(/^Samir\nGR 870\nBNA\n/);
});

test("a browser's steps show its pages, replies and photos, or say that they were not kept", async () => {
  const folder = runOf();
  const browse = (method, more) => step("browse", { method, url: "https://a.test/chat" }, [], more);
  const content = [{ type: "image", ...pictureIn(folder, 30, 20) }];
  store(folder, fakeResult({ id: "one", interface: "url" }), [
    browse("POST", { log: [{ type: "command", name: "say", args: { text: "Any pears?" } }] }),
    browse("GET", {
      page: "Page: Chat\nURL: https://a.test/chat\n\nYou:\nAny pears?\nMo:\nTwo.\n[1 button: Send]",
    }),
    { type: "log", log: [], seen: { step: 2, title: "The pears", content } },
    browse("GET"),
  ]);
  const page = await pageAt(`${await published(folder)}#attempt=one&step=1`);
  await textIn(page, ".bubble").toMatch(/Any pears\?\s+Mo\s+Two\.$/);
  await textIn(page, ".timeline").toMatch(/opened\s+Chat/);
  await page.keyboard.press("j");
  await eventually(() => page.getByAltText("The pears").evaluate((it) => it.naturalWidth)).toBe(30);
  await page.keyboard.press("j");
  await textIn(page, ".stage").toContain("holds the address, but not the page");
});

test("scores are all in view and sort, and the address keeps or questions what it is given", async () => {
  const results = range(60).map((n) =>
    fakeResult({ agent: `a${10 + (n % 30)}`, seed: String(n % 20), points: n % 30 }),
  );
  const url = await served(runOf(...results));
  const page = await pageAt(`${url}#score=reward`);
  await textIn(page, ".lines a").toMatch(/^a39/);
  expect(await page.locator(".lines").evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
  await page.locator(".axis").getByRole("link", { name: "mean" }).click();
  await textIn(page, ".lines a").toMatch(/^a10/);
  const strip = page.locator(".strip").first();
  await strip.hover({ position: { x: 1, y: 20 } });
  expect(await strip.getAttribute("title")).toMatch(/: 0\.00 reward$/);

  await page.getByLabel("Next page").click();
  await eventually(() => page.url()).toContain("page=2");
  await page.reload();
  await textIn(page, ".range").toBe("51–60 of 60");
  await page.getByLabel("Seed", { exact: true }).selectOption("1");
  await textIn(page, ".range").toBe("1–3 of 3");
  for (const name of ["attempt", "agent", "task"]) {
    await page.goto(`${url}#${name}=nobody`);
    await textIn(page, "[role=alert]").toContain(`This run has no ${name} “nobody”`);
  }
});

test("levels are plotted and never share a line, and a point leads to its attempts", async () => {
  const folder = RunFolder.create(tempFolder());
  for (const [task, points] of [
    ["shop/a@1", 90],
    ["shop/a", 30],
  ])
    store(folder, fakeResult({ task, points }));
  const page = await pageAt(await served(folder), PHONE);
  await textIn(page, ".lines h3").toBe("shop · level 1\nshop · level 3");
  await textIn(page, ".lines .mean").toBe("90.0\n30.0");
  expect(await overflowOf(page)).toBe(0);
  await page.getByRole("link", { name: "one, level 1: 90.0 points" }).click();
  await textIn(page, ".lines .mean").toBe("90.0");
});
