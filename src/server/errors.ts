import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { z } from "zod";
import { describeIssues, UsageError } from "../engine/errors.ts";

export const MAX_BODY_BYTES = 4 * 2 ** 20;

const secondsToWait: Readonly<Record<string, number>> = {
  server_full: 5,
  overloaded: 1,
  unavailable: 1,
};

const statuses: Readonly<Record<string, ContentfulStatusCode>> = {
  unauthorized: 401,
  not_found: 404,
  unknown_task: 404,
  cannot_fork: 409,
  cannot_resume: 409,
  damaged_record: 409,
  key_used: 409,
  link_used: 410,
  body_too_large: 413,
  server_full: 429,
  overloaded: 429,
  unavailable: 503,
  cannot_record: 507,
};

export function errorResponse(error: unknown, context: Context): Response {
  if (!(error instanceof UsageError)) {
    console.error(error);
    return context.json(
      { error: { code: "internal", message: "The server failed. Its log has the cause." } },
      500,
    );
  }
  const { code, message } = error;
  if (secondsToWait[code]) context.header("Retry-After", String(secondsToWait[code]));
  if (code === "unauthorized") context.header("WWW-Authenticate", "Bearer");
  return context.json({ error: { code, message } }, statuses[code] ?? 400);
}

export async function jsonBody<Body>(context: Context, schema: z.ZodType<Body>): Promise<Body> {
  const json: unknown = await context.req.json().catch(() => {
    throw new UsageError("The body must be JSON.");
  });
  const parsed = schema.safeParse(json);
  if (!parsed.success) throw new UsageError(describeIssues(parsed.error));
  return parsed.data;
}
