import type { Random } from "../../../engine/random.ts";
import { drawFirstNames, drawPerson } from "../../../kit/people/names.ts";
import { includes, levelOf, type MoveLevel } from "../levels.ts";
import type { Belonging, Family, Piece, Setting, Use } from "./model.ts";

export const DOG_BED: Piece = {
  id: "DOG-BED",
  name: "Dog's bed",
  kind: "other",
  width: 36,
  depth: 26,
  height: 9,
};
export const LITTER_BOX: Piece = {
  id: "LITTER-BOX",
  name: "Cat's litter box",
  kind: "other",
  width: 20,
  depth: 22,
  height: 18,
};

export function petsPieces(setting: Pick<Setting, "level">): Piece[] {
  return levelOf(setting).job.isWholeHouse ? [DOG_BED, LITTER_BOX] : [];
}

export const MATTRESS_TOPS = [22, 25];

const KEPT = 6;

export function drawFamily(random: Random, level: MoveLevel, teenIs: Family["teenIs"]): Family {
  const [nurse = "", adviser = "", teen = "", older = "", youngest = ""] = drawFirstNames(
    random,
    5,
  );
  return {
    surname: drawPerson(random).lastName,
    nurse,
    adviser,
    grandmother: random.pick(["Edith", "Marguerite", "Lucille", "Ottilie", "Constance", "Vera"]),
    teen,
    older,
    youngest,
    dog: random.pick(["Biscuit", "Juniper", "Moose", "Waffles", "Bramble"]),
    cat: random.pick(["Pickle", "Miso", "Clementine", "Socks", "Fig"]),
    teenIs,
    catSleepsWith: random.pick(["teen", "parents"] as const),
    walker: {
      space: random.pick([36, 40]),
      route: random.pick([30, 32]),
      side: level.hasWeakSide ? random.pick(["left", "right"] as const) : undefined,
    },
    mattressTop: random.pick(MATTRESS_TOPS),
    wardrobeWidth: random.pick([34, 36, 38]),
    plugged: level.plugged,
  };
}

/** Whose it is, in a sentence. */
export function roomOf(use: Use, { grandmother, teen }: Family): string {
  return {
    parents: "the parents' room",
    grandparent: `${grandmother}'s room`,
    teen: `${teen}'s room`,
    children: "the children's room",
    office: "the office",
  }[use];
}

type Row = readonly [
  key: string,
  owner: Use,
  name: string,
  kind: Piece["kind"],
  width: number,
  depth: number,
  height: number,
];

// Whatever stands beside a piece in an old photo, to give its size, is gray. No shop sells gray.
function required(random: Random, { teenIs }: Family, kingBed: number): Row[] {
  const near = (size: number) => size + random.int(-3, 3);
  const isKing = random.chance(kingBed);
  return [
    [
      "parents-bed",
      "parents",
      `${isKing ? "King" : "Queen"} bed`,
      "double-bed",
      isKing ? 80 : 64,
      84,
      54,
    ],
    ["tall-chest", "parents", "Tall chest of drawers, gray", "dresser", near(32), 18, 54],
    ["hamper", "parents", "Laundry hamper", "other", 18, 15, 26],
    ["gran-chest", "grandparent", "Chest of drawers, gray", "dresser", near(36), 18, 34],
    ["floor-lamp", "grandparent", "Floor lamp", "other", 15, 15, 60],
    ["tv-stand", "grandparent", "TV table", "other", near(34), 15, 22],
    ["teen-bed", "teen", "Extra-long twin bed", "bed", 41, 84, 36],
    ["teen-dresser", "teen", "Dresser, gray", "dresser", near(34), 18, 33],
    ["teen-shelves", "teen", "Bookcase, pine", "bookcase", near(26), 12, 66],
    teenIs === "drummer"
      ? ["hobby", "teen", "Compact drum kit", "other", 42, 32, 36]
      : ["hobby", "teen", "Aquarium on its stand", "other", 30, 14, 50],
    ["child-bed", "children", "Twin bed", "bed", 41, 78, 34],
    [
      "child-dresser",
      "children",
      "Chest of drawers, gray",
      "dresser",
      near(32),
      17,
      random.pick([44, 50, 56]),
    ],
    ["play-table", "children", "Play table", "other", near(27), 22, 20],
    ["office-desk", "office", "Desk, gray", "desk", near(56), 28, 30],
    ["office-chair", "office", "Desk chair, black", "desk-chair", 24, 24, 38],
    ["office-shelves", "office", "Bookcase, pine", "bookcase", near(34), 13, 72],
  ];
}

const OPTIONAL = [
  ["bench", "parents", "Blanket bench", "other", 42, 16, 18],
  ["mirror", "parents", "Standing mirror", "other", 22, 16, 64],
  ["bike", "parents", "Exercise bike", "other", 40, 21, 52],
  ["sewing-table", "grandparent", "Sewing table", "other", 34, 18, 30],
  ["footstool", "grandparent", "Footstool", "other", 18, 14, 15],
  ["beanbag", "teen", "Beanbag", "other", 28, 28, 24],
  ["record-stand", "teen", "Record player stand", "other", 20, 16, 28],
  ["play-kitchen", "children", "Play kitchen", "other", 30, 13, 36],
  ["foam-sofa", "children", "Child's upholstered sofa", "other", 32, 17, 18],
  ["printer-stand", "office", "Printer stand", "other", 22, 18, 26],
  ["side-table", "office", "Round side table", "other", 18, 18, 22],
] as const satisfies readonly Row[];

export type OptionalKey = (typeof OPTIONAL)[number][0];

/** Which medical paper settles an optional piece. The chat settles the others. */
export const SETTLED_BY: Readonly<Record<string, "discharge" | "allergy">> = {
  footstool: "discharge",
  "foam-sofa": "allergy",
};

export function drawInventory(
  random: Random,
  { job, kingBed }: MoveLevel,
  family: Family,
): Belonging[] {
  const rows = [
    ...required(random, family, kingBed).map((row) => ({ row, fate: "required" as const })),
    ...random
      .shuffle<Row>(OPTIONAL)
      .map((row, index) => ({ row, fate: index < KEPT ? ("keep" as const) : ("store" as const) })),
  ];
  return random
    .shuffle(rows.filter(({ row: [key] }) => includes(job.belongings, key)))
    .map(({ row: [key, owner, name, kind, width, depth, height], fate }, index) => {
      const id = `INV-${String(index + 1).padStart(2, "0")}`;
      return { id, key, owner, name, kind, width, depth, height, fate };
    });
}
