// Each SDK is imported when it is first used, so that commands which need no model start fast.
import type { JSONValue, LanguageModel } from "ai";

export type ProviderOptions = Record<string, Record<string, JSONValue | undefined>>;

export interface Wishes {
  readonly effort?: string;
  /** Names a conversation whose prefix the provider should cache. */
  readonly cacheKey?: string;
  /** Whether earlier messages have changed since they were sent. */
  readonly isRewritten?: boolean;
}

type ComputerTool = "computerToolset_20260801" | "computer_20251124" | "computer_20250124";

export interface Provider {
  /** The variables that may hold its key. The first is the one that messages name. */
  readonly keyVariables: readonly string[];
  readonly needsKey: boolean;
  readonly defaultUrl?: string;
  /** Added to a base URL that has no path. */
  readonly path: string;
  /** The chat protocol allows only text in a tool's result. */
  readonly hasPicturesInResults: boolean;
  /** What `--dry-run` asks for, if the list of models needs no key. */
  readonly checkPath?: string;
  /** OpenAI makes every optional argument required, unless told that a tool is not strict. */
  readonly strict?: false;
  readonly isGemini?: boolean;
  /** Whether it may be a server that cuts a long prompt without saying so. */
  readonly mayTruncate?: boolean;
  load(
    id: string,
    access: { baseURL: string; apiKey: string; fetch: typeof fetch },
  ): Promise<LanguageModel>;
  /** Turns on prompt caching where it must be asked for, and sets the effort. */
  options(wishes: Wishes, id: string): ProviderOptions;
  /** For requests that the SDK does not make. */
  headers(key: string): Record<string, string>;
  /** The SDK's name for the computer tool that a model was trained on. Only Anthropic's are there. */
  computerTool?(id: string): ComputerTool | undefined;
}

const bearer: Provider["headers"] = (key) => ({ authorization: `Bearer ${key}` });

/** "claude-opus-4-8-20260101" is family "opus", version 4.8. Any other name is version 0. */
function claudeOf(id: string): { family: string; version: number } {
  const [, family = "", major = 0, minor = 0] = id.match(/claude-([a-z]+)-(\d+)(?:-(\d)\b)?/) ?? [];
  return { family, version: Number(`${major}.${minor}`) };
}

function claudesComputerTool(id: string): ComputerTool | undefined {
  const { family, version } = claudeOf(id);
  if (version >= 4.8) return "computerToolset_20260801";
  if (version >= (family === "opus" ? 4.5 : 4.6)) return "computer_20251124";
  return version >= 4 ? "computer_20250124" : undefined;
}

function claudesThinking({ effort, isRewritten }: Wishes, id: string): JSONValue | undefined {
  const { version } = claudeOf(id);
  // Newer models bind each thought to all that came before it, and by default refuse a request
  // from which an old picture has been dropped.
  const binding = isRewritten &&
    version > 5 && { blockBinding: { prefixMismatchBehavior: "drop_block" } };
  const adaptive = effort !== undefined && version >= 4.6 && { type: "adaptive" };
  return binding || adaptive ? { ...adaptive, ...binding } : undefined;
}

function compatible(defaultUrl?: string): Provider {
  return {
    keyVariables: ["OPENAI_COMPATIBLE_API_KEY"],
    needsKey: false,
    defaultUrl,
    path: "/v1",
    hasPicturesInResults: false,
    mayTruncate: true,
    load: async (id, access) =>
      (await import("@ai-sdk/openai-compatible")).createOpenAICompatible({
        name: "compatible",
        includeUsage: true,
        ...access,
      })(id),
    headers: bearer,
    options: ({ effort }) => ({ compatible: { reasoningEffort: effort } }),
  };
}

export const providers: ReadonlyMap<string, Provider> = new Map(
  Object.entries<Provider>({
    anthropic: {
      keyVariables: ["ANTHROPIC_API_KEY"],
      needsKey: true,
      defaultUrl: "https://api.anthropic.com/v1",
      path: "/v1",
      hasPicturesInResults: true,
      load: async (id, access) => (await import("@ai-sdk/anthropic")).createAnthropic(access)(id),
      headers: (key) => ({ "x-api-key": key, "anthropic-version": "2023-06-01" }),
      computerTool: claudesComputerTool,
      options: (wishes, id) => ({
        anthropic: {
          effort: wishes.effort,
          thinking: claudesThinking(wishes, id),
          cacheControl: wishes.cacheKey ? { type: "ephemeral" } : undefined,
        },
      }),
    },
    openai: {
      keyVariables: ["OPENAI_API_KEY"],
      needsKey: true,
      defaultUrl: "https://api.openai.com/v1",
      path: "/v1",
      hasPicturesInResults: true,
      strict: false,
      load: async (id, access) => (await import("@ai-sdk/openai")).createOpenAI(access)(id),
      headers: bearer,
      options: ({ effort, cacheKey }) => ({
        openai: { reasoningEffort: effort, promptCacheKey: cacheKey, store: false },
      }),
    },
    google: {
      keyVariables: ["GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"],
      needsKey: true,
      defaultUrl: "https://generativelanguage.googleapis.com/v1beta",
      path: "/v1beta",
      isGemini: true,
      hasPicturesInResults: true,
      load: async (id, access) =>
        (await import("@ai-sdk/google")).createGoogleGenerativeAI(access)(id),
      headers: (key) => ({ "x-goog-api-key": key }),
      options: ({ effort }) => ({
        google: {
          thinkingConfig: effort ? { thinkingLevel: effort, includeThoughts: true } : undefined,
        },
      }),
    },
    openrouter: {
      ...compatible("https://openrouter.ai/api/v1"),
      keyVariables: ["OPENROUTER_API_KEY"],
      needsKey: true,
      checkPath: "/key",
      // Each turn may go to another provider, whose counts differ.
      mayTruncate: false,
    },
    "openai-compatible": compatible(),
    llamacpp: compatible("http://localhost:8080/v1"),
    sglang: compatible("http://localhost:30000/v1"),
    ollama: compatible("http://localhost:11434/v1"),
    vllm: compatible("http://localhost:8000/v1"),
  }),
);
