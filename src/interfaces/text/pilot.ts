import type { ControlRole, DateField, Name, Pilot, Player } from "../../engine/script.ts";

const controlPattern = /\[(\d+) (\w+)[a-z ]*: ([^\]]*?)(?: = "|\])/g;
const tabPattern = /^Page: .*\nURL: .*\nTab (\d+)(, unchanged)?/;

function addressOf(view: string): string | undefined {
  return view.match(/^URL: (.*)/m)?.[1];
}

interface Sighting {
  readonly ref: number;
  readonly kind: string;
  readonly name: string;
}

/** Knows only what the tools have returned, exactly as a model would. */
export class TextPilot implements Pilot {
  private view = "";
  /** The compact view's pages, as each was first shown. */
  private readonly tabs = new Map<number, string>();

  constructor(private readonly call: Player["call"]) {}

  async visit(host: string): Promise<void> {
    await this.open(`https://${host}/`);
  }

  async open(url: string): Promise<void> {
    const tab = this.tabAt(url);
    await this.see(await (tab ? this.call("back", { tab }) : this.call("open", { url })));
  }

  async back(): Promise<void> {
    await this.see(await this.call("back"));
  }

  async click(role: ControlRole, name: Name): Promise<void> {
    await this.see(await this.call("click", { ref: this.refOf(role, name) }));
  }

  async followFrom(url: string, link: Name): Promise<boolean> {
    const tab = this.tabAt(url);
    if (!tab || addressOf(this.view) === url) return false;
    const view = this.tabs.get(tab);
    await this.see(await this.call("click", { ref: this.refOf("link", link, view), tab }));
    return true;
  }

  async fill(label: string, text: string): Promise<void> {
    await this.call("type", { ref: this.refOf("field", label), text });
  }

  async choose(label: string, option: string): Promise<void> {
    await this.call("type", { ref: this.refOf("select", label), text: option });
  }

  async pickDates(from: DateField, to: DateField): Promise<void> {
    for (const { label, day } of [from, to]) await this.fill(label, day);
  }

  async setCounts(counts: Readonly<Record<string, number>>): Promise<void> {
    for (const [label, count] of Object.entries(counts)) {
      if (!this.view.includes(`field: ${label} = "${count}"`))
        await this.fill(label, String(count));
    }
  }

  async look(picture: Name): Promise<void> {
    await this.call("view_image", { ref: this.refOf("image", picture) });
  }

  async names(role: ControlRole): Promise<string[]> {
    return this.sightings(role).map(({ name }) => name);
  }

  async read(): Promise<string> {
    return this.view;
  }

  async expect(...texts: readonly string[]): Promise<void> {
    const missing = texts.find((text) => !this.view.includes(text));
    if (missing !== undefined) throw this.lost(`the text "${missing}"`);
  }

  /** A result is a new page, or else a change to the one on show. */
  private async see(result: string): Promise<void> {
    if (!result.startsWith("Page: ")) {
      this.view += `\n${result}`;
      return;
    }
    const [, tab, isRepeat] = result.match(tabPattern) ?? [];
    if (isRepeat) {
      const known = this.tabs.get(Number(tab));
      if (known === undefined) return this.see(await this.call("read"));
      this.view = known;
      return;
    }
    // An address without its query no longer tells pages apart, so the tab's number stands in.
    this.view = tab ? result.replace(/^(URL: .*\?)…$/m, `$1tab-${tab}`) : result;
    const parts = Number(result.match(/^Part 1 of (\d+)/m)?.[1] ?? 1);
    for (let part = 2; part <= parts; part++) this.view += `\n${await this.call("scroll")}`;
    if (tab) this.tabs.set(Number(tab), this.view);
  }

  private tabAt(url: string): number | undefined {
    return [...this.tabs].findLast(([, view]) => addressOf(view) === url)?.[0];
  }

  private sightings(kind: string, view = this.view): Sighting[] {
    return [...view.matchAll(controlPattern)]
      .map(([, ref, kind = "", name = ""]) => ({ ref: Number(ref), kind, name }))
      .filter((sighting) => sighting.kind === kind);
  }

  private refOf(kind: string, wanted: Name, view = this.view): number {
    const match = this.sightings(kind, view).find(({ name }) =>
      typeof wanted === "string" ? name === wanted : wanted.test(name),
    );
    if (!match) throw this.lost(`the ${kind} "${wanted}"`);
    return match.ref;
  }

  private lost(what: string): Error {
    const alert = this.view.match(/^! (.*)/m)?.[1];
    const url = addressOf(this.view);
    return new Error(`Could not find ${what} on ${url}${alert ? `, which says: ${alert}` : ""}`);
  }
}
