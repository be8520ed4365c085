/** A page as the text browser holds it. A control's ref is its place in `controls`, plus one. */
export interface Page {
  readonly url: string;
  readonly status: number;
  readonly title: string;
  readonly pieces: readonly Piece[];
  readonly controls: readonly Control[];
}

/** Text, a control's ref, or a part of the page that shows only while a control is expanded. */
export type Piece = string | number | Fold;

export interface Fold {
  readonly id: string;
  readonly pieces: readonly Piece[];
}

export interface Form {
  readonly method: "GET" | "POST";
  readonly action: string;
  /** The parameter that marks the links which take its edits along. */
  readonly carry?: string;
}

export interface Input {
  readonly kind: "field" | "hidden" | "checkbox" | "radio" | "select";
  readonly label: string;
  readonly name: string;
  /** A field's text, the chosen option's value, or what a ticked box sends. */
  readonly value: string;
  readonly checked: boolean;
  readonly disabled: boolean;
  readonly multiline: boolean;
  readonly hint: string;
  readonly options: readonly { readonly label: string; readonly value: string }[];
  readonly form: Form | undefined;
}

export interface Button {
  readonly kind: "button";
  readonly label: string;
  readonly name: string;
  readonly value: string;
  readonly disabled: boolean;
  readonly form: Form;
}

export type Control =
  | Input
  | Button
  | { readonly kind: "link"; readonly label: string; readonly target: string; readonly form?: Form }
  | { readonly kind: "image"; readonly label: string; readonly target: string }
  | {
      readonly kind: "toggle";
      readonly label: string;
      readonly fold: string;
      readonly open: boolean;
    };

export function isInput(control: Control): control is Input {
  return "options" in control;
}

export function withControls(page: Page, change: (control: Control) => Control): Page {
  return { ...page, controls: page.controls.map(change) };
}
