import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { answerBrowser } from "../gateway.ts";
import type { Web } from "../web.ts";

/** Carries a secret that says which attempt a browser context belongs to. Pages cannot read it. */
export const PASS_HEADER = "x-errandry-pass";

export interface Passenger {
  readonly web: Web;
  /** While true, every page is blank and no site is asked. */
  isRehearsing: boolean;
  /** While true, it is the window that loads pages, and no link or typed address. */
  isReturning: boolean;
}

/**
 * Chromium's only way out. It forwards nothing: it answers from the attempt's own sites or
 * refuses, and it adds the session cookie here, so the browser never holds it.
 */
export class SiteProxy {
  readonly passengers = new Map<string, Passenger>();
  private readonly server: Server = createServer(
    getRequestListener((request) => this.answer(request), { overrideGlobalObjects: false }),
  );

  async listen(): Promise<string> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async answer(request: Request): Promise<Response> {
    const passenger = this.passengers.get(request.headers.get(PASS_HEADER) ?? "");
    if (!passenger) return new Response("This proxy serves only its own browser.", { status: 403 });
    const { web, isRehearsing, isReturning } = passenger;
    if (isRehearsing) {
      // Without an icon, Chromium would ask for one later, and a site with a clock would charge for it.
      return new Response('<!doctype html><link rel="icon" href="data:,">', {
        headers: { "content-type": "text/html", "cache-control": "no-store" },
      });
    }
    const rootOf = (host: string): string => `http://${host}/`;
    const mount = { web, cookie: web.cookie, rootOf, isDeliberate: !isReturning };
    return answerBrowser(request, new URL(request.url), mount);
  }
}
