// Goes just past each limit that a server enforces, as docs/limits.md states them.
import assert from "node:assert/strict";
import { withServer } from "./server.mjs";

const TASK = "trip-rescue/cancelled-flight";
const long = (length) => "x".repeat(length + 1);

export const limits = () =>
  withServer(["--max-attempts", "3", "--max-screens", "1"], async (server) => {
    const attempt = await server.start(TASK, 0);
    const brief = await server.start(TASK, 0, { maxSteps: 1 });
    const start = (options) =>
      server.send("POST", "/v1/attempts", { task: "lodging/add-a-guest", seed: 0, ...options });
    const write = (name, text) => attempt.call("write_file", { name, text });
    const desk = await attempt.call("open", { url: "/messages/elder" });
    const ref = desk.content[0].text.match(/\[(\d+) field/)[1];
    const say = (text) => attempt.call("submit", { ref, fields: { [ref]: text } });
    await start({ interface: "screen" });
    for (let sent = 0; sent < 20; sent++) await say("Thank you.");

    const cases = [
      [/limit on steps/, () => brief.call("read")],
      [/limit of 3 live attempts/, () => start({ interface: "text" })],
      [/limit of 1 live screens/, () => brief.grade().then(() => start({ interface: "screen" }))],
      [/seed.*200/, () => start({ seed: long(200) })],
      [
        /limit of 1000000 characters/,
        () => attempt.call("calculate", { expression: long(1_000_000) }),
      ],
      [/text.*20000/, () => attempt.call("type", { ref, text: long(20_000) })],
      [/url.*4000/, () => attempt.call("open", { url: long(4_000) })],
      [/text.*200000/, () => write("note.md", long(200_000))],
      [/at most 4000 characters/, () => say(long(4_000))],
      [/limit of 20 messages/, () => say("Thank you.")],
      [/limit of 4194304 bytes/, () => start({ seed: long(2 ** 22) })],
    ];
    let slowest = 0;
    for (const [refusal, exceed] of cases) {
      const started = performance.now();
      assert.match(JSON.stringify(await exceed()), refusal);
      slowest = Math.max(slowest, performance.now() - started);
    }
    assert.equal((await attempt.grade()).status, "graded");
    return `${cases.length} limits refused by name, the slowest in ${Math.round(slowest)} ms`;
  });
