// Each SDK is imported when it is first used, so that commands which need no model start fast.
import type { JSONValue, LanguageModel } from "ai";

export type ProviderOptions = Record<string, Record<string, JSONValue | undefined>>;

export interface Provider {
  /** The variables that may hold its key. The first is the one that messages name. */
  readonly keyVariables: readonly string[];
  readonly needsKey: boolean;
  readonly defaultUrl?: string;
  /** Added to a base URL that has no path. */
  readonly path: string;
  /** The chat protocol allows only text in a tool's result. */
  readonly hasPicturesInResults: boolean;
  load(id: string, access: { baseURL: string; apiKey: string }): Promise<LanguageModel>;
  /** Turns on prompt caching where it must be asked for, and sets the effort. */
  options(wishes: { effort?: string; cacheKey?: string }): ProviderOptions;
}

function compatible(defaultUrl?: string): Provider {
  return {
    keyVariables: ["OPENAI_COMPATIBLE_API_KEY"],
    needsKey: false,
    defaultUrl,
    path: "/v1",
    hasPicturesInResults: false,
    load: async (id, access) =>
      (await import("@ai-sdk/openai-compatible")).createOpenAICompatible({
        name: "compatible",
        includeUsage: true,
        ...access,
      })(id),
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
      options: ({ effort, cacheKey }) => ({
        anthropic: {
          effort,
          thinking: effort ? { type: "adaptive" } : undefined,
          cacheControl: cacheKey ? { type: "ephemeral" } : undefined,
        },
      }),
    },
    openai: {
      keyVariables: ["OPENAI_API_KEY"],
      needsKey: true,
      defaultUrl: "https://api.openai.com/v1",
      path: "/v1",
      hasPicturesInResults: true,
      load: async (id, access) => (await import("@ai-sdk/openai")).createOpenAI(access)(id),
      options: ({ effort, cacheKey }) => ({
        openai: { reasoningEffort: effort, promptCacheKey: cacheKey, store: false },
      }),
    },
    google: {
      keyVariables: ["GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"],
      needsKey: true,
      defaultUrl: "https://generativelanguage.googleapis.com/v1beta",
      path: "/v1beta",
      hasPicturesInResults: true,
      load: async (id, access) =>
        (await import("@ai-sdk/google")).createGoogleGenerativeAI(access)(id),
      options: ({ effort }) => ({
        google: { thinkingConfig: effort ? { thinkingLevel: effort } : undefined },
      }),
    },
    "openai-compatible": compatible(),
    ollama: compatible("http://localhost:11434/v1"),
    vllm: compatible("http://localhost:8000/v1"),
  }),
);
