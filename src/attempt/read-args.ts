// Reads arguments as models really write them, wherever their meaning is clear.
import { z } from "zod";
import { describeIssues, messageOf, Refusal } from "../engine/errors.ts";
import { plainArgs } from "./plain-args.ts";

type Schema = z.core.JSONSchema.JSONSchema;
type Fields = Readonly<Record<string, unknown>>;
type Leeway = { readonly numbersAsText: boolean };

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;
/** What a model writes for an argument that it means to leave out. */
const NOTHING = /^(null|none)?$/i;
const WRAPPERS = ["arguments", "parameters"];

const schemas = new WeakMap<z.ZodType, Schema>();

/** Chat protocols carry arguments as JSON text, which some servers encode twice. */
export function decodedArgs(args: unknown): unknown {
  if (typeof args !== "string") return args;
  const text = args.trim().replace(/^```(?:json)?([\s\S]*)```$/, "$1");
  let value: unknown;
  try {
    value = JSON.parse(text || "{}");
  } catch (error) {
    throw new Refusal(
      `The arguments are not valid JSON: ${messageOf(error)}. Send one JSON object, with its names and text in double quotes.`,
    );
  }
  return decodedArgs(plainArgs(value));
}

/** Arguments that fit the tool are never changed. */
export function readArgs<Args>(tool: string, input: z.ZodType<Args>, args: unknown): Args {
  const asGiven = wrapperIn(args) ? undefined : input.safeParse(args);
  if (asGiven?.success) return asGiven.data;
  const schema = schemas.get(input) ?? z.toJSONSchema(input, { io: "input" });
  schemas.set(input, schema);
  // A code that came as a number may have lost its leading zeros, and an answer is final.
  const leeway = { numbersAsText: tool !== "finish" };
  const asMeant = input.safeParse(meant(unwrapped(args, schema), schema, leeway));
  if (asMeant.success) return asMeant.data;
  const issues = describeIssues(asMeant.error);
  throw new Refusal(`Wrong arguments for ${tool}: ${issues}${usageOf(schema)}`);
}

function wrapperIn(args: unknown): string | undefined {
  const [only, ...others] = isObject(args) ? Object.keys(args) : [];
  return others.length === 0 ? WRAPPERS.find((name) => name === only) : undefined;
}

function unwrapped(args: unknown, { properties = {} }: Schema): unknown {
  const wrapper = wrapperIn(args);
  return wrapper && !(wrapper in properties) ? (args as Fields)[wrapper] : args;
}

function meant(value: unknown, given: Schema | boolean | undefined, leeway: Leeway): unknown {
  const schema = branchFor(value, given);
  switch (schema?.type) {
    case "object":
      return meantObject(jsonIn(value), schema, leeway);
    case "array":
      return meantArray(value, schema, leeway);
    case "number":
    case "integer":
      return meantNumber(jsonIn(value));
    case "boolean":
      return typeof value === "string" ? jsonIn(value.toLowerCase()) : value;
    case "string":
      return meantText(value, schema, leeway);
    default:
      return value;
  }
}

/** Of a union, the only branch that the value can have been meant for. */
function branchFor(value: unknown, schema: Schema | boolean | undefined): Schema | undefined {
  if (typeof schema !== "object") return undefined;
  const branches = schema.anyOf ?? schema.oneOf;
  if (!branches) return schema;
  const isTaggedOtherwise = ({ properties = {} }: Schema): boolean =>
    Object.entries(properties).some(([name, field]) => {
      const tags = typeof field === "object" && (field.enum ?? (field.const && [field.const]));
      const tag = isObject(value) ? value[name] : undefined;
      return tags && typeof tag === "string" && !tags.includes(tag);
    });
  const [only, ...others] = branches.filter((it) => it.type !== "null" && !isTaggedOtherwise(it));
  return value === null || others.length > 0 ? undefined : only;
}

function meantObject(value: unknown, schema: Schema, leeway: Leeway): unknown {
  if (!isObject(value)) return value;
  const { properties = {}, additionalProperties, required = [] } = schema;
  return Object.fromEntries(
    Object.entries(value).flatMap(([name, inner]) => {
      const field = Object.hasOwn(properties, name) ? properties[name] : additionalProperties;
      return !required.includes(name) && isLeftOut(inner, field)
        ? []
        : [[name, meant(inner, field, leeway)]];
    }),
  );
}

function isLeftOut(value: unknown, field: Schema | boolean | undefined): boolean {
  const schema = typeof field === "object" ? field : {};
  if (value === null) return !schema.anyOf?.some(({ type }) => type === "null");
  const takesText = schema.type === undefined || (schema.type === "string" && !schema.enum);
  const isChoice = schema.enum?.some((choice) => isSameWord(choice, value));
  return typeof value === "string" && NOTHING.test(value) && !takesText && !isChoice;
}

function meantArray(value: unknown, { items, prefixItems = [] }: Schema, leeway: Leeway): unknown {
  // "(5, 790)" and "5, 790" are points. "5,790" could be one number.
  const point = typeof value === "string" && value.match(/^\((.*)\)$|^([^[]*, .*)$/);
  const list = point ? jsonIn(`[${point[1] ?? point[2]}]`, value) : jsonIn(value);
  if (!Array.isArray(list) || Array.isArray(items)) return list;
  return list.map((item, at) => meant(item, prefixItems[at] ?? items, leeway));
}

/** A page shows its refs in brackets, and models copy them. */
function meantNumber(value: unknown): unknown {
  const inner: unknown = Array.isArray(value) && value.length === 1 ? value[0] : value;
  return typeof inner === "string" && NUMBER.test(inner.trim()) ? Number(inner) : inner;
}

function meantText(value: unknown, schema: Schema, { numbersAsText }: Leeway): unknown {
  if (typeof value === "boolean" || (typeof value === "number" && numbersAsText))
    return String(value);
  const [only, ...others] = schema.enum?.filter((choice) => isSameWord(choice, value)) ?? [];
  return only !== undefined && others.length === 0 ? only : value;
}

function isSameWord(choice: unknown, value: unknown): boolean {
  return typeof value === "string" && String(choice).toLowerCase() === value.trim().toLowerCase();
}

function jsonIn(value: unknown, otherwise = value): unknown {
  try {
    return typeof value === "string" ? plainArgs(JSON.parse(value) ?? value) : value;
  } catch {
    return otherwise;
  }
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A small model has often lost sight of the tool's schema by the time that it errs. */
function usageOf({ type, properties = {}, required = [] }: Schema): string {
  if (type !== "object") return "";
  const fields = Object.entries(properties).map(([name, field]) => {
    const kind = typeof field === "object" ? field.type : undefined;
    const notes = [kind, !required.includes(name) && "optional"].filter(Boolean);
    return notes.length > 0 ? `${name} (${notes.join(", ")})` : name;
  });
  return `. It takes ${fields.join(", ") || "no arguments"}.`;
}
