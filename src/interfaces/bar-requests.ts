// What the bar in a page, and the window that holds the page, say to each other.

/** What the bar knows. It is in the `data-state` of `#bar`. */
export interface BarState {
  readonly host: string;
  readonly root: string;
  /** As the address field shows it. */
  readonly address: string;
  /** Where this page can be loaded again. A page that answered a form has none. */
  readonly place?: string;
  readonly sites: readonly {
    readonly host: string;
    readonly name: string;
    readonly root: string;
    /** The page that the site was left on. */
    readonly place: string;
  }[];
}

/**
 * The detail of a `bar-request` event on the top window. A window that keeps tabs of its own
 * cancels the event and does the work. Otherwise the bar does it, in its one page.
 */
export type BarRequest =
  | { readonly kind: "back" | "forward" | "reload" | "reset-zoom" }
  | { readonly kind: "switch"; readonly host: string };

/** The detail of a `bar-order` event, by which a shortcut reaches the bar. */
export type BarOrder =
  | { readonly kind: "address" | "find" | "next" | "previous" | "home" }
  | { readonly kind: "notice"; readonly text: string };

declare global {
  interface WindowEventMap {
    "bar-request": CustomEvent<BarRequest>;
    "bar-order": CustomEvent<BarOrder>;
  }
}
