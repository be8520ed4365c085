import { execSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { quietFlags } from "../dist/interfaces/screen/chromium.js";
import { findChromium } from "../dist/interfaces/screen/find-chromium.js";

async function connect(args, cwd) {
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd, stderr: "ignore" }),
  );
  return {
    /** Returns the result's text, and throws on an error, so that no failure is timed. */
    async call(name, toolArgs = {}) {
      const { content, isError } = await client.callTool({ name, arguments: toolArgs });
      const text = content.map((item) => item.text ?? "").join("");
      if (isError) throw new Error(`${name}: ${text}`);
      return text;
    },
    close: () => client.close(),
  };
}

export function errandryMcp(task) {
  return connect([resolve("dist/cli/main.js"), "mcp", task, "--max-steps", "100000"]);
}

export async function playwrightMcp() {
  const cli = resolve(".ci/tools/node_modules/@playwright/mcp/cli.js");
  if (!existsSync(cli))
    execSync("npm ci --prefix .ci/tools --loglevel=error", { stdio: ["ignore", 2, 2] });
  const folder = mkdtempSync(join(tmpdir(), "errandry-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const launchOptions = {
    executablePath: await findChromium(),
    headless: true,
    args: quietFlags,
    chromiumSandbox: false,
  };
  const browser = {
    browserName: "chromium",
    isolated: true,
    launchOptions,
    contextOptions: { viewport: { width: 1280, height: 800 } },
  };
  writeFileSync(join(folder, "config.json"), JSON.stringify({ browser }));
  return connect([cli, "--config", "config.json"], folder);
}
