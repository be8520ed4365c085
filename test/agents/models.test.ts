import { afterEach, expect, test, vi } from "vitest";
import { askedWait } from "../../src/agents/model/back-off.ts";
import { ContextOverflow } from "../../src/agents/model/endpoint.ts";
import { askingModel, Model } from "../../src/agents/models.ts";
import { UsageError } from "../../src/engine/errors.ts";
import { modelServer } from "../support/model-server.ts";

afterEach(() => vi.unstubAllEnvs());

const specs = ["anthropic/claude-sonnet-5", "openai/gpt-6", "google/gemini-3-pro", "vllm/org/name"];
const atOnce = { "retry-after": "0" };
const hello = { system: "Be brief.", messages: [{ role: "user", content: "Hello?" }] };

test.each(specs)("%s answers after a 429 and a 503", async (spec) => {
  const replies = [{ status: 429, headers: atOnce }, { status: 503, headers: atOnce }, "Hi."];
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
  expect([askedWait({ "retry-after": "7" }), askedWait({ "retry-after": "soon" })]).toEqual([
    7_000,
    undefined,
  ]);
  expect(askedWait({ "retry-after": new Date(Date.now() + 90_000).toUTCString() })).toBeGreaterThan(
    80_000,
  );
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
  [{ status: 400, message: "exceeds the context window" }, ContextOverflow, /context/, 1],
  [{ status: 500, headers: atOnce }, Error, /failed with status 500/, 12],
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
