import { z } from "zod";
import { interfaceNames, prompts } from "../engine/task.ts";

export const VARIANT_FILE = "variant.json";
/** A user's own task travels beside the variant, under this name. */
export const MODULE_FILE = "task.mjs";
/** The id of the one attempt that an exported world holds. */
export const ATTEMPT_ID = "errand";
export const AGENT_PATH = "/agent/errand";

/** What an export's world and verifier are told, and its agent is not. */
export const variantFileSchema = z.object({
  task: z.string(),
  seed: z.string(),
  prompt: z.enum(prompts),
  interface: z.enum(interfaceNames).exclude(["url"]),
  worldHash: z.string(),
});

export type VariantFile = z.infer<typeof variantFileSchema>;
