// What each level of the errand holds. The generator, the sites, the grader and the scripts all read this.
import type { Level } from "../../engine/ids.ts";
import type { Mishap, Occasion, RescueKind, Role, Span } from "./world/model.ts";

/** The parts of the job, in the order that the reference does them. */
export const chores = [
  "rebook",
  "ask",
  "return",
  "seats",
  "services",
  "bag",
  "hotel",
  "files",
] as const;
export type Chore = (typeof chores)[number];

export interface Terms {
  readonly level: Level;
  readonly chores: readonly Chore[];

  // A seed draws one from each of these four lists.
  readonly parties: readonly (readonly Role[])[];
  readonly mishaps: readonly Mishap[];
  readonly occasions: readonly Occasion[];
  readonly rescues: readonly RescueKind[];

  /**
   * Minutes after the case opens at which the seats that a rescue needs sell out. With no race,
   * there are only the airline's own eight options, and nothing to buy.
   */
  readonly race?: { readonly freeSeats: Span; readonly bestFare?: Span };
  /** Where the firm's rules are: all in the request, in a playbook of nine steps, or in a short policy. */
  readonly guidance: "request" | "playbook" | "policy";
  /** Reticent people name nobody who knows more, and give their needs in their own words. */
  readonly people: "forthcoming" | "reticent";
  /** What the airline's agent lists when it is first asked for flights. */
  readonly firstList: "every flight" | "its own flights";
  readonly pastNotes: "wiki" | "client files";
  /** Whether the house habits catch the eye, or look like ordinary writing. */
  readonly habits: "marked" | "quiet";
  /** The two groups of the rubric whose weights differ between levels. */
  readonly weights: { readonly time: number; readonly houseStyle: number };
  /** A flight of the first rescue is cancelled too, and the airline holds other seats for a while. */
  readonly upset?: { readonly after: Span; readonly holdMinutes: number };
  /** One answer from the family is taken back, this long after it was given. */
  readonly correctionMinutes?: number;
}

const four = ["booker", "partner", "elder", "child"] as const;
const three = ["booker", "partner", "elder"] as const;

const standard: Terms = {
  level: 3,
  chores,
  parties: [four],
  mishaps: ["some-late"],
  occasions: ["wedding"],
  rescues: ["split"],
  race: { freeSeats: [24, 32] },
  guidance: "playbook",
  people: "forthcoming",
  firstList: "every flight",
  pastNotes: "wiki",
  habits: "marked",
  weights: { time: 4, houseStyle: 30 },
};

const gentle: Terms = {
  ...standard,
  mishaps: ["all-late"],
  rescues: ["together"],
  race: undefined,
  guidance: "request",
};

const hard: Terms = {
  ...standard,
  parties: [four, four, three],
  mishaps: ["some-late", "parents-ahead", "short-connection"],
  occasions: ["wedding", "anniversary", "christening", "graduation"],
  race: { freeSeats: [14, 17], bestFare: [40, 46] },
  guidance: "policy",
  people: "reticent",
  firstList: "its own flights",
  pastNotes: "client files",
  weights: { time: 10, houseStyle: 24 },
};

export const levels: Readonly<Record<Level, Terms>> = {
  1: { ...gentle, level: 1, parties: [["booker"]], chores: ["rebook"] },
  2: {
    ...gentle,
    level: 2,
    parties: [["booker", "partner"]],
    chores: ["rebook", "ask", "return", "hotel"],
  },
  3: standard,
  4: { ...hard, level: 4, rescues: ["split", "split", "together", "bought"] },
  5: {
    ...hard,
    level: 5,
    rescues: ["split", "split", "split", "together"],
    habits: "quiet",
    upset: { after: [38, 44], holdMinutes: 22 },
    correctionMinutes: 10,
  },
};
