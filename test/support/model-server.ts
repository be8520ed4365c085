import { Hono } from "hono";
import { onTestFinished } from "vitest";
import { listen } from "../../src/server/listen.ts";
import { protocols } from "./model-protocols.ts";

/** JSON in which `{ verbatim: TEXT }` stands for the text itself. */
const encoded = (event) =>
  JSON.stringify(event).replace(/\{"verbatim":("(?:[^"\\]|\\.)*")\}/g, (_, text) =>
    JSON.parse(text),
  );

const USAGE = { input: 100, cached: 40, output: 10 };

/**
 * A scripted model on loopback, for every provider: pass its `url` as the base URL. It is closed
 * when the test ends, and `requests` holds what it was sent.
 *
 * `script({ protocol, body, headers, index })` gives each reply, and may be async:
 * - a string, which the model says;
 * - `{ text?, calls?: [{ tool, args }], usage?, cutAfter? }`, cut off after that many events;
 * - `{ status, message?, headers? }`, a failure.
 *
 * It lists its models only to the holder of `key`.
 */
export async function modelServer(script, { key } = {}) {
  const requests = [];
  const app = new Hono().post("*", async ({ req }) => {
    const protocol = protocols.find(({ path }) => path.test(req.path));
    if (!protocol) return new Response(null, { status: 404 });
    const body = await req.json();
    const index = requests.length;
    requests.push({ protocol: protocol.name, path: req.path, body, headers: req.header(), index });
    const given = await script(requests[index]);
    const reply = typeof given === "string" ? { text: given } : given;
    if (reply.status) {
      const { status, headers, message = "Scripted failure" } = reply;
      const error = { type: "api_error", code: status, status: "FAILED", message };
      return Response.json({ type: "error", error }, { status, headers });
    }
    const calls = (reply.calls ?? []).map((call, n) => ({ id: `call_${index}_${n}`, ...call }));
    const events = protocol
      .events({ text: reply.text, calls, usage: reply.usage ?? USAGE }, body)
      .slice(0, reply.cutAfter)
      .map((it) => `${it.type ? `event: ${it.type}\n` : ""}data: ${encoded(it)}\n\n`);
    return new Response(events.join(""), { headers: { "content-type": "text/event-stream" } });
  });
  app.get("/v1/models", ({ req }) =>
    Response.json(
      { data: [] },
      { status: req.header("authorization") === `Bearer ${key}` ? 200 : 401 },
    ),
  );
  const { url, close } = await listen(app);
  onTestFinished(close);
  return { url, requests };
}
