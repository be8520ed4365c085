import type { Levels } from "../../../../engine/levels.ts";
import type { Shaping } from "../../search/shape-market.ts";
import { agency } from "../../sites/agency/index.ts";
import type { SearchSite } from "../../sites/search-site.ts";
import type { UpsetName } from "./upsets.ts";
import type { WordingName } from "./wordings.ts";

type Range = readonly [least: number, most: number];

export interface StayLevel {
  /** How many wishes the client states. */
  readonly wishes: Range;
  /** How many of those the results neither show nor filter by. */
  readonly hidden: Range;
  readonly hasPictures: boolean;
  /** Whether the results give what the objective ranks by, so that no listings need comparing. */
  readonly ranksInResults: boolean;
  /** How many listings there are, and kinds of room in a hotel. The site's whole stock, unless given. */
  readonly shortList?: { readonly listings: number; readonly roomKinds: number };
  /** Sites whose pages are too long for the level's context. */
  readonly leavesOut?: readonly SearchSite[];
  readonly hasDecoys: boolean;
  readonly shaping: Pick<Shaping, "leaderRanks" | "lookalikesAhead" | "runnersUp">;
  readonly wordings: readonly WordingName[];
  /** Those that may come, and how many do. Some add a wish of their own. */
  readonly upsets?: { readonly from: readonly UpsetName[]; readonly count: Range };
  /** Left out to spare a small model's context. */
  readonly unlistedTools?: readonly string[];
  readonly difficulty: number;
}

const standard: StayLevel = {
  wishes: [3, 4],
  hidden: [1, 2],
  hasPictures: true,
  ranksInResults: false,
  hasDecoys: true,
  shaping: { leaderRanks: [5, 22], lookalikesAhead: 8, runnersUp: 2 },
  wordings: ["terse", "list", "chatty", "implied", "thread", "form", "voicemail"],
  difficulty: 3,
};

export const stayLevels: Levels<StayLevel> = {
  1: {
    wishes: [1, 1],
    hidden: [0, 0],
    hasPictures: false,
    ranksInResults: true,
    shortList: { listings: 14, roomKinds: 1 },
    leavesOut: [agency],
    hasDecoys: false,
    shaping: { leaderRanks: [1, 6], runnersUp: 6 },
    wordings: ["terse", "list", "chatty", "form"],
    unlistedTools: ["calculate", "count_words", "scroll", "view_image"],
    difficulty: 1,
  },
  2: {
    ...standard,
    wishes: [2, 3],
    hidden: [0, 1],
    hasPictures: false,
    ranksInResults: true,
    shortList: { listings: 20, roomKinds: 2 },
    hasDecoys: false,
    shaping: { leaderRanks: [3, 8], lookalikesAhead: 2, runnersUp: 7 },
    unlistedTools: ["count_words", "view_image"],
    difficulty: 2,
  },
  3: standard,
  4: {
    ...standard,
    upsets: { from: ["price-change", "payment-timeout", "contradicting-review"], count: [1, 2] },
    difficulty: 4,
  },
  5: {
    ...standard,
    wishes: [1, 2],
    hidden: [0, 0],
    shaping: { leaderRanks: [6, 22], lookalikesAhead: 6, runnersUp: 2 },
    upsets: {
      from: ["standing-preference", "ask-the-host", "photo-detail", "selling-fast"],
      count: [4, 4],
    },
    difficulty: 5,
  },
};
