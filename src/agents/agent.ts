import type { Attempt } from "../attempt/attempt.ts";
import type { Senses } from "../attempt/options.ts";
import type { InterfaceName } from "../engine/task.ts";
import type { Variant } from "../engine/variant.ts";
import type { Redact } from "../records/recorder.ts";
import type { Allowance, Meter } from "./meter.ts";
import type { Ending } from "./model/endings.ts";
import type { Body } from "./model/extra-body.ts";
import type { Sandbox } from "./outside/sandbox.ts";

export interface Agent {
  /** As given to `--agent`, less any key. */
  readonly name: string;
  readonly interfaces: readonly InterfaceName[];
  /** Plain JSON that each result carries. A setting that is not set is null. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** Missing for a scripted agent, which has no limit but steps. */
  readonly allowance?: Allowance;
  /** A scripted agent always works in pixels and pictures. */
  readonly senses?: Senses;
  /** Keeps keys out of its records. A scripted agent never sees one. */
  readonly redact?: Redact;
  /** A baseline or slip that a variant has no script for is skipped there. */
  appliesTo?(variant: Variant): boolean;
  /** Tests the key and the sandbox without spending anything, and says what it found. */
  check?(): Promise<string>;
  /** Tries one small request. It returns warnings, or throws a UsageError that says what to change. */
  probe?(needs: Needs): Promise<string[]>;
  /**
   * Returns how the attempt ended, if the agent knows better than "stopped". Throws only for a
   * fault that is not the agent's own: a UsageError if every later attempt would meet it too.
   */
  play(attempt: Attempt, meter: Meter): Promise<string | undefined>;
}

/** What a run's attempts cannot be solved without. */
export interface Needs {
  readonly pictures: boolean;
}

/** How the operator set up an agent that is not scripted. */
export interface AgentOptions extends Allowance, Senses {
  /** Tells apart agents of one name, such as checkpoints. Scripted agents take it too. */
  readonly label?: string;
  readonly baseUrl?: string;
  readonly effort?: string;
  readonly temperature?: number;
  readonly systemPrompt?: string;
  readonly maxPictures?: number;
  readonly maxOutputTokens?: number;
  readonly extraBody?: Body;
  readonly sandbox: Sandbox;
}

export const DEFAULT_SYSTEM_PROMPT =
  "You are running an errand for a client, using only the tools provided. The client is away and cannot answer questions here, so use your judgement. A reply without a tool call ends the errand, so keep going until the work is done, then call finish.";

/** What `play` returns for an ending, whose cause goes into the result. */
export function reported(attempt: Attempt, ending: Ending | undefined): string | undefined {
  attempt.explainEnding(ending?.because);
  return ending?.endedBy;
}

export function commonSettings(options: AgentOptions): Agent["settings"] {
  const { effort, temperature, systemPrompt, maxMinutes, maxTokens, maxCost, price } = options;
  const { maxOutputTokens, extraBody, coordinates, textOnly } = options;
  const chosen = {
    ...{ effort, temperature, systemPrompt, maxMinutes, maxTokens, maxCost, price },
    ...{ maxOutputTokens, extraBody, coordinates, textOnly },
  };
  return Object.fromEntries(Object.entries(chosen).map(([name, value]) => [name, value ?? null]));
}
