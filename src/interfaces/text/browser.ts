import { Refusal } from "../../engine/errors.ts";
import type { Chain } from "../../engine/lists.ts";
import type { Pdf, Picture, Reply } from "../../engine/site.ts";
import type { ToolOutput } from "../../engine/tool.ts";
import { withArticle } from "../../engine/words.ts";
import { CSRF_FIELD } from "../../kit/web/html.ts";
import { siteList } from "../surface.ts";
import type { Web } from "../web.ts";
import {
  controlAt,
  defaultButton,
  type Entries,
  entriesOf,
  formData,
  withEdits,
  withEntries,
  withEntry,
  withTick,
} from "./forms.ts";
import { type Button, type Control, type Form, isInput, type Page, withControls } from "./page.ts";
import { parsePage } from "./parse.ts";
import type { Tabs } from "./tabs.ts";
import {
  PART_LENGTH,
  partsOf,
  piecesOnShow,
  showControl,
  showPart,
  showPieces,
  showRepeat,
} from "./view.ts";

const MAX_REDIRECTS = 10;

/** Where the browser is. It is replaced, never edited, so a fork can share it. */
interface Place {
  readonly loaded: Page;
  readonly page: Page;
  readonly part: number;
  readonly history: Chain<{ readonly url: string; readonly entries: Entries }>;
  /** Its number among the tabs of the compact view. */
  readonly number?: number;
}

/** A browser with no scripts and no styles, which shows pages as text. */
export class TextBrowser {
  constructor(
    private readonly web: Web,
    /** Given for the compact view. */
    private tabs?: Tabs,
    private place?: Place,
  ) {}

  fork(web: Web): TextBrowser {
    return new TextBrowser(web, this.tabs, this.place);
  }

  get address(): string | undefined {
    return this.place?.page.url;
  }

  open(address: string): Promise<ToolOutput> {
    const typed = address.trim();
    if (this.tabs && typed.endsWith("?…"))
      throw new Refusal("That address is cut short. Call back with its tab to return to the page.");
    const hasHost = /^[\w-]+(\.[\w-]+)+(:\d+)?([/?#]|$)/.test(typed);
    const full = hasHost ? `https://${typed}` : typed;
    return this.go(webAddress(full, this.place?.page.url ?? this.web.startUrl));
  }

  async read(part?: number, hidesQuery = false): Promise<string> {
    const place = await this.current();
    const parts = partsOf(place.page);
    if (part !== undefined && (part < 1 || part > parts.length)) {
      const end = part < 1 ? "top" : "end";
      throw new Refusal(`That is past the ${end} of the page, whose last part is ${parts.length}.`);
    }
    this.place = { ...place, part: Math.min(part ?? place.part, parts.length) };
    const tab = place.number === undefined ? undefined : { number: place.number, hidesQuery };
    return showPart(place.page, parts, this.place.part, tab);
  }

  async scroll(parts: number): Promise<string> {
    return this.read((await this.current()).part + parts, true);
  }

  async back(tab?: number): Promise<ToolOutput> {
    const { history } = await this.current();
    if (this.tabs && tab !== undefined) return this.go(new URL(this.tabs.page(tab).url));
    if (!history) throw new Refusal("There is no earlier page.");
    const loaded = await this.load(new URL(history.last.url));
    if (!("pieces" in loaded)) throw new Refusal("The earlier page is no longer there.");
    const page = withEntries(loaded, history.last.entries);
    return this.arrive({ loaded, page, part: 1, history: history.before });
  }

  async click(ref: number, tab?: number): Promise<ToolOutput> {
    const { page, loaded, number } = await this.current();
    if (this.tabs && tab !== undefined && tab !== number)
      return this.follow(this.tabs.page(tab), ref);
    const control = controlAt(page, ref);
    switch (control.kind) {
      case "link":
        return this.go(withEdits(addressOn(page, control.target), page, loaded, control.form));
      case "image":
        return this.go(addressOn(page, control.target));
      case "button":
        return this.send(page, control.form, control);
      case "toggle":
        return this.toggle(page, control, ref);
      case "checkbox":
      case "radio":
        return this.edit(
          withTick(page, control, control.kind === "radio" || !control.checked),
          ref,
        );
      default:
        throw new Refusal(`Ref ${ref} is ${withArticle(control.kind)}. Use type to set it.`);
    }
  }

  async type(ref: number, text: string): Promise<string> {
    return this.edit(withEntry((await this.current()).page, ref, text), ref);
  }

  async submit(ref: number, entries: readonly (readonly [number, string])[]): Promise<ToolOutput> {
    let { page } = await this.current();
    const control = controlAt(page, ref);
    const form = control.kind === "button" || isInput(control) ? control.form : undefined;
    if (!form) throw new Refusal(`Ref ${ref} is not part of a form.`);
    for (const [fieldRef, entry] of entries) {
      const field = controlAt(page, fieldRef);
      if (isInput(field) && field.form !== form)
        throw new Refusal(`Ref ${fieldRef} is in another form.`);
      page = withEntry(page, fieldRef, entry);
    }
    const pressed = control.kind === "button" ? control : defaultButton(page, form);
    if (pressed?.disabled) throw new Refusal("This form’s button is disabled.");
    this.edit(page, ref);
    return this.send(page, form, pressed);
  }

  async picture(ref: number): Promise<Picture> {
    const { page } = await this.current();
    const control = controlAt(page, ref);
    if (control.kind !== "image") throw new Refusal(`Ref ${ref} is not an image.`);
    const { reply } = await this.fetch(addressOn(page, control.target));
    if (reply.kind !== "picture") throw new Refusal(`The picture at ref ${ref} would not load.`);
    return reply.picture;
  }

  /** The start page loads on first use, so that an attempt with no calls has an empty log. */
  private async current(): Promise<Place> {
    if (!this.place) await this.go(new URL(this.web.startUrl));
    return this.place as Place;
  }

  /** An earlier page may be out of date, so its forms cannot be used. */
  private follow(earlier: Page, ref: number): Promise<ToolOutput> {
    const control = controlAt(earlier, ref);
    if (control.kind !== "link" && control.kind !== "image")
      throw new Refusal("Only links work in an earlier tab. Go back to it for the rest.");
    return this.go(addressOn(earlier, control.target));
  }

  private edit(page: Page, ref: number): string {
    this.place = { ...(this.place as Place), page };
    return showControl(page.controls[ref - 1] as Control, ref);
  }

  private toggle(before: Page, { fold, open }: Control & { kind: "toggle" }, ref: number): string {
    const page = withControls(before, (control) =>
      control.kind === "toggle" && control.fold === fold ? { ...control, open: !open } : control,
    );
    const revealed = showPieces(
      page,
      piecesOnShow(page).filter((piece) => typeof piece === "object" && piece.id === fold),
    );
    const more = revealed.length > PART_LENGTH ? "\nIt goes on. Call read for the rest." : "";
    return `${this.edit(page, ref)}${revealed.slice(0, PART_LENGTH)}${more}`;
  }

  private send(page: Page, form: Form, pressed: Button | undefined): Promise<ToolOutput> {
    const data = formData(page, form, pressed);
    const url = addressOn(page, form.action || page.url);
    if (form.method === "GET") {
      url.search = data.toString();
      return this.go(withEdits(url, page, (this.place as Place).loaded, form));
    }
    // After a fork, the page on show still holds the parent's token.
    if (data.has(CSRF_FIELD)) data.set(CSRF_FIELD, this.web.csrfToken);
    return this.go(url, data);
  }

  private async go(url: URL, form?: URLSearchParams): Promise<ToolOutput> {
    const loaded = await this.load(url, form);
    if ("text" in loaded) return loaded.text;
    if (!("pieces" in loaded)) return [loaded];
    const { place } = this;
    const history =
      place && place.page.url !== loaded.url
        ? {
            last: { url: place.page.url, entries: entriesOf(place.page, place.loaded, loaded) },
            before: place.history,
          }
        : place?.history;
    return this.arrive({ loaded, page: loaded, part: 1, history });
  }

  private async arrive(place: Place): Promise<string> {
    const shown = this.tabs?.with(place.page);
    this.tabs = shown?.tabs;
    this.place = { ...place, number: shown?.number };
    return shown && !shown.isNew ? showRepeat(place.page, shown.number) : this.read(1, true);
  }

  private async load(address: URL, form?: URLSearchParams): Promise<Page | Picture | Pdf> {
    const { url, reply } = await this.fetch(address, form);
    if (reply.kind === "picture") return reply.picture;
    if (reply.kind === "pdf") return reply.pdf;
    return parsePage(reply, `https://${url.host}${url.pathname}${url.search}`);
  }

  private async fetch(
    url: URL,
    form?: URLSearchParams,
    redirects = 0,
  ): Promise<{ url: URL; reply: Exclude<Reply, { kind: "redirect" }> }> {
    const { web } = this;
    if (!/^https?:$/.test(url.protocol) || !web.hasHost(url.host)) {
      throw new Refusal(`This browser reaches only ${siteList(web)}.`);
    }
    if (redirects > MAX_REDIRECTS) throw new Refusal("That address redirects in a circle.");
    const reply = await web.fetch({ method: form ? "POST" : "GET", url, form, cookie: web.cookie });
    if (reply.kind !== "redirect") return { url, reply };
    return this.fetch(webAddress(reply.to, `${url.origin}/`), undefined, redirects + 1);
  }
}

/** Addresses in a page are relative to its site's root. */
function addressOn(page: Page, target: string): URL {
  return webAddress(target, new URL("/", page.url).href);
}

/** A site may put the agent's own text in a link or a redirect, so any of them can be broken. */
function webAddress(target: string, base: string): URL {
  if (!URL.canParse(target, base)) throw new Refusal("That is not a web address.");
  return new URL(target, base);
}
