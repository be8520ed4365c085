import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "playwright-core";

const PATIENCE_MS = 15_000;
/** A picture counts as shown once it is asked for, and a busy machine can take long to draw it. */
const PATIENCE_FOR_PICTURES_MS = 180_000;

type Paint = "done" | "busy" | "awaiting pictures";

/** Knows when a page has finished reacting to input, with no fixed sleeps. */
export class Settler {
  private isLoading = false;
  private navigations = 0;

  private constructor(private readonly page: Page) {}

  static async watch(page: Page, session: CDPSession): Promise<Settler> {
    const settler = new Settler(page);
    const started = (): void => {
      settler.isLoading = true;
      settler.navigations++;
    };
    const stopped = (): void => {
      settler.isLoading = false;
    };
    session.on("Page.frameRequestedNavigation", ({ disposition }) => {
      if (disposition === "currentTab") started();
    });
    session.on("Page.frameStartedLoading", started);
    session.on("Page.frameStoppedLoading", stopped);
    session.on("Page.navigatedWithinDocument", stopped);
    await session.send("Page.enable");
    return settler;
  }

  async settle(): Promise<void> {
    const start = performance.now();
    for (;;) {
      const before = this.navigations;
      const isOverdue = performance.now() - start > PATIENCE_MS;
      // A page is still loading while its pictures are, so an overdue one is asked all the same.
      const paint = this.isLoading && !isOverdue ? "busy" : await this.paint();
      if (paint === "done" && !this.isLoading && before === this.navigations) return;
      if (isOverdue && paint !== "awaiting pictures") break;
      if (performance.now() - start > PATIENCE_FOR_PICTURES_MS) break;
      await sleep(4);
    }
    this.isLoading = false;
  }

  private async paint(): Promise<Paint> {
    try {
      return await this.page.evaluate(waitForPaint);
    } catch (error) {
      if (/context was destroyed|navigat/i.test(String(error))) return "busy";
      throw error;
    }
  }
}

/** Runs in the page. Done after two frames, if every picture on show has loaded and nothing is busy. */
async function waitForPaint(): Promise<Paint> {
  const watch = new AbortController();
  // A scroll may land late, and a carousel glides to its stop after the finger has lifted.
  addEventListener("scroll", () => watch.abort(), { capture: true, signal: watch.signal });
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  if (watch.signal.aborted) return "busy";
  watch.abort();
  // A map starts to load when it hears that it is in view, which is just after the frame.
  await new Promise<void>((resolve) => {
    const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
    observer.observe(document.documentElement);
  });
  await document.fonts.ready;
  const loading = [...document.images].filter((image) => {
    const { top, bottom, left, right } = image.getBoundingClientRect();
    const isInView = bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
    // One in a closed section has a place, but is not fetched until the section opens.
    return !image.complete && isInView && image.checkVisibility();
  });
  // Returning now and then lets the caller's deadline hold, even if a picture never comes.
  await Promise.race([
    Promise.allSettled(loading.map((image) => image.decode())),
    new Promise((resolve) => setTimeout(resolve, 500)),
  ]);
  if (loading.length > 0) return "awaiting pictures";
  return document.querySelector("[aria-busy=true]") ? "busy" : "done";
}
