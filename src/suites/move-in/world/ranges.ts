import type { ShopKind } from "./model.ts";

export const FINISHES = {
  White: "#eeede8",
  "Natural oak": "#c9a06a",
  Walnut: "#54433a",
  "Sage green": "#7f9a78",
  Navy: "#34496e",
  "Brick red": "#ab3f36",
} as const;

export const FABRICS = {
  Oatmeal: "#d6cab3",
  Mustard: "#c99a2e",
  Teal: "#27707a",
  Rust: "#a9502c",
  Plum: "#6b3a63",
  Moss: "#5d7440",
} as const;

type Size = readonly [label: string, width: number, depth: number, height: number, price: number];

/** One kind of furniture, across the three shops. No two products have all the same traits. */
export interface Range {
  readonly noun: string;
  readonly department: string;
  readonly products: number;
  readonly colours: number;
  readonly palette: Readonly<Record<string, string>>;
  readonly sizes: readonly Size[];
  readonly traits: Readonly<Record<string, readonly string[]>>;
  /** The traits that no page puts into words. */
  readonly unprinted?: readonly string[];
  /** More such traits, in a market of look-alikes. */
  readonly plainToSee?: readonly string[];
}

const Base = ["Plinth", "Tapered legs", "Metal frame"];
const Pulls = ["Knobs", "Bars", "Rails"];
const painted = { colours: 2, palette: FINISHES };

// Sizes that must be told apart in a photo are 14 inches apart.
export const RANGES: Readonly<Record<ShopKind, Range>> = {
  nightstand: {
    ...painted,
    noun: "Nightstand",
    department: "Nightstands",
    products: 18,
    colours: 3,
    sizes: [["One size", 20, 16, 25, 110]],
    traits: { Base, Pulls, Front: ["Drawer and shelf", "Two drawers"] },
    unprinted: ["Pulls", "Front"],
  },
  dresser: {
    ...painted,
    noun: "Dresser",
    department: "Dressers",
    products: 18,
    sizes: [
      ["Small", 34, 18, 33, 310],
      ["Medium", 48, 18, 33, 400],
      ["Large", 62, 18, 33, 490],
    ],
    traits: { Base, Pulls, Rows: ["2", "3"] },
    unprinted: ["Pulls", "Rows"],
  },
  armchair: {
    noun: "Armchair",
    department: "Armchairs",
    products: 24,
    colours: 3,
    palette: FABRICS,
    sizes: [["One size", 29, 30, 36, 270]],
    traits: {
      Base: ["Wooden legs", "Skirted"],
      Arms: ["None", "Open", "Square", "Rolled"],
      Back: ["Plain", "Channels", "Wings"],
    },
    unprinted: ["Arms", "Back"],
  },
  desk: {
    ...painted,
    noun: "Desk",
    department: "Desks",
    products: 18,
    sizes: [
      ["Small", 36, 23, 30, 170],
      ["Medium", 50, 23, 30, 220],
      ["Large", 64, 23, 30, 280],
    ],
    traits: {
      Base: ["Side panels", "Tapered legs", "Metal frame"],
      Storage: ["None", "Wide drawer", "Side drawers"],
      Top: ["Plain", "Back rail"],
    },
    unprinted: ["Storage", "Top"],
  },
  bookcase: {
    ...painted,
    noun: "Bookcase",
    department: "Bookcases",
    products: 18,
    sizes: [
      ["Low", 30, 12, 42, 120],
      ["Medium", 30, 12, 56, 160],
      ["Tall", 30, 12, 70, 200],
    ],
    traits: {
      Base: ["Plinth", "Tapered legs"],
      Dividers: ["None", "Centred", "Staggered"],
      Bottom: ["Open", "Drawer", "Doors"],
    },
    unprinted: ["Dividers", "Bottom"],
  },
  bed: {
    ...painted,
    noun: "Bed with Mattress",
    department: "Beds",
    products: 16,
    sizes: [
      ["Twin", 41, 79, 42, 380],
      ["Full", 56, 79, 42, 470],
    ],
    traits: {
      "Floor to top of mattress": ["18 in", "22 in", "25 in", "29 in"],
      Headboard: ["Slatted", "Panel"],
      Footboard: ["No", "Yes"],
    },
  },
  "child-bed": {
    ...painted,
    noun: "Toddler Bed with Mattress",
    department: "Toddler beds",
    products: 12,
    sizes: [["One size", 31, 56, 28, 170]],
    traits: {
      "Guard rails": ["One side", "Both sides"],
      Mattress: ["Natural latex core", "Polyester fiber core", "Pocket springs and cotton"],
      Headboard: ["Slatted", "Panel"],
    },
    plainToSee: ["Guard rails"],
  },
  wardrobe: {
    ...painted,
    noun: "Wardrobe",
    department: "Wardrobes",
    products: 12,
    sizes: [
      ["Narrow", 30, 21, 72, 290],
      ["Wide", 40, 21, 72, 370],
    ],
    traits: { Doors: ["Both plain", "One mirrored"], Base, Pulls: ["Knobs", "Bars"] },
    plainToSee: ["Doors"],
  },
  "filing-cabinet": {
    ...painted,
    noun: "Filing Cabinet",
    department: "Filing cabinets",
    products: 12,
    sizes: [["One size", 19, 22, 41, 140]],
    traits: {
      Lock: ["None", "Keyed, all drawers"],
      "Hanging files": ["Letter only", "Letter and legal"],
      Base,
    },
  },
  "desk-chair": {
    noun: "Desk Chair",
    department: "Desk chairs",
    products: 13,
    colours: 2,
    palette: FABRICS,
    sizes: [["One size", 24, 24, 38, 100]],
    traits: {
      "Seat height": ["Fixed", "Adjustable"],
      Armrests: ["No", "Yes"],
      Back: ["Low", "Round", "Split", "High"],
    },
    plainToSee: ["Armrests"],
  },
  "toy-chest": {
    ...painted,
    noun: "Toy Chest",
    department: "Toy chests",
    products: 12,
    colours: 1,
    sizes: [["One size", 32, 16, 20, 70]],
    traits: {
      Lid: ["Free-swinging hinge", "Magnetic catch, free-swinging", "Slow-close hinge"],
      Front: ["Plain", "Slatted"],
      Base: ["Plinth", "Tapered legs"],
    },
  },
};

export const SHOP_KINDS = Object.keys(RANGES) as ShopKind[];
