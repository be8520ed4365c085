import type { Level } from "../../engine/ids.ts";
import { type Family, type Setting, USES, type Use } from "./world/model.ts";

type Between = readonly [least: number, most: number];

/** How much of the move is the agent's. A list that is left out means all of its kind. */
interface Job {
  readonly uses: readonly Use[];
  /** Whether the spare room and the pets are part of it. */
  readonly isWholeHouse: boolean;
  readonly roomRules?: readonly string[];
  readonly purchases?: readonly string[];
  readonly belongings?: readonly string[];
  /** It decides which floor the teenager's room is on. Drawn if left out. */
  readonly teenIs?: Family["teenIs"];
}

export interface Building {
  readonly width: Between;
  readonly depthDownstairs: Between;
  readonly depthUpstairs: Between;
  readonly windowWidths: readonly number[];
  /** For each room, as far as its walls have space. */
  readonly registers: Between;
  readonly outlets: number;
  /** Short registers in the floor's own colour, one low step, and no car on the driveway. */
  readonly isFaint: boolean;
  /** The solver packs pieces together, and a room that it cannot furnish gets new fittings. */
  readonly isTight: boolean;
}

export interface Market {
  readonly shops: number;
  readonly productsPerKind?: number;
  /** Pieces that read alike also share their colours, and all can come in time. */
  readonly hasLookAlikes: boolean;
}

/** The rubric's groups, and the shares of two checks within theirs. The firm has habits only where they weigh. */
type Weights = Readonly<
  Record<
    "rooms" | "purchases" | "ownPieces" | "needs" | "layout" | "habits" | "heating" | "outlets",
    number
  >
>;

export interface MoveLevel {
  readonly level: Level;
  readonly title: string;
  readonly difficulty: number;
  readonly tags: readonly string[];
  readonly unlistedTools?: readonly string[];
  readonly job: Job;
  readonly building: Building;
  /** The chance that the parents' bed is a king, which needs a long wall. */
  readonly kingBed: number;
  readonly market: Market;
  /** One sheet that states the job, papers that give advice, or papers that describe people. */
  readonly papers: "job-sheet" | "advice" | "people";
  /** What the `rules` prompt spells out. */
  readonly rulesGive: "answers" | "norms";
  readonly photos: "none" | "doorways" | "listing";
  /** What a photo's name tells of it. */
  readonly captions: "room-and-corner" | "room" | "floor";
  readonly oldPhotos: "square-on" | "oblique";
  readonly plugged?: Family["plugged"];
  /** Whether the grandmother can leave her bed on one side only. */
  readonly hasWeakSide: boolean;
  /** Whether a piece sells out, and mail corrects the papers, once an order is placed. */
  readonly hasNews: boolean;
  /** Minutes into the job at which the shops' vans fill. A page takes one, and a file two. */
  readonly vansFill?: Between;
  /** What unwritten care is scored by: each thing kept clear, or each room with all of them clear. */
  readonly careBy: "thing" | "room";
  /** Whether a lost check's reason ends with the files that held its cue. */
  readonly citesFiles: boolean;
  readonly weights: Weights;
}

const standard: MoveLevel = {
  level: 3,
  title: "Furnish a family's house from photos and papers",
  difficulty: 5,
  tags: ["web", "files", "photos", "spatial", "long-horizon"],
  job: { uses: USES, isWholeHouse: true },
  building: {
    width: [150, 180],
    depthDownstairs: [156, 180],
    depthUpstairs: [150, 180],
    windowWidths: [36, 42, 48],
    registers: [1, 2],
    outlets: 0,
    isFaint: false,
    isTight: false,
  },
  kingBed: 0.4,
  market: { shops: 3, hasLookAlikes: false },
  papers: "advice",
  rulesGive: "answers",
  photos: "listing",
  captions: "room-and-corner",
  oldPhotos: "square-on",
  hasWeakSide: false,
  hasNews: false,
  careBy: "thing",
  citesFiles: false,
  weights: {
    rooms: 25,
    purchases: 15,
    ownPieces: 10,
    needs: 12,
    layout: 33,
    habits: 0,
    heating: 8,
    outlets: 0,
  },
};

const oneRoom: MoveLevel = {
  ...standard,
  level: 1,
  title: "Buy one piece and lay out one measured room",
  difficulty: 1,
  tags: ["web", "files", "spatial"],
  unlistedTools: ["count_words", "view_image", "list_files", "scroll", "back", "type"],
  job: {
    uses: ["teen"],
    isWholeHouse: false,
    roomRules: [],
    purchases: ["wardrobe"],
    belongings: ["teen-bed", "teen-dresser"],
    teenIs: "grounded",
  },
  building: { ...standard.building, registers: [1, 1] },
  market: { shops: 1, productsPerKind: 5, hasLookAlikes: false },
  papers: "job-sheet",
  rulesGive: "norms",
  photos: "none",
  citesFiles: true,
  weights: { ...standard.weights, purchases: 45, layout: 50 },
};

const twoRooms: MoveLevel = {
  ...oneRoom,
  level: 2,
  title: "Furnish two rooms from a job sheet and three photos",
  difficulty: 3,
  tags: ["web", "files", "photos", "spatial"],
  unlistedTools: ["count_words"],
  job: {
    uses: ["grandparent", "teen"],
    isWholeHouse: false,
    roomRules: ["no-steps"],
    purchases: ["reading-chair", "bed", "wardrobe"],
    belongings: ["gran-chest", "floor-lamp", "teen-bed", "teen-dresser"],
    teenIs: "drummer",
  },
  market: { shops: 2, productsPerKind: 6, hasLookAlikes: false },
  photos: "doorways",
  weights: { ...standard.weights, purchases: 25 },
};

const faintCues: MoveLevel = {
  ...standard,
  level: 4,
  title: "Furnish a family's house from faint cues",
  building: { ...standard.building, registers: [2, 3], outlets: 2, isFaint: true, isTight: true },
  market: { shops: 3, hasLookAlikes: true },
  papers: "people",
  rulesGive: "norms",
  captions: "room",
  oldPhotos: "oblique",
  plugged: { grandparent: ["bed"], teen: ["desk"], office: ["office-desk"] },
  careBy: "room",
  citesFiles: true,
  weights: {
    rooms: 18,
    purchases: 14,
    ownPieces: 6,
    needs: 11,
    layout: 28,
    habits: 18,
    heating: 8,
    outlets: 3,
  },
};

const tightHouse: MoveLevel = {
  ...faintCues,
  level: 5,
  title: "Furnish a tight house while the facts change",
  building: {
    ...faintCues.building,
    width: [141, 150],
    depthDownstairs: [156, 165],
    depthUpstairs: [153, 162],
    windowWidths: [30, 36],
    registers: [3, 3],
  },
  kingBed: 0,
  captions: "floor",
  plugged: { ...faintCues.plugged, grandparent: ["bed", "floor-lamp", "tv-stand"] },
  hasWeakSide: true,
  hasNews: true,
  vansFill: [38, 44],
  weights: {
    rooms: 11,
    purchases: 15,
    ownPieces: 4,
    needs: 11,
    layout: 22,
    habits: 22,
    heating: 16,
    outlets: 4,
  },
};

export const levels = { 1: oneRoom, 2: twoRooms, 3: standard, 4: faintCues, 5: tightHouse };

export function levelOf({ level = standard.level }: Pick<Setting, "level">): MoveLevel {
  return levels[level];
}

/** Whether one of a job's lists has this in it. */
export function includes(list: readonly string[] | undefined, id: string): boolean {
  return list?.includes(id) ?? true;
}
