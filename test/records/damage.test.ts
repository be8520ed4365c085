import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { readRun } from "../../src/index.ts";
import { RunFolder } from "../../src/records/run-folder.ts";
import { errandry, tempFolder } from "../support/helpers.ts";
import { runAgent } from "../support/runs.ts";

const damages = [
  [(text) => "\0".repeat(text.length), "line 1: not JSON"],
  [(text) => text.replace('\n{"type":"step"', '\n\0\0"type":"step"'), "line 2: not JSON"],
  [(text) => text.replace('"format":1', '"format":2'), "format 2 needs a newer Errandry"],
  [(text) => text.slice(text.indexOf("\n") + 1), "it has no start line"],
];

test("every command names the same damaged records, and goes on with the rest", async () => {
  const { out, attempts } = await runAgent("reference", ["--seeds", "0", "--repeats", "5"]);
  const reasons = damages.map(([damage, why], at) => {
    const file = RunFolder.open(out).fileOf(attempts[at].id);
    fs.writeFileSync(file, damage(fs.readFileSync(file, "utf8")));
    return expect.stringMatching(`^Left out .*${attempts[at].id}.jsonl.* ${why}$`);
  });
  const succeeds = ({ code, stdout, stderr }) => {
    expect(code, stderr).toBe(0);
    expect(stderr.match(/^Left out .*/gm)).toEqual(expect.arrayContaining(reasons));
    return stdout;
  };

  const report = JSON.parse(succeeds(await errandry("report", out, "--json")));
  expect(report).toMatchObject({ graded: 1, planned: 5, unfinished: 0, damaged: { length: 4 } });
  expect(JSON.parse(succeeds(await errandry("grade", out, "--json"))).attempts).toHaveLength(1);
  expect(succeeds(await errandry("view", out, "--static", tempFolder()))).toContain("1 attempt ");
  expect(succeeds(await errandry("export", "atif", out, "--out", tempFolder()))).toContain(
    "1 trajectory",
  );
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  expect(readRun(out)).toHaveLength(1);
  expect(warn.mock.calls.flat()).toEqual(expect.arrayContaining(reasons));

  succeeds(await runAgent("reference", ["--seeds", "1"], { out }));
  expect(fs.readFileSync(join(out, "report.md"), "utf8").match(/Left out/g)).toHaveLength(4);

  const resumed = await runAgent("reference", ["--seeds", "0", "--repeats", "5"], { out });
  succeeds(resumed);
  expect(resumed).toMatchObject({ graded: 5, redone: { unfinished: 4 } });
  expect(fs.readdirSync(join(out, "retried"))).toHaveLength(4);
});

test("a run's picture that was damaged is written again when it is next shown", () => {
  const folder = RunFolder.create(tempFolder());
  const save = () => folder.recorder("one").savePicture(Buffer.from("pixels"), "image/png");
  const path = folder.picturePath(save(), "image/png");
  fs.writeFileSync(path, Buffer.alloc(6));
  save();
  expect(fs.readFileSync(path, "utf8")).toBe("pixels");
});
