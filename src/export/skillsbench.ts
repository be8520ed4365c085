import { stringify as yaml } from "yaml";
import { z } from "zod";
import type { Skill } from "../engine/skills.ts";
import { suiteOf } from "../engine/task.ts";
import { AGENT_SECONDS } from "./harbor.ts";
import {
  callLine,
  environment,
  type Files,
  mcpServers,
  overridable,
  type Packing,
  quoted,
  rehearse,
  script,
  under,
  verifying,
} from "./parts.ts";

/** BenchFlow 0.6.8 renamed `environment` to `sandbox`, and takes only the new name. */
type Section = "sandbox" | "environment";

const OUTPUT = "/app/output";
const outputFolder = overridable("OUTPUT", OUTPUT);

/** What SkillsBench's own travel-planning task has, so that results sit beside it. */
const asPublished: Readonly<
  Record<string, { readonly seconds: number; readonly metadata: object }>
> = {
  "itinerary/multi-city": {
    seconds: 600,
    metadata: {
      difficulty: "medium",
      category: "mathematics-or-formal-reasoning",
      subcategory: "calendar-scheduling",
      task_type: ["planning", "search"],
      modality: ["json"],
      interface: ["terminal"],
      skill_type: ["tool-workflow", "domain-procedure"],
      tags: ["travel", "planning", "constraints"],
    },
  },
};

const writing = z.object({
  tool: z.literal("write_file"),
  args: z.object({ name: z.string(), text: z.string() }),
});

export async function skillsBenchTask(packing: Packing, section: Section): Promise<Files> {
  const { task, errand } = packing.variant;
  const { skills = [] } = task;
  const { instruction, calls } = await rehearse(packing);
  const named = (role: Skill["role"]): string[] =>
    skills.filter((skill) => skill.role === role).map(({ name }) => name);
  // An agent that works through skills has a shell, and hands its files in on disk.
  const handedIn =
    skills.length > 0 ? (errand.files?.writable ?? []).map(({ name }) => `${OUTPUT}/${name}`) : [];
  const front = {
    schema_version: "1.3",
    metadata: {
      difficulty: task.difficulty > 3 ? "hard" : "medium",
      category: suiteOf(task.id),
      tags: task.tags,
      ...asPublished[task.id]?.metadata,
      required_skills: named("required"),
      distractor_skills: named("distractor"),
    },
    verifier: {
      type: "test-script",
      timeout_sec: 300,
      service: "world",
      hardening: { cleanup_conftests: true },
    },
    agent: { timeout_sec: asPublished[task.id]?.seconds ?? AGENT_SECONDS },
    [section]: {
      network_mode: "public",
      build_timeout_sec: 600,
      os: "linux",
      cpus: 2,
      memory_mb: 4_096,
      storage_mb: 10_240,
      gpus: 0,
      mcp_servers: mcpServers,
    },
  };
  const steps = calls.map((call) => {
    const { args } = (handedIn.length > 0 && writing.safeParse(call).data) || {};
    return args
      ? `printf '%s' ${quoted(args.text)} >${outputFolder}/${quoted(args.name)}`
      : callLine(call);
  });
  return {
    "task.md": `---\n${yaml(front)}---\n\n${[instruction, ...handedIn.map((path) => `Save your answer as ${path}.`)].join("\n\n")}\n`,
    ...under("environment", environment(packing, handedIn.length > 0 ? OUTPUT : undefined)),
    ...Object.assign(
      {},
      ...skills.map(({ name, files }) => under(`environment/skills/${name}`, files)),
    ),
    "verifier/test.sh": verifying(
      overridable("WORLD", "/world"),
      ...(handedIn.length > 0 ? [`--files ${outputFolder}`] : []),
    ),
    "oracle/solve.sh": script(...steps),
  };
}
