import { type Context, Hono } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { UsageError } from "../engine/errors.ts";
import { answerBrowser, isForWholePage } from "../interfaces/gateway.ts";
import { isSecret, notice } from "../interfaces/web.ts";
import { errorResponse } from "./errors.ts";
import type { Lobby } from "./lobby.ts";
import type { Seat } from "./seat.ts";

const COOKIE = "session";

const advice: Readonly<Record<string, string>> = {
  link_used: "Carry on in that browser, or start a new attempt to get a new link.",
  not_found: "If the errand is over, start a new attempt to get a new link.",
};

export function isSignedIn(context: Context, { attempt }: Seat): boolean {
  return isSecret(getCookie(context, COOKIE), attempt.web.cookie);
}

export function signIn(context: Context, seat: Seat, ...paths: readonly string[]): void {
  seat.signIn();
  for (const path of paths)
    setCookie(context, COOKIE, seat.attempt.web.cookie, { path, httpOnly: true, sameSite: "Lax" });
}

/** A person gets a page that says what to do. A program gets JSON, as on every other route. */
function explain(error: Error, context: Context): Response {
  const response = errorResponse(error, context);
  const next = error instanceof UsageError && advice[error.code];
  if (!next || !isForWholePage(context.req.raw)) return response;
  const { status, html } = notice(response.status, `${error.message} ${next}`);
  return new Response(html, { status, headers: { "content-type": "text/html; charset=utf-8" } });
}

/** The `url` interface: one origin serves every site of every attempt, at /{token}/{host}/…. */
export function browserRoutes(lobby: Lobby): Hono {
  return new Hono()
    .onError(explain)
    .get("/:token{[\\w-]{24}}", async (context) => {
      const token = context.req.param("token");
      const seat = await lobby.seatFor("browser", token, getCookie(context, COOKIE));
      const { web } = seat.attempt;
      // Only a real visit uses up the link, not a HEAD from something that previews links.
      if (context.req.method === "GET" && !isSignedIn(context, seat)) {
        if (seat.hasOpenedBrowser)
          throw new UsageError(
            "This link works in one browser, and another has opened it.",
            "link_used",
          );
        signIn(context, seat, `/${token}`);
      }
      return context.redirect(`/${token}/${new URL(web.startUrl).host}/`, 303);
    })
    .all("/:token{[\\w-]{24}}/:host{[a-z0-9.-]+\\.test}/*", async (context) => {
      const { token, host } = context.req.param();
      const cookie = getCookie(context, COOKIE);
      const seat = await lobby.seatFor("browser", token, cookie);
      const { pathname, search } = new URL(context.req.url);
      const address = `https://${host}/${pathname.split("/").slice(3).join("/")}${search}`;
      if (!URL.canParse(address))
        throw new UsageError("That is not a site's address.", "not_found");
      const mount = {
        web: seat.attempt.web,
        cookie,
        rootOf: (site: string) => `/${token}/${site}/`,
      };
      return seat.serve(() => answerBrowser(context.req.raw, new URL(address), mount));
    });
}
