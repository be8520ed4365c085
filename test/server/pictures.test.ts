import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { range } from "../../src/engine/lists.ts";
import { placePhoto } from "../../src/kit/scenes/interiors.ts";
import { Lobby } from "../../src/server/lobby.ts";
import { fruitStall } from "../support/fruit-stall.tsx";
import { tempFolder } from "../support/helpers.ts";
import { call, serving } from "../support/serving.ts";

async function showing(pictureOf) {
  const input = z.object({ style: z.string() });
  const run = vi.fn(({ style }) => [pictureOf(style)]);
  const task = { ...fruitStall(), tools: [{ name: "look", description: "", input, run }] };
  const server = await serving(new Lobby(), [task]);
  return { ...server, run, begin: (options) => server.begin({ task: task.id, ...options }) };
}

test("photos that wait their turn are dropped with their attempts, unless another wants them", async () => {
  const cache = tempFolder();
  vi.stubEnv("ERRANDRY_CACHE", cache);
  const threads = Math.min(8, availableParallelism());
  const { begin, operator, run } = await showing((style) =>
    placePhoto({ kind: "lobby", style }, { width: 1_600, height: 1_200 }),
  );
  const attempts = await Promise.all(range(threads + 7).map(() => begin()));
  const looks = attempts.map((attempt, at) =>
    call(attempt, "look", { style: String(Math.min(at, threads + 5)) }),
  );
  await vi.waitUntil(() => run.mock.calls.length === attempts.length, 60_000);
  await Promise.all(attempts.slice(0, -1).map(({ id }) => operator("DELETE", `/attempts/${id}`)));

  const replies = await Promise.all(looks);
  expect(replies.pop().content[0].type).toBe("image");
  expect(replies.at(-1)).toMatchObject({
    done: true,
    content: [{ text: "This attempt is over." }],
  });
  expect(readdirSync(join(cache, "photos")).length).toBeLessThanOrEqual(threads + 1);
});

test("an attempt that waits for a picture is not idle", async () => {
  const draw = () => sleep(3_000, Buffer.from("pixels"));
  const { begin, grade } = await showing(() => ({
    mimeType: "image/png",
    description: "slow",
    draw,
  }));
  const attempt = await begin({ idleSeconds: 2 });
  await call(attempt, "look", { style: "" });
  expect((await grade(attempt)).endedBy).toBe("operator");
});
