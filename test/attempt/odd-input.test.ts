// No action of an agent ends in `error`, since a trainer would drop the attempt and spare it a 0.
import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { Meter } from "../../src/agents/meter.ts";
import { modelAgent } from "../../src/agents/model/model-agent.ts";
import { textOf } from "../../src/attempt/content.ts";
import { variantOf } from "../../src/engine/variant.ts";
import { html, page } from "../../src/kit/web/html.ts";
import { RunFolder } from "../../src/records/run-folder.ts";
import { Lobby } from "../../src/server/lobby.ts";
import { fruitStall } from "../support/fruit-stall.tsx";
import { errandry, refOf, say, start, tempFolder, variant } from "../support/helpers.ts";
import { modelServer } from "../support/model-server.ts";
import { serving, TOKEN } from "../support/serving.ts";

const nested = (depth) => `${"[".repeat(depth)}${"]".repeat(depth)}`;

/** The arguments are JSON text, since no encoder would write some of them. */
const oddCalls = [
  ...[65, 1_000, 2_500, 4_100, 6_000, 50_000].map((depth) => ["open", `{"url":${nested(depth)}}`]),
  ["finish", `${'{"note":'.repeat(4_100)}1${"}".repeat(4_100)}`],
  ["open", '{"__proto__":{"url":"/"},"constructor":{"prototype":{}}}'],
  ["submit", '{"ref":1,"fields":{"__proto__":"x"}}'],
  ["click", '{"ref":1e999}'],
  ["click", `{"ref":${"9".repeat(400)}}`],
  ["click", '{"ref":{"toString":1,"valueOf":1}}'],
  ["click", '{"\\ud800":"\\udfff\\u0000"}'],
  ["calculate", '{"expression":"\\ud83e"}'],
  ["calculate", '{"expression":"🧳"}'],
  ["calculate", `{"expression":"${"(".repeat(1_000)}"}`],
  ...["https://[", "file:///", "https://elsewhere.test/"].map((url) => [
    "open",
    JSON.stringify({ url }),
  ]),
  ...["[]", '"text"', "7"].map((args) => ["open", args]),
  ...["x".repeat(5_000), "constructor", "__proto__", "a b/\u0000", "\ud800"].map((tool) => [
    tool,
    "{}",
  ]),
];

const graded = { status: "graded", reward: 0 };

describe("on a server that keeps records", () => {
  const post = (url, body) =>
    fetch(url, {
      method: "POST",
      body,
      headers: {
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
      },
    });

  async function served() {
    const folder = RunFolder.create(tempFolder());
    return { folder, ...(await serving(new Lobby(folder))) };
  }

  test("odd calls over HTTP are refused, and their record opens everywhere", async () => {
    const { folder, begin, operator } = await served();
    const { id, agentUrl } = await begin();
    for (const [tool, args] of oddCalls) {
      const reply = await post(
        `${agentUrl}/call`,
        `{"tool":${JSON.stringify(tool)},"args":${args}}`,
      );
      expect(await reply.json(), args.slice(0, 60)).toMatchObject({ isError: true, done: false });
    }
    expect((await operator("POST", `/attempts/${id}/grade`)).json).toMatchObject(graded);
    expect((await operator("GET", `/attempts/${id}/log`)).json.steps).toHaveLength(oddCalls.length);
    for (const command of [
      ["grade", folder.path],
      ["export", "atif", folder.path, "--out", tempFolder()],
      ["view", folder.path, "--static", tempFolder()],
    ]) {
      const { code, stderr } = await errandry(...command);
      expect(code, stderr).toBe(0);
    }
  });

  test("odd calls over MCP are refused", async () => {
    const { begin, operator } = await served();
    const { id, mcpUrl } = await begin();
    for (const [tool, args] of oddCalls) {
      const params = `{"name":${JSON.stringify(tool)},"arguments":${args}}`;
      const reply = await post(
        mcpUrl,
        `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":${params}}`,
      );
      expect(reply.status).toBeLessThan(500);
      expect(await reply.text(), args.slice(0, 60)).toMatch(/"isError":true|"code":-32602/);
    }
    expect((await operator("POST", `/attempts/${id}/grade`)).json).toMatchObject(graded);
  });

  test("odd calls over OpenEnv are refused", async () => {
    const socket = new WebSocket(
      `${(await served()).url.replace("http", "ws")}/openenv/${TOKEN}/ws`,
    );
    await once(socket, "open");
    onTestFinished(() => socket.terminate());
    const send = async (type, data) => {
      socket.send(`{"type":"${type}","data":${data}}`);
      return JSON.parse((await once(socket, "message"))[0]).data;
    };
    const call = (tool, args) =>
      send("step", `{"type":"call_tool","tool_name":${JSON.stringify(tool)},"arguments":${args}}`);
    await send("reset", '{"task":"lodging/add-a-guest","seed":0}');
    for (const [tool, args] of oddCalls) {
      expect(await call(tool, args), args.slice(0, 60)).toMatchObject({
        done: false,
        observation: { result: { isError: true }, error: null },
      });
    }
    expect(await call("finish", "{}")).toMatchObject({ done: true, reward: 0 });
  });
});

/** What providers answer with a 400, when a conversation repeats it to them. */
function isUnacceptable(value, key = "") {
  if (typeof value === "string")
    return !value.isWellFormed() || (key === "name" && !/^[\w-]{1,64}$/.test(value));
  if (value?.type === "tool_use" && value.input?.constructor !== Object) return true;
  return Object.entries(value ?? {}).some(
    ([name, inner]) => !name.isWellFormed() || isUnacceptable(inner, name),
  );
}

describe.each(["anthropic/claude-sonnet-5", "openai/gpt-6", "google/gemini-3-pro", "vllm/name"])(
  "%s",
  (model) => {
    test("is graded after any odd call, which it is told of unless its reply is unreadable", async () => {
      for (const [tool, args] of oddCalls) {
        const { url, requests } = await modelServer(({ index, body }) => {
          if (isUnacceptable(body)) return { status: 400 };
          return index === 0 ? { text: "Half \ud83e", calls: [{ tool, args }] } : "I give up.";
        });
        const agent = modelAgent(model, { baseUrl: url });
        const attempt = await start(variantOf(fruitStall(), "0"), { redact: agent.redact });
        const isUnreadable = (await agent.play(attempt, new Meter())) === "unreadable";
        const call = `${tool} ${args}`.slice(0, 60);
        expect(await attempt.grade(), call).toMatchObject({
          ...graded,
          steps: isUnreadable ? 0 : 1,
        });
        expect(requests, call).toHaveLength(isUnreadable ? 1 : 2);
        if (isUnreadable) expect(args).toMatch(/__proto__|^.{2000}/);
      }
    });
  },
);

test("arguments may be nested to the limit, and the refusal names it", async () => {
  const attempt = await start(variantOf(fruitStall(), "0"));
  const answering = (depth) =>
    say(attempt, "finish", { paid: true, more: JSON.parse(nested(depth)) });
  for (const depth of [64, 50_000]) expect(await answering(depth)).toContain("limit of 64");
  expect(await answering(63)).toBe("The errand is finished.");
});

test("an attempt that is sent more than a record can hold is graded as it stands", async () => {
  const attempt = await start(variantOf(fruitStall(), "0"));
  const flood = () => say(attempt, "open", { url: "x".repeat(999_000) });
  for (let call = 0; call < 50; call++) await flood();
  expect(await flood()).toContain("The limit on input is reached");
  expect(await attempt.grade()).toMatchObject({ ...graded, endedBy: "max-input", steps: 51 });
});

describe("a site that an agent has led astray", () => {
  function respond(request) {
    const { path, query, method } = request;
    const to = query.get("to");
    if (path === "/onward")
      return { kind: "redirect", to: to === "again" ? "onward?to=again" : to };
    const body = html`<form method="post" action="./"><button style="position: fixed; inset: 200px 0 0; width: 100%">Send</button></form>
      <img src="gone" alt="Gone"><a href="${to ?? "./"}">Onward</a>`;
    const next = html`<a href="next" style="position: fixed; inset: 200px 0 0">Next</a>`;
    return page(request, "Maze", method === "POST" ? next : body);
  }
  const sites = [{ host: "maze.test", name: "Maze", respond }];
  const maze = variantOf(fruitStall({ sites, interfaces: ["text", "screen"] }), "0");

  test.each([
    ["redirects in a circle", "/onward?to=again"],
    ["redirects to no address", "/onward?to=http://["],
    ["links to no address", "/?to=http://[", "click", "link: Onward"],
    ["no longer has a picture", "/", "view_image", "image: Gone"],
  ])("refuses under text when it %s", async (_why, url, tool, label) => {
    const attempt = await start(maze);
    const opened = await attempt.call("open", { url });
    const last = tool ? await attempt.call(tool, { ref: refOf(textOf(opened), label) }) : opened;
    expect(last).toMatchObject({ isError: true, done: false });
  });

  const click = { action: "left_click", coordinate: [300, 210] };
  const key = (text) => ({ action: "key", text });
  test.each([
    [
      "going back to a sent form",
      [click, click, key("alt+Left"), key("alt+Right"), key("alt+Left"), key("F5")],
    ],
    [
      "typing odd characters",
      [
        { action: "type", text: "\ud800\0🧳" },
        { action: "type", text: "\udfff\0".repeat(50) },
      ],
    ],
    [
      "lifting a button that is not down",
      ["up", "down", "down", "up", "up"].map((way) => ({ action: `left_mouse_${way}` })),
    ],
    [
      "zooming on a sliver",
      [
        { action: "zoom", region: [0, 0, 1, 700] },
        { action: "zoom", region: [0.5, 0.5, 1000, 1.5] },
      ],
    ],
  ])("survives %s on a screen", async (_what, actions) => {
    const attempt = await start(maze, { interface: "screen" });
    for (const action of actions) await attempt.call("computer", action);
    expect(await attempt.grade()).toMatchObject({ ...graded, steps: actions.length });
  });
});

test.each([
  "lodging/direct-or-agency",
  "trip-rescue/cancelled-flight",
  "itinerary/multi-city",
  "move-in/family-of-six",
])("%s grades files of deep or odd JSON", async (id) => {
  const deep = nested(20_000);
  const texts = [
    deep,
    `[{"day":${deep}}]`,
    `{"rooms":${deep}}`,
    '{"__proto__":{"length":1e999}}',
    "null",
    "\ud800\0",
  ];
  for (const text of texts) {
    const attempt = await start(variant(id));
    for (const { name } of variant(id).errand.files.writable) {
      await attempt.call("write_file", { name: `../\0/${name}`, text });
      for (const tool of ["check_file", "read_file"])
        expect(await attempt.call(tool, { name })).toMatchObject({ isError: false });
    }
    expect(await attempt.grade()).toMatchObject(graded);
  }
});
