import { Hono } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { UsageError } from "../engine/errors.ts";
import { answerBrowser } from "../interfaces/gateway.ts";
import { isSecret } from "../interfaces/web.ts";
import type { Lobby } from "./lobby.ts";

const COOKIE = "session";

/** The `url` interface: one origin serves every site of every attempt, at /{token}/{host}/…. */
export function browserRoutes(lobby: Lobby): Hono {
  return new Hono()
    .get("/:token{[\\w-]{24}}", (context) => {
      const token = context.req.param("token");
      const seat = lobby.seatFor("browser", token);
      const { web } = seat.attempt;
      // Only a real visit uses up the link, not a HEAD from something that previews links.
      if (context.req.method === "GET" && !isSecret(getCookie(context, COOKIE), web.cookie)) {
        if (seat.hasOpenedBrowser)
          throw new UsageError(
            "This link works in one browser, and another has opened it.",
            "link_used",
          );
        seat.hasOpenedBrowser = true;
        setCookie(context, COOKIE, web.cookie, {
          path: `/${token}`,
          httpOnly: true,
          sameSite: "Lax",
        });
      }
      return context.redirect(`/${token}/${new URL(web.startUrl).host}/`, 303);
    })
    .all("/:token{[\\w-]{24}}/:host{[a-z0-9.-]+\\.test}/*", (context) => {
      const { token, host } = context.req.param();
      const { web } = lobby.seatFor("browser", token).attempt;
      const { pathname, search } = new URL(context.req.url);
      const address = `https://${host}/${pathname.split("/").slice(3).join("/")}${search}`;
      if (!URL.canParse(address))
        throw new UsageError("That is not a site's address.", "not_found");
      const mount = {
        web,
        cookie: getCookie(context, COOKIE),
        rootOf: (site: string) => `/${token}/${site}/`,
      };
      return answerBrowser(context.req.raw, new URL(address), mount);
    });
}
