// What can be tested with no desktop installed. test/outside has the rest.
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeOds } from "hucre/ods";
import { writeXlsx } from "hucre/xlsx";
import { describe, expect, test } from "vitest";
import { listTasks } from "../../src/index.ts";
import { namesFor, readSaved } from "../../src/interfaces/desktop/saved-file.ts";
import { bin, exec, tempFolder } from "../support/helpers.ts";

function saved(name, content) {
  const path = join(tempFolder(), name);
  writeFileSync(path, content);
  return readSaved(path);
}

describe("a saved file", () => {
  test.each([
    ["UTF-8", Buffer.from("Zoë,é\n")],
    ["UTF-8 with a mark and CRLF", Buffer.from("\ufeffZoë,é\r\n")],
    ["UTF-16", Buffer.from("\ufeffZoë,é\n", "utf16le")],
    ["Windows-1252", Buffer.from("Zoë,é\n", "latin1")],
  ])("is read in %s", async (_, bytes) => {
    expect(await saved("table.csv", bytes)).toBe("Zoë,é\n");
  });

  test("keeps its encoding when its text names another", async () => {
    const text = '<meta charset="koi8-r"> Zoë';
    expect(await saved("notes.txt", text)).toBe(text);
  });

  test.each([
    ["table.ods", writeOds],
    ["table.XLSX", writeXlsx],
  ])("%s gives its first sheet that is not empty, with gaps kept", async (name, write) => {
    const sheets = [
      { name: "Empty", rows: [] },
      { name: "Trip", rows: [["a", null, "c"], [1.5]] },
      { name: "Sums", rows: [["other"]] },
    ];
    expect(await saved(name, await write({ sheets }))).toBe("a,,c\n1.5,,\n");
  });

  test("is refused if it is damaged, too long or too large", async () => {
    await expect(saved("table.ods", "not a zip")).rejects.toThrow(/cannot be read as \.ods/);
    await expect(saved("notes.txt", "x".repeat(200_001))).rejects.toThrow(/200,000 characters/);
    await expect(saved("table.ods", Buffer.alloc(2 ** 20 + 1))).rejects.toThrow(/limit of 1 MiB/);
  });

  test("is refused if it is a link or a folder", async () => {
    const folder = tempFolder();
    writeFileSync(join(folder, "private.txt"), "swordfish");
    symlinkSync(join(folder, "private.txt"), join(folder, "notes.txt"));
    await expect(readSaved(join(folder, "notes.txt"))).rejects.toThrow(/is a link/);
    await expect(readSaved(folder)).rejects.toThrow(/not a file/);
  });

  test("may be a workbook only if a table was asked for", () => {
    expect(namesFor("out/Trip.csv")).toEqual(
      expect.arrayContaining(["trip.csv", "trip.ods", "trip.xlsx"]),
    );
    expect(namesFor("note.md")).toEqual(["note.md"]);
  });
});

test("every task has a desktop, but for those on a phone", () => {
  const lacking = listTasks().filter(({ interfaces }) => !interfaces.includes("desktop"));
  expect(lacking.map(({ id }) => id).sort()).toEqual(["lodging/family-on-phone", "lodging/ryokan"]);
});

describe("a run is refused, with the reason", () => {
  /** A dpkg-query that calls every package installed, but for one. */
  const allBut = (name) =>
    `shift 2; for name; do [ "$name" = "${name}" ] || echo "$name installed"; done`;

  async function refusalWith(programs) {
    const folder = tempFolder();
    for (const [name, script] of Object.entries(programs))
      writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    const args = ["run", "lodging/add-a-guest", "--interface", "desktop", "--agent", "idle"];
    const { code, stderr } = await exec(
      process.execPath,
      [bin, ...args, "--seeds", "0", "--out", join(folder, "run")],
      { env: { PATH: folder } },
    );
    expect(code).not.toBe(0);
    return stderr;
  }

  test("where programs are missing", async () => {
    expect(await refusalWith({ "dpkg-query": allBut("evince") })).toContain(
      "sudo apt-get install --no-install-recommends bubblewrap evince\n",
    );
    expect(await refusalWith({})).toContain("this is not Debian");
  });

  test("where the sandbox will not start", async () => {
    const bwrap = "echo 'bwrap: No permissions to create a new namespace' >&2; exit 1";
    expect(await refusalWith({ "dpkg-query": allBut(""), bwrap })).toMatch(
      /only in a sandbox.*No permissions to create a new namespace/,
    );
  });
});
