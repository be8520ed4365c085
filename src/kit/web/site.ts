import type { JSX } from "hono/jsx/jsx-runtime";
import { TrieRouter } from "hono/router/trie-router";
import { Refusal } from "../../engine/errors.ts";
import type { Reply, Site, SiteRequest } from "../../engine/site.ts";
import type { LiveWorld } from "../../engine/world.ts";
import { markupOf, treeOf } from "./tree.ts";

export type Html = JSX.Element;

/** One request to a site, with the world that it is answered from. */
export interface Visit<Setting, State> extends SiteRequest {
  readonly world: LiveWorld<Setting, State>;
  readonly params: Readonly<Record<string, string>>;
}

export type Handler<Setting, State> = (visit: Visit<Setting, State>) => Reply | Promise<Reply>;

/** Keyed by method and pattern: "GET /rooms/:id". */
export type Routes<Setting, State> = Readonly<
  Record<`${"GET" | "POST"} /${string}`, Handler<Setting, State>>
>;

interface SiteDefinition<Setting, State> {
  readonly host: string;
  readonly name: string;
  readonly routes: Routes<Setting, State>;
  /** The page for an unknown address, or for a refusal that its handler left uncaught. */
  problem(visit: Visit<Setting, State>, message: string): Html;
}

class NotFound extends Error {}

export function defineSite<Setting, State>({
  host,
  name,
  routes,
  problem,
}: SiteDefinition<Setting, State>): Site<Setting, State> {
  const router = new TrieRouter<Handler<Setting, State>>();
  for (const [route, handler] of Object.entries(routes)) {
    const [method = "", pattern = ""] = route.split(" ");
    router.add(method, pattern, handler);
  }
  return {
    host,
    name,
    async respond(request, world) {
      const [handler, params = {}] = router.match(request.method, request.path)[0][0] ?? [];
      const visit = { ...request, world, params: params as Record<string, string> };
      try {
        return await found(handler)(visit);
      } catch (error) {
        if (error instanceof NotFound) return page(problem(visit, "We can’t find that page."), 404);
        if (error instanceof Refusal) return page(problem(visit, error.message), 422);
        throw error;
      }
    },
  };
}

/** Answers 404 if the thing that an address names does not exist. */
export function found<T>(thing: T | undefined): T {
  if (thing === undefined) throw new NotFound();
  return thing;
}

export function page(html: Html, status = 200): Reply {
  const tree = treeOf(html);
  return {
    kind: "page",
    status,
    tree,
    get html() {
      return `<!doctype html>${markupOf(tree)}`;
    },
  };
}

export function redirect(to: string): Reply {
  return { kind: "redirect", to };
}

/** Runs a form's action. If the world refuses, shows the form again with the reason. */
export function orShowAgain(action: () => Reply, formWith: (error: string) => Html): Reply {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return page(formWith(error.message), 422);
    throw error;
  }
}
