import { Refusal } from "../../engine/errors.ts";
import type { Page } from "./page.ts";
import { showPieces } from "./view.ts";

/** The pages that the compact view has shown, numbered from 1. It is never edited, so a fork can share it. */
export class Tabs {
  constructor(private readonly shown: readonly { page: Page; text: string }[] = []) {}

  /** A page keeps its number for as long as its address and its words stay the same. */
  with(page: Page): { tabs: Tabs; number: number; isNew: boolean } {
    const text = showPieces(page, page.pieces);
    const at = this.shown.findIndex((it) => it.page.url === page.url && it.text === text);
    if (at >= 0) return { tabs: this, number: at + 1, isNew: false };
    const tabs = new Tabs([...this.shown, { page, text }]);
    return { tabs, number: tabs.shown.length, isNew: true };
  }

  page(number: number): Page {
    const page = this.shown[number - 1]?.page;
    if (!page) throw new Refusal(`There is no tab ${number}. The last is ${this.shown.length}.`);
    return page;
  }
}
