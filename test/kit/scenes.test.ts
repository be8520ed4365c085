import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadImage } from "@napi-rs/canvas";
import { describe, expect, test, vi } from "vitest";
import { sha256 } from "../../src/engine/hash.ts";
import { range, sum } from "../../src/engine/lists.ts";
import { DiskCache } from "../../src/kit/scenes/disk-cache.ts";
import { placePhoto, placeScene } from "../../src/kit/scenes/interiors.ts";
import { photo, THUMBNAIL } from "../../src/kit/scenes/photo.ts";
import { countPixels, render } from "../../src/kit/scenes/renderer/render.ts";
import { tempFolder } from "../support/helpers.ts";

const tiny = { width: 64, height: 48 };
const styles = range(12).map(String);
const subjects = [
  { kind: "bedroom", beds: ["king"], desk: true, crib: true },
  { kind: "bathroom", fixture: "tub" },
  { kind: "tatami-room", futons: 3 },
  ...["living-room", "kitchen", "lobby", "breakfast-room", "hot-spring"].map((kind) => ({ kind })),
  ...["house", "apartments", "hotel", "lodge"].map((building) => ({ kind: "exterior", building })),
];

describe("scenes", () => {
  test.each(subjects)("%o is the same for one style, and differs for another", (subject) => {
    const [first, again, other] = ["a", "a", "b"].map((style) =>
      render(placeScene({ ...subject, style }), tiny),
    );
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
    const greens = first.filter((_, at) => at % 4 === 1);
    expect(Math.max(...greens) - Math.min(...greens)).toBeGreaterThan(80);
  });

  test("every bed of a bedroom is in view", () => {
    const beds = ["bunk", "queen", "sofa-bed", "air-mattress"];
    for (const style of styles) {
      const seen = countPixels(placeScene({ kind: "bedroom", beds, crib: true, style }), THUMBNAIL);
      for (const tag of ["crib", ...beds.map((_, index) => `bed-${index}`)]) {
        expect(seen[tag], `${tag} in style ${style}`).toBeGreaterThan(300);
      }
    }
  });

  test("only the fixture tells bathrooms apart, and it is in plain view", () => {
    for (const style of styles) {
      const scenes = ["tub", "stall", "roll-in"].map((fixture) =>
        placeScene({ kind: "bathroom", fixture, style }),
      );
      const rest = scenes.map((scene) => ({
        ...scene,
        shapes: scene.shapes.filter(({ tag }) => tag === undefined),
      }));
      expect(rest).toEqual([rest[0], rest[0], rest[0]]);
      const [tub, stall, rollIn] = scenes.map((scene) => countPixels(scene, THUMBNAIL));
      expect(tub.threshold).toBeGreaterThan(5_000);
      expect(stall.threshold).toBeGreaterThan(2_000);
      expect(rollIn.threshold).toBeUndefined();
      expect(rollIn.basin).toBeGreaterThan(2_000);
    }
  });
});

describe("photos", () => {
  test("are built only when drawn, then kept on disk as bare JPEGs of the size asked for", async () => {
    const folder = tempFolder();
    vi.stubEnv("ERRANDRY_CACHE", folder);
    const build = vi.fn(() => placeScene({ kind: "kitchen", style: "a" }));
    const picture = photo("kitchen", { width: 90, height: 40 }, build);
    expect(build).not.toHaveBeenCalled();

    const bytes = Buffer.from(await picture.draw());
    expect(await loadImage(bytes)).toMatchObject({ width: 90, height: 40 });
    expect(bytes.toString("latin1")).not.toMatch(/Exif|ICC_PROFILE/);
    const [name] = readdirSync(join(folder, "photos"));
    const { ino } = statSync(join(folder, "photos", name));
    expect(Buffer.from(await picture.draw())).toEqual(bytes);
    expect(statSync(join(folder, "photos", name)).ino).toBe(ino);
  });

  test("refuse a size that cannot be drawn", () => {
    for (const width of [0, 1.5, 5_000]) {
      expect(() => placePhoto({ kind: "lobby", style: "a" }, { width, height: 9 })).toThrow(
        /sides/,
      );
    }
  });

  test("outlive a scene that fails in its worker", async () => {
    const sound = placeScene({ kind: "bathroom", fixture: "tub", style: "a" });
    const broken = photo("broken", tiny, () => ({ ...sound, shapes: [] }));
    for (const _ of range(10)) await expect(broken.visiblePixels()).rejects.toThrow(/two shapes/);
    expect((await photo("sound", tiny, () => sound).visiblePixels()).basin).toBeGreaterThan(0);
  });
});

describe("the disk cache", () => {
  const kilobyte = async () => new Uint8Array(1_000);

  test("stays within its size, dropping the least recently used and nothing of anyone else's", async () => {
    const folder = tempFolder();
    writeFileSync(join(folder, "notes.txt"), "");
    const cache = new DiskCache(folder, 5_000);
    for (const index of range(20)) {
      await cache.fetch(sha256("favourite"), kilobyte);
      await cache.fetch(sha256(String(index)), kilobyte);
      utimesSync(join(folder, `${sha256(String(index))}.jpg`), index, index);
    }
    const names = readdirSync(folder);
    expect(sum(names.map((name) => statSync(join(folder, name)).size))).toBeLessThanOrEqual(5_000);
    expect(names).toEqual(expect.arrayContaining(["notes.txt", `${sha256("favourite")}.jpg`]));
    expect(names).not.toContain(`${sha256("0")}.jpg`);
  });

  test.each([
    ["cut short", (bytes) => bytes.subarray(0, 500)],
    ["empty", () => ""],
    ["zeroed", (bytes) => bytes.fill(0)],
    ["zeroed in the middle", (bytes) => bytes.fill(0, 400, 404)],
  ])("names a photo that is %s, and draws it again", async (_, damage) => {
    const [folder, key, photo] = [tempFolder(), sha256("a"), Buffer.alloc(1_000, "pixels")];
    const [cache, make] = [new DiskCache(folder, 5_000), vi.fn(async () => photo)];
    const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    const file = join(folder, `${key}.jpg`);
    await cache.fetch(key, make);
    writeFileSync(file, damage(readFileSync(file)));
    expect([await cache.fetch(key, make), await cache.fetch(key, make)]).toEqual([photo, photo]);
    expect(make).toHaveBeenCalledTimes(2);
    expect(warn).toHaveBeenLastCalledWith(expect.stringContaining(file));
  });

  test("makes a photo once for callers at the same time, even where it cannot write", async () => {
    const file = join(tempFolder(), "not-a-folder");
    writeFileSync(file, "");
    const [cache, make] = [new DiskCache(file, 5_000), vi.fn(kilobyte)];
    const results = await Promise.all(range(3).map(() => cache.fetch(sha256("a"), make)));
    expect(results.map(({ length }) => length)).toEqual([1_000, 1_000, 1_000]);
    expect(make).toHaveBeenCalledOnce();
  });
});
