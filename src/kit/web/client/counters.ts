import { addScrim, bringOnScreen, button, element, onDismiss } from "./dom.ts";

/** Folds number fields into one summary button that opens a panel of steppers. */
export function enhanceCounters(root: HTMLElement): void {
  const panel = root.querySelector<HTMLElement>(".counters-panel");
  if (!panel) return;
  const inputs = [...panel.querySelectorAll("input")];
  const summary = element("output");
  const setOpen = (open: boolean): void => {
    panel.hidden = !open;
    toggle.classList.toggle("active", open);
    if (open) bringOnScreen(panel);
  };
  const toggle = button({ class: "field counters-toggle" }, "", () =>
    setOpen(panel.hidden === true),
  );
  const summarise = (): void => {
    summary.textContent = inputs
      .filter(({ valueAsNumber }) => valueAsNumber > 0)
      .map(({ value, dataset }) => `${value} ${value === "1" ? dataset.one : dataset.many}`)
      .join(", ");
  };

  for (const input of inputs) addStepper(input, summarise);
  toggle.append(element("span", {}, root.dataset.label ?? ""), summary);
  panel.append(button({ class: "counters-done" }, "Done", () => setOpen(false)));
  root.prepend(toggle);
  setOpen(false);
  addScrim(panel, () => setOpen(false));
  onDismiss(root, () => setOpen(false));
}

function addStepper(input: HTMLInputElement, onChange: () => void): void {
  const refresh = (): void => {
    less.disabled = input.valueAsNumber <= Number(input.min);
    more.disabled = input.valueAsNumber >= Number(input.max);
    onChange();
  };
  const stepper = (verb: string, sign: string, by: number): HTMLButtonElement =>
    button({ class: "step", "aria-label": `${verb} ${input.ariaLabel}` }, sign, () => {
      input.stepUp(by);
      refresh();
    });
  const [less, more] = [stepper("Decrease", "−", -1), stepper("Increase", "+", 1)];
  input.before(less);
  input.after(more);
  input.addEventListener("input", refresh);
  // Going back restores a field's value after this script has run.
  window.addEventListener("pageshow", () => setTimeout(refresh));
  refresh();
}
