// The stored format, described in docs/records.md. Every later release must still open it.
import { z } from "zod";
import { logEntrySchema } from "../engine/log.ts";
import { interfaceNames, prompts } from "../engine/task.ts";

export const FORMAT = 1;

const identity = {
  id: z.string(),
  task: z.string(),
  revision: z.int(),
  seed: z.string(),
  repeat: z.int(),
  prompt: z.enum(prompts),
  interface: z.enum(interfaceNames),
  agent: z.string(),
  worldHash: z.string(),
  settings: z.record(z.string(), z.unknown()),
};

export const identitySchema = z.object(identity);
export type Identity = z.infer<typeof identitySchema>;

const checkSchema = z.object({
  id: z.string(),
  group: z.string(),
  role: z.enum(["core", "supporting"]),
  weight: z.number(),
  score: z.number(),
  floor: z.number(),
  reason: z.string(),
  cause: z.string().optional(),
  unseen: z.string().optional(),
});

/** `input` counts every token sent, of which some were read from a cache and some written to it. */
export const tokensSchema = z.object({
  input: z.int().min(0),
  cacheRead: z.int().min(0).default(0),
  cacheWrite: z.int().min(0).default(0),
  output: z.int().min(0),
});

export type Tokens = z.infer<typeof tokensSchema>;

const storedPicture = { mimeType: z.string(), hash: z.string().regex(/^[0-9a-f]{64}$/) };

export const rulingSchema = z.object({ passes: z.boolean(), reason: z.string().trim().min(1) });

const readingSchema = z.object({
  readers: z.array(z.string()),
  items: z.array(
    z.object({
      check: z.string(),
      verdicts: z.array(z.boolean()),
      ruling: rulingSchema.optional(),
    }),
  ),
});

/** What model readers made of the checks that turn on words. */
export type Reading = z.infer<typeof readingSchema>;

const familySchema = z.object({
  site: z.string(),
  constraints: z.array(z.string()),
  objective: z.string(),
  wording: z.string(),
  upsets: z.array(z.string()),
});

export const resultSchema = z.object({
  ...identity,
  /** For a composed task. */
  family: familySchema.optional(),
  status: z.enum(["graded", "error"]),
  /** "finish", "stopped", "operator", "idle", "error", or a limit such as "max-steps". */
  endedBy: z.string(),
  /** What lay behind a model's ending, with its server's own words. */
  endedBecause: z.string().optional(),
  error: z.string().optional(),
  steps: z.int(),
  seconds: z.number(),
  /** The model that the provider says answered, where the agent's name may hold only an alias. */
  model: z.string().optional(),
  tokens: tokensSchema.optional(),
  /** US dollars. Missing unless it is known. */
  cost: z.number().optional(),
  points: z.number().nullable(),
  reward: z.number().nullable(),
  solved: z.boolean().nullable(),
  violations: z.array(z.string()),
  checks: z.array(checkSchema),
  withheld: z.string().optional(),
  progress: z.object({ score: z.number(), reason: z.string() }).optional(),
  reading: readingSchema.optional(),
  /** What the task drew to explain its grade. */
  pictures: z.array(z.object({ title: z.string(), ...storedPicture })).optional(),
});

export type Result = z.infer<typeof resultSchema>;

export const toolListingSchema = z.object({
  name: z.string(),
  description: z.string(),
  inputSchema: z.looseObject({ type: z.literal("object") }),
});

export type ToolListing = z.infer<typeof toolListingSchema>;

const contentSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({ type: z.literal("image"), ...storedPicture }),
]);

export type StoredContent = z.infer<typeof contentSchema>;

/** A picture or paper that a browser fetched for the page of a step, counted from 1. */
const sightSchema = z.object({ step: z.int(), title: z.string(), content: z.array(contentSchema) });

export type Sight = z.infer<typeof sightSchema>;

/** The last steps that changed each check's verdict, and the violations. They count from 1. */
const decidedAtSchema = z.object({
  checks: z.record(z.string(), z.array(z.int())),
  violations: z.array(z.int()),
});

export type DecidedAt = z.infer<typeof decidedAtSchema>;

export const lineSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("start"),
    format: z.literal(FORMAT),
    ...identity,
    startedAt: z.string(),
    instruction: z.string(),
    tools: z.array(toolListingSchema),
  }),
  /** One tool call, and what it added to the log. */
  z.object({
    type: z.literal("step"),
    /** The agent's own words since its last call. */
    said: z.string().optional(),
    /** What it thought before that, as far as its server tells. */
    reasoning: z.string().optional(),
    tool: z.string(),
    args: z.unknown(),
    content: z.array(contentSchema),
    /** The words of the page that a real browser was sent. */
    page: z.string().optional(),
    isError: z.boolean(),
    log: z.array(logEntrySchema),
    /** These two are for a server that carries the attempt on. */
    callId: z.string().optional(),
    bookmark: z.unknown().optional(),
  }),
  /** Log entries from outside any call, as when a browser fetches a picture. */
  z.object({ type: z.literal("log"), log: z.array(logEntrySchema), seen: sightSchema.optional() }),
  /** The lines above were the parent's. From here on the attempt has this id. */
  z.object({ type: z.literal("fork"), id: z.string() }),
  z.object({
    type: z.literal("end"),
    said: z.string().optional(),
    reasoning: z.string().optional(),
    result: resultSchema,
    decidedAt: decidedAtSchema.optional(),
  }),
  z.object({ type: z.literal("regrade"), result: resultSchema }),
]);

export type Line = z.infer<typeof lineSchema>;
export type LineOf<Type extends Line["type"]> = Extract<Line, { type: Type }>;
