import type { Picture, Reply } from "../engine/site.ts";
import { findAsset } from "../kit/web/assets.ts";
import { withBar } from "./bar.tsx";
import { drawn } from "./pictures.ts";
import { isSecret, notice, OVER, redirectTarget, type Web } from "./web.ts";

/** How a real browser addresses an attempt's sites. */
export interface Mount {
  readonly web: Web;
  readonly cookie: string | undefined;
  /** True if the agent is known to have asked for this page, by a link or by its address. */
  readonly isDeliberate?: boolean;
  /** The browser has a toolbar of its own, so pages need no bar. */
  readonly hasToolbar?: boolean;
  /** The address of a site's root, ending in a slash. */
  rootOf(host: string): string;
}

const pageHeaders = {
  "content-type": "text/html; charset=utf-8",
  "cache-control": "no-store",
  "referrer-policy": "no-referrer",
  "content-security-policy": "default-src 'self' 'unsafe-inline' data: blob:",
};

/** Answers a real browser's request for `url`, an address on one of the sites. */
export async function answerBrowser(request: Request, url: URL, mount: Mount): Promise<Response> {
  const asset = url.pathname.startsWith("/assets/") && findAsset(url.pathname.slice(8));
  if (asset) return cacheable(asset.bytes, asset.mimeType);

  const { web, rootOf } = mount;
  const reply = await withRefusalsByGet(request, url, mount);
  if (reply.kind === "picture") return pictureResponse(reply.picture, web);
  if (reply.kind === "pdf") return cacheable(await reply.pdf.write(), reply.pdf.mimeType);
  if (reply.kind === "redirect") {
    const { host, pathname, search, hash } = redirectTarget(url, reply.to);
    const location = `${rootOf(host)}${pathname.slice(1)}${search}${hash}`;
    return new Response(null, { status: 303, headers: { location } });
  }
  const path = placeOf(url);
  const canReturn = request.method === "GET";
  if (canReturn && reply.status === 200 && isForWholePage(request)) web.places.set(url.host, path);
  const init = { status: reply.status, headers: pageHeaders };
  if (mount.hasToolbar) return new Response(reply.html, init);
  const page = withBar(reply.html, {
    host: url.host,
    root: rootOf(url.host),
    address: `${url.host}/${path}`,
    place: canReturn ? `${rootOf(url.host)}${path}` : undefined,
    sites: web.sites.map(({ host, name }) => {
      const root = rootOf(host);
      return { host, name, root, place: `${root}${web.places.get(host) ?? ""}` };
    }),
  });
  return new Response(page, init);
}

/** A browser asks for HTML by name only when it navigates, not for a script's `fetch`. */
export function isForWholePage(request: Request): boolean {
  return request.headers.get("accept")?.includes("text/html") ?? false;
}

function placeOf({ pathname, search }: URL): string {
  return `${pathname.slice(1)}${search}`;
}

/**
 * A browser will not go back to a page that answered a form. So a refusal is kept here, with what
 * was typed in it, and the browser is sent to get it from the form's own address.
 */
async function withRefusalsByGet(request: Request, url: URL, mount: Mount): Promise<Reply> {
  const { web, cookie } = mount;
  if (!isForWholePage(request) || !isSecret(cookie, web.cookie))
    return replyTo(request, url, mount);
  const { refused } = web;
  web.refused = undefined;
  if (request.method === "GET" && refused?.address === url.href) return refused.reply;
  const reply = await replyTo(request, url, mount);
  if (request.method !== "POST" || reply.kind !== "page" || reply.status < 400) return reply;
  web.refused = { address: url.href, reply };
  return { kind: "redirect", to: url.href };
}

async function replyTo(request: Request, url: URL, mount: Mount): Promise<Reply> {
  const [{ method }, { web, cookie, isDeliberate, rootOf }] = [request, mount];
  if (method !== "GET" && method !== "POST") return notice(405, "Sites take only GET and POST.");
  const form = method === "POST" ? new URLSearchParams(await request.text()) : undefined;
  const isRepeat = !form && !isDeliberate && web.onShow.get(url.host) === placeOf(url);
  const reply = await web.fetch({ method, url, form, cookie, base: rootOf(url.host), isRepeat });
  if (reply.kind === "redirect") web.onShow.delete(url.host);
  else if (reply.kind === "page" && web.hasHost(url.host) && isForWholePage(request))
    web.onShow.set(url.host, placeOf(url));
  return reply;
}

async function pictureResponse(picture: Picture, web: Web): Promise<Response> {
  try {
    return cacheable(await drawn(picture, web.closed), picture.mimeType);
  } catch (error) {
    if (error !== OVER) throw error;
    return new Response(OVER.message, { status: 410 });
  }
}

function cacheable(bytes: Uint8Array, mimeType: string): Response {
  const headers = { "content-type": mimeType, "cache-control": "private, max-age=86400" };
  return new Response(bytes as Uint8Array<ArrayBuffer>, { headers });
}
