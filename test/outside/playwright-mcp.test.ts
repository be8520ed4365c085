import { join } from "node:path";
import { expect, test } from "vitest";
import { findChromium } from "../../src/interfaces/screen/find-chromium.ts";
import { exec, root, tempFolder } from "../support/helpers.ts";
import { outsideTool } from "../support/outside.ts";
import { serving, TOKEN } from "../support/serving.ts";

test("the example solves a task with Playwright MCP as its browser", async () => {
  const { url } = await serving();
  const peer = [outsideTool("playwright-mcp"), "--headless", "--isolated", "--no-sandbox"];
  const { code, stdout, stderr } = await exec(
    process.execPath,
    [
      join(root, "examples/playwright-mcp.mjs"),
      url,
      TOKEN,
      ...peer,
      "--executable-path",
      await findChromium(),
    ],
    { cwd: tempFolder() },
  );
  expect(code, stderr).toBe(0);
  expect(JSON.parse(stdout)).toEqual({ points: 100, reward: 1 });
});
