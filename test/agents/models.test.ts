import { setTimeout as sleep } from "node:timers/promises";
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { askedWait } from "../../src/agents/model/back-off.ts";
import { ModelEnded } from "../../src/agents/model/failure.ts";
import { askingModel, Model } from "../../src/agents/models.ts";
import { UsageError } from "../../src/engine/errors.ts";
import { modelServer, SOON } from "../support/model-server.ts";

afterEach(() => vi.unstubAllEnvs());

const specs = ["anthropic/claude-sonnet-5", "openai/gpt-6", "google/gemini-3-pro", "vllm/org/name"];
const hello = { system: "Be brief.", messages: [{ role: "user", content: "Hello?" }] };

test.each(specs)("%s answers after a 429 and a 503", async (spec) => {
  const replies = [{ status: 429, headers: SOON }, { status: 503, headers: SOON }, "Hi."];
  const { url, requests } = await modelServer(({ index }) => replies[index]);
  expect(await askingModel(spec, { baseUrl: url }).ask("Be brief.", "Hello?")).toBe("Hi.");
  expect(requests).toHaveLength(3);
  expect(JSON.stringify(requests[2].body)).toMatch(/(?=.*Be brief\.)(?=.*Hello\?)/);
});

test.each(specs.filter((spec) => !spec.startsWith("google")))(
  "%s asks again when a response is cut off",
  async (spec) => {
    const { url } = await modelServer(({ index }) =>
      index ? "Whole" : { text: "Ha", cutAfter: 1 },
    );
    expect((await new Model(spec, { baseUrl: url }).answer(hello)).text).toBe("Whole");
  },
);

test("back-off waits as long as Retry-After says, and reports the delay", async () => {
  const busy = { status: 429, headers: { "retry-after": "0.2" } };
  const { url } = await modelServer(({ index }) => (index ? "Hi." : busy));
  const onDelay = vi.fn();
  await new Model("vllm/m", { baseUrl: url }).answer({ ...hello, onDelay });
  expect(onDelay.mock.calls[0][0]).toBeGreaterThanOrEqual(200);
  const later = new Date(Date.now() + 90_000).toUTCString();
  expect(askedWait({ headers: { "retry-after": later }, words: "" })).toBeGreaterThan(80_000);
});

test.each([
  [{ "retry-after": "7" }, "", 7_000],
  [{ "retry-after": "soon" }, "", undefined],
  [{ "retry-after": "Tue, 01 Jan 2019 00:00:00 GMT" }, "", undefined],
  [{}, '{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "34s"}', 34_000],
  [{}, "Rate limit reached. Please try again in 1m2.5s.", 62_500],
  [{}, "Rate limit reached. Please try again in 20ms.", 20],
])("%j with %j asks for a wait of %s", (headers, words, wait) => {
  expect(askedWait({ headers, words })).toBe(wait);
});

test.each([
  ["vllm/m", { status: 429, headers: { "retry-after": "0" } }, 750],
  [
    "google/gemini-3-pro",
    { status: 429, body: { error: { details: [{ retryDelay: "34s" }] } } },
    34_000,
  ],
])("%s waits after %j", async (spec, reply, least) => {
  const { url, requests } = await modelServer(() => reply);
  const stopper = new AbortController();
  const onDelay = vi.fn(() => stopper.abort());
  const asked = new Model(spec, { baseUrl: url }).answer({
    ...hello,
    onDelay,
    signal: stopper.signal,
  });
  await expect(asked).rejects.toThrow(/abort/i);
  expect(onDelay.mock.calls[0][0]).toBeGreaterThanOrEqual(least);
  expect(requests).toHaveLength(1);
});

test("a model that is silent for longer than Node would wait is asked only once", async () => {
  const usual = getGlobalDispatcher();
  onTestFinished(() => setGlobalDispatcher(usual));
  setGlobalDispatcher(new Agent({ headersTimeout: 1, bodyTimeout: 1 }));
  const { url, requests } = await modelServer(() => sleep(3_000, "At last."));
  const plain = fetch(`${url}/v1/messages`, { method: "POST", body: "{}" });
  await expect(plain).rejects.toMatchObject({ cause: { code: "UND_ERR_HEADERS_TIMEOUT" } });
  expect((await new Model("vllm/m", { baseUrl: url }).answer(hello)).text).toBe("At last.");
  expect(requests.filter(({ protocol }) => protocol === "chat")).toHaveLength(1);
});

test("a server that goes away is waited for, and then stops the run", async () => {
  const { url, close } = await modelServer(() => "Hi.");
  const model = new Model("vllm/m", { baseUrl: url });
  await model.answer(hello);
  await close();
  const onDelay = vi.fn();
  const error = await model.answer({ ...hello, onDelay, tries: 2 }).catch((it) => it);
  expect([error.constructor, error.message, onDelay.mock.calls.length]).toEqual([
    UsageError,
    expect.stringMatching(/Cannot reach vllm\/m/),
    1,
  ]);
});

test.each([
  [
    { status: 401, message: "Bad key sk-very-secret" },
    UsageError,
    /refused the key.*Bad key \[OPENAI_API_KEY\]/,
    1,
  ],
  [{ status: 404 }, UsageError, /no model openai\/gpt-6/, 1],
  [{ status: 429, message: "insufficient_quota" }, UsageError, /out of credit/, 1],
  [{ status: 400, message: "exceeds the context window" }, ModelEnded, /context/, 1],
  [{ status: 500, headers: SOON }, Error, /failed with status 500/, 12],
])("%j is explained", async (reply, kind, message, tries) => {
  vi.stubEnv("OPENAI_API_KEY", "sk-very-secret");
  const { url, requests } = await modelServer(() => reply);
  const error = await new Model("openai/gpt-6", { baseUrl: url }).answer(hello).catch((it) => it);
  expect([error.constructor, error.message, requests.length]).toEqual([
    kind,
    expect.stringMatching(message),
    tries,
  ]);
});

test.each([
  ["antropic/x", undefined, /Did you mean "anthropic"/],
  ["anthropic/", undefined, /Name a model/],
  ["anthropic/x", undefined, /set ANTHROPIC_API_KEY/],
  ["openai-compatible/x", undefined, /needs --base-url/],
  ["vllm/x", "localhost:8000", /looks like/],
  ["vllm/x", "http://me:secret@127.0.0.1/v1", /no credentials/],
])("%s at %s is refused before any request", (spec, baseUrl, message) => {
  vi.stubEnv("ANTHROPIC_API_KEY", "");
  expect(() => askingModel(spec, { baseUrl })).toThrow(message);
});
