// What every server's routes stand on.
import { Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { VERSION } from "../attempt/version.ts";
import { UsageError } from "../engine/errors.ts";
import { isSecret } from "../interfaces/web.ts";
import { errorResponse, MAX_BODY_BYTES } from "./errors.ts";

const countBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError() {
    throw new UsageError(
      `The body is over the limit of ${MAX_BODY_BYTES} bytes.`,
      "body_too_large",
    );
  },
});

/** `bodyLimit` opens a stream for every body, which one of a stated length does not need. */
const limitBody: MiddlewareHandler = (context, next) =>
  Number(context.req.header("content-length")) <= MAX_BODY_BYTES
    ? next()
    : countBody(context, next);

export function baseApp(...outermost: MiddlewareHandler[]): Hono {
  const noRoute = new UsageError("There is no such route. See /openapi.json.", "not_found");
  return new Hono()
    .onError(errorResponse)
    .notFound((context) => errorResponse(noRoute, context))
    .use(...outermost, limitBody)
    .get("/health", (context) => context.json({ ok: true, version: VERSION }));
}

export function operatorsOnly(token: string): MiddlewareHandler {
  return ({ req }, next) => {
    if (isSecret(req.header("authorization")?.replace(/^bearer +/i, ""), token)) return next();
    throw new UsageError(
      "This route needs the header Authorization: Bearer TOKEN.",
      "unauthorized",
    );
  };
}
