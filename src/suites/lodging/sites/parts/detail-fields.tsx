// Forms whose answers are kept on a reservation.
import { Refusal } from "../../../../engine/errors.ts";
import type { Pilot } from "../../../../engine/script.ts";
import { listed } from "../../../../engine/words.ts";
import { textField } from "../../../../kit/web/fields.ts";
import type { Html } from "../../../../kit/web/site.ts";
import type { Details } from "../../world/model.ts";

const MAX_DETAIL_LENGTH = 500;

const formats = {
  email: {
    pattern: /^[^\s@,;]+@([\p{L}\d-]+\.)+\p{L}{2,}$/u,
    example: "an address like name@example.com",
  },
  phone: { pattern: /^(\D*\d){7}/, example: "a phone number, with its area code" },
  amount: { pattern: /\d/, example: "an amount in figures" },
};

export interface DetailField {
  readonly name: string;
  readonly label: string;
  readonly options?: readonly string[];
  readonly hint?: string;
  /** What it holds until the visitor changes it. */
  readonly initial?: string;
  readonly isOptional?: boolean;
  readonly format?: keyof typeof formats;
}

export function readDetails(form: URLSearchParams, fields: readonly DetailField[]): Details {
  const answers = fields.map((field) => ({ ...field, value: textField(form, field.name) }));
  const isMissing = ({ value, options, isOptional }: (typeof answers)[number]): boolean =>
    value === "" ? !isOptional : options?.includes(value) === false;
  const missing = answers.filter(isMissing).map(({ label }) => `“${label}”`);
  if (missing.length > 0) throw new Refusal(`Fill in ${listed(missing)}.`);
  const long = answers.find(({ value }) => value.length > MAX_DETAIL_LENGTH);
  if (long) throw new Refusal(`“${long.label}” can be ${MAX_DETAIL_LENGTH} characters at most.`);
  for (const { label, value, format } of answers) {
    if (format && value !== "" && !formats[format].pattern.test(value))
      throw new Refusal(`“${label}” must be ${formats[format].example}.`);
  }
  return Object.fromEntries(answers.map(({ name, value }) => [name, value]));
}

/** After a refusal, the fields keep what was typed. */
export function DetailFields({
  form,
  fields,
}: {
  readonly form: URLSearchParams;
  readonly fields: readonly DetailField[];
}): Html {
  const inputs = fields.map(({ name, label, options, hint, initial = "" }) => {
    const value = form.get(name) ?? initial;
    return options ? (
      <label class="field">
        <span>{label}</span>
        <select name={name} aria-label={label}>
          <option value="">{hint ?? "Choose"}</option>
          {options.map((option) => (
            <option selected={option === value}>{option}</option>
          ))}
        </select>
      </label>
    ) : (
      <label class="field">
        <span>{label}</span>
        <input name={name} value={value} placeholder={hint} />
      </label>
    );
  });
  return <div class="detail-fields">{inputs}</div>;
}

export async function enterDetails(
  browser: Pilot,
  fields: readonly DetailField[],
  details: Details = {},
): Promise<void> {
  for (const { name, label, options } of fields) {
    const value = details[name];
    if (value !== undefined)
      await (options ? browser.choose(label, value) : browser.fill(label, value));
  }
}
