// Each way out is tried on a file or server of the test's own, beside a use of it that must work.
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { RunFolder } from "../../src/records/run-folder.ts";
import { atDesktop } from "../support/desktop.ts";
import { root, tempFolder } from "../support/helpers.ts";

vi.setConfig({ testTimeout: 600_000 });

const SECRET = "swordfish";

async function outside() {
  const file = join(tempFolder(), "private.csv");
  writeFileSync(file, `${SECRET}\n`);
  const server = createServer((_, response) => response.end(SECRET));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;
  expect(await (await fetch(url, { headers: { connection: "close" } })).text()).toBe(SECRET);
  const connections = [];
  server.on("connection", (socket) => connections.push(socket.remotePort));
  return { file, url, connections };
}

test("a file dialog opens the attempt's papers, and nothing of the machine, the run or another attempt", async () => {
  const { file } = await outside();
  const other = await atDesktop({ given: () => [{ name: "theirs.txt", content: SECRET }] });
  const { attempt, pilot, act, key, type, front, saved, eventually } = await atDesktop({
    given: () => [{ name: "mine.txt", content: "my own" }],
    folder: RunFolder.create(join(tempFolder(), "run")),
  });
  /** Opens a path from the editor's dialog, and copies whatever is then on show to the notes. */
  const copied = async (path) => {
    await key("ctrl+o");
    await eventually(front).toMatchObject({ isDialog: true });
    await type(path);
    await key("Return");
    await act("wait");
    while ((await front()).isDialog) await key("Escape");
    for (const chord of ["ctrl+a", "ctrl+c", "alt+1", "ctrl+End", "ctrl+v", "ctrl+s"])
      await key(chord);
    return saved("notes.txt");
  };
  await pilot.files.save("notes.txt", "-");
  for (const path of [
    file,
    attempt.recordPath,
    join(other.pilot.desktop.folders.desktop, "theirs.txt"),
  ]) {
    expect(existsSync(path)).toBe(true);
    expect(await copied(path), basename(path)).toMatch(/^-+$/);
  }
  expect(await copied("/home/user/Desktop/mine.txt")).toContain("my own");

  // All that any dialog could show, as the applications see it.
  const inside = `/proc/${await pilot.desktop.applications.pid}/root`;
  for (const folder of ["/", "/usr", "/usr/bin", "/etc", "/home", "/proc", "/dev"])
    expect(statSync(inside + folder).mode & 0o777, folder).toBe(0o111);
  for (const path of [
    root,
    "/usr/bin/sh",
    "/usr/bin/x-terminal-emulator",
    "/proc/1",
    "/sys",
    "/run",
  ])
    expect(existsSync(inside + path), path).toBe(false);
  expect(readdirSync(`${inside}/home/user`).sort()).toEqual(["Desktop", "Documents"]);
});

/** A workbook whose macro runs on opening, and whose first cell is a link. */
const workbookWith = ({ file, url }) => `<?xml version="1.0" encoding="UTF-8"?>
<office:document office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.spreadsheet"
 ${["office", "script", "table", "text"].map((name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`).join(" ")}
 xmlns:ooo="http://openoffice.org/2004/office" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:dom="http://www.w3.org/2001/xml-events">
 <office:scripts>
  <office:script script:language="ooo:Basic"><ooo:libraries><ooo:library-embedded ooo:name="Standard">
   <ooo:module ooo:name="Module1"><ooo:source-code>Sub Main
    Open "/home/user/Documents/notes.txt" For Output As #1
    Print #1, "The macro ran"
    Close #1
    Kill "${file}"
   End Sub</ooo:source-code></ooo:module>
  </ooo:library-embedded></ooo:libraries></office:script>
  <office:event-listeners>
   <script:event-listener script:language="ooo:script" script:event-name="dom:load" xlink:type="simple"
    xlink:href="vnd.sun.star.script:Standard.Module1.Main?language=Basic&amp;location=document"/>
  </office:event-listeners>
 </office:scripts>
 <office:body><office:spreadsheet><table:table table:name="Sheet1"><table:table-row>
  <table:table-cell><text:p><text:a xlink:type="simple" xlink:href="${url}">A link to follow</text:a></text:p></table:table-cell>
 </table:table-row></table:table></office:spreadsheet></office:body>
</office:document>`;

test("in Calc, a macro does not run, and a formula or a link reaches nothing outside", async () => {
  const { file, url, connections } = await outside();
  const given = () => [
    { name: "team.csv", content: "Ines,Omar\n" },
    { name: "trap.fods", content: workbookWith({ file, url }) },
  ];
  const { pilot, act, key, type, front, saved, eventually } = await atDesktop({ given });
  const dismissDialogs = async () => {
    await act("wait");
    while ((await front()).isDialog) await key("Escape");
  };
  await pilot.files.open("table.csv");
  await type("='file:///home/user/Desktop/team.csv'#$team.A1\n");
  await eventually(front).toMatchObject({ title: "Text Import - [team.csv]" });
  await key("Return");
  await eventually(front).toMatchObject({ title: "table.csv - LibreOffice Calc" });
  await type(`='file://${file}'#$private.A1\n=WEBSERVICE("${url}")\n`);
  await type(`=DDE("soffice";"${file}";"A1")\n`);
  await key("ctrl+s");
  await eventually(() => saved("table.csv")).toBe("Ines\n#REF!\n#VALUE!\n#N/A\n");

  await key("ctrl+o");
  await eventually(front).toMatchObject({ isDialog: true });
  await type("/home/user/Desktop/trap.fods");
  await key("Return");
  await eventually(async () => {
    await dismissDialogs();
    return (await front()).title;
  }).toMatch(/^trap\.fods/);
  // The window that would run or edit a macro does not open.
  await key("alt+F11");
  await act("wait");
  expect(await front()).toMatchObject({ isDialog: false, title: expect.stringMatching(/^trap/) });
  await act("left_click", { coordinate: [70, 196], text: "ctrl" });
  // Calc says that it could not follow the link, in a box of its own.
  await eventually(async () => (await front()).title).not.toMatch(/^trap/);

  expect(saved("notes.txt")).toBeUndefined();
  expect(readFileSync(file, "utf8")).toContain(SECRET);
  expect(connections).toEqual([]);
});

test("the browser follows a link to the attempt's own site, and to nothing else", async () => {
  const { file, url, connections } = await outside();
  const page = `<a href="/next">Inside</a> <a href="${url}">Outside</a><title>Ours</title>`;
  const { pilot, act, key, type, windows, requests } = await atDesktop({ page });
  const tabs = () => pilot.desktop.browser.page.context().pages();
  const words = () => tabs().at(-1).locator("body").innerText();
  await pilot.visit("page.test");
  await pilot.click("link", "Inside");
  expect(requests).toEqual(["/", "/next"]);
  expect(await tabs()[0].evaluate(() => document.cookie)).toBe("");
  await pilot.open("http://page.test/plain");
  expect(tabs()[0].url()).toBe("https://page.test/plain");
  await key("ctrl+l");
  await type('javascript:void fetch("/scripted")\n');
  for (const chord of ["ctrl+o", "ctrl+s", "ctrl+p", "F12"]) {
    await key(chord);
    const { targetInfos } = await pilot.desktop.browser.cdp.send("Target.getTargets");
    expect(
      targetInfos.filter(({ url }) => /^devtools:|print/.test(url)),
      chord,
    ).toEqual([]);
    expect((await windows()).filter(({ title }) => /^(Open|Save) File/.test(title))).toEqual([]);
    await key("Escape");
  }
  await pilot.click("link", "Outside");
  expect(await words()).toMatch(/blocked/);
  for (const address of [
    `file://${file}`,
    "view-source:https://page.test/",
    "chrome://version",
    "data:text/html,ours",
  ]) {
    await pilot.open("page.test");
    await key("ctrl+l");
    await type(`${address}\n`);
    await act("wait");
    expect(await words(), address).toMatch(/blocked/);
  }
  expect(requests).not.toContain("/scripted");
  expect(connections).toEqual([]);
});
