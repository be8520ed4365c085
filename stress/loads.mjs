import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { catalog } from "../dist/catalog.js";
import { RESULTS_REMEMBERED } from "../dist/server/lobby.js";
import { inLanes, withServer } from "./server.mjs";

const TASK = "lodging/add-a-guest";
const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;

async function step(attempt, { sites }) {
  const { isError } = await attempt.call(sites.length > 0 ? "read" : "list_files");
  assert.equal(isError, false);
}

export const loads = {
  crowd: ({ share, folder }) =>
    withServer(["--out", folder], async (server) => {
      const [live, taskAt] = [[], (index) => catalog[index % catalog.length]];
      await inLanes(10_000 * share, async (index) => {
        live[index] = await server.start(taskAt(index).id, index % (share < 1 ? 1 : 10));
        await step(live[index], taskAt(index));
      });
      const { rss } = await server.memory();
      await inLanes(live.length, async (index) => {
        await step(live[index], taskAt(index));
        const { status, steps } = await live[index].grade();
        assert.deepEqual({ status, steps }, { status: "graded", steps: 2 });
      });
      return `${live.length} live attempts on ${catalog.length} tasks, in a process of ${megabytes(rss)}`;
    }),

  churn: ({ share }) =>
    withServer([], async (server) => {
      const [fifth, readings] = [20_000 * share, []];
      for (let part = 0; part < 5; part++) {
        await inLanes(fifth, async (index) => {
          // Groups of attempts on one new seed after another, as a trainer makes them.
          const attempt = await server.start(
            TASK,
            Math.floor((part * fifth + index) / (share < 1 ? 8 : 50)),
          );
          await attempt.call("open", { url: "/trips" });
          assert.equal((await attempt.grade()).status, "graded");
        });
        readings.push(await server.memory());
      }
      // Until it remembers all the results that it may, a server rightly grows by each of them.
      const remembered = Math.max(0, Math.min(RESULTS_REMEMBERED, 5 * fifth) - fifth);
      const growth = readings.at(-1).heapUsed - readings[0].heapUsed;
      assert(growth < 4e6 + remembered * 3_000, `the heap grew by ${megabytes(growth)}`);
      const series = (kind) =>
        readings.map((reading) => Math.round(reading[kind] / 1e6)).join(", ");
      return `${5 * fifth} attempts; after each fifth, heap ${series("heapUsed")} MB and process ${series("rss")} MB`;
    }),

  abandoned({ share, folder }) {
    const count = 2_000 * share;
    return withServer(["--out", folder, "--max-attempts", String(count + 1)], async (server) => {
      const [kept, left] = [await server.start(TASK, 0), []];
      await inLanes(count, async () => {
        const attempt = await server.start(TASK, 0, { idleSeconds: 2 });
        await attempt.call("read");
        left.push(attempt);
      });
      // Asking a live attempt anything would keep it alive, so each is asked only once.
      await sleep(4_000);
      await inLanes(count, async (index) => {
        const { result, steps } = await left[index].record();
        assert.deepEqual([result?.endedBy, result?.status, steps.length], ["idle", "graded", 1]);
        await server.start(TASK, 0);
      });
      assert.equal((await kept.call("read")).isError, false);
      return `${count} attempts were graded as they stood, and their places were taken again`;
    });
  },
};
