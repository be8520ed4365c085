// A form for any schema of an object: a task's answer, or a tool's arguments.
import { z } from "zod";
import { capitalised } from "../../engine/words.ts";
import type { Html } from "../../kit/web/site.ts";

const LONGEST_TEXT_ON_ONE_LINE = 300;

const shapeSchema = z.object({
  properties: z
    .record(
      z.string(),
      z.object({
        type: z.unknown().optional(),
        enum: z.array(z.unknown()).optional(),
        maxLength: z.number().optional(),
        description: z.string().optional(),
      }),
    )
    .default({}),
  required: z.array(z.string()).default([]),
});

export interface Field {
  readonly name: string;
  readonly label: string;
  readonly hint: string | undefined;
  readonly type: unknown;
  readonly choices: readonly unknown[] | undefined;
  readonly isLong: boolean;
  readonly isRequired: boolean;
}

/** By field name. "" holds a problem with the form as a whole. */
export type Problems = Readonly<Record<string, string>>;

/** "cancellationNumber" becomes "Cancellation number", and "left-alone" becomes "Left alone". */
export function labelOf(name: string): string {
  const spaced = name.replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (first) => ` ${first.toLowerCase()}`);
  return capitalised(spaced.replace(/(?<=[a-z])[-_](?=[a-z])/g, " "));
}

export function wordsFor(choice: unknown): string {
  if (typeof choice === "boolean") return choice ? "Yes" : "No";
  return labelOf(String(choice));
}

export function fieldsOf(schema: z.ZodType): Field[] {
  const { properties, required } = shapeSchema.parse(z.toJSONSchema(schema, { io: "input" }));
  return Object.entries(properties).map(([name, { type, maxLength = 0, ...more }]) => ({
    name,
    label: labelOf(name),
    hint: more.description,
    type,
    choices: type === "boolean" ? [true, false] : more.enum,
    isLong: type === "array" || type === "object" || maxLength > LONGEST_TEXT_ON_ONE_LINE,
    isRequired: required.includes(name),
  }));
}

/** One number, with any currency round it and its digits grouped in any usual way. */
export function readNumber(typed: string): number | undefined {
  const currency = String.raw`(?:[a-z]{0,2}\p{Sc}|[a-z]{3}|euros?|dollars?|pounds?|円)`;
  const amount = new RegExp(`^(-?)${currency}{0,2}(-?[\\d.,']*\\d)${currency}{0,2}\\.?$`, "iu");
  const plain = typed.normalize("NFKC").replace(/(?<!\d)\s+|\s+(?!\d)/g, "");
  const [, sign, digits = ""] =
    plain
      .replace(/ (?=\d{3}(?!\d))/g, "'")
      .replace("−", "-")
      .match(amount) ?? [];
  if (/^-?(\d*|[1-9]\d{0,2}([,']\d{3})+)(\.\d+)?$/.test(digits) && digits)
    return Number(sign + digits.replace(/[,']/g, ""));
  if (/^-?(\d+|[1-9]\d{0,2}([.']\d{3})+)(,\d\d?)?$/.test(digits))
    return Number(sign + digits.replace(/[.']/g, "").replace(",", "."));
  return undefined;
}

/** What cannot be read stays as it was typed, for the schema to refuse. */
function valueIn({ type, choices }: Field, typed: string): unknown {
  if (choices) return choices.find((choice) => String(choice) === typed) ?? typed;
  if (type === "number" || type === "integer") return readNumber(typed) ?? typed;
  if (type === "string") return typed;
  try {
    return JSON.parse(typed);
  } catch {
    return type === "array" ? typed.split(/\s*\n\s*/) : typed;
  }
}

/** The values in a form, and what the schema has against them. */
export function readForm(
  schema: z.ZodType,
  form: URLSearchParams,
): { values: Record<string, unknown>; problems: Problems | undefined } {
  const fields = fieldsOf(schema);
  const values = Object.fromEntries(
    fields.flatMap((field) => {
      const typed = form.get(field.name)?.trim().replaceAll("\r\n", "\n");
      return typed ? [[field.name, valueIn(field, typed)]] : [];
    }),
  );
  const problems = schema.safeParse(values).error?.issues.map((issue) => {
    const field = fields.find(({ name }) => name === issue.path[0]);
    if (field && !(field.name in values))
      return [field.name, field.choices ? "Choose one." : "Fill this in."];
    if (field && issue.code === "invalid_type" && issue.expected === "number")
      return [field.name, "Give one number, such as 1,250.50."];
    return [field?.name ?? "", `${capitalised(issue.message)}.`];
  });
  return { values, problems: problems && Object.fromEntries(problems) };
}

interface FieldsProps {
  readonly fields: readonly Field[];
  readonly typed?: URLSearchParams;
  readonly problems?: Problems;
}

export function Fields({ fields, typed, problems }: FieldsProps): Html {
  return (
    <>
      {fields.map((field) => (
        <div class="field">
          <label for={`field-${field.name}`}>{field.label}</label>
          {field.hint && <small>{field.hint}</small>}
          <Control field={field} value={typed?.get(field.name) ?? ""} />
          <Problem name={field.name} problems={problems} />
        </div>
      ))}
      <Problem name="" problems={problems} />
    </>
  );
}

function Problem({ name, problems }: { name: string; problems: Problems | undefined }): Html {
  return (
    <p class="problem" role="alert" data-problem={name}>
      {problems?.[name]}
    </p>
  );
}

function Control({ field, value }: { field: Field; value: string }): Html {
  const named = { id: `field-${field.name}`, name: field.name };
  if (field.choices) {
    return (
      <select {...named}>
        <option value="">{field.isRequired ? "Choose…" : "Not given"}</option>
        {field.choices.map((choice) => (
          <option value={String(choice)} selected={String(choice) === value}>
            {wordsFor(choice)}
          </option>
        ))}
      </select>
    );
  }
  return field.isLong ? (
    <textarea {...named} rows={3}>
      {value}
    </textarea>
  ) : (
    <input {...named} value={value} />
  );
}
