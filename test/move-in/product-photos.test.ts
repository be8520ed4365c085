import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { sheetOf, TILE } from "../../src/suites/move-in/pictures/sheet.ts";

/** How many dark lines cross each column of the piece that is seen from its corner. */
async function linesByColumn(item) {
  const context = createCanvas(TILE.width, TILE.height).getContext("2d");
  context.drawImage(await loadImage(Buffer.from(await sheetOf(item, TILE).draw())), 0, 0);
  const { data } = context.getImageData(0, 0, TILE.width, TILE.height);
  const green = (x, y) => data[(y * TILE.width + x) * 4 + 1];
  const isLine = (x, y) =>
    green(x, y) < Math.min(green(x, y - 2), green(x, y + 2)) - 15 &&
    green(x, y) < green(x, y - 1) &&
    green(x, y) <= green(x, y + 1);
  return (x) => range(TILE.height - 4).filter((y) => isLine(x, y + 2)).length;
}

test("a drawer's outline is unbroken, even at a slant in a small photo", async () => {
  const linesAt = await linesByColumn({
    product: { kind: "dresser", traits: { Base: "Plinth", Pulls: "Knobs", Rows: "3" } },
    variant: { colour: "White", size: "Large", width: 62, depth: 18, height: 33 },
  });
  for (const x of range(62)) expect(linesAt(212 + x), `column ${x}`).toBeGreaterThanOrEqual(4);
});
