import { z } from "zod";
import { defineLevels } from "../../../engine/levels.ts";
import { defineTask } from "../../../engine/task.ts";
import { rubricOf } from "../grading/rubric.ts";
import { levels } from "../levels.ts";
import { filesOf } from "../papers/files.ts";
import { instructionsOf } from "../papers/request.ts";
import { shops } from "../sites/shops.tsx";
import { cancelOrder, holdVan, placeOrder, setQuantity } from "../world/commands.ts";
import { generate } from "../world/generate.ts";
import { ablationsOf, baselinesOf } from "./baselines.ts";
import { evidenceOf } from "./evidence.ts";
import { handingIn, solutionOf } from "./play.ts";
import { slipsOf } from "./slips.ts";

export const familyOfSix = defineLevels(levels, (level) =>
  defineTask({
    id: "move-in/family-of-six",
    title: level.title,
    revision: 3,
    difficulty: level.difficulty,
    interfaces: ["text", "screen", "url"],
    defaultInterface: "text",
    needsVision: level.photos !== "none",
    tags: level.tags,
    sites: shops.slice(0, level.market.shops),
    unlistedTools: level.unlistedTools,
    commands: [setQuantity, placeOrder, cancelOrder, holdVan],
    answer: z.object({}),
    generate: (random, seed) => generate(level, random, seed),
    errand(world) {
      const { setting } = world;
      return {
        instructions: instructionsOf(setting),
        files: filesOf(setting),
        rubric: rubricOf(setting),
        scripts: {
          reference: handingIn(setting, () => solutionOf(setting)),
          slips: slipsOf(setting),
          baselines: baselinesOf(setting),
          ablations: ablationsOf(setting),
        },
        evidence: evidenceOf(world),
      };
    },
  }),
);
