// Plays many attempts at once, through a server that is killed at random moments.
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { catalog } from "../dist/catalog.js";
import { range, sum } from "../dist/engine/lists.js";
import { readRun } from "../dist/index.js";
import { PICTURE, referencePlay } from "./reference.mjs";
import { inLanes, withServer } from "./server.mjs";

const env = { ERRANDRY_TOKEN: "the same after each restart" };
/** Each attempt is played in this many turns, so that all stay live until the last. */
const TURNS = 3;

const wordsOf = (content) => content.map(({ text = PICTURE }) => text);
const marksOf = ({ id: _id, seconds: _seconds, pictures: _pictures, ...marks }) => marks;

/** An attempt's requests, in order. Each may be sent any number of times. */
function requestsOf({ task, seed, steps, result }, key) {
  let started;
  const start = async ({ ok }) => {
    const body = { task, seed, interface: "text" };
    started = await ok("POST", "/v1/attempts", body, { "idempotency-key": key });
  };
  const calls = steps.map(({ tool, args, content }, callId) => async ({ ok }) => {
    const path = `${new URL(started.agentUrl).pathname}/call`;
    const reply = await ok("POST", path, { tool, args, callId });
    assert.deepEqual(wordsOf(reply.content), wordsOf(content));
  });
  const grade = async ({ ok }) => {
    const graded = await ok("POST", `/v1/attempts/${started.id}/grade`);
    assert.deepEqual(marksOf(graded), marksOf(result));
  };
  return [start, ...calls, grade];
}

export async function kills({ folder, share }) {
  const [count, times] = [1_000 * share, Math.max(20 * share, 2)];
  const plays = [];
  for (const task of catalog.slice(-count / 4)) plays.push(await referencePlay(task, "1"));
  const attempts = range(count).map((at) => {
    const requests = requestsOf(plays[at % plays.length], String(at));
    return { requests, answered: 0 };
  });
  const total = sum(attempts.map(({ requests }) => requests.length));
  const moments = range(times)
    .map(() => randomInt(total - 20))
    .sort((a, b) => a - b);
  let [answered, cutOff] = [0, 0];

  async function playUntil(moment, server) {
    let [killed, isDead] = [undefined, false];
    const kill = async () => {
      await sleep(Math.random() * 5);
      isDead = true;
      await server.kill();
    };
    const advance = async (attempt, turn) => {
      while (!isDead && attempt.answered < (attempt.requests.length * turn) / TURNS) {
        try {
          await attempt.requests[attempt.answered](server);
        } catch (error) {
          if (!isDead || error instanceof assert.AssertionError) throw error;
          cutOff++;
          return;
        }
        attempt.answered++;
        if (++answered >= moment) killed ??= kill();
      }
    };
    for (let turn = 1; turn <= TURNS; turn++)
      await inLanes(count, (index) => advance(attempts[index], turn));
    await killed;
  }

  for (const moment of [...moments, Infinity])
    await withServer(["--out", folder], (server) => playUntil(moment, server), { env });

  const records = readRun(folder);
  assert.deepEqual(
    [
      answered,
      records.filter(({ result }) => result).length,
      sum(records.map((it) => it.steps.length)),
    ],
    [total, count, total - 2 * count],
  );
  return `${count} attempts on ${plays.length} tasks took ${total - 2 * count} steps through ${times} kills, which cut off ${cutOff} requests; every reply and grade is that of an undisturbed play`;
}
