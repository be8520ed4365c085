import { createCanvas, loadImage } from "@napi-rs/canvas";
import { describe, expect, test } from "vitest";
import { range, sum } from "../../src/engine/lists.ts";
import { Random } from "../../src/engine/random.ts";
import { plotNear } from "../../src/kit/maps/addresses.ts";
import { barrierAt } from "../../src/kit/maps/barriers.ts";
import { distance, isInside, project, segmentsOf } from "../../src/kit/maps/geometry.ts";
import { layStreets } from "../../src/kit/maps/lay-streets.ts";
import { tilePicture } from "../../src/kit/maps/scene.ts";
import { endsOf, Way } from "../../src/kit/maps/streets.ts";
import { walk } from "../../src/kit/maps/walking.ts";

const cities = Object.values(
  import.meta.glob("../../src/kit/maps/cities/*.ts", { eager: true }),
).flatMap(Object.values);

test("real coordinates come out the real distance apart", () => {
  const centre = [34.993, 135.761];
  const [station, temple] = [
    project([34.9858, 135.7588], centre),
    project([34.9949, 135.785], centre),
  ];
  expect(distance(station, temple)).toBeCloseTo(2_592, -1);
});

describe.each(cities.map((city) => [city.name, city]))("%s", (_name, city) => {
  const streets = layStreets(city, new Random("test"));
  const random = new Random("plots");
  const plots = range(15).map(() => plotNear(streets, random, [0, 0], [0, 2_000]));

  test("has other streets on another seed, and plots on dry land", () => {
    expect(layStreets(city, new Random("other")).ways).not.toEqual(streets.ways);
    expect(plots.filter((plot) => city.seas.some((sea) => isInside(plot, sea)))).toEqual([]);
  });

  test("is walked along streets, as far either way, crossing water and rails only by bridge", () => {
    for (const plot of plots) {
      const { metres, path, edges } = walk(streets, plot, city.station.at);
      expect(
        Math.abs(sum(segmentsOf(path).map((ends) => distance(...ends))) - metres),
      ).toBeLessThan(10);
      expect(walk(streets, city.station.at, plot).metres).toBe(metres);
      expect(
        edges.filter(
          (edge) => barrierAt(city, ...endsOf(streets, edge)) && streets.ways[edge] !== Way.bridge,
        ),
      ).toEqual([]);
    }
  });
});

test("an overlay is drawn into the tile's own pixels", async () => {
  const streets = layStreets(cities[0], new Random("test"));
  const pixelOf = async (overlays) => {
    const context = createCanvas(256, 256).getContext("2d");
    context.drawImage(
      await loadImage(await tilePicture({ streets, overlays }, 17, 0, 0).draw()),
      0,
      0,
    );
    return [...context.getImageData(250, 250, 1, 1).data];
  };
  const routeBlue = [0x25, 0x63, 0xc9, 255];
  expect(
    await pixelOf([
      {
        kind: "route",
        path: [
          [0, 0],
          [400, -400],
        ],
        label: "far",
      },
    ]),
  ).toEqual(routeBlue);
  expect(await pixelOf([])).not.toEqual(routeBlue);
});
