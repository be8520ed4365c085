import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { UsageError } from "../../engine/errors.ts";
import { jsonLine } from "../model/failure.ts";
import { A_DAY_MS, SERVER, type Session, type Vendor } from "./vendor-cli.ts";

const eventSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("system"),
    subtype: z.literal("init"),
    mcp_servers: z.array(z.object({ name: z.string(), status: z.string() })),
  }),
  z.object({
    type: z.literal("assistant"),
    message: z.object({
      content: z.array(z.object({ text: z.string().optional(), thinking: z.string().optional() })),
    }),
  }),
  z.object({
    type: z.literal("result"),
    subtype: z.string(),
    is_error: z.boolean(),
    result: z.string().optional(),
    total_cost_usd: z.number().optional(),
    modelUsage: z.record(z.string(), z.object({ costBasis: z.string().optional() })).default({}),
  }),
]);

function read(line: string, { attempt, meter, report }: Session): void {
  const event = jsonLine(line, eventSchema);
  if (event?.type === "system") {
    // Without its tools the CLI would carry on, and exit with success.
    const status = event.mcp_servers.find(({ name }) => name === SERVER)?.status ?? "missing";
    if (status !== "connected")
      report({ fault: new UsageError(`Claude Code's MCP connection to Errandry is ${status}.`) });
  } else if (event?.type === "assistant") {
    for (const { text = "", thinking = "" } of event.message.content) {
      attempt.hear(thinking, "reasoning");
      attempt.hear(text);
    }
  } else if (event?.type === "result") {
    // For a model that it has no price for, the CLI's figure is a guess.
    const isPriced = Object.values(event.modelUsage).every(
      ({ costBasis }) => costBasis !== "unknown",
    );
    if (isPriced && event.total_cost_usd !== undefined) meter.reportCost(event.total_cost_usd);
    if (event.subtype === "error_max_budget_usd") report({ endedBy: "max-cost" });
    else if (event.is_error) report({ failure: event.result ?? event.subtype });
  }
}

export const claudeCode: Vendor = {
  program: "claude",
  npmPackage: "@anthropic-ai/claude-code",
  provider: "anthropic",
  knowsCost: true,
  outputLimitField: "max_tokens",
  quiet: (home) => ({
    CLAUDE_CONFIG_DIR: home,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_TELEMETRY: "1",
    DISABLE_ERROR_REPORTING: "1",
    DISABLE_AUTOUPDATER: "1",
  }),
  driver: async (model, { effort, maxCost, price, maxOutputTokens }) => ({
    settings: { model: model ?? null },
    start(session) {
      const config = join(session.home, "mcp.json");
      const mcpServers = { [SERVER]: { type: "http", url: session.mcpUrl } };
      writeFileSync(config, JSON.stringify({ mcpServers }));
      return {
        args: [
          ...["-p", "--bare", "--output-format", "stream-json", "--verbose", "--tools", ""],
          ...["--strict-mcp-config", "--mcp-config", config, "--allowedTools", `mcp__${SERVER}`],
          ...["--permission-mode", "dontAsk", "--setting-sources", ""],
          ...["--disable-slash-commands", "--no-session-persistence"],
          `--system-prompt=${session.systemPrompt}`,
          ...(model ? [`--model=${model}`] : []),
          ...(effort ? [`--effort=${effort}`] : []),
          ...(maxCost !== undefined && !price ? [`--max-budget-usd=${maxCost}`] : []),
        ],
        env: {
          ANTHROPIC_BASE_URL: session.relayUrl,
          ANTHROPIC_API_KEY: "relayed",
          // It fits its budget for thinking to this.
          CLAUDE_CODE_MAX_OUTPUT_TOKENS: maxOutputTokens?.toString(),
          // The relay holds a request while it backs off, and until the reply is whole.
          API_TIMEOUT_MS: String(A_DAY_MS),
          API_FORCE_IDLE_TIMEOUT: "0",
          CLAUDE_ENABLE_BYTE_WATCHDOG: "0",
          CLAUDE_ENABLE_STREAM_WATCHDOG: "0",
        },
        onLine: (line) => read(line, session),
      };
    },
  }),
};
