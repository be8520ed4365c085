import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { playScript } from "../../src/agents/scripted.ts";
import { textOf } from "../../src/attempt/content.ts";
import { readRun } from "../../src/index.ts";
import { homeSharing } from "../../src/suites/lodging/sites/home-sharing/index.ts";
import { errandry, lost, refOf, root, start, tempFolder, variant } from "../support/helpers.ts";
import { modelServer } from "../support/model-server.ts";
import { TASK, winningCalls } from "../support/runs.ts";
import { call, request, served, TOKEN } from "../support/serving.ts";

const DENTIST = join(root, "examples/own-task/dentist.ts");
const say = async (...asked) => textOf(await call(...asked));

function allTextIn(folder) {
  const files = fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((it) => it.isFile());
  return files
    .map((it) => it.name + fs.readFileSync(join(it.parentPath, it.name), "latin1"))
    .join();
}

test("after kill -9, attempts carry on at their old addresses, and nothing acts twice", async () => {
  const out = tempFolder();
  const first = await served(["--out", out, "--threads", "1"]);
  const { begin, operator, grade } = first;
  const calls = await winningCalls();
  const playing = async (attempt, from, to) => {
    const replies = [];
    for (const [at, { tool, args }] of [...calls.entries()].slice(from, to))
      replies.push(await call(attempt, tool, args, at));
    return replies;
  };
  const half = calls.length - 2;
  const [live, finished, limited, damaged, idle] = [
    await begin({ task: TASK }),
    await begin({ task: TASK }),
    await begin({ task: TASK, maxSteps: 1 }),
    await begin({ task: TASK }),
    await begin({ task: TASK }),
  ];
  const undisturbed = await playing(finished, 0);
  await playing(live, 0, half);
  const lastWords = await playing(limited, 0, 1);
  const keyed = (path, body) => operator("POST", path, body, { "idempotency-key": "one" });
  const forking = () => keyed(`/attempts/${live.id}/fork`);
  const starting = () =>
    keyed("/attempts", { task: "lodging/loyalty-and-requests", seed: 0, interface: "text" });
  const [{ json: fork }, { json: looker }] = [await forking(), await starting()];
  const looking = () => call(looker, "read_file", { name: "loyalty_card.png" }, "look");
  const card = await looking();

  await first.kill();
  const graded = JSON.parse((await errandry("grade", out, "--json")).stdout).attempts;
  expect(graded.find(({ id }) => id === finished.id).reward).toBe(1);
  const stored = allTextIn(out);
  for (const { agentUrl } of [live, finished, fork, looker])
    expect(stored).not.toContain(agentUrl.split("/").at(-1));
  expect(stored).not.toContain(TOKEN);
  const edit = (file, change) =>
    fs.writeFileSync(join(out, file), change(fs.readFileSync(join(out, file), "utf8")));
  edit(`attempts/${live.id}.jsonl`, (text) => `${text}{"type":"step","to`);
  edit(`attempts/${damaged.id}.jsonl`, (text) => "\0".repeat(text.length));
  edit(`live/${idle.id}.json`, (text) => text.replace('"idleSeconds":1800', '"idleSeconds":0.01'));
  fs.writeFileSync(join(out, "live/empty.json"), "");

  const second = await first.again(["--out", out, "--threads", "2"]);
  expect(second.output()).toMatch(/Left out .*empty.json: not JSON/);
  expect([(await forking()).json, (await starting()).json]).toEqual([fork, looker]);
  expect(await looking()).toEqual(card);
  expect(await playing(limited, 0, 1)).toEqual(lastWords);
  expect(await playing(finished, -1)).toEqual(undisturbed.slice(-1));
  expect(await playing(live, half - 1)).toEqual(undisturbed.slice(half - 1));
  expect(await playing(fork, half)).toEqual(undisturbed.slice(half));
  for (const attempt of [finished, live, fork])
    expect(await grade(attempt)).toMatchObject({
      reward: 1,
      steps: calls.length,
      endedBy: "finish",
    });
  const logOf = async ({ id }) => (await operator("GET", `/attempts/${id}/log`)).json;
  const [carriedOn, whole] = [await logOf(live), await logOf(finished)];
  expect([carriedOn.steps, carriedOn.decidedAt]).toEqual([whole.steps, whole.decidedAt]);
  expect((await forking()).json.error.code).toBe("key_used");
  expect((await call(damaged, "read")).error.message).toContain(`${damaged.id}.jsonl, line 1`);
  await vi.waitFor(async () => expect((await logOf(idle)).result.endedBy).toBe("idle"), 60_000);
  expect(fs.existsSync(join(out, `live/${live.id}.json`))).toBe(false);
});

test("a screen comes back as it was left, and a browser of the agent's own stays signed in", async () => {
  const out = tempFolder();
  const server = await served([DENTIST, "lodging/add-a-guest", "--out", out, "--threads", "1"]);
  const local = await start(variant("lodging/add-a-guest"), { interface: "screen" });
  await playScript(local, async ({ browser }) => {
    await homeSharing.openTrip(browser, "STY-4410");
    await browser.click("link", "Message host");
    await browser.fill("Message", "More towels, please");
    await browser.click("button", "Send");
  });
  const [send, ...before] = local.record().steps.toReversed();
  const screen = await server.begin({ interface: "screen" });
  for (const { tool, args } of before.toReversed()) await call(screen, tool, args);

  const byUrl = await server.begin({ task: "clinic/dentist", interface: "url" });
  const opened = await fetch(byUrl.browserUrl, { redirect: "manual" });
  const cookie = opened.headers.get("set-cookie").split(";")[0];
  const site = `${byUrl.browserUrl}/surgery.test/`;
  const html = await (await fetch(site, { headers: { cookie } })).text();
  const [_csrf, slot] = ["_csrf", "slot"].map(
    (name) => html.match(`name="${name}" value="(.*?)"`)[1],
  );
  for (const secret of [cookie.split("=")[1], _csrf, byUrl.browserUrl.split("/").at(-1)])
    expect(allTextIn(out)).not.toContain(secret);

  await server.restart();
  await call(screen, send.tool, send.args);
  const { checks } = await server.grade(screen);
  expect(checks).toEqual((await local.grade()).checks);
  expect(lost({ checks })).not.toContain("towels");
  expect((await fetch(byUrl.browserUrl, { redirect: "manual" })).status).toBe(410);
  expect((await fetch(site, { headers: { cookie: "session=guess" } })).status).toBe(403);
  const body = new URLSearchParams({ _csrf, slot });
  expect(await (await fetch(site, { method: "POST", headers: { cookie }, body })).text()).toContain(
    "is yours",
  );
  expect((await request("GET", byUrl.agentUrl)).json.instruction).toBe(byUrl.instruction);
});

test("a voice is not asked again, and a server without it says why it cannot carry on", async () => {
  const { url, requests } = await modelServer(() => "{}");
  const plain = ["trip-rescue", "--out", tempFolder(), "--threads", "1", "--keep-live"];
  const voiced = [...plain, "--voice", "vllm/voice", "--voice-base-url", `${url}/v1`];
  let server = await served(voiced);
  const attempt = await server.begin({ task: "trip-rescue/cancelled-flight" });
  const ref = refOf(await say(attempt, "open", { url: "/messages/elder" }), "field");
  const thread = await say(attempt, "submit", { ref, fields: { [ref]: "What do you eat?" } });
  const asked = requests.length;
  expect(asked).toBeGreaterThan(0);

  await server.kill("SIGTERM");
  server = await server.again(plain);
  expect((await call(attempt, "read")).error).toMatchObject({
    code: "cannot_resume",
    message: expect.stringContaining("voice"),
  });
  server = await server.restart(voiced.filter((flag) => flag !== "--keep-live"));
  expect(await say(attempt, "read")).toBe(thread);
  expect(requests).toHaveLength(asked);

  await server.kill("SIGTERM");
  expect(readRun(plain[2])[0].result).toMatchObject({ endedBy: "shutdown", steps: 3 });
});

test("a second server on one folder leaves the first one's attempts alone", async () => {
  const flags = ["itinerary", "--out", tempFolder(), "--threads", "1"];
  const first = await served(flags);
  const { agentUrl } = await first.begin({ task: "itinerary/multi-city" });
  const second = await served(flags);
  expect(second.output()).toContain("Another server is using this --out");
  expect((await request("GET", agentUrl.replace(first.url, second.url))).status).toBe(404);
});
