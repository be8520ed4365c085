// The fixture was stored by release 0.1 (commit f09f3d0), and is never made again. It has the
// reference on a task of each suite and on a user's own, a regrade, a fork and its unfinished parent.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { VERSION } from "../../src/attempt/version.ts";
import { listTasks, readRun } from "../../src/index.ts";
import { RECEIVER } from "../../src/viewer/data.ts";
import { bin, errandry, root, running, tempFolder } from "../support/helpers.ts";
import { run } from "../support/runs.ts";

const fixture = join(root, "test/fixtures/release-0.1");
const dentist = join(fixture, "dentist.ts");
const [pictureName] = readdirSync(join(fixture, "run/pictures"));
const picture = readFileSync(join(fixture, "run/pictures", pictureName));

/** The records as their lines have them, read with none of our code. */
const stored = readdirSync(join(fixture, "run/attempts"))
  .sort()
  .map((name) => {
    const text = readFileSync(join(fixture, "run/attempts", name), "utf8");
    const lines = text.trim().split("\n").map(JSON.parse);
    const only = (wanted) => lines.filter(({ type }) => type === wanted);
    const grades = [...only("end"), ...only("regrade")].map(({ result }) => result);
    const steps = only("step").map(({ type: _, ...step }) => step);
    return { ...lines[0], id: name.replace(".jsonl", ""), text, steps, grades };
  });
const ended = stored.filter(({ grades }) => grades.length > 0);

function copied() {
  const path = tempFolder();
  cpSync(join(fixture, "run"), path, { recursive: true });
  return path;
}

function expectWhole(record, { instruction, steps, grades }) {
  expect(record.instruction).toBe(instruction);
  expect(record.steps).toEqual(steps);
  expect([record.result ?? [], record.regrades].flat().slice(0, grades.length)).toEqual(grades);
}

const received = (script) => runInNewContext(script, { [RECEIVER]: (data) => data });

test("readRun gives every step, log entry and grade", () => {
  const records = readRun(copied());
  expect(records.map(({ id }) => id)).toEqual(stored.map(({ id }) => id));
  for (const [index, record] of records.entries()) {
    expectWhole(record, stored[index]);
    expect(record.log).toEqual(stored[index].steps.flatMap(({ log }) => log));
  }
  expect(records.filter(({ forkOf }) => forkOf)).toHaveLength(1);
});

test("report gives the stored grades in each format", async () => {
  const path = copied();
  const [json, csv, markdown] = await Promise.all(
    [["--json"], ["--format", "csv", "--table", "attempts"], []].map((flags) =>
      errandry("report", path, ...flags),
    ),
  );
  const { tasks, unfinished } = JSON.parse(json.stdout);
  expect([tasks.length, unfinished]).toEqual([ended.length, 1]);
  for (const { id, task, grades } of ended) {
    const { points, reward } = grades.at(-1);
    expect(tasks.find((row) => row.task === task)).toMatchObject({ points, reward });
    expect(csv.stdout).toContain(id);
    expect(markdown.stdout).toContain(task);
  }
});

test("view shows every attempt and its picture, served or static", async () => {
  const [path, site] = [copied(), tempFolder()];
  expect((await errandry("view", path, "--static", site)).code).toBe(0);
  const { match } = await running(process.execPath, [bin, "view", path], /Open (\S+)\n/);
  const readers = [
    async (name) => readFileSync(join(site, name)),
    async (name) => Buffer.from(await (await fetch(match[1] + name)).arrayBuffer()),
  ];
  for (const read of readers) {
    expect(received(String(await read("data/run.js"))).rows).toHaveLength(stored.length);
    for (const each of stored)
      expectWhole(received(String(await read(`data/attempts/${each.id}.js`))), each);
    expect(picture.equals(await read(`pictures/${pictureName}`))).toBe(true);
  }
});

test("export atif writes every call, result and grade", async () => {
  const out = tempFolder();
  expect((await errandry("export", "atif", copied(), "--out", out)).code).toBe(0);
  for (const { id, steps, grades } of stored) {
    const trajectory = JSON.parse(readFileSync(join(out, `${id}.json`), "utf8"));
    expect(trajectory.steps.slice(1)).toMatchObject(
      steps.map(({ tool, args, content }) => ({
        tool_calls: [{ function_name: tool, arguments: args }],
        observation: { results: [{ content }] },
      })),
    );
    expect(trajectory.extra.result).toEqual(grades.at(-1) ?? null);
  }
});

test("grade regrades an attempt, or keeps its grade because its world has changed", async () => {
  const path = copied();
  const { code, stdout, stderr } = await errandry("grade", path, dentist, "--json");
  expect(code, stderr).toBe(0);
  expect(stderr).toContain("never ended");
  const { attempts } = JSON.parse(stdout);
  for (const { id, agent, grades } of ended) {
    const result = attempts.find((each) => each.id === id);
    const why = stderr.match(new RegExp(`${id} keeps its stored grade: (.*)`))?.[1];
    if (why) {
      expect(why).toMatch(/^its seed gives another world at revision/);
      expect(result).toEqual(grades.at(-1));
    } else if (agent === "reference") {
      expect(result, id).toMatchObject({ points: 100, reward: 1, solved: true });
    }
  }
  expect(stderr).not.toContain("dentist");
  for (const [index, record] of readRun(path).entries()) expectWhole(record, stored[index]);
  expect((await errandry("report", path)).code).toBe(0);
});

test("a run that could be regraded only in part is still reported", async () => {
  const [path, revised] = [tempFolder(), join(tempFolder(), "dentist.ts")];
  await run([dentist, "--agent", "reference", "--seeds", "0-1"], { out: path });
  const code = readFileSync(dentist, "utf8")
    .replace("revision: 1", "revision: 2")
    .replace("generate(random)", "generate(random, seed)")
    .replace("now: 0", "now: Number(seed)");
  writeFileSync(revised, code);
  expect((await errandry("grade", path, revised)).stderr).toContain("keeps its stored grade");
  expect(await errandry("report", path)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("mix revisions"),
  });
});

test.each(ended.filter(({ agent }) => agent === "reference").map((each) => [each.task, each]))(
  "run resumes %s, or names what has changed and touches nothing",
  async (task, { id, revision, settings, text, grades }) => {
    const listing = listTasks().find((each) => each.id === task);
    const out = copied();
    const { code, stderr, attempts } = await run(
      [listing ? task : dentist, "--agent", "reference", "--interface", "text", "--seeds", "0"],
      { out },
    );
    if (listing && listing.revision !== revision) {
      expect(code).toBe(2);
      expect(stderr).toContain(`${task} at revision ${revision}, not ${listing.revision}`);
    } else if (settings.errandry !== VERSION) {
      expect(stderr).toContain(`errandry "${settings.errandry}", not "${VERSION}"`);
    } else expect({ code, attempts }).toEqual({ code: 0, attempts: [grades.at(-1)] });
    expect(readFileSync(join(out, "attempts", `${id}.jsonl`), "utf8")).toBe(text);
  },
);
