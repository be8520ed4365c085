// What a run and its workers say to each other through Redis. It holds no code, key or address.
import { Redis } from "ioredis";
import { z } from "zod";
import { VERSION } from "../../attempt/version.ts";
import { messageOf, UsageError } from "../../engine/errors.ts";
import { interfaceNames, prompts } from "../../engine/task.ts";
import { lineSchema } from "../../records/format.ts";

/** Each version has a queue of its own, so that a worker of another never takes a job. */
export const QUEUE_NAME = `errandry-${VERSION}`;
/** Each live worker keeps a key with this prefix and its name, whose value is its version. */
export const PRESENCE = "errandry:worker:";

/**
 * Where a job's outcome waits for the run, which then leaves an empty value in its place. As the
 * job's return value it would be copied into BullMQ's events, and lost with the job's lock.
 */
export const deliveryKey = (jobId: string): string => `errandry:delivery:${jobId}`;
/** It exists while a worker is playing the job, whether or not that worker still has the lock. */
export const claimKey = (jobId: string): string => `errandry:claim:${jobId}`;
/** What a killed run leaves in Redis goes after this long. */
export const LEFTOVER_SECONDS = 86_400;

const settings = z.record(z.string(), z.unknown());

const wishSchema = z.object({
  agents: z.array(z.string()),
  voice: z.string().optional(),
  maxSteps: z.int().optional(),
  agentOptions: z
    .object({
      effort: z.string(),
      temperature: z.number(),
      systemPrompt: z.string(),
      maxPictures: z.int(),
      maxOutputTokens: z.int(),
      extraBody: settings,
      coordinates: z.int(),
      textOnly: z.boolean(),
      compact: z.boolean(),
      label: z.string(),
      maxTokens: z.number(),
      maxCost: z.number(),
      price: z.object({
        input: z.number(),
        output: z.number(),
        cacheRead: z.number(),
        cacheWrite: z.number(),
      }),
    })
    .partial()
    .extend({ maxMinutes: z.number() }),
});

/** The part of a run's set-up that is the run's to choose. The rest is each worker's own. */
export type Wish = z.infer<typeof wishSchema>;

const jobSchema = z.object({
  id: z.string().regex(/^[\w-]+$/),
  task: z.string(),
  seed: z.string(),
  agent: z.string(),
  prompt: z.enum(prompts),
  interface: z.enum(interfaceNames),
  repeat: z.int(),
});

/** Without `play` or `probe`, it asks what the agents are. */
export const orderSchema = z.object({
  wish: wishSchema,
  play: z.object({ job: jobSchema, revision: z.int(), settings }).optional(),
  probe: z.object({ agent: z.string(), needs: z.object({ pictures: z.boolean() }) }).optional(),
});
export type Order = z.infer<typeof orderSchema>;

export const deliverySchema = z.object({
  halt: z.string().optional(),
  agents: z
    .array(
      z.object({
        name: z.string(),
        interfaces: z.array(z.enum(interfaceNames)),
        settings,
        isScripted: z.boolean(),
      }),
    )
    .default([]),
  warnings: z.array(z.string()).default([]),
  lines: z.array(lineSchema).default([]),
  pictures: z.array(z.object({ mimeType: z.string(), base64: z.string() })).default([]),
});
export type Delivery = z.input<typeof deliverySchema>;

/** Fails at once if Redis is not there. Once it has been, the connection waits out any outage. */
export async function connect(url: string): Promise<Redis> {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url))
    throw new UsageError("--queue takes an address such as redis://localhost:6379.");
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  let cause: unknown;
  redis.on("error", (error) => {
    cause = error;
  });
  await redis.connect().catch((error: unknown) => {
    redis.disconnect();
    throw new UsageError(
      `Cannot reach Redis at ${new URL(url).host}: ${messageOf(cause ?? error)}`,
    );
  });
  return redis;
}
