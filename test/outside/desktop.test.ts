import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { readRun } from "../../src/index.ts";
import { pdfOf } from "../../src/kit/documents/pdf.ts";
import { canvasLibrary, newCanvas } from "../../src/kit/web/canvas.ts";
import { atDesktop, isRunning, patiently, processesUnder } from "../support/desktop.ts";
import { bin, errandry, exec, running, tempFolder } from "../support/helpers.ts";

vi.setConfig({ testTimeout: 1_200_000 });

const pdf = pdfOf({ title: "Agenda", subtitle: "", accent: "#27496d", pages: [[]] });
const picture = {
  mimeType: "image/png",
  description: "a blank card",
  draw: async () => (await newCanvas(300, 200)).encode("png"),
};

test("the references solve both errands by mouse and keyboard, and regrade with no desktop", async () => {
  const out = join(tempFolder(), "run");
  const { code, stderr } = await errandry(
    ...["run", "lodging/two-venues", "lodging/team-offsite", "--interface", "desktop"],
    ...[
      "--agent",
      "reference",
      "--agent",
      "idle",
      "--seeds",
      "0",
      "--concurrency",
      "1",
      "--out",
      out,
    ],
  );
  expect(code, stderr).toBe(0);
  // With nothing on PATH, no desktop could start.
  const regraded = await exec(process.execPath, [bin, "grade", out], { env: { PATH: "" } });
  expect(regraded.code, regraded.stderr).toBe(0);
  const records = readRun(out);
  expect(
    records.map(({ agent, result }) => `${agent} ${result.reward} ${result.solved}`).sort(),
  ).toEqual(["idle 0 false", "idle 0 false", "reference 1 true", "reference 1 true"]);
  for (const { steps } of records.filter(({ agent }) => agent === "reference")) {
    const kinds = steps.slice(0, -1).map(({ tool, content }) => `${tool} ${content[0].type}`);
    expect(new Set(kinds)).toEqual(new Set(["computer image"]));
  }
});

test("a paper's facts are shown when it is opened, and not when its folder is", async () => {
  const given = (world) => [
    { name: "agenda.pdf", content: pdf, facts: ["agenda"] },
    { name: "photos/card.png", content: picture, facts: ["card"] },
    { name: "photos/other card.png", content: picture, facts: ["other card"] },
    ...(world.hasShown("card") ? [{ name: "mail/new.txt", content: "Hi", facts: ["mail"] }] : []),
  ];
  const { pilot, shown } = await atDesktop({ given });
  await pilot.files.open("agenda.pdf");
  expect(shown()).toEqual(["agenda"]);
  await pilot.files.open("photos/card.png");
  expect(shown()).toEqual(["agenda", "card"]);
  await pilot.files.open("mail/new.txt");
  expect(shown()).toEqual(["agenda", "card", "mail"]);
});

test("what Calc saves is handed in by its values, as CSV, ODS or XLSX", async () => {
  const { pilot, key, type, saved, front, eventually } = await atDesktop();
  const table = (note, time = "06:40") => `${note},"Zoë, 東京",0.3,2027-06-11 ${time},Zoë\n`;
  await pilot.files.save("table.csv", 'csv,"Zoë, 東京",=0.1+0.2,2027-06-11 06:40,=LEFT(B1;3)\n');
  await eventually(() => saved("table.csv")).toBe(table("csv", "06:40:00"));
  for (const format of ["ods", "xlsx"]) {
    await key("ctrl+Home");
    await type(`${format}\n`);
    await key("ctrl+shift+s");
    await eventually(front).toMatchObject({ isDialog: true });
    await key("ctrl+a");
    await type(`table.${format}\n`);
    await eventually(() => saved("table.csv")).toBe(table(format));
  }
});

test("the vendors' actions reach the browser, which comes back if it is closed", async () => {
  const page = `<body style="margin:0;height:9000px"><input style="width:400px;height:200px"><script>
    const report = (what) => fetch("/saw?" + encodeURIComponent(what));
    addEventListener("dblclick", () => report("double click"));
    addEventListener("change", (event) => report(event.target.value));
    addEventListener("scroll", () => report(scrollY > 0 ? "scrolled" : "top"));
    addEventListener("mouseup", (event) => event.shiftKey && report("shift to " + event.screenX));
  </script>`;
  const { attempt, call, act, key, requests, eventually } = await atDesktop({ page });
  expect(attempt.tools.map(({ name }) => name)).toEqual(["computer", "finish"]);
  expect(requests).toEqual([]);
  // More characters than the keyboard has spare keys.
  const text = 'A<b> "ß" É’ αβγδεζηθικλμνξοπρστυφχψω';
  await call("double_click", { coordinate: [100, 200] });
  await call("computer_call", {
    actions: [
      { type: "type", text },
      { type: "keypress", keys: ["ENTER"] },
      {
        type: "drag",
        path: [
          { x: 600, y: 500 },
          { x: 700, y: 520 },
        ],
        keys: ["SHIFT"],
      },
      { type: "scroll", x: 600, y: 500, scroll_y: 300 },
    ],
  });
  expect([...new Set(requests)]).toEqual(["/", "double click", text, "shift to 700", "scrolled"]);
  const { content } = await act("zoom", { region: [0, 0, 320, 100] });
  const zoomed = await (await canvasLibrary()).loadImage(Buffer.from(content[0].data, "base64"));
  expect([zoomed.width, zoomed.height]).toEqual([1280, 400]);
  await expect(attempt.fork()).rejects.toThrow(/cannot fork/);
  await key("ctrl+w");
  await eventually(() => requests.filter((path) => path === "/").length).toBe(2);
});

test("a desktop that is taken up from a record has what was handed in", async () => {
  const { attempt, pilot, key, type, saved, eventually } = await atDesktop();
  attempt.simulation.writeFile("notes.txt", "Before");
  await attempt.surface.reopen(await attempt.surface.bookmark());
  await pilot.files.open("notes.txt");
  await key("ctrl+End");
  await type(" and after");
  await key("ctrl+s");
  await eventually(() => saved("notes.txt")).toBe("Before and after");
  expect(readFileSync(join(pilot.desktop.folders.desktop, "Form check.txt"), "utf8")).toBe(
    "table.csv is not saved yet.\n\nSaved notes.txt. It has the right form.\n",
  );
});

describe("nothing is left running", () => {
  const names = (processes) => processes.map(({ name }) => name);

  test("after a finish, even before anyone asks for the grade", async () => {
    const { pilot, call } = await atDesktop({ page: "Hello" });
    await pilot.files.open("notes.txt");
    const started = processesUnder(process.pid);
    expect(names(started)).toEqual(expect.arrayContaining(["Xvfb", "chromium", "mousepad"]));
    await call("finish", { paid: false });
    expect(started.filter(isRunning)).toEqual([]);
  });

  /** A run whose agent never acts. Resolves once its desktop is up. */
  async function stalledRun(...flags) {
    const folder = tempFolder();
    writeFileSync(join(folder, "pid.cjs"), 'console.error("pid", process.pid);');
    const args = ["run", "lodging/two-venues", "--interface", "desktop", "--seeds", "0"];
    const { match } = await running(
      process.execPath,
      [
        "-r",
        join(folder, "pid.cjs"),
        bin,
        ...args,
        "--agent",
        "cmd:sleep 600",
        "--out",
        join(folder, "run"),
        ...flags,
      ],
      /pid (\d+)/,
      { env: { ...process.env, TMPDIR: folder } },
    );
    const pid = Number(match[1]);
    await expect.poll(() => names(processesUnder(pid)), patiently).toContain("sleep");
    const started = processesUnder(pid);
    expect(names(started)).toEqual(expect.arrayContaining(["Xvfb", "chromium", "pcmanfm"]));
    return { pid, started, out: join(folder, "run") };
  }

  test("after a time-out", async () => {
    const { pid, started, out } = await stalledRun("--max-minutes", "0.1");
    await expect.poll(() => isRunning({ id: pid }), patiently).toBe(false);
    expect(started.filter(isRunning)).toEqual([]);
    expect(readRun(out)[0].result).toMatchObject({ status: "graded", endedBy: "max-minutes" });
  });

  test("after a kill", async () => {
    const { pid, started } = await stalledRun();
    process.kill(pid, "SIGKILL");
    await expect.poll(() => started.filter(isRunning), patiently).toEqual([]);
  });
});
