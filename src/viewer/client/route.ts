// All that the viewer is showing lives in the address, so any view can be linked to.
import { useEffect, useState } from "hono/jsx/dom";

export const facets = ["agent", "task", "level", "seed", "prompt", "interface", "outcome"] as const;
export const filterNames = [...facets, "lost", "search"] as const;

type Name =
  | (typeof filterNames)[number]
  | ("score" | "by" | "rank" | "sort" | "page")
  | ("attempt" | "step" | "part" | "beside")
  | ("first" | "second");
export type Route = Readonly<Partial<Record<Name, string>>>;

function current(): Route {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** To an attempt's summary, or with no id to the list that it was opened from. */
export function toAttempt(id: string): Route {
  return { attempt: id, step: "", part: "", beside: "" };
}

export function linkTo(changes: Route): string {
  const isNewList = [...filterNames, "sort"].some((name) => name in changes);
  const entries = Object.entries({
    ...current(),
    ...(isNewList && { page: "" }),
    ...changes,
  }).filter(([, value]) => value);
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
