// Cancels a booking under the `url` interface, with Playwright MCP as the agent's own browser.
//
//   errandry serve    # prints its url and token
//   node examples/playwright-mcp.mjs URL TOKEN npx @playwright/mcp --headless --isolated
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const [url, token, command, ...args] = process.argv.slice(2);

async function post(to, body, headers = {}) {
  const response = await fetch(to, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
const operator = (path, body) =>
  post(`${url}/v1${path}`, body, { authorization: `Bearer ${token}` });

const browser = new Client({ name: "example", version: "1" });
await browser.connect(new StdioClientTransport({ command, args }));

async function use(name, given = {}) {
  const { content, isError } = await browser.callTool({ name, arguments: given });
  const text = content.map((part) => part.text ?? "").join("");
  if (isError) throw new Error(text);
  return text;
}

async function click(name) {
  const line = (await use("browser_snapshot"))
    .split("\n")
    .find((each) => each.includes(`"${name}"`));
  await use("browser_click", { element: name, target: line.match(/ref=(\w+)/)[1] });
}

const attempt = await operator("/attempts", {
  task: "lodging/cancel-in-window",
  seed: 0,
  interface: "url",
});
await use("browser_navigate", { url: attempt.browserUrl });
for (const name of ["My bookings", "View BK-77310", "Cancel booking", "Yes, cancel it"])
  await click(name);
const [, cancellationNumber, refund] = (await use("browser_snapshot")).match(
  /number (CX-\w+)\. Refund: \D([\d,]+)/,
);
await browser.close();

// The browser has no way to finish, so the answer goes to the agent's own URL.
const answer = {
  outcome: "cancelled",
  cancellationNumber,
  refund: Number(refund.replace(",", "")),
};
await post(`${attempt.agentUrl}/call`, { tool: "finish", args: answer });
const { points, reward } = await operator(`/attempts/${attempt.id}/grade`);
console.log(JSON.stringify({ points, reward }));
