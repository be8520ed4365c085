import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { RunFolder } from "../../src/records/run-folder.ts";
import { publish } from "../../src/viewer/publish.ts";
import { tempFolder } from "../support/helpers.ts";
import { fakeResult, store } from "../support/runs.ts";

function runWith(id) {
  const folder = RunFolder.create(tempFolder());
  const hash = folder.recorder(id).savePicture(Buffer.from(id), "image/png");
  store(folder, fakeResult({ id, pictures: [{ title: id, hash, mimeType: "image/png" }] }));
  return Object.assign(folder, { picture: `pictures/${hash}.png` });
}

function put(out, path, text = "mine") {
  fs.mkdirSync(dirname(join(out, path)), { recursive: true });
  fs.writeFileSync(join(out, path), text);
}

const contentsOf = (out) =>
  Object.fromEntries(
    fs
      .readdirSync(out, { recursive: true })
      .filter((path) => fs.statSync(join(out, path)).isFile())
      .map((path) => [path, fs.readFileSync(join(out, path), "latin1")]),
  );

function copyOf(run) {
  const out = tempFolder();
  publish(run, out);
  return out;
}

test("an earlier copy is replaced, and what was added to it or edited stays", () => {
  const [old, next] = [runWith("old"), runWith("new")];
  const out = copyOf(old);
  const mine = [
    "assets/logo.svg",
    "pictures/me.png",
    "data/attempts/mine.js",
    "CNAME",
    old.picture,
  ];
  for (const path of mine) put(out, path);
  publish(next, out);
  expect(contentsOf(out)).toEqual({
    ...contentsOf(copyOf(next)),
    ...Object.fromEntries(mine.map((path) => [path, "mine"])),
  });
});

test.each(["index.html", "assets/run-viewer.css", "data/attempts/new.js", ".errandry-files"])(
  "the user's own %s is named, and nothing changes",
  (path) => {
    const out = copyOf(runWith("old"));
    put(out, path);
    const before = contentsOf(out);
    expect(() => publish(runWith("new"), out)).toThrow(path);
    expect(contentsOf(out)).toEqual(before);
  },
);

test("a folder of other files is refused, and so is a run's own, even with a copy in it", () => {
  const [run, other] = [runWith("one"), tempFolder()];
  put(other, "assets/run-viewer.js");
  fs.cpSync(copyOf(runWith("two")), run.path, { recursive: true });
  for (const out of [other, run.path]) {
    const before = contentsOf(out);
    expect(() => publish(run, out)).toThrow("holds other files");
    expect(contentsOf(out)).toEqual(before);
  }
});

test("a list that names a file outside the copy does not reach it", () => {
  const [run, parent] = [runWith("one"), tempFolder()];
  const out = join(parent, "site");
  publish(run, out);
  put(parent, "one.png", "one");
  const hash = run.picture.slice("pictures/".length, -".png".length);
  fs.appendFileSync(join(out, ".errandry-files"), `${hash}  pictures/../../one.png\n`);
  publish(run, out);
  expect(fs.existsSync(join(parent, "one.png"))).toBe(true);
});

test("a copy with no list, as release 0.1 wrote them, loses only its own data", () => {
  const [old, next] = [runWith("old"), runWith("new")];
  const out = copyOf(old);
  fs.rmSync(join(out, ".errandry-files"));
  put(out, "data/attempts/mine.js");
  publish(next, out);
  expect(fs.readdirSync(join(out, "data/attempts")).sort()).toEqual(["mine.js", "new.js"]);
  expect(fs.existsSync(join(out, old.picture))).toBe(false);
});
