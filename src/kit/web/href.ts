export type Query = Readonly<Record<string, string | number | readonly string[] | undefined>>;

/**
 * Every address in a page comes from here. It is relative to the page's `<base>`, so that the
 * same markup works at a site's own host and under a path prefix.
 */
export function href(path: string, query: Query = {}): string {
  const params = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value === undefined || value === "") continue;
    for (const item of typeof value === "object" ? value : [value])
      params.append(name, String(item));
  }
  return `${path.slice(1) || "./"}${params.size > 0 ? `?${params}` : ""}`;
}
