import { z } from "zod";

/** Everything that happened in an attempt. With the seed, it is enough to grade it again. */
export const logEntrySchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("command"), name: z.string(), args: z.unknown() }),
  z.object({ type: z.literal("clock"), seconds: z.int().positive() }),
  /** Facts that the agent was shown for the first time. */
  z.object({ type: z.literal("shown"), facts: z.array(z.string()) }),
  z.object({ type: z.literal("file"), name: z.string(), text: z.string() }),
  z.object({ type: z.literal("answer"), value: z.unknown() }),
]);

export type LogEntry = z.infer<typeof logEntrySchema>;
