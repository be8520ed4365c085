import { isDay } from "../../../../../engine/dates.ts";

/** Greys out the days that are past, or that the chosen month does not have. */
export function limitDays(root: HTMLElement): void {
  const [month, day] = root.querySelectorAll("select");
  if (!month || !day) return;
  const refresh = (): void => {
    for (const option of day.options) {
      const date = `${month.value}-${option.value.padStart(2, "0")}`;
      option.disabled = !isDay(date) || date < (root.dataset.earliest ?? "");
    }
    const left = [...day.options].filter(({ disabled }) => !disabled);
    const nearest = left.find(({ index }) => index >= day.selectedIndex) ?? left.at(-1);
    if (nearest) nearest.selected = true;
  };
  month.addEventListener("input", refresh);
  // Going back restores a field's value after this script has run.
  window.addEventListener("pageshow", () => setTimeout(refresh));
}
