// Keeps what a visitor has changed in a search and not yet sent: along links, and after Back.
import { CARRY_ATTRIBUTE, type CarriedField, carryEdits } from "../../../../../kit/web/carry.ts";

const forms = [...document.querySelectorAll<HTMLFormElement>(`form[${CARRY_ATTRIBUTE}]`)];
const inputs = forms.flatMap((form) => [
  ...form.querySelectorAll<HTMLInputElement>("input:not([type=hidden]), select"),
]);
const isBox = ({ type }: HTMLInputElement): boolean => type === "checkbox" || type === "radio";
const entryOf = (input: HTMLInputElement): string =>
  isBox(input) && !input.checked ? "" : input.value;

/** What the server sent, whatever the browser or a frame round the page has put back since. */
function sentIn(input: HTMLInputElement | HTMLSelectElement): string {
  if (input instanceof HTMLSelectElement)
    return (input.querySelector<HTMLOptionElement>("[selected]") ?? input.options[0])?.value ?? "";
  return isBox(input) && !input.defaultChecked ? "" : input.defaultValue;
}

function fieldsOf(form: HTMLFormElement): CarriedField[] {
  return inputs
    .filter((input) => input.form === form)
    .map((input) => ({
      name: input.name,
      value: entryOf(input),
      isEdited: entryOf(input) !== sentIn(input),
    }));
}

/** A form sends its own fields, and a link inside it, such as "Clear", overrules them. */
function leave(by: Element, path: string, query: Parameters<typeof carryEdits>[0]): void {
  for (const form of forms.filter((each) => !each.contains(by)))
    carryEdits(query, form.getAttribute(CARRY_ATTRIBUTE) ?? "", fieldsOf(form));
  // Back from the same page, asked another way, undoes the edits.
  if (path === location.pathname) return;
  const entries = inputs.map(({ value, checked }) => ({ value, checked }));
  sessionStorage.setItem(location.href, JSON.stringify(entries));
}

function follow({ target }: Event): void {
  const link = (target as Element).closest<HTMLAnchorElement>("a[href]");
  if (!link) return;
  const [given, url] = [link.getAttribute("href") ?? "", new URL(link.href)];
  leave(link, url.pathname, url.searchParams);
  link.href = url.href;
  setTimeout(() => link.setAttribute("href", given));
}

function restore(): void {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const kept = sessionStorage.getItem(location.href);
  sessionStorage.removeItem(location.href);
  if (!kept || arrival?.type !== "back_forward") return;
  const entries: Pick<HTMLInputElement, "value" | "checked">[] = JSON.parse(kept);
  for (const [index, input] of inputs.entries()) Object.assign(input, entries[index]);
}

if (forms.length > 0) {
  restore();
  for (const type of ["click", "auxclick"]) document.addEventListener(type, follow, true);
  for (const form of document.querySelectorAll<HTMLFormElement>("form:not([method=post])"))
    form.addEventListener("formdata", ({ formData }) =>
      leave(form, new URL(form.action).pathname, formData),
    );
}
