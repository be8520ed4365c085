import type { Locator } from "playwright-core";
import { formatLongDay, monthStart } from "../../engine/dates.ts";
import type { Screen } from "../../engine/devices.ts";
import { clamp } from "../../engine/lists.ts";
import type { ControlRole, DateField, Name, Pilot, Player } from "../../engine/script.ts";
import { parsePage } from "../text/parse.ts";
import { showPart, showPieces } from "../text/view.ts";
import type { Spot, Tab } from "./tab.ts";
import { TOUCH_SLOP } from "./touch.ts";

/** The tab in front. Its `screen` is the part that shows the page. */
export type FrontTab = Pick<Tab, "page" | "screen" | "isBlank" | "host">;

const MAX_SCROLLS = 12;
const ADDRESS_LABEL = "Browser location";

/** Reads the DOM to learn where a control is, as a model reads pixels. It acts only through tools. */
export class ScreenPilot implements Pilot {
  constructor(
    private readonly browser: { readonly tab: FrontTab },
    private readonly call: Player["call"],
  ) {}

  private get tab(): FrontTab {
    return this.browser.tab;
  }

  /** Loads one page, as `text` does, so that the world's clock moves alike under both. */
  async visit(host: string): Promise<void> {
    if (this.tab.isBlank) {
      await this.act("screenshot");
      if (this.tab.host === host) return;
    }
    await this.open(host);
  }

  async open(url: string): Promise<void> {
    await this.press(this.field(ADDRESS_LABEL));
    await this.act("type", { text: `${url}\n` });
  }

  async back(): Promise<void> {
    await this.click("button", "Browser back");
  }

  async click(role: ControlRole, name: Name): Promise<void> {
    await this.press(this.controls(role, name));
  }

  async fill(label: string, text: string): Promise<void> {
    const field = this.field(label);
    await this.press(field);
    if (await field.inputValue()) await this.act("key", { text: "ctrl+a" });
    await (text ? this.act("type", { text }) : this.act("key", { text: "BackSpace" }));
  }

  async choose(label: string, option: string): Promise<void> {
    const wheel = this.tab.page
      .locator(".wheel")
      .getByRole("listbox", { name: label, exact: true });
    if ((await wheel.count()) > 0) return this.turn(wheel.first(), option);
    const select = this.tab.page.getByRole("combobox", { name: label, exact: true }).first();
    await this.press(select);
    await this.press(select.getByRole("option", { name: option, exact: true }));
  }

  async pickDates(from: DateField, to: DateField): Promise<void> {
    await this.press(this.field(from.label));
    const calendar = this.tab.page.locator(".calendar:visible");
    for (const { day } of [from, to]) {
      for (;;) {
        const month = (await calendar.getAttribute("data-month")) ?? "";
        if (day >= month && day < monthStart(month, 2)) break;
        await this.click("button", day < month ? "Previous month" : "Next month");
      }
      await this.click("button", formatLongDay(day));
    }
  }

  async setCounts(counts: Readonly<Record<string, number>>): Promise<void> {
    await this.press(this.tab.page.locator(".counters-toggle"));
    for (const [label, count] of Object.entries(counts)) {
      const change = count - Number(await this.field(label).inputValue());
      for (let step = 0; step < Math.abs(change); step++) {
        await this.click("button", `${change > 0 ? "Increase" : "Decrease"} ${label}`);
      }
    }
    await this.click("button", "Done");
  }

  async look(picture: Name): Promise<void> {
    const [page, named] = [this.tab.page, { name: picture, exact: true }];
    await this.bringIntoView(
      page.getByRole("img", named).or(page.getByRole("region", named)).first(),
    );
  }

  async names(role: ControlRole): Promise<string[]> {
    return this.controls(role).evaluateAll((controls) =>
      controls.map((control) => {
        const source = (control as HTMLInputElement).labels?.[0] ?? (control as HTMLElement);
        return (control.ariaLabel ?? source.textContent ?? "").replace(/\s+/g, " ").trim();
      }),
    );
  }

  async read(): Promise<string> {
    const { page } = this.tab;
    const parsed = parsePage({ kind: "page", status: 200, html: await page.content() }, page.url());
    return showPart(parsed, [showPieces(parsed, parsed.pieces)], 1);
  }

  async expect(...texts: readonly string[]): Promise<void> {
    const { page } = this.tab;
    const shown = `${page.url()} ${await page.locator("body").innerText()}`.replace(/\s+/g, " ");
    // A style sheet may set words in capitals.
    const missing = texts.find((text) => !shown.toLowerCase().includes(text.toLowerCase()));
    if (missing !== undefined)
      throw new Error(`Could not find the text "${missing}" on ${this.tab.page.url()}`);
  }

  private controls(role: ControlRole, name?: Name): Locator {
    const { page } = this.tab;
    const byRole = page.getByRole(role, { name, exact: true });
    return role === "button"
      ? byRole.or(page.locator("summary:visible", { hasText: name }))
      : byRole;
  }

  private field(label: string): Locator {
    const [page, named] = [this.tab.page, { name: label, exact: true }];
    const roles = ["textbox", "spinbutton", "searchbox"] as const;
    return roles
      .map((role) => page.getByRole(role, named))
      .reduce((a, b) => a.or(b))
      .first();
  }

  /** Swipes a wheel, or rolls it under a mouse, until the option rests on its middle line. */
  private async turn(wheel: Locator, option: string): Promise<void> {
    const row = wheel.getByRole("option", { name: option, exact: true });
    const [x, y] = await this.bringIntoView(wheel);
    for (let turns = 0; turns <= MAX_SCROLLS; turns++) {
      const box = (await row.count()) > 0 && (await row.boundingBox());
      if (!box) break;
      if ((await row.getAttribute("aria-selected")) === "true") return;
      const below = Math.round(box.y + box.height / 2 - y);
      if (this.tab.screen.device) {
        const end = clamp(y - below - Math.sign(below) * TOUCH_SLOP, 0, this.tab.screen.height);
        await this.act("left_click_drag", { start_coordinate: [x, y], coordinate: [x, end] });
      } else {
        await this.act("scroll", {
          coordinate: [x, y],
          scroll_direction: below < 0 ? "up" : "down",
          scroll_amount: Math.abs(below) / 100,
        });
      }
    }
    throw new Error(`Could not turn ${wheel} to "${option}" on ${this.tab.page.url()}`);
  }

  private async press(target: Locator): Promise<void> {
    await this.act("left_click", { coordinate: await this.bringIntoView(target.first()) });
  }

  private async bringIntoView(target: Locator): Promise<Spot> {
    if ((await target.count()) === 0)
      throw new Error(`Could not find ${target} on ${this.tab.page.url()}`);
    for (let scrolls = 0; scrolls <= MAX_SCROLLS; scrolls++) {
      const { at, isUncovered, wheelAt, wheelBy } = await target.evaluate(locate, this.tab.screen);
      if (isUncovered) return at;
      const isSideways = Math.abs(wheelBy[0]) > 0;
      const pixels = isSideways ? wheelBy[0] : wheelBy[1];
      const [back, forth] = isSideways ? ["left", "right"] : ["up", "down"];
      await this.act("scroll", {
        coordinate: wheelAt,
        scroll_direction: pixels < 0 ? back : forth,
        scroll_amount: Math.max(1, Math.round(Math.abs(pixels) / 100)),
      });
    }
    throw new Error(`No scrolling uncovers ${target} on ${this.tab.page.url()}`);
  }

  private async act(action: string, args: object = {}): Promise<void> {
    await this.call("computer", { action, ...args });
  }
}

interface Whereabouts {
  readonly at: Spot;
  readonly isUncovered: boolean;
  readonly wheelAt: Spot;
  readonly wheelBy: Spot;
}

/** Runs in the page. Finds an element's middle, and the scrolling that would centre it. */
function locate(element: Element, screen: Screen): Whereabouts {
  const box = element.getClientRects()[0] ?? element.getBoundingClientRect();
  const at: Spot = [Math.round(box.left + box.width / 2), Math.round(box.top + box.height / 2)];
  const onTop = (element.getRootNode() as Document | ShadowRoot).elementFromPoint(...at);
  if (element instanceof HTMLOptionElement) {
    // A select's list scrolls in a pane that is no element, so it is found by the options on show.
    const onShow = [...(element.closest("select")?.options ?? [])].flatMap((option) => {
      const { top, height } = option.getBoundingClientRect();
      return document.elementFromPoint(at[0], top + height / 2) === option
        ? [top + height / 2]
        : [];
    });
    const y = Math.round(onShow[onShow.length >> 1] ?? at[1]);
    return { at, isUncovered: onTop === element, wheelAt: [at[0], y], wheelBy: [0, at[1] - y] };
  }
  const isUncovered =
    element.contains(onTop) || Boolean(onTop?.closest("label")?.contains(element));
  for (
    let pane = element.parentElement;
    pane && pane !== document.body;
    pane = pane.parentElement
  ) {
    const { left, right, top, bottom } = pane.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    if (!/auto|scroll/.test(getComputedStyle(pane).overflow) || y < 0 || y > screen.height)
      continue;
    if (at[0] < left || at[0] > right)
      return { at, isUncovered, wheelAt: [x, y], wheelBy: [at[0] - x, 0] };
    if (at[1] < top || at[1] > bottom)
      return { at, isUncovered, wheelAt: [x, y], wheelBy: [0, at[1] - y] };
  }
  const middle = screen.height / 2;
  // Over a map, the wheel would zoom.
  const x = document.elementFromPoint(8, middle)?.closest(".map") ? screen.width - 24 : 8;
  return { at, isUncovered, wheelAt: [x, middle], wheelBy: [0, at[1] - middle] };
}
