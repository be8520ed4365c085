import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { playScript } from "../../src/agents/scripted.ts";
import { variantOf } from "../../src/engine/variant.ts";
import { pdfOf } from "../../src/kit/documents/pdf.ts";
import { openFile, saveFile } from "../../src/kit/documents/steps.ts";
import { newCanvas } from "../../src/kit/web/canvas.ts";
import { fruitStall } from "../support/fruit-stall.tsx";
import { say, start } from "../support/helpers.ts";

const manuscript = {
  title: "Orchard Days",
  subtitle: "Programme",
  accent: "#24507a",
  pages: [
    [{ heading: "Venue" }, { paragraph: "We meet at 12 Gojō-dōri, by the <old> gate." }],
    [
      {
        rows: [
          ["Time", "Session"],
          ["09:30", "Grafting"],
        ],
        widths: [1, 3],
      },
    ],
  ],
};
const photo = {
  mimeType: "image/png",
  description: "a blank card",
  draw: async () => (await newCanvas(300, 200)).encode("png"),
};

function withFiles(interfaces = ["text", "screen"], card = photo) {
  const pdf = pdfOf(manuscript);
  const write = vi.spyOn(pdf, "write");
  const files = {
    given: () => [
      { name: "agenda.pdf", content: pdf, facts: ["agenda"] },
      { name: "team.csv", content: '\ufeffname;needs\r\n"Ito; Mei";ramp\r\n', facts: ["team"] },
      { name: "fixtures/cards/list.txt", content: "Stock\nFruit | Kilos\nPears | 3\nA | B | C" },
      { name: "broken.csv", content: 'a,"never closed' },
      { name: "fixtures/guest.json", content: '{\n  "name": "<b>Al</b>"\n}', facts: ["guest"] },
      { name: "fixtures/cards/card.png", content: card, facts: ["card"] },
    ],
    writable: [
      {
        name: "compare.txt",
        formProblems: (text) => (/\d/.test(text) ? [] : ["has no total"]),
        readAs: (text) => `${text.split("\n").length} lines`,
      },
    ],
  };
  const task = fruitStall({
    interfaces,
    sites: [],
    editErrand: (errand) => Object.assign(errand, { files }),
  });
  return { chosen: variantOf(task, "0"), write };
}

const logged = (attempt, type) => attempt.record().log.filter((entry) => entry.type === type);
const factsOf = (attempt) => logged(attempt, "shown").flatMap(({ facts }) => facts);

describe.each(["text", "screen"])("the files app under %s", (name) => {
  test("shows each kind of file, logs its facts, and saves exactly what was typed", async () => {
    const { chosen, write } = withFiles();
    const attempt = await start(chosen, { interface: name });
    const text = "direct:\t$412.50\n</textarea> agency: $430";
    await playScript(attempt, async ({ browser }) => {
      await openFile(browser, "team.csv");
      await browser.expect("Ito; Mei", "2 rows");
      await openFile(browser, "broken.csv");
      await browser.expect('a,"never closed');
      await openFile(browser, "fixtures/guest.json");
      await browser.expect('"name": "<b>Al</b>"');
      await openFile(browser, "fixtures/cards/card.png");
      expect(write).not.toHaveBeenCalled();
      await openFile(browser, "agenda.pdf");
      await browser.expect("12 Gojō-dōri, by the <old> gate", "Grafting");
      await saveFile(browser, "compare.txt", "soon");
      await browser.expect("has no total");
      await saveFile(browser, "compare.txt", text);
      await browser.expect("It has the right form. 2 lines");
    });
    expect((await attempt.grade()).status).toBe("graded");
    expect(write).toHaveBeenCalledTimes(name === "screen" ? 1 : 0);
    expect(factsOf(attempt)).toEqual(["team", "guest", "card", "agenda"]);
    expect(logged(attempt, "file").at(-1).text).toBe(text);
    expect(attempt.tools.some((tool) => tool.name === "read_file")).toBe(name === "text");
  });
});

test("on a screen, a script's file calls go through the app, and a picture zooms in place", async () => {
  const attempt = await start(withFiles().chosen, { interface: "screen" });
  await playScript(attempt, async ({ browser, call }) => {
    expect((await call("list_files")).split("\n").sort()).toEqual([
      "agenda.pdf",
      "broken.csv",
      "compare.txt",
      "fixtures/cards/card.png",
      "fixtures/cards/list.txt",
      "fixtures/guest.json",
      "team.csv",
    ]);
    await call("read_file", { name: "fixtures/cards/list.txt" });
    expect(factsOf(attempt)).toEqual([]);
    await browser.click("link", "Previous file");
    expect(factsOf(attempt)).toEqual(["card"]);
    await call("left_click", { coordinate: [700, 400] });
    await browser.click("link", "Zoom in");
    await call("key", { text: "F5" });
    await browser.expect("300%");
    await browser.back();
    await browser.expect("Pears");
  });
});

test("a picture that is slower than any page is drawn before the screenshot", async () => {
  const now = performance.now.bind(performance);
  onTestFinished(() => vi.restoreAllMocks());
  let isDrawn = false;
  const draw = async () => {
    vi.spyOn(performance, "now").mockImplementation(() => now() + 20_000);
    await sleep(2_000);
    const bytes = await photo.draw();
    isDrawn = true;
    return bytes;
  };
  const { chosen } = withFiles(undefined, { ...photo, description: "a slow card", draw });
  await playScript(await start(chosen, { interface: "screen" }), ({ browser }) =>
    browser.visit("files.test/open?name=fixtures/cards/card.png"),
  );
  expect(isDrawn).toBe(true);
});

test("a paper's ruled lines become a table, and no line is lost", async () => {
  const attempt = await start(withFiles().chosen);
  expect(
    await say(attempt, "open", { url: "files.test/open?name=fixtures/cards/list.txt" }),
  ).toMatch(/Stock\s+\| Fruit \| Kilos \|\s+\| Pears \| 3 \|\s+A \| B \| C/);
});

test("a listing, or a picture's page without the picture, shows no facts", async () => {
  const attempt = await start(withFiles().chosen);
  await attempt.call("open", { url: "files.test" });
  await attempt.call("open", { url: "/open?name=fixtures/cards/card.png" });
  expect(factsOf(attempt)).toEqual([]);
  expect(await say(attempt, "open", { url: "/open?name=../key" })).toMatch(/status 404/);
});

test("a PDF's words come from read_file and from its address, and its bytes never vary", async () => {
  const attempt = await start(withFiles().chosen);
  expect(await say(attempt, "read_file", { name: "agenda.pdf" })).toMatch(/09:30 \| Grafting/);
  expect(await say(attempt, "open", { url: "files.test/raw?name=agenda.pdf" })).toMatch(/Grafting/);
  expect(await pdfOf(manuscript).write()).toEqual(await pdfOf(manuscript).write());
});

test("a task with no screen has no files app", async () => {
  expect((await start(withFiles(["text"]).chosen)).instruction).not.toContain("files.test");
});

test("giving a text task a screen changes nothing that a text agent is told", async () => {
  const files = { given: () => [{ name: "list.txt", content: "Pears" }], writable: [] };
  const begin = (interfaces, options) => {
    const task = fruitStall({
      interfaces,
      editErrand: (errand) => Object.assign(errand, { files }),
    });
    return start(variantOf(task, "0"), options);
  };
  const [before, after] = [await begin(["text", "url"]), await begin(["text", "screen"])];
  expect([after.instruction, after.tools]).toEqual([before.instruction, before.tools]);
  expect((await begin(["text", "url"], { interface: "url" })).web.hasHost("files.test")).toBe(true);
});
