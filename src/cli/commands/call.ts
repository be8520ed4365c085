import { randomUUID } from "node:crypto";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text as readAll } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Command, Option } from "commander";
import type { z } from "zod";
import type { Content } from "../../attempt/content.ts";
import { messageOf, UsageError } from "../../engine/errors.ts";
import { AGENT_URL_VARIABLE } from "../../engine/skills.ts";
import { briefingSchema, callResultSchema, errorSchema } from "../../server/schemas.ts";
import { print } from "../output.ts";

const PATIENCE_MS = 30_000;
const CUT_OFF = ["ECONNRESET", "EPIPE", "UND_ERR_SOCKET"];

export const call = new Command("call")
  .description("make one tool call from a shell; with no tool, print the instruction and the tools")
  .addOption(
    new Option("--url <agent-url>", "an attempt's agentUrl")
      .env(AGENT_URL_VARIABLE)
      .makeOptionMandatory(),
  )
  .argument("[tool]", "the tool's name")
  .argument("[json]", "its arguments as JSON, or - to read them from stdin", "{}")
  .action(async (tool: string | undefined, json: string, options: { url: string }) => {
    const url = options.url.replace(/\/+$/, "");
    if (tool === undefined) {
      const { instruction, tools } = await ask(url, briefingSchema);
      const listed = tools.map(
        ({ name, description, inputSchema }) =>
          `${name}: ${description}\n  ${JSON.stringify(inputSchema)}`,
      );
      return print([instruction, "", "Tools:", ...listed].join("\n"));
    }
    const args = parseArgs(json === "-" ? await readAll(process.stdin) : json);
    const { content, isError } = await ask(`${url}/call`, callResultSchema, {
      tool,
      args,
      callId: randomUUID(),
    });
    print(content.map(shown).join("\n"));
    process.exitCode = isError ? 1 : 0;
  });

function parseArgs(json: string): unknown {
  try {
    return JSON.parse(json.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new UsageError(`The arguments must be JSON, such as '{"ref": 3}'. ${messageOf(error)}`);
  }
}

async function ask<Answer>(url: string, schema: z.ZodType<Answer>, body?: object): Promise<Answer> {
  const post = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const json = await patiently(url, body && post);
  const answer = schema.safeParse(json);
  if (answer.success) return answer.data;
  throw new UsageError(
    errorSchema.safeParse(json).data?.error.message ?? `${url} is not an attempt's agent URL.`,
  );
}

/** Sends it again if the server asks for that, or if the connection breaks before the whole reply. */
async function patiently(url: string, request: RequestInit | undefined): Promise<unknown> {
  let deadline: number | undefined;
  const mayWait = (ms: number): boolean => {
    deadline ??= Date.now() + PATIENCE_MS;
    return Date.now() + ms < deadline;
  };
  for (;;) {
    let waitMs = 500;
    try {
      const response = await fetch(url, request);
      const text = await response.text();
      waitMs = 1_000 * Number(response.headers.get("retry-after"));
      if (!waitMs || !mayWait(waitMs)) return jsonIn(text);
    } catch (error) {
      const { cause = error } = error as Error;
      const wasCutOff = CUT_OFF.includes((cause as NodeJS.ErrnoException).code ?? "");
      // An address that has never answered is more likely mistyped than restarting.
      if (!(wasCutOff || deadline) || !mayWait(waitMs))
        throw new UsageError(`Cannot reach ${url}: ${messageOf(cause)}`);
    }
    await sleep(waitMs);
  }
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function shown(content: Content): string {
  if (content.type === "text") return content.text;
  const path = join(
    mkdtempSync(join(tmpdir(), "errandry-")),
    content.mimeType === "image/jpeg" ? "picture.jpg" : "picture.png",
  );
  writeFileSync(path, content.data, "base64");
  return `Picture saved to ${path}`;
}
