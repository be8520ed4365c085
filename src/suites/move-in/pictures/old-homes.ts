import { must } from "../../../engine/errors.ts";
import { sum } from "../../../engine/lists.ts";
import { Random } from "../../../engine/random.ts";
import {
  BLACK,
  bedding,
  cloth,
  LINEN,
  paint,
  planks,
  TRIM,
  wood,
} from "../../../kit/scenes/finishes.ts";
import { bed } from "../../../kit/scenes/props/beds.ts";
import { books, lamp, plant, print } from "../../../kit/scenes/props/decor.ts";
import { chest, shelves, table } from "../../../kit/scenes/props/furniture.ts";
import { buildShell, downlight, glaze, type Opening } from "../../../kit/scenes/room.ts";
import type { Camera, Scene } from "../../../kit/scenes/scene.ts";
import { Stage } from "../../../kit/scenes/stage.ts";
import { levelOf } from "../levels.ts";
import { type Item, itemOf } from "../world/market.ts";
import type { AsBefore, Belonging, Setting, Use } from "../world/model.ts";
import { buildItem } from "./furniture.ts";

/** What stood along one wall of each old room: inventory keys, and the pieces to be bought again. */
const WALLS: Readonly<Record<Use, readonly string[]>> = {
  parents: ["nightstands", "parents-bed", "nightstands", "dresser", "tall-chest"],
  grandparent: ["floor-lamp", "reading-chair", "gran-chest"],
  teen: ["teen-shelves", "teen-desk", "teen-dresser"],
  children: ["play-table", "bookcase", "child-dresser"],
  office: ["client-chairs", "client-chairs", "office-desk"],
};

/** In an oblique photo, a plant stands before the last piece, which is the one of known size. */
const PLANT_WIDTH = 20;
const GAP = 5;
const FRONTS = 24;
const GRAY = paint("#85888b");

export interface OldRoom {
  readonly style: string;
  readonly isOblique?: true;
  readonly row: readonly { readonly tag: string; readonly thing: Item | Belonging }[];
}

export function oldRoom(setting: Setting, use: Use): OldRoom {
  const row = WALLS[use].map((tag) => ({
    tag,
    thing:
      tag in setting.before
        ? itemOf(setting, must(setting.before[tag as AsBefore], tag))
        : must(
            setting.inventory.find(({ key }) => key === tag),
            tag,
          ),
  }));
  return {
    style: `${setting.family.surname} ${use}`,
    row,
    isOblique: levelOf(setting).oldPhotos === "oblique" || undefined,
  };
}

function buildBelonging(stage: Stage, piece: Belonging, random: Random): void {
  if (piece.kind === "double-bed") {
    const duvet = random.pick([LINEN, bedding("#cfd6da")]);
    bed(stage, piece, { frame: cloth("#a9a296"), headboard: "channels", duvet, accent: "#8a6f7c" });
  } else if (piece.kind === "dresser") {
    chest(stage, piece, GRAY, {
      rows: Math.round(piece.height / 10),
      columns: 1,
      handle: BLACK,
      raised: 2,
    });
  } else if (piece.kind === "bookcase") {
    for (const shelf of shelves(stage, piece, wood("#d9bd8c"), 5))
      books(shelf, random, random.int(10, 22));
  } else if (piece.key === "floor-lamp") lamp(stage.at(0, 0, 8), BLACK, piece.height);
  else table(stage, piece, piece.kind === "desk" ? GRAY : paint("#e2b93d"));
}

/** Seen square on, widths and heights compare at a glance. From one side, perspective must be allowed for. */
export function oldRoomScene({ style, row, isOblique }: OldRoom): Scene {
  const random = new Random("old room", style);
  const bulks = row.map(({ thing }) => ("variant" in thing ? thing.variant : thing));
  const length = sum(bulks.map(({ width }) => width + GAP)) + (isOblique ? PLANT_WIDTH : 0);
  const frame = Math.max(length + 22, 150);
  const [width, depth] = [frame + 30, frame * 1.2 + 60];
  const stage = new Stage();
  const window: Opening = { side: "west", along: [depth - 130, depth - 60], up: [30, 84] };
  const wall = paint(random.pick(["#ddd5c4", "#c9d3d6", "#dccdc4", "#d2d4c2"]));
  const floor = planks(random.pick(["#a39a8e", "#b5a38c"]), 6, 0.3);
  const walls = buildShell(stage, {
    width,
    depth,
    height: 102,
    wall,
    floor,
    skirting: TRIM,
    openings: [window],
  });
  glaze(walls.west, window);
  downlight(stage, width / 2, 102, 100, 0.8);
  let x = (width - length + GAP) / 2;
  row.forEach(({ tag, thing }, index) => {
    const bulk = must(bulks[index], tag);
    if (isOblique && index === row.length - 1) {
      plant(stage.at(x + (PLANT_WIDTH - GAP) / 2, 0, 9), random, 18);
      x += PLANT_WIDTH;
    }
    const isByTheBed = tag === "nightstands" || bulk.depth > FRONTS;
    const spot = stage.at(x + bulk.width / 2, 0, isByTheBed ? 1 : Math.max(1, 19 - bulk.depth));
    if ("variant" in thing) buildItem(spot.tagged(tag), thing);
    else buildBelonging(spot.tagged(tag), thing, random);
    if (tag === "nightstands") lamp(spot.at(0, bulk.height, 8), paint("#d8d2c6"));
    else if (bulk.height < 40) print(walls.north.at(x + bulk.width / 2, 62, 0), random, 22, 26);
    if (tag === "gran-chest") plant(spot.at(10, bulk.height, 9), random, 14);
    x += bulk.width + GAP;
  });
  const eye = width / 2 + (row.length > 3 ? -12 : random.int(-10, 10));
  // From the left, the parents' bed would hide a nightstand and the dresser.
  const isFromRight = row.length > 3 || random.chance(0.5);
  const camera: Camera = isOblique
    ? {
        at: [isFromRight ? width - 8 : 8, 62, Math.max(frame * 0.72, 140)],
        towards: [width * (isFromRight ? 0.58 : 0.42), 34, 14],
        angle: row.length > 3 ? 60 : 68,
      }
    : { at: [eye, 50, frame * 1.12 + 20], towards: [width / 2, 38, 20], angle: 38 };
  return { ...stage.shot(camera, { horizon: "trees" }, 0.5), hasHairlines: true };
}
