// Pages as plain text, for tasks that are written outside this package.
import type { Reply, SiteRequest } from "../../engine/site.ts";

export const CSRF_FIELD = "_csrf";

/** Text that is already HTML. */
export class Markup {
  constructor(readonly html: string) {}
}

type Part = Markup | string | number | false | null | undefined | readonly Part[];

const entities: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

export function escaped(part: Part): string {
  if (typeof part === "string") return part.replace(/[&<>"']/g, (mark) => entities[mark] ?? mark);
  if (part instanceof Markup) return part.html;
  if (Array.isArray(part)) return part.map(escaped).join("");
  return escaped(String(part === false ? "" : (part ?? "")));
}

/** A template whose values are escaped, unless they came from `html` too. */
export function html(literals: TemplateStringsArray, ...parts: readonly Part[]): Markup {
  return new Markup(literals.map((literal, at) => literal + escaped(parts[at])).join(""));
}

/** A whole page. Each form that posts is given the token that a site needs to accept it. */
export function page(request: SiteRequest, title: string, body: Markup): Reply {
  const token = html`<input type="hidden" name="${CSRF_FIELD}" value="${request.csrfToken}">`;
  const guarded = new Markup(
    body.html.replace(/<form\b[^>]*\bmethod=["']?post[^>]*>/gi, (form) => form + token.html),
  );
  const whole = html`<!doctype html><html lang="en"><head><meta charset="utf-8"><base href="${request.base}"><title>${title}</title><link rel="icon" href="data:,"></head><body>${guarded}</body></html>`;
  return { kind: "page", status: 200, html: whole.html };
}
