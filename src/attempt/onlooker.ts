import { messageOf } from "../engine/errors.ts";
import type { PageReply, Reply } from "../engine/site.ts";
import { findAll, parseHtml } from "../interfaces/text/dom.ts";
import { parsePage } from "../interfaces/text/parse.ts";
import { showPart, showPieces } from "../interfaces/text/view.ts";
import { OVER } from "../interfaces/web.ts";
import type { Recorder } from "../records/recorder.ts";
import { present } from "./content.ts";

const MAX_PAGE_LENGTH = 100_000;

/** Notes what a real browser was sent, which no tool's result holds. It never costs a grade. */
export class Onlooker {
  /** The pictures that pages have named, by address. Map tiles and ornaments have no name. */
  private readonly titles = new Map<string, string>();
  /** A fetch is no step, so without this an agent could grow its record with no limit. */
  private readonly noted = new Set<string>();
  private latest: { readonly url: URL; readonly reply: PageReply } | undefined;
  private readonly stopping = new AbortController();
  private saving: Promise<void> = Promise.resolve();

  /** Gives up the pictures that are still to be drawn. */
  stop(): void {
    this.stopping.abort(OVER);
  }

  notePage(url: URL, reply: PageReply): void {
    this.latest = { url, reply };
  }

  /** The page sent since this was last asked, as the text browser would read it. */
  takePage(isWanted = true): string | undefined {
    const { latest } = this;
    this.latest = undefined;
    if (!latest || !isWanted) return undefined;
    try {
      const { url, reply } = latest;
      const tree = reply.tree ?? parseHtml(reply.html);
      for (const { attributes } of findAll(tree, ({ tag }) => tag === "img")) {
        const { src, alt } = attributes;
        if (src && alt) this.titles.set(new URL(src, url.origin).href, alt);
      }
      const page = parsePage({ ...reply, tree }, url.href);
      const words = showPieces(page, page.pieces).slice(0, MAX_PAGE_LENGTH).toWellFormed();
      return showPart(page, [words], 1);
    } catch (error) {
      warn(error);
      return undefined;
    }
  }

  /** Stores a named picture, or a PDF's words, as seen at a step. */
  noteFile(url: URL, reply: Reply, step: number, recorder: Recorder): void {
    const title = reply.kind === "pdf" ? url.pathname : this.titles.get(url.href);
    const file = reply.kind === "pdf" ? reply.pdf.text : reply.kind === "picture" && reply.picture;
    const key = `${step} ${reply.kind === "pdf" ? title : url.href}`;
    if (!title || !file || this.noted.has(key)) return;
    this.noted.add(key);
    this.saving = this.saving
      .then(() => present([file], recorder, this.stopping))
      .then(({ stored: content }) =>
        recorder.append({ type: "log", log: [], seen: { step, title, content } }),
      )
      .catch(warn);
  }

  /** Resolves once all that was noted is in the record. */
  settled(): Promise<void> {
    return this.saving;
  }
}

function warn(error: unknown): void {
  if (error === OVER) return;
  process.emitWarning(`What the browser showed could not be recorded: ${messageOf(error)}`);
}
