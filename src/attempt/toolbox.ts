import { z } from "zod";
import { describeIssues, Refusal, unknownName } from "../engine/errors.ts";
import type { Tool, ToolOutput } from "../engine/tool.ts";
import type { Surface, ToolCall } from "../interfaces/surface.ts";
import type { ToolListing } from "../records/format.ts";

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
