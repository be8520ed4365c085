import { z } from "zod";
import { Refusal, unknownName } from "../engine/errors.ts";
import type { Simulation } from "../engine/simulation.ts";
import { hasScreen } from "../engine/task.ts";
import type { Tool, ToolOutput } from "../engine/tool.ts";
import type { Variant } from "../engine/variant.ts";
import { fileTools } from "../interfaces/files/tools.ts";
import { type Surface, type ToolCall, withContext } from "../interfaces/surface.ts";
import type { Identity, ToolListing } from "../records/format.ts";
import { readArgs } from "./read-args.ts";

const listings = new WeakMap<z.ZodType, Map<string, ToolListing>>();

function listingOf({ name, description, input }: Tool<void>): ToolListing {
  const known = listings.get(input) ?? new Map<string, ToolListing>();
  let listing = known.get(name);
  if (!listing) {
    const { $schema: _, ...schema } = z.toJSONSchema(input, {
      io: "input",
      // OpenAI and Gemini refuse a whole request for this keyword.
      override: ({ jsonSchema }) => delete jsonSchema.propertyNames,
    });
    listing = { name, description, inputSchema: { ...schema, type: "object" } };
    listings.set(input, known.set(name, listing));
  }
  return listing;
}

/** The tools of one attempt. It checks a call, then runs it. */
export class Toolbox {
  readonly listings: ToolListing[];
  private readonly tools: readonly Tool<void>[];

  constructor(
    private readonly surface: Surface,
    others: readonly Tool<void>[],
    unlisted: readonly string[] = [],
  ) {
    this.tools = [...surface.tools, ...others];
    this.listings = this.tools.filter(({ name }) => !unlisted.includes(name)).map(listingOf);
  }

  async run(call: ToolCall): Promise<ToolOutput> {
    const listed = this.tools.find(({ name }) => name === call.tool);
    const { tool, args } = this.surface.adopt?.(call) ?? { tool: listed, args: call.args };
    if (!tool) {
      const names = this.listings.map(({ name }) => name);
      // A server's parser may leave markup around the name, as in "read<|channel|>commentary".
      const within = call.tool.split(/\W+|__/).find((word) => names.includes(word));
      const unknown = unknownName("tool", call.tool, within ? [within] : names);
      throw new Refusal(`${unknown} The tools are ${names.join(", ")}.`);
    }
    return tool.run(readArgs(call.tool, tool.input, args));
  }
}

/** The interface's tools, then the task's own, those for its files, and `finish`. */
export function toolboxFor(
  { task, errand }: Variant,
  identity: Pick<Identity, "interface" | "prompt">,
  surface: Surface,
  simulation: Simulation,
  onFinish: () => void,
): Toolbox {
  // On a screen, applications are the only way to the files.
  const files = hasScreen(identity.interface) ? undefined : errand.files;
  const finish: Tool<void> = {
    name: "finish",
    description: "Ends the errand and gives your answer. Nothing can be done afterwards.",
    input: task.answer,
    run: (value) => {
      simulation.giveAnswer(value);
      onFinish();
      return "The errand is finished.";
    },
  };
  const own = (task.tools ?? []).map((tool) => withContext(tool, simulation));
  const others = [...own, ...fileTools(files, simulation, identity.prompt), finish];
  return new Toolbox(surface, others, task.unlistedTools);
}
