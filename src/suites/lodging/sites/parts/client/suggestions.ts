import { folded } from "../../../../../engine/words.ts";
import { element } from "../../../../../kit/web/client/dom.ts";
import type { Suggestion } from "../places.ts";

const MOST_SHOWN = 6;
const [GAP, LEAST_WIDTH] = [8, 320];

/** A list in the DOM: a native one is drawn where no screenshot or click reaches it. */
export function suggestPlaces(field: HTMLElement): void {
  const input = field.querySelector("input") as HTMLInputElement;
  const places: Suggestion[] = JSON.parse(field.dataset.places ?? "[]");
  const list = element("ul", { id: "suggestions", role: "listbox", "aria-label": "Suggestions" });
  let [shown, active]: [readonly Suggestion[], number] = [[], -1];

  const show = (matches: readonly Suggestion[], highlighted = -1): void => {
    [shown, active] = [matches, highlighted];
    list.hidden = shown.length === 0;
    list.replaceChildren(...shown.map(row));
    input.setAttribute("aria-activedescendant", active < 0 ? "" : `suggestion-${active}`);
    place();
  };
  const choose = ([name]: Suggestion): void => {
    input.value = name;
    show([]);
  };
  const row = (suggestion: Suggestion, index: number): HTMLElement => {
    const [name, note] = suggestion;
    const state = { id: `suggestion-${index}`, "aria-selected": String(index === active) };
    const option = element("li", { role: "option", ...state }, name, element("small", {}, note));
    option.addEventListener("click", () => choose(suggestion));
    return option;
  };
  const place = (): void => {
    if (list.hidden) return;
    const { left, bottom, width } = field.getBoundingClientRect();
    const across = Math.min(Math.max(width, LEAST_WIDTH), innerWidth - 2 * GAP);
    Object.assign(list.style, {
      top: `${bottom + GAP}px`,
      left: `${Math.min(left, innerWidth - GAP - across)}px`,
      width: `${across}px`,
      maxHeight: `${innerHeight - bottom - 2 * GAP}px`,
    });
  };

  input.setAttribute("aria-autocomplete", "list");
  input.setAttribute("aria-controls", list.id);
  input.addEventListener("input", () => show(matching(places, input.value)));
  input.addEventListener("blur", () => show([]));
  input.addEventListener("keydown", (event) => {
    const chosen = shown[active];
    if (event.key === "Escape") return show([]);
    if (event.key === "Enter" && chosen) choose(chosen);
    else if (event.key === "ArrowDown") show(shown, Math.min(active + 1, shown.length - 1));
    else if (event.key === "ArrowUp") show(shown, Math.max(active - 1, -1));
    else return;
    event.preventDefault();
  });
  // The field keeps the focus, or the list would close before the click arrives.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("scroll", place);
  document.body.append(list);
  show([]);
}

/** None once a whole name is typed, so that the list no longer covers the next field. */
function matching(places: readonly Suggestion[], typed: string): Suggestion[] {
  const wanted = folded(typed);
  if (!wanted || places.some(([name]) => folded(name) === wanted)) return [];
  return places.filter(([name]) => ` ${folded(name)}`.includes(` ${wanted}`)).slice(0, MOST_SHOWN);
}
