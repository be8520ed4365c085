import { z } from "zod";
import { interfaceNames, prompts } from "../engine/task.ts";
import { MAX_SEED_LENGTH } from "../engine/variant.ts";
import { toolListingSchema } from "../records/format.ts";

export const DEFAULT_IDLE_SECONDS = 1_800;

export const startSchema = z.strictObject({
  task: z.string().max(500),
  seed: z.union(
    [z.string().min(1).max(MAX_SEED_LENGTH), z.int()],
    "expected a string or a whole number",
  ),
  prompt: z.enum(prompts).optional(),
  interface: z.enum(interfaceNames).optional(),
  compact: z.boolean().optional(),
  textOnly: z.boolean().optional(),
  maxSteps: z.int().min(1).max(100_000).optional(),
  idleSeconds: z
    .number()
    .positive()
    .max(7 * 86_400)
    .default(DEFAULT_IDLE_SECONDS),
});

export const briefingSchema = z.object({
  instruction: z.string(),
  tools: z.array(toolListingSchema),
});

export const startedSchema = briefingSchema.extend({
  id: z.string(),
  worldHash: z.string(),
  agentUrl: z.string(),
  mcpUrl: z.string(),
  browserUrl: z.string().optional(),
});

export const callSchema = z.strictObject({
  tool: z.string(),
  args: z.unknown().optional(),
  callId: z.union([z.string().max(200), z.int()]).optional(),
});

export const callResultSchema = z.object({
  content: z.array(
    z.discriminatedUnion("type", [
      z.object({ type: z.literal("text"), text: z.string() }),
      z.object({ type: z.literal("image"), data: z.string(), mimeType: z.string() }),
    ]),
  ),
  isError: z.boolean(),
  done: z.boolean(),
});

export const errorSchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) });
