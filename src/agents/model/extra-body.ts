export type Body = Readonly<Record<string, unknown>>;

/** The fields that carry the conversation itself, in any protocol. */
export const OWN_FIELDS = ["model", "messages", "input", "contents", "tools", "stream"];

/** Objects are merged at every depth, and a null takes a field out. */
export function withExtra(body: Body, extra: Body): Body {
  const changed = Object.entries(extra).map(([name, value]) => {
    const own = body[name];
    return [name, isBody(value) ? withExtra(isBody(own) ? own : {}, value) : (value ?? undefined)];
  });
  return { ...body, ...Object.fromEntries(changed) };
}

export function isBody(value: unknown): value is Body {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
