import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { UsageError } from "../../engine/errors.ts";
import { sortBy } from "../../engine/lists.ts";
import { jsonLine } from "../model/failure.ts";
import { A_DAY_MS, SERVER, type Session, type Vendor } from "./vendor-cli.ts";

const FEATURES_OFF = [
  ...["shell_tool", "unified_exec", "view_image", "apps", "plugins", "goals", "hooks"],
  ...["image_generation", "browser_use", "computer_use", "tool_suggest", "sleep_tool"],
  ...["shell_snapshot", "daemon_auto_start", "daemon_updates", "api_key_model_discovery"],
  "unbounded_connection_retries",
];

/** A model's catalog entry brings tools that no setting removes: a JavaScript runner and a patcher. */
const ONLY_MCP_TOOLS = {
  tool_mode: null,
  apply_patch_tool_type: null,
  multi_agent_version: null,
  supports_search_tool: false,
  experimental_supported_tools: [],
};

const catalogSchema = z.object({
  models: z.array(z.looseObject({ slug: z.string(), priority: z.number() })),
});

const eventSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("item.completed"),
    item: z.object({ type: z.enum(["agent_message", "reasoning"]), text: z.string() }),
  }),
  z.object({ type: z.literal("turn.failed"), error: z.object({ message: z.string() }) }),
]);

function configOf({ home, relayUrl, mcpUrl }: Session, effort?: string): string {
  const settings = {
    model_provider: "relay",
    model_catalog_json: join(home, "catalog.json"),
    model_instructions_file: join(home, "system.md"),
    ...(effort && { model_reasoning_effort: effort }),
    approval_policy: "never",
    web_search: "disabled",
    check_for_update_on_startup: false,
    project_doc_max_bytes: 0,
    // It would tell the model the real date, and the world has its own.
    include_environment_context: false,
    include_permissions_instructions: false,
    "analytics.enabled": false,
    "feedback.enabled": false,
    "agents.enabled": false,
    "skills.include_instructions": false,
    "skills.bundled.enabled": false,
    "tools.experimental_request_user_input.enabled": false,
    "model_providers.relay.name": "relay",
    "model_providers.relay.base_url": `${relayUrl}/v1`,
    "model_providers.relay.wire_api": "responses",
    // The relay waits, and tries again, for it.
    "model_providers.relay.stream_idle_timeout_ms": A_DAY_MS,
    "model_providers.relay.stream_max_retries": 0,
    [`mcp_servers.${SERVER}.url`]: mcpUrl,
    [`mcp_servers.${SERVER}.required`]: true,
    [`mcp_servers.${SERVER}.default_tools_approval_mode`]: "approve",
    [`mcp_servers.${SERVER}.tool_timeout_sec`]: 3_600,
    ...Object.fromEntries(FEATURES_OFF.map((feature) => [`features.${feature}`, false])),
  };
  // JSON's strings, numbers and booleans are TOML's too.
  return Object.entries(settings)
    .map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`)
    .join("");
}

export const codex: Vendor = {
  program: "codex",
  npmPackage: "@openai/codex",
  provider: "openai",
  knowsCost: false,
  outputLimitField: "max_output_tokens",
  quiet: (home) => ({ CODEX_HOME: home }),
  async driver(wanted, { effort }, ask) {
    const catalog = jsonLine(await ask("debug", "models", "--bundled"), catalogSchema);
    const models = sortBy(catalog?.models ?? [], ({ priority }) => priority);
    const model = wanted ?? models[0]?.slug;
    if (!catalog || !model) throw new UsageError("This version of Codex does not list its models.");
    const entries = models.map((entry) => ({ ...entry, ...ONLY_MCP_TOOLS }));
    return {
      settings: { model, toolMode: "direct" },
      start(session) {
        const { home, attempt, report } = session;
        writeFileSync(join(home, "catalog.json"), JSON.stringify({ models: entries }));
        writeFileSync(join(home, "system.md"), session.systemPrompt);
        writeFileSync(join(home, "config.toml"), configOf(session, effort));
        return {
          args: [
            ...["exec", "--json", "--strict-config", "--skip-git-repo-check", "--ephemeral"],
            ...["--ignore-rules", "-s", "read-only", "-m", model, "-"],
          ],
          env: {},
          onLine(line) {
            const event = jsonLine(line, eventSchema);
            if (event?.type === "item.completed")
              attempt.hear(event.item.text, event.item.type === "reasoning" ? "reasoning" : "said");
            else if (event) report({ failure: event.error.message });
          },
        };
      },
    };
  },
};
