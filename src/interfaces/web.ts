import { randomBytes, timingSafeEqual } from "node:crypto";
import { setMaxListeners } from "node:events";
import { html } from "hono/html";
import { sha256 } from "../engine/hash.ts";
import type { PageReply, Picture, Reply, Site } from "../engine/site.ts";
import type { LiveWorld } from "../engine/world.ts";
import { CSRF_FIELD } from "../kit/web/html.ts";

/** Why work for an attempt was dropped. */
export const OVER = new Error("This errand is over.");

export function newSecret(): string {
  return randomBytes(18).toString("base64url");
}

export function isSecret(given: string | null | undefined, secret: string): boolean {
  const [a, b] = [Buffer.from(given ?? ""), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

export interface WebRequest {
  readonly method: "GET" | "POST";
  readonly url: URL;
  readonly form?: URLSearchParams;
  readonly cookie: string | undefined;
  readonly base?: string;
  readonly isRepeat?: boolean;
}

/** Hears of every answer, and of any bug in a site. */
export interface WebObserver {
  onReply(request: WebRequest, reply: Reply): void;
  onFault(error: unknown): void;
}

/** The whole internet of one attempt: its sites, and the session that they accept. */
export class Web {
  /** A server that has restarted sets this, once a browser shows the cookie that it was given. */
  cookie = newSecret();
  /** The page that a real browser last loaded from each host, relative to its root. */
  readonly places = new Map<string, string>();
  /** Like `places`, but with errors and answers to forms too. A redirect leaves a host with none. */
  readonly onShow = new Map<string, string>();
  /** A refused form's page, from when a real browser is sent to fetch it until it does. */
  refused: { readonly address: string; readonly reply: PageReply } | undefined;
  /** Told of each picture that is sent. */
  onPicture: ((url: URL, picture: Picture) => void) | undefined;
  private isOpen = true;
  private readonly closing = new AbortController();

  constructor(
    readonly sites: readonly Site[],
    private readonly world: LiveWorld,
    readonly observer: WebObserver,
  ) {}

  get csrfToken(): string {
    return sha256(`form of ${this.cookie}`).slice(0, 24);
  }

  /** Aborts when the errand is over. */
  get closed(): AbortSignal {
    // Each picture that is being drawn listens, and a page may have dozens.
    setMaxListeners(0, this.closing.signal);
    return this.closing.signal;
  }

  get startUrl(): string {
    return `https://${this.sites[0]?.host}/`;
  }

  hasHost(host: string): boolean {
    return this.sites.some((site) => site.host === host);
  }

  async fetch(request: WebRequest): Promise<Reply> {
    const { method, url, cookie, form = new URLSearchParams(), base = "/", isRepeat } = request;
    const site = this.sites.find(({ host }) => host === url.host);
    if (!this.isOpen) return notice(410, OVER.message);
    if (!site) return notice(404, `${url.host} is not one of this errand’s sites.`);
    if (!isSecret(cookie, this.cookie)) return notice(403, "This browser is not signed in.");
    if (method === "POST" && !isSecret(form.get(CSRF_FIELD), this.csrfToken)) {
      return notice(403, "This form has expired. Go back, reload the page and send it again.");
    }
    try {
      const { pathname: path, searchParams: query } = url;
      const { csrfToken } = this;
      const reply = await site.respond(
        { method, path, query, form, base, csrfToken, isRepeat },
        this.world,
      );
      this.observer.onReply(request, reply);
      if (reply.kind === "picture") this.onPicture?.(url, reply.picture);
      return reply;
    } catch (error) {
      this.observer.onFault(error);
      return notice(500, "The site failed, through no fault of yours.");
    }
  }

  close(): void {
    this.isOpen = false;
    this.closing.abort(OVER);
  }
}

export function notice(status: number, message: string): PageReply {
  const page = html`<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><title>${message}</title></head><body><p style="max-width: 30em; margin: 15vh auto; padding: 0 20px; font: 18px/1.5 sans-serif; text-align: center">${message}</p></body></html>`;
  return { kind: "page", status, html: page.toString() };
}

/** Where a redirect from `from` leads. */
export function redirectTarget(from: URL, to: string): URL {
  return new URL(to, `${from.origin}/`);
}
