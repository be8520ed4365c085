import { Refusal } from "../../engine/errors.ts";
import { groupBy } from "../../engine/lists.ts";
import { folded } from "../../engine/words.ts";
import { carryEdits } from "../../kit/web/carry.ts";
import {
  type Button,
  type Control,
  type Form,
  type Input,
  isInput,
  type Page,
  withControls,
} from "./page.ts";
import { piecesOnShow } from "./view.ts";

export function controlAt(page: Page, ref: number): Control {
  const control = page.controls[ref - 1];
  if (!control || !piecesOnShow(page).includes(ref)) {
    throw new Refusal(
      `Nothing on this page has ref ${ref}. Call read to see the page as it is now.`,
    );
  }
  if ("disabled" in control && control.disabled) throw new Refusal(`Ref ${ref} is disabled.`);
  return control;
}

/** The page after typing into a field, choosing an option, or setting a box. */
export function withEntry(page: Page, ref: number, entry: string): Page {
  const input = controlAt(page, ref);
  if (!isInput(input)) throw new Refusal(`Ref ${ref} takes no text. Use click or view_image.`);
  if (input.kind === "checkbox" || input.kind === "radio")
    return withTick(page, input, readTick(entry));
  const value = input.kind === "select" ? optionNamed(input, entry) : typedInto(input, entry);
  return withControls(page, (control) => (control === input ? { ...input, value } : control));
}

export function withTick(page: Page, box: Input, checked: boolean): Page {
  if (box.kind === "radio" && !checked)
    throw new Refusal("To clear a radio button, choose another.");
  return withControls(page, (control) => {
    if (control === box) return { ...box, checked };
    const isRival =
      control.kind === "radio" && control.name === box.name && control.form === box.form;
    return isRival ? { ...control, checked: false } : control;
  });
}

function readTick(entry: string): boolean {
  if (/^(on|true|yes|checked|1)$/i.test(entry.trim())) return true;
  if (/^(off|false|no|unchecked|0)$/i.test(entry.trim())) return false;
  throw new Refusal('A checkbox or radio button takes "on" or "off".');
}

function typedInto({ multiline }: Input, entry: string): string {
  return multiline ? entry : entry.replace(/\s*[\r\n]+\s*/g, " ");
}

function optionNamed({ options, label }: Input, entry: string): string {
  const wanted = folded(entry);
  const exact = options.find((option) => folded(option.label) === wanted);
  const partial = options.filter((option) => folded(option.label).includes(wanted));
  const option = exact ?? (partial.length === 1 ? partial[0] : undefined);
  if (option) return option.value;
  throw new Refusal(`Give ${label} one of these: ${options.map(({ label }) => label).join(" | ")}`);
}

/** The button that pressing Enter in a form would use. */
export function defaultButton({ controls }: Page, form: Form): Button | undefined {
  return controls.find(
    (control): control is Button => control.kind === "button" && control.form === form,
  );
}

/** What a browser would send. */
export function formData(
  { controls }: Page,
  form: Form,
  pressed: Button | undefined,
): URLSearchParams {
  const data = new URLSearchParams();
  for (const control of controls) {
    if (!isInput(control) || control.form !== form || control.disabled || !control.name) continue;
    const isBox = control.kind === "checkbox" || control.kind === "radio";
    if (!isBox || control.checked) data.append(control.name, control.value);
  }
  if (pressed?.name) data.append(pressed.name, pressed.value);
  return data;
}

/** An address with the edits that the page's other forms hold for it. */
export function withEdits(address: URL, edited: Page, loaded: Page, own: Form | undefined): URL {
  const url = new URL(address);
  const inputs = edited.controls.flatMap((input, index) =>
    isInput(input) && input.form?.carry && input.form !== own
      ? { input, isEdited: sentBy(input) !== sentBy(loaded.controls[index] as Input) }
      : [],
  );
  for (const [form, members] of groupBy(inputs, ({ input }) => input.form)) {
    const fields = members.map(({ input, isEdited }) => ({
      name: input.name,
      value: sentBy(input),
      isEdited,
    }));
    carryEdits(url.searchParams, form?.carry ?? "", fields);
  }
  return url;
}

function sentBy({ kind, checked, value }: Input): string {
  return (kind === "checkbox" || kind === "radio") && !checked ? "" : value;
}

/** What a visitor has entered or expanded, by the control's identity, to put back later. */
export type Entries = ReadonlyMap<string, Entry>;
type Entry =
  { readonly value: string } | { readonly checked: boolean } | { readonly open: boolean };

function identity(control: Control): string {
  return `${control.kind} ${control.label} ${isInput(control) ? `${control.name} ${control.form?.action}` : ""}`;
}

/** Back from the same page, asked another way, undoes the edits that were carried there. */
export function entriesOf(edited: Page, loaded: Page, next: Page): Entries {
  const isAskedAgain = edited.url.split("?")[0] === next.url.split("?")[0];
  const changed = edited.controls.filter(
    (control, index) =>
      control !== loaded.controls[index] &&
      !(isAskedAgain && isInput(control) && control.form?.carry),
  );
  return new Map(
    changed.map((control): [string, Entry] => {
      if (control.kind === "toggle") return [identity(control), { open: control.open }];
      const { kind, value, checked } = control as Input;
      return [identity(control), kind === "field" || kind === "select" ? { value } : { checked }];
    }),
  );
}

export function withEntries(page: Page, entries: Entries): Page {
  if (entries.size === 0) return page;
  return withControls(page, (control) => {
    const entry = entries.get(identity(control));
    return entry ? { ...control, ...entry } : control;
  });
}
