import { z } from "zod";
import { defineTask } from "../../../engine/task.ts";
import { rubricOf } from "../grading/rubric.ts";
import { filesOf } from "../papers/files.ts";
import { instructionsOf } from "../papers/request.ts";
import { shops } from "../sites/shops.tsx";
import { cancelOrder, placeOrder, setQuantity } from "../world/commands.ts";
import { generate } from "../world/generate.ts";
import { ablationsOf, baselinesOf } from "./baselines.ts";
import { evidenceOf } from "./evidence.ts";
import { handingIn, solutionOf } from "./play.ts";
import { slipsOf } from "./slips.ts";

export const familyOfSix = defineTask({
  id: "move-in/family-of-six",
  title: "Furnish a family's house from photos and papers",
  revision: 3,
  difficulty: 5,
  interfaces: ["text", "screen", "url"],
  defaultInterface: "text",
  needsVision: true,
  tags: ["web", "files", "photos", "spatial", "long-horizon"],
  sites: shops,
  commands: [setQuantity, placeOrder, cancelOrder],
  answer: z.object({}),
  generate,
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
});
