import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { z } from "zod";
import { describeIssues, UsageError } from "../engine/errors.ts";

export const MAX_BODY_BYTES = 4 * 2 ** 20;
const RETRY_AFTER_SECONDS = 5;

const statuses: Readonly<Record<string, ContentfulStatusCode>> = {
  unauthorized: 401,
  not_found: 404,
  unknown_task: 404,
  cannot_fork: 409,
  link_used: 410,
  body_too_large: 413,
  server_full: 429,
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
  if (code === "server_full") context.header("Retry-After", String(RETRY_AFTER_SECONDS));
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
