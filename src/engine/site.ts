import type { LiveWorld } from "./world.ts";

export interface Picture {
  readonly mimeType: "image/png" | "image/jpeg" | "image/svg+xml";
  /** Plain data that decides every pixel, for audits and caches. A screenshot has none. */
  readonly description: unknown;
  /** Once `signal` aborts, nobody wants the picture, and work that has not begun may be dropped. */
  draw(signal?: AbortSignal): Uint8Array | Promise<Uint8Array>;
}

export interface Pdf {
  readonly mimeType: "application/pdf";
  /** All its words, for readers that draw nothing. */
  readonly text: string;
  write(): Promise<Uint8Array>;
}

export interface SiteRequest {
  readonly method: "GET" | "POST";
  readonly path: string;
  readonly query: URLSearchParams;
  readonly form: URLSearchParams;
  /** Where the site's root is served: "/", or "/{token}/{host}/" under the `url` interface. */
  readonly base: string;
  /** What each form that writes must send back. */
  readonly csrfToken: string;
  /** A real browser is asking again for the page that it already has, as on a reload. */
  readonly isRepeat?: boolean;
}

export interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: (Element | string)[];
}

export interface PageReply {
  readonly kind: "page";
  readonly status: number;
  readonly html: string;
  /** The same page, where the site has it ready parsed. */
  readonly tree?: Element;
}

export type Reply =
  | PageReply
  /** `to` is relative to the site's root, or a full URL on another of the task's sites. */
  | { readonly kind: "redirect"; readonly to: string }
  | { readonly kind: "picture"; readonly picture: Picture }
  | { readonly kind: "pdf"; readonly pdf: Pdf };

export interface Site<Setting = unknown, State = unknown> {
  /** A `.test` name. It is never looked up. */
  readonly host: string;
  readonly name: string;
  /** It answers, but agents are not told of it. */
  readonly isUnlisted?: boolean;
  respond(request: SiteRequest, world: LiveWorld<Setting, State>): Reply | Promise<Reply>;
}
