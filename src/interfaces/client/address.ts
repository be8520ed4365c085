import { folded } from "../../engine/words.ts";
import type { BarState } from "../bar-requests.ts";

/** Where typed text leads: an address on one of the sites, a site's name, or a path on this one. */
export function destinationOf(typed: string, { host, sites }: BarState): string | undefined {
  const text = typed.trim();
  const named = sites.find((site) =>
    [site.name, site.host.replace(/\.test$/, "")].some((name) => folded(name) === folded(text)),
  );
  if (named) return named.root;
  const whole = /^\/(?!\/)/.test(text) ? `${host}${text}` : text;
  const address = `http://${whole.replace(/^https?:\/\//i, "")}`;
  if (!URL.canParse(address)) return undefined;
  const url = new URL(address);
  const site = sites.find((each) => [each.host, `www.${each.host}`].includes(url.host));
  return site && `${site.root}${url.pathname.slice(1)}${url.search}${url.hash}`;
}
