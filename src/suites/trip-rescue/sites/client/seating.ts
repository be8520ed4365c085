/** A click on the map seats the traveller who is marked, and then marks the next one. */
export function enhanceSeating(root: HTMLElement): void {
  const lists = [...root.querySelectorAll("select")];
  const seats = [...root.querySelectorAll<HTMLElement>("[data-seat]")];
  const holderOf = (seat: HTMLElement): number =>
    lists.findIndex(({ value }) => value === seat.dataset.seat);
  const draw = (): void => {
    for (const seat of seats) seat.textContent = String(holderOf(seat) + 1 || "");
    for (const [at, list] of lists.entries())
      list.closest("label")?.classList.toggle("marked", at === marked);
  };
  const mark = (at: number): void => {
    marked = at;
    draw();
  };
  const unseated = (): number => lists.findIndex(({ value }) => !value);
  let marked = Math.max(0, unseated());

  for (const [at, list] of lists.entries()) {
    list.addEventListener("focus", () => mark(at));
    list.addEventListener("input", draw);
  }
  for (const seat of seats)
    seat.addEventListener("click", () => {
      const list = lists[marked];
      if (!list || holderOf(seat) >= 0) return mark(holderOf(seat));
      list.value = seat.dataset.seat ?? "";
      list.dispatchEvent(new Event("input", { bubbles: true }));
      mark(unseated() >= 0 ? unseated() : marked);
    });
  document.addEventListener("entries-restored", draw);
  draw();
}
