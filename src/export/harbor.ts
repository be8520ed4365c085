import { stringify as toml } from "smol-toml";
import { VERSION } from "../attempt/version.ts";
import { sha256 } from "../engine/hash.ts";
import { sortBy } from "../engine/lists.ts";
import { suiteOf } from "../engine/task.ts";
import {
  callLine,
  environment,
  type Files,
  MEMORY_MB,
  mcpServers,
  type Packing,
  rehearse,
  script,
  trustedContext,
  under,
  verifying,
} from "./parts.ts";
import { ATTEMPT_ID } from "./variant-file.ts";

export const AGENT_SECONDS = 9_000;

export async function harborTask(packing: Packing): Promise<Files> {
  const { task } = packing.variant;
  const { prompt, interface: chosen } = packing.asked;
  const { instruction, calls } = await rehearse(packing);
  const config = {
    schema_version: "1.4",
    artifacts: [{ source: `/state/attempts/${ATTEMPT_ID}.jsonl`, service: "world" }],
    task: {
      name: `errandry/${packing.name}`,
      description: task.title,
      keywords: [suiteOf(task.id), ...task.tags],
    },
    metadata: {
      task: task.id,
      revision: task.revision,
      prompt,
      interface: chosen,
      errandry: VERSION,
    },
    agent: { timeout_sec: AGENT_SECONDS },
    verifier: {
      timeout_sec: 300,
      environment_mode: "separate",
      // Without an environment of its own, even an empty one, it would reuse the agent's image.
      environment: {},
      collect: [{ service: "world", command: "errandry seal --state /state" }],
    },
    environment: { build_timeout_sec: 1_200, memory_mb: MEMORY_MB, mcp_servers: mcpServers },
  };
  return {
    "task.toml": `${toml(config)}\n`,
    "instruction.md": `${instruction}\n`,
    ...under("environment", environment(packing)),
    ...under(
      "tests",
      trustedContext(packing, "/tests", { "test.sh": verifying('"$here"') }, false),
    ),
    "solution/solve.sh": script(...calls.map(callLine)),
  };
}

/** As Harbor computes it, from each file's path and hash. */
export function digestOf(files: Files): string {
  const entries = sortBy(Object.entries(files), ([path]) => path).map(
    ([path, content]) => `${path}\0${sha256(content)}\n`,
  );
  return `sha256:${sha256(entries.join(""))}`;
}

export function harborDataset(digests: ReadonlyMap<string, string>): string {
  const dataset = {
    name: "errandry/errands",
    description: `Variants exported from Errandry ${VERSION}`,
  };
  const tasks = [...digests].map(([name, digest]) => ({ name: `errandry/${name}`, digest }));
  return `${toml({ schema_version: "1.0", dataset, tasks })}\n`;
}
