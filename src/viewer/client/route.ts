// All that the viewer is showing lives in the address, so any view can be linked to.
import { useEffect, useState } from "hono/jsx/dom";

export const facets = ["agent", "task", "prompt", "interface", "outcome"] as const;
export const filterNames = [...facets, "lost", "search"] as const;

type Name = (typeof filterNames)[number] | "score" | "by" | "sort" | "attempt" | "step";
export type Route = Readonly<Partial<Record<Name, string>>>;

function current(): Route {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

export function linkTo(changes: Route): string {
  const entries = Object.entries({ ...current(), ...changes }).filter(([, value]) => value);
  return `#${new URLSearchParams(entries)}`;
}

export function go(changes: Route): void {
  location.hash = linkTo(changes);
}

/** For small moves, which should not fill the browser's history. */
export function adjust(changes: Route): void {
  location.replace(linkTo(changes));
}

export function useRoute(): Route {
  const [route, setRoute] = useState(current());
  useEffect(() => {
    const follow = (): void => setRoute(current());
    addEventListener("hashchange", follow);
    follow();
  }, []);
  return route;
}
