export type Query = Readonly<Record<string, string | number | readonly string[] | undefined>>;

/**
 * Every address in a page comes from here. It is relative to the page's `<base>`, so that the
 * same markup works at a site's own host and under a path prefix.
 */
export function href(path: string, query: Query = {}): string {
  let search = "";
  for (const name in query) {
    const value = query[name];
    if (value === undefined || value === "") continue;
    for (const item of typeof value === "object" ? value : [value])
      search += `${search ? "&" : "?"}${field(name, String(item))}`;
  }
  return `${path.slice(1) || "./"}${search}`;
}

/** A page's links have hundreds of fields, and few need encoding. */
function field(name: string, value: string): string {
  const isPlain = /^[\w.-]*$/.test(name) && /^[\w.-]*$/.test(value);
  return isPlain ? `${name}=${value}` : new URLSearchParams([[name, value]]).toString();
}
