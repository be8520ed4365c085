import { z } from "zod";
import { describeIssues, Refusal, unknownName } from "../engine/errors.ts";
import type { Simulation } from "../engine/simulation.ts";
import type { Tool, ToolOutput } from "../engine/tool.ts";
import type { Variant } from "../engine/variant.ts";
import { fileTools } from "../interfaces/files/tools.ts";
import { type Surface, type ToolCall, withContext } from "../interfaces/surface.ts";
import type { Identity, ToolListing } from "../records/format.ts";

const listings = new WeakMap<z.ZodType, Map<string, ToolListing>>();

function listingOf({ name, description, input }: Tool<void>): ToolListing {
  const known = listings.get(input) ?? new Map<string, ToolListing>();
  let listing = known.get(name);
  if (!listing) {
    const { $schema: _, ...schema } = z.toJSONSchema(input, { io: "input" });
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
      throw new Refusal(
        `${unknownName("tool", call.tool, names)} The tools are ${names.join(", ")}.`,
      );
    }
    const parsed = tool.input.safeParse(args);
    if (!parsed.success)
      throw new Refusal(`Wrong arguments for ${call.tool}: ${describeIssues(parsed.error)}`);
    return tool.run(parsed.data);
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
  // On a screen, the files app is the only way to the files.
  const files = identity.interface === "screen" ? undefined : errand.files;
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
