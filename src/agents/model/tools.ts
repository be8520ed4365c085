import type { JSONSchema7, ToolSet } from "ai";
import type { Screen } from "../../engine/devices.ts";
import type { ToolListing } from "../../records/format.ts";
import type { Model } from "../models.ts";

/** llama.cpp writes a length limit out as a grammar, and refuses a long one. Tools check their own. */
const LONGEST_STATED_LIMIT = 1_000;
const LIMITS = ["maxLength", "maxItems", "maximum", "minimum"] as const;

/** With a `screen`, a model gets the computer tool that it was trained on, if there is one. */
export async function toolsFor(
  { endpoint: { provider }, id }: Model,
  tools: readonly ToolListing[],
  screen?: Screen,
): Promise<ToolSet> {
  const { jsonSchema } = await import("ai");
  const version = provider.computerTool?.(id);
  const takesMaps = !provider.isGemini && !/gemini/i.test(id);
  const toolSet: ToolSet = {};
  for (const { name, description, inputSchema } of tools) {
    if (version && name === "computer" && screen) {
      const { tools: vendors } = (await import("@ai-sdk/anthropic")).anthropic;
      const display = { displayWidthPx: screen.width, displayHeightPx: screen.height };
      toolSet[name] =
        version === "computerToolset_20260801"
          ? vendors[version]({})
          : vendors[version]({ ...display, enableZoom: true });
    } else {
      // With no validator, a wrong call reaches the attempt, which explains it and counts the step.
      const schema = jsonSchema(portable(inputSchema as JSONSchema7, takesMaps));
      toolSet[name] = { description, inputSchema: schema, strict: provider.strict };
    }
  }
  return toolSet;
}

function portable(schema: JSONSchema7, takesMaps: boolean): JSONSchema7 {
  const inner = <T>(part: T): T | JSONSchema7 => {
    if (typeof part !== "object" || part === null || Array.isArray(part)) return part;
    const { type, properties = {}, description = "" } = part as JSONSchema7;
    // Gemini refuses an object with no named properties. The attempt reads JSON text as well.
    return !takesMaps && type === "object" && Object.keys(properties).length === 0
      ? { type: "string", description: `A JSON object, written as text. ${description}`.trim() }
      : portable(part, takesMaps);
  };
  const { properties, items, additionalProperties, anyOf, oneOf } = schema;
  const fields = Object.entries(properties ?? {}).map(([name, it]) => [name, inner(it)]);
  const copy: JSONSchema7 = {
    ...schema,
    ...(properties && { properties: Object.fromEntries(fields) }),
    ...(items && { items: inner(items) }),
    ...(additionalProperties && { additionalProperties: inner(additionalProperties) }),
    ...(anyOf && { anyOf: anyOf.map(inner) }),
    ...(oneOf && { oneOf: oneOf.map(inner) }),
  };
  for (const limit of LIMITS) {
    const most = limit.endsWith("mum") ? Number.MAX_SAFE_INTEGER - 1 : LONGEST_STATED_LIMIT;
    if (Math.abs(copy[limit] ?? 0) > most) delete copy[limit];
  }
  return copy;
}
