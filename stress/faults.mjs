import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { range } from "../dist/engine/lists.js";
import { readRun } from "../dist/index.js";
import { bin, withServer } from "./server.mjs";

const TASK = "lodging/add-a-guest";
const node = (...args) => execFileSync(process.execPath, args, { encoding: "utf8", stdio: "pipe" });
const statusOf = async (attempt) => (await attempt.grade()).status;

/** Steps until a call fails, and counts the steps that were acknowledged. */
async function stepOn(attempt, call = ["open", { url: "/trips" }]) {
  for (let steps = 0; ; steps++) {
    const { isError = true } = await attempt.call(...call).catch(() => ({}));
    if (isError) return steps;
  }
}

function onSmallDisk(disk) {
  const [run, ballast] = [join(disk, "run"), join(disk, "ballast")];
  return withServer(["--out", run], async (server) => {
    const [hit, hitAndGraded, spared] = await Promise.all(
      range(3).map(() => server.start(TASK, 0)),
    );
    await spared.call("read");
    assert.throws(() => fs.writeFileSync(ballast, Buffer.alloc(2 ** 23)), { code: "ENOSPC" });
    const acknowledged = await stepOn(hit);
    await stepOn(hitAndGraded);
    assert.equal(await statusOf(hitAndGraded), "error");
    for (const [path, body] of [
      ["", { task: TASK, seed: 0, interface: "text" }],
      [`/${spared.id}/fork`],
    ]) {
      const { status, body: reply } = await server.send("POST", `/v1/attempts${path}`, body);
      assert.deepEqual([status, reply.error?.code], [507, "cannot_record"]);
    }

    fs.rmSync(ballast);
    assert.equal(await statusOf(hit), "error");
    assert.equal((await spared.call("read")).isError, false);
    assert.equal(await statusOf(spared), "graded");
    const records = new Map(readRun(run).map((record) => [record.id, record]));
    assert.equal(fs.readdirSync(join(run, "attempts")).length, 3);
    assert.deepEqual(
      [records.get(hit.id).steps.length, records.get(hit.id).result.status],
      [acknowledged, "error"],
    );
    return "the two attempts that wrote to it ended in error, a third went on, and every record opens";
  });
}

export const faults = {
  "killed-chromium": ({ folder }) =>
    withServer(["--out", folder], async (server) => {
      const onScreen = () => server.start(TASK, 0, { interface: "screen" });
      const look = (attempt) => attempt.call("computer", { action: "screenshot" });
      const [hit, resting, inText] = [
        await onScreen(),
        await onScreen(),
        await server.start(TASK, 0),
      ];
      await Promise.all([look(hit), look(resting)]);
      const stepping = stepOn(hit, ["computer", { action: "screenshot" }]);
      await sleep(300);
      // The server's only children are its threads' Chromiums.
      execFileSync("pkill", ["-KILL", "-P", String(server.pid)]);

      const acknowledged = 1 + (await stepping);
      assert.equal((await look(resting)).done, true);
      assert.deepEqual([await statusOf(hit), await statusOf(resting)], ["error", "error"]);
      assert.equal((await hit.record()).steps.length, acknowledged);
      const next = await onScreen();
      assert.deepEqual(
        [(await look(next)).isError, (await inText.call("read")).isError],
        [false, false],
      );
      assert.deepEqual([await statusOf(next), await statusOf(inText)], ["graded", "graded"]);
      return "its two attempts ended in error with their steps kept, and the next got a new Chromium";
    }),

  /** It runs itself again under bubblewrap, with a 2 MB disk that only it can see. */
  "full-disk"({ folder }) {
    if (process.env.ERRANDRY_SMALL_DISK) return onSmallDisk(process.env.ERRANDRY_SMALL_DISK);
    const jail = [
      "--dev-bind",
      "/",
      "/",
      "--size",
      String(2 ** 21),
      "--tmpfs",
      folder,
      "--setenv",
      "ERRANDRY_SMALL_DISK",
      folder,
    ];
    const again = [
      process.execPath,
      fileURLToPath(new URL("main.mjs", import.meta.url)),
      "full-disk",
    ];
    try {
      return execFileSync("bwrap", [...jail, ...again], { encoding: "utf8" })
        .replace(/^.*?: /, "")
        .trim();
    } catch (error) {
      throw new Error(error.code === "ENOENT" ? "it needs bwrap on PATH" : error.stdout);
    }
  },

  async "torn-line"({ folder }) {
    const counts = await withServer(["--out", folder], async (server) => {
      const attempts = await Promise.all(
        range(9).map(() => server.start(TASK, 0, { maxSteps: 100_000 })),
      );
      await attempts.pop().grade();
      const stepping = Promise.all(
        attempts.map(async (attempt) => [attempt.id, await stepOn(attempt)]),
      );
      await sleep(1_000);
      await server.kill();
      return stepping;
    });
    // A kill seldom lands inside a write, so each record is given the half line that one would leave.
    for (const [id] of counts)
      fs.appendFileSync(join(folder, "attempts", `${id}.jsonl`), '{"type":"step","tool":"op');
    const { attempts } = JSON.parse(node(bin, "grade", folder, "--json"));
    const records = new Map(readRun(folder).map((record) => [record.id, record]));
    for (const [id, acknowledged] of counts)
      assert(records.get(id).steps.length >= acknowledged, "an acknowledged step was lost");
    assert.equal(attempts.length, 1, "an attempt that never ended was given a grade");
    return `after SIGKILL, all ${counts.length} torn records open with every acknowledged step`;
  },

  "hang-up": () =>
    withServer([], async (server) => {
      const attempt = await server.start(TASK, 0);
      const { port, pathname } = new URL(attempt.agentUrl);
      const hangUp = async (path, body, sent) => {
        const socket = connect(port, "127.0.0.1").on("error", () => {});
        await once(socket, "connect");
        const head = `POST ${pathname}/${path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\nAccept: application/json, text/event-stream\r\nContent-Length: ${body.length}`;
        await new Promise((resolve) =>
          socket.write(`${head}\r\n\r\n${body.slice(0, sent)}`, resolve),
        );
        await sleep(2);
        socket.resetAndDestroy();
      };
      const calls = 50;
      for (const callId of range(calls)) {
        const body = JSON.stringify({ tool: "read", callId });
        await hangUp("call", body, 5);
        await hangUp("mcp", body, 5);
        await hangUp("call", body, body.length);
        assert.equal((await attempt.call("read", {}, callId)).isError, false);
      }
      const { status, steps } = await attempt.grade();
      assert.deepEqual({ status, steps }, { status: "graded", steps: calls });
      return `${3 * calls} broken connections cost nothing, and each retried call acted once`;
    }),
};
