import {
  addDays,
  type Day,
  dayOfMonth,
  formatLongDay,
  formatMonth,
  monthStart,
  readDay,
  weekday,
} from "../../../engine/dates.ts";
import { button, element, onDismiss } from "./dom.ts";

/** A two-month calendar in the DOM: a native date popup cannot be clicked by coordinates. */
export function enhanceDateRange(root: HTMLElement): void {
  const [from, to] = root.querySelectorAll("input");
  if (from && to) new Calendar(root, from, to).listen();
}

class Calendar {
  private readonly panel = element("div", { class: "calendar", role: "dialog", hidden: "" });
  private readonly earliest: Day;
  private editing: HTMLInputElement;
  private month: Day;

  constructor(
    private readonly root: HTMLElement,
    private readonly from: HTMLInputElement,
    private readonly to: HTMLInputElement,
  ) {
    this.earliest = root.dataset.earliest ?? "";
    this.editing = from;
    this.month = monthStart(this.earliest);
  }

  listen(): void {
    this.root.append(this.panel);
    for (const input of [this.from, this.to]) {
      input.placeholder = "Add date";
      input.addEventListener("click", () => this.open(input));
      input.addEventListener("input", () => this.open(input));
    }
    onDismiss(this.root, () => this.close());
  }

  private open(input: HTMLInputElement): void {
    this.editing = input;
    this.month = monthStart(readDay(this.from.value) ?? this.earliest);
    this.panel.hidden = false;
    this.draw();
    this.panel.scrollIntoView({ block: "nearest" });
  }

  private close(): void {
    this.panel.hidden = true;
    this.markField(undefined);
  }

  private pick(day: Day): void {
    const start = readDay(this.from.value);
    if (this.editing === this.to && start && day > start) {
      this.to.value = day;
      this.close();
      return;
    }
    this.from.value = day;
    if ((readDay(this.to.value) ?? "") <= day) this.to.value = "";
    this.editing = this.to;
    this.draw();
  }

  private markField(active: HTMLInputElement | undefined): void {
    for (const input of [this.from, this.to]) {
      input.parentElement?.classList.toggle("active", input === active);
    }
  }

  private draw(): void {
    const turn = (label: string, side: string, months: number): HTMLButtonElement =>
      button({ class: `calendar-turn ${side}`, "aria-label": label }, "", () => {
        this.month = monthStart(this.month, months);
        this.draw();
      });
    const previous = turn("Previous month", "previous", -1);
    previous.disabled = this.month <= this.earliest;
    const grids = [this.month, monthStart(this.month, 1)].map((month) => this.grid(month));
    this.panel.dataset.month = this.month;
    this.panel.replaceChildren(previous, ...grids, turn("Next month", "next", 1));
    this.markField(this.editing);
  }

  private grid(month: Day): HTMLElement {
    const [start, end] = [readDay(this.from.value), readDay(this.to.value)];
    const names = ["Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"];
    const days = element("div", { class: "days" }, ...names.map((name) => element("i", {}, name)));
    for (let day = month; day < monthStart(month, 1); day = addDays(day, 1)) {
      const picked = day;
      const cell = button({ "aria-label": formatLongDay(day) }, String(dayOfMonth(day)), () =>
        this.pick(picked),
      );
      cell.disabled = day < this.earliest;
      cell.classList.toggle("chosen", day === start || day === end);
      cell.classList.toggle("between", Boolean(start && end && day > start && day < end));
      if (day === month) cell.style.gridColumnStart = String(weekday(day) + 1);
      days.append(cell);
    }
    return element("div", { class: "month" }, element("b", {}, formatMonth(month)), days);
  }
}
