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
const READY = { calls: [{ tool: "report_ready" }] };

/** Headers that make back-off all but instant. */
export const SOON = { "retry-after-ms": "1" };

/**
 * A scripted model on loopback, for every provider: pass its `url` as the base URL. It is closed
 * when the test ends, and `requests` holds what it was sent.
 *
 * `script({ protocol, body, headers, index })` gives each reply, and may be async:
 * - a string, which the model says;
 * - `{ text?, calls?: [{ tool, args }], usage?, finish?, cutAfter? }`, cut off after that many events;
 * - `{ events }`, sent as they are;
 * - `{ status, message?, body?, headers? }`, a failure.
 *
 * A run's opening probe goes to `probe` and into `probes` instead, and passes unless that is given.
 * It lists its models only to the holder of `key`.
 */
export async function modelServer(script, { key, probe = () => READY } = {}) {
  const [requests, probes] = [[], []];
  const app = new Hono().post("*", async ({ req }) => {
    const protocol = protocols.find(({ path }) => path.test(req.path));
    if (!protocol) return new Response(null, { status: 404 });
    const body = await req.json();
    const isProbe = JSON.stringify(body.tools ?? []).includes("report_ready");
    const [log, answer] = isProbe ? [probes, probe] : [requests, script];
    const index = log.length;
    log.push({ protocol: protocol.name, path: req.path, body, headers: req.header(), index });
    const given = await answer(log[index]);
    const reply = typeof given === "string" ? { text: given } : given;
    if (reply.status) {
      const { status, headers, message = "Scripted failure" } = reply;
      const error = { type: "api_error", code: status, status: "FAILED", message };
      if (typeof reply.body === "string") return new Response(reply.body, { status, headers });
      return Response.json(reply.body ?? { type: "error", error }, { status, headers });
    }
    const calls = (reply.calls ?? []).map((call, n) => ({ id: `call_${index}_${n}`, ...call }));
    const events = (reply.events ?? protocol.events({ usage: USAGE, ...reply, calls }, body))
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
  return { url, requests, probes, close };
}
