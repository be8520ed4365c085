import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { messageOf } from "../engine/errors.ts";
import { findAsset } from "../kit/web/assets.ts";
import type { RunFolder } from "../records/run-folder.ts";
import { dataScript, detailOf, LOST_PAGE, PAGE } from "./files.ts";
import { RunIndex } from "./run-index.ts";

function file(body: string | Uint8Array, type: string, headers = {}): Response {
  return new Response(body as BodyInit, {
    headers: { "content-type": type, "x-content-type-options": "nosniff", ...headers },
  });
}

function data(value: unknown): Response {
  return file(dataScript(value), "text/javascript; charset=utf-8", { "cache-control": "no-store" });
}

/**
 * Serves a run under `base`, which should be unguessable: a run holds seeds and answers, and an
 * agent at work on this machine can reach any port.
 */
export function viewerApp(folder: RunFolder, base: string): Hono {
  const index = new RunIndex(folder);
  return new Hono()
    .onError((error, context) => context.text(messageOf(error), 500))
    .notFound((context) => context.html(LOST_PAGE, 404))
    .get(base, (context) => context.redirect(`${base}/`))
    .get(`${base}/`, (context) => context.html(PAGE))
    .get(`${base}/assets/:name`, (context) => {
      const asset = findAsset(context.req.param("name"));
      return asset ? file(asset.bytes, asset.mimeType) : context.notFound();
    })
    .get(`${base}/data/run.js`, ({ req }) => {
      const overview = index.overview(true);
      return data(overview.version === req.query("unless") ? null : overview);
    })
    .get(`${base}/data/attempts/:name{[\\w-]+\\.js}`, (context) => {
      const detail = detailOf(folder, context.req.param("name").slice(0, -".js".length));
      return detail ? data(detail) : context.notFound();
    })
    .get(`${base}/pictures/:name{[0-9a-f]+\\.[a-z]+}`, async (context) => {
      const name = context.req.param("name");
      const bytes = await readFile(join(folder.path, "pictures", name)).catch(() => undefined);
      if (!bytes) return context.notFound();
      // An SVG that is opened by itself could otherwise run scripts.
      const headers = { "content-security-policy": "sandbox", "cache-control": "max-age=86400" };
      return file(bytes, getMimeType(name) ?? "application/octet-stream", headers);
    });
}
