import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bin, exec, tempFolder } from "../support/helpers.ts";
import { outsideTool } from "../support/outside.ts";
import { serving } from "../support/serving.ts";

const task = "lodging/crib-near-station";

const transports = {
  async stdio(home) {
    const config = join(home, "servers.json");
    writeFileSync(
      config,
      JSON.stringify({
        mcpServers: { errandry: { command: process.execPath, args: [bin, "mcp", task] } },
      }),
    );
    return ["--config", config, "--server", "errandry"];
  },
  async http() {
    const { mcpUrl } = await (await serving()).begin({ task });
    return [mcpUrl, "--transport", "http"];
  },
};

test.each(Object.keys(transports))(
  "the MCP Inspector lists and calls the tools over %s",
  async (transport) => {
    const home = tempFolder();
    const target = await transports[transport](home);
    const inspect = async (...args) => {
      const { code, stdout, stderr } = await exec(
        outsideTool("mcp-inspector"),
        ["--cli", ...target, "--method", ...args],
        { env: { ...process.env, HOME: home } },
      );
      expect(code, stderr).toBe(0);
      return JSON.parse(stdout);
    };
    expect((await inspect("tools/list")).tools.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["open", "click", "finish"]),
    );
    const { content } = await inspect(
      "tools/call",
      "--tool-name",
      "open",
      "--tool-arg",
      "url=/search?where=Kyoto",
    );
    expect(content[0].text).toMatch(/# \d+ stays in Kyoto/);
  },
);
