import { must } from "../../../engine/errors.ts";
import { paint } from "../../../kit/scenes/finishes.ts";
import { type Photo, photo } from "../../../kit/scenes/photo.ts";
import type { Scene, Size } from "../../../kit/scenes/scene.ts";
import { Stage } from "../../../kit/scenes/stage.ts";
import type { Item } from "../world/market.ts";
import type { Product } from "../world/model.ts";
import { buildItem } from "./furniture.ts";

const SHEET: Size = { width: 800, height: 450 };
export const TILE: Size = { width: 320, height: 180 };

/** From the front and from one corner, with nothing beside it to give its size. */
function studio(item: Item): Scene {
  const { width, depth, height } = item.variant;
  const stage = new Stage();
  const turned = width * 0.8 + depth * 0.62;
  const across = width + turned + 10;
  const frame = Math.max(across * 1.2, (height + depth * 0.35) * 2.15);
  const backdrop = paint("#c2b9ab");
  stage.box([-2000, 2000], [-4, 0], [-2000, 2000], backdrop);
  stage.box([-2000, 2000], [0, 2000], [-depth - 44, -depth - 40], backdrop);
  buildItem(stage.at((width - across) / 2, 0, -depth), item);
  buildItem(
    stage
      .at((across - turned) / 2, 0, -depth / 2)
      .turned(-36)
      .at(0, 0, -depth / 2),
    item,
  );
  stage.light({
    at: [-frame * 0.5, frame * 1.1, frame],
    radius: frame * 0.4,
    colour: "#fffaf2",
    power: 1,
    reach: 900,
  });
  const camera = {
    at: [0, height * 0.6 + frame * 0.3, frame * 1.55],
    towards: [0, height * 0.5, -depth * 0.2],
    angle: 27,
  } as const;
  return { ...stage.shot(camera, { horizon: "none" }, 0.2), hasHairlines: true };
}

/** The variant that a product's photos show, in one of its colours. */
export function pictured(product: Product, colour: string): Item {
  const variant = product.variants.find(
    (each) => each.colour === colour && each.size === product.pictured,
  );
  return { product, variant: must(variant, `${product.id} in ${colour}`) };
}

export function sheetOf(item: Item, size = SHEET): Photo {
  const { product, variant } = item;
  return photo([product.kind, product.traits, variant.colour, variant.size], size, () =>
    studio(item),
  );
}
