import type { z } from "zod";
import type { Picture } from "./site.ts";

export type ToolOutput = string | readonly (string | Picture)[];

/** Something an agent can call. `run` throws a `Refusal` for a call that is wrong. */
export interface Tool<Context, Args = unknown> {
  readonly name: string;
  readonly description: string;
  readonly input: z.ZodType<Args>;
  run(args: Args, context: Context): ToolOutput | Promise<ToolOutput>;
}

/** Fixes the context's type once, so that each tool infers its arguments. */
export function toolsOf<Context>() {
  return <Args>(tool: Tool<Context, Args>): Tool<Context> => tool;
}
