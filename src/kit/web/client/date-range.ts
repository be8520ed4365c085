import {
  addDays,
  type Day,
  dayOfMonth,
  daysBetween,
  formatLongDay,
  formatMonth,
  monthStart,
  readDay,
  weekday,
} from "../../../engine/dates.ts";
import { clamp } from "../../../engine/lists.ts";
import { addScrim, bringOnScreen, button, element, onDismiss } from "./dom.ts";

/** A two-month calendar in the DOM: a native date popup cannot be clicked by coordinates. */
export function enhanceDateRange(root: HTMLElement): void {
  const [from, to] = root.querySelectorAll("input");
  if (from && to) new Calendar(root, from, to).listen();
}

const daysByKey: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -7,
  ArrowDown: 7,
  PageUp: -28,
  PageDown: 28,
};

class Calendar {
  private readonly panel = element("div", {
    class: "calendar",
    role: "dialog",
    "aria-label": "Calendar",
    hidden: "",
  });
  private readonly earliest: Day;
  private readonly latest: Day;
  private readonly mostNights: number;
  private editing: HTMLInputElement;
  private month: Day;
  /** The one day that Tab stops at. */
  private cursor: Day;

  constructor(
    private readonly root: HTMLElement,
    private readonly from: HTMLInputElement,
    private readonly to: HTMLInputElement,
  ) {
    this.earliest = root.dataset.earliest ?? "";
    this.latest = root.dataset.latest ?? "";
    this.mostNights = Number(root.dataset.mostNights);
    this.editing = from;
    this.cursor = this.earliest;
    this.month = monthStart(this.earliest);
  }

  listen(): void {
    this.root.append(this.panel);
    for (const input of [this.from, this.to]) {
      input.placeholder = "Add date";
      input.addEventListener("click", () => this.open(input));
      input.addEventListener("input", () => this.open(input));
      // On focus it would open under a mouse that is still held down.
      input.addEventListener("keyup", ({ key }) => key === "Tab" && this.open(input));
      input.addEventListener("keydown", (event) => {
        if (event.key !== "ArrowDown") return;
        event.preventDefault();
        this.open(input);
        this.moveTo(this.cursor);
      });
    }
    this.panel.addEventListener("keydown", (event) => {
      const days = daysByKey[event.key];
      if (!days) return;
      event.preventDefault();
      this.moveTo(addDays(this.cursor, days));
    });
    this.panel.addEventListener("keydown", ({ key }) => key === "Escape" && this.editing.focus());
    addScrim(this.panel, () => this.close());
    onDismiss(this.root, () => this.close());
  }

  /** The first day, if a range may start there. */
  private get start(): Day | undefined {
    const day = readDay(this.from.value);
    return day && day >= this.earliest && day <= this.latest ? day : undefined;
  }

  /** The last day that may be picked now. */
  private get last(): Day {
    const { start } = this;
    return this.editing === this.to && start ? addDays(start, this.mostNights) : this.latest;
  }

  private allowedNear(day: Day): Day {
    return addDays(
      this.earliest,
      clamp(daysBetween(this.earliest, day), 0, daysBetween(this.earliest, this.last)),
    );
  }

  private open(input: HTMLInputElement): void {
    this.editing = input;
    this.cursor = this.start ?? this.earliest;
    this.month = monthStart(this.cursor);
    this.panel.hidden = false;
    this.draw();
    bringOnScreen(this.panel);
  }

  private close(): void {
    this.panel.hidden = true;
    this.markField(undefined);
  }

  private moveTo(day: Day): void {
    this.cursor = this.allowedNear(day);
    if (this.cursor < this.month) this.month = monthStart(this.cursor);
    if (this.cursor >= monthStart(this.month, 2)) this.month = monthStart(this.cursor, -1);
    this.draw();
    this.panel.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }

  private pick(day: Day): void {
    const { start } = this;
    if (this.editing === this.to && start && day > start) {
      this.to.value = day;
      // After a tap, the focus would raise a phone's keyboard.
      if (this.panel.querySelector(":focus-visible")) this.to.focus();
      this.close();
      return;
    }
    this.from.value = day;
    this.editing = this.to;
    const end = readDay(this.to.value) ?? "";
    if (end <= day || end > this.last) this.to.value = "";
    this.moveTo(day);
  }

  private markField(active: HTMLInputElement | undefined): void {
    for (const input of [this.from, this.to]) {
      input.parentElement?.classList.toggle("active", input === active);
    }
  }

  private draw(): void {
    const turn = (label: string, side: string, months: number): HTMLButtonElement =>
      button({ class: `calendar-turn ${side}`, "aria-label": label, tabindex: "-1" }, "", () => {
        this.month = monthStart(this.month, months);
        this.cursor = this.allowedNear(this.month);
        this.draw();
      });
    const [previous, next] = [
      turn("Previous month", "previous", -1),
      turn("Next month", "next", 1),
    ];
    previous.disabled = this.month <= this.earliest;
    next.disabled = monthStart(this.month, 2) > this.last;
    const grids = [this.month, monthStart(this.month, 1)].map((month) => this.grid(month));
    this.panel.dataset.month = this.month;
    this.panel.replaceChildren(previous, ...grids, next);
    this.markField(this.editing);
  }

  private grid(month: Day): HTMLElement {
    const [start, end, last] = [this.start, readDay(this.to.value), this.last];
    const names = ["Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"];
    const days = element("div", { class: "days" }, ...names.map((name) => element("i", {}, name)));
    for (let day = month; day < monthStart(month, 1); day = addDays(day, 1)) {
      const picked = day;
      const cell = button({ "aria-label": formatLongDay(day) }, String(dayOfMonth(day)), () =>
        this.pick(picked),
      );
      cell.disabled = day < this.earliest || day > last;
      cell.tabIndex = day === this.cursor ? 0 : -1;
      cell.classList.toggle("chosen", day === start || day === end);
      cell.classList.toggle("between", Boolean(start && end && day > start && day < end));
      if (day === month) cell.style.gridColumnStart = String(weekday(day) + 1);
      days.append(cell);
    }
    return element("div", { class: "month" }, element("b", {}, formatMonth(month)), days);
  }
}
