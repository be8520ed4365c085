import type { Pilot, Player } from "../engine/script.ts";
import type { Tool } from "../engine/tool.ts";
import type { Web } from "./web.ts";

export interface ToolCall {
  readonly tool: string;
  readonly args: unknown;
}

/** One interface's hold on one attempt. */
export interface Surface {
  readonly tools: readonly Tool<void>[];
  /** Tells the agent how it reaches the sites. It follows the task's instruction. */
  readonly briefing: string;
  /** Takes a call in a vendor's own shape, which no listed tool has. */
  adopt?(call: ToolCall): { readonly tool: Tool<void>; readonly args: unknown } | undefined;
  pilot(call: Player["call"]): Pilot;
  /** Where the browser is, as JSON. `reopen` leads a new browser there, in any process. */
  bookmark?(): Promise<unknown>;
  reopen?(bookmark: unknown): Promise<unknown>;
  fork(web: Web): Promise<Surface>;
  close(): Promise<void>;
}

export function withContext<Context>(tool: Tool<Context>, context: Context): Tool<void> {
  return { ...tool, run: (args) => tool.run(args, context) };
}

export function siteList({ sites }: Web): string {
  const listed = sites.filter(({ isUnlisted }) => !isUnlisted);
  return listed.map(({ name, host }) => `${name} (https://${host}/)`).join(", ");
}
