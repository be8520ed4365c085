import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { variantOf } from "../../src/engine/variant.ts";
import { defineSite, page } from "../../src/kit/web/site.ts";
import { fruitStall } from "../support/fruit-stall.tsx";
import { say, start } from "../support/helpers.ts";

/** Red in its lower right quarter, and blue elsewhere. */
const picture = {
  mimeType: "image/png",
  description: "flag",
  draw() {
    const canvas = createCanvas(200, 100);
    const pen = canvas.getContext("2d");
    pen.fillStyle = "#00f";
    pen.fillRect(0, 0, 200, 100);
    pen.fillStyle = "#f00";
    pen.fillRect(100, 50, 100, 50);
    return canvas.encode("png");
  },
};
const site = defineSite({
  host: "flag.test",
  name: "Flag",
  routes: {
    "GET /": () => page(<img src="flag" alt="Flag" />),
    "GET /flag": () => ({ kind: "picture", picture }),
  },
});
const given = () => [
  { name: "flag.png", content: picture },
  { name: "note.txt", content: "hello" },
];
const flagged = variantOf(
  fruitStall({
    sites: [site],
    editErrand: (errand) => Object.assign(errand, { files: { given, writable: [] } }),
  }),
  "0",
);

async function seen({ content: [{ data }] }) {
  const image = await loadImage(Buffer.from(data, "base64"));
  const pen = createCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return [image.width, image.height, ...pen.getImageData(40, 40, 1, 1).data.slice(0, 3)];
}

test.each([
  ["view_image", { ref: 1 }],
  ["read_file", { name: "flag.png" }],
])("%s enlarges a region", async (tool, args) => {
  const attempt = await start(flagged);
  const look = async (region) => seen(await attempt.call(tool, { ...args, region }));
  expect(await look(undefined)).toEqual([200, 100, 0, 0, 255]);
  expect(await look([50, 50, 100, 100])).toEqual([1024, 512, 255, 0, 0]);
  expect(await look([0, 0, 25, 100])).toEqual([512, 1024, 0, 0, 255]);
});

test("a region that is upside down, in fractions, in pixels or on text is refused", async () => {
  const attempt = await start(flagged);
  const zoom = (name, region) => say(attempt, "read_file", { name, region });
  expect(await zoom("flag.png", [60, 60, 10, 10])).toMatch(/in percent/);
  expect(await zoom("flag.png", [0.1, 0.1, 0.5, 0.5])).toMatch(/in percent/);
  expect(await zoom("flag.png", [0, 0, 400, 300])).toMatch(/<=100/);
  expect(await zoom("note.txt", [0, 0, 50, 50])).toBe("Only a picture has regions.");
});
