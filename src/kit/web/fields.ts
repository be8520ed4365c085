import { clamp } from "../../engine/lists.ts";

/** A trimmed field, with the line breaks that every browser would agree on. */
export function textField(fields: URLSearchParams, name: string): string {
  return (fields.get(name) ?? "").replace(/\r\n?/g, "\n").trim();
}

/** A whole number held within its bounds, or undefined if the field is blank or not a number. */
export function numberField(
  fields: URLSearchParams,
  name: string,
  least: number,
  most: number,
): number | undefined {
  const digits = textField(fields, name).replace(/[,\s$€£¥]/g, "");
  return /^-?\d+(\.\d+)?$/.test(digits)
    ? clamp(Math.round(Number(digits)), least, most)
    : undefined;
}

export function choiceField<Choice extends string>(
  fields: URLSearchParams,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  return choices.find((choice) => choice === fields.get(name));
}

export function choicesField<Choice extends string>(
  fields: URLSearchParams,
  name: string,
  choices: readonly Choice[],
): Choice[] {
  const given = fields.getAll(name);
  return choices.filter((choice) => given.includes(choice));
}
