// What several measures share: one results page, and ways to put it before a peer.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { Attempt } from "../dist/attempt/attempt.js";
import { textOf } from "../dist/attempt/content.js";
import { catalog } from "../dist/catalog.js";
import { findTask } from "../dist/engine/levels.js";
import { variantOf } from "../dist/engine/variant.js";
import { quietFlags } from "../dist/interfaces/screen/chromium.js";
import { findChromium } from "../dist/interfaces/screen/find-chromium.js";
import { browserUrlOf } from "../dist/server/addresses.js";
import { agentApp } from "../dist/server/app.js";
import { listen } from "../dist/server/listen.js";
import { Lobby } from "../dist/server/lobby.js";

export const TASK = "lodging/crib-near-station";
export const RESULTS =
  "search?where=Kyoto&checkin=2026-12-18&checkout=2026-12-21&adults=2&infants=1";
export const VIEWPORT = { width: 1280, height: 800 };

export const variant = (id = TASK, seed = "0") => variantOf(findTask(catalog, id), seed);

export const inText = (chosen = variant(), options = {}) =>
  Attempt.start(chosen, { interface: "text", maxSteps: 100_000, ...options });

/** Throws on a refusal, so that no failure is timed. */
export async function step(attempt, tool, args) {
  const result = await attempt.call(tool, args);
  if (result.isError) throw new Error(textOf(result));
  return textOf(result);
}

export const openResults = (attempt) => step(attempt, "open", { url: `/${RESULTS}` });

/** `use` gets a function that makes a one-time link to a new `url` attempt. */
export async function withLinks(use) {
  const lobby = new Lobby();
  const server = await listen(agentApp(lobby));
  try {
    return await use(async (chosen = variant()) =>
      browserUrlOf(
        await lobby.host(await Attempt.start(chosen, { interface: "url" }), 600),
        server.url,
      ),
    );
  } finally {
    await Promise.all([server.close(), lobby.close()]);
  }
}

export async function withChromium(use) {
  const browser = await chromium.launch({ executablePath: await findChromium(), args: quietFlags });
  return use(browser).finally(() => browser.close());
}

export async function withFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), "errandry-bench-"));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Bytes in use after a collection, on the heap and in buffers. */
export function liveBytes() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
