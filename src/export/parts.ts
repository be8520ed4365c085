// What Harbor's and SkillsBench's task folders have alike.
import { readFileSync } from "node:fs";
import { stringify as yaml } from "yaml";
import { playScript } from "../agents/scripted.ts";
import { Attempt } from "../attempt/attempt.ts";
import { shortfall } from "../audit/trial.ts";
import { AGENT_URL_VARIABLE } from "../engine/skills.ts";
import type { Variant } from "../engine/variant.ts";
import { builtPath } from "../kit/web/assets.ts";
import { AGENT_PATH, MODULE_FILE, VARIANT_FILE, type VariantFile } from "./variant-file.ts";

export type Files = Record<string, string | Uint8Array>;

export interface Packing {
  readonly variant: Variant;
  readonly asked: VariantFile;
  /** It tells nothing of the seed. */
  readonly name: string;
  /** An image that already holds Errandry, or else the package to install. */
  readonly base: { readonly image: string } | { readonly tarball: Uint8Array };
  readonly module?: string;
}

const NODE_IMAGE = "node:22-bookworm-slim";
/** For each of the two containers. */
export const MEMORY_MB = 4_096;
const AGENT_URL = `http://world:8000${AGENT_PATH}`;
export const mcpServers = [
  { name: "world", transport: "streamable-http", url: `${AGENT_URL}/mcp` },
];

export function under(folder: string, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]),
  );
}

export function lines(...all: readonly (string | false)[]): string {
  return `${all.filter((line) => line !== false).join("\n")}\n`;
}

export function script(...body: readonly string[]): string {
  return lines("#!/usr/bin/env bash", "set -euo pipefail", 'here=$(dirname "$0")', ...body);
}

/** A path or address in a container, which ERRANDRY_<NAME> replaces when there is no container. */
export function overridable(name: string, usual: string): string {
  return `"\${ERRANDRY_${name}:-${usual}}"`;
}

const stateFlag = `--state ${overridable("STATE", "/state")}`;

function installation(hasScreen: boolean): string[] {
  const chromium =
    "RUN apt-get update && apt-get install -y --no-install-recommends chromium && rm -rf /var/lib/apt/lists/*";
  return [
    `FROM ${NODE_IMAGE}`,
    ...(hasScreen ? [chromium] : []),
    "COPY errandry.tgz /tmp/",
    // `npm install` would ignore the lockfile of a tarball that is not from a registry.
    "RUN tar -xzf /tmp/errandry.tgz -C /opt && cd /opt/package && npm ci --omit=dev && npm cache clean --force",
    "RUN chmod 755 /opt/package/dist/cli/main.js && ln -s /opt/package/dist/cli/main.js /usr/local/bin/errandry",
  ];
}

/** The build context of the one image that `--image` names. */
export function sharedImage(tarball: Uint8Array): Files {
  return { Dockerfile: lines(...installation(true)), "errandry.tgz": tarball };
}

/** A build context that holds Errandry, the variant, and one script to run in `folder`. */
export function trustedContext(
  { asked, base, module }: Packing,
  folder: string,
  own: Files,
  hasScreen: boolean,
  ...last: readonly string[]
): Files {
  const files = {
    ...own,
    [VARIANT_FILE]: `${JSON.stringify(asked, null, 2)}\n`,
    ...(module && { [MODULE_FILE]: module }),
  };
  const from = "image" in base ? [`FROM ${base.image}`] : installation(hasScreen);
  return {
    ...files,
    ...("tarball" in base && { "errandry.tgz": base.tarball }),
    Dockerfile: lines(...from, `COPY ${Object.keys(files).join(" ")} ${folder}/`, ...last),
  };
}

/** The agent's container, which holds only a client, and the sidecar that holds the world. */
export function environment(packing: Packing, output?: string): Files {
  const start = script(
    `exec errandry sidecar "$here" ${stateFlag} --host ${overridable("HOST", "0.0.0.0")} --port ${overridable("PORT", "8000")} "$@"`,
  );
  const makeOutput = output ? [`RUN mkdir -p -m 777 ${output}`] : [];
  const volumes = output ? { volumes: [`output:${output}`] } : {};
  // podman splits a probe's arguments at their spaces, so the probe is a file.
  const probe = { test: ["CMD", "bash", "/world/probe.sh"], interval: "1s", retries: 120 };
  const compose = {
    services: {
      main: {
        depends_on: { world: { condition: "service_healthy" } },
        networks: ["default", "inside"],
        ...volumes,
      },
      world: {
        build: "./world",
        networks: ["inside"],
        healthcheck: probe,
        mem_limit: `${MEMORY_MB}m`,
        ...volumes,
      },
    },
    networks: { inside: { internal: true } },
    ...(output && { volumes: { output: {} } }),
  };
  return {
    Dockerfile: lines(
      `FROM ${NODE_IMAGE}`,
      "COPY errandry /usr/local/bin/errandry",
      "RUN chmod 755 /usr/local/bin/errandry",
      `ENV ${AGENT_URL_VARIABLE}=${AGENT_URL}`,
      ...makeOutput,
      "WORKDIR /app",
    ),
    errandry: readFileSync(builtPath("call-alone.cjs")),
    "docker-compose.yaml": yaml(compose, { aliasDuplicateObjects: false }),
    ...under(
      "world",
      trustedContext(
        packing,
        "/world",
        { "start.sh": start, "probe.sh": lines("exec 3<>/dev/tcp/127.0.0.1/8000") },
        packing.asked.interface === "screen",
        ...makeOutput,
        'CMD ["bash", "/world/start.sh", "--until-sealed"]',
      ),
    ),
  };
}

export function verifying(variantFolder: string, ...flags: readonly string[]): string {
  return script(
    [
      "exec errandry verify",
      variantFolder,
      stateFlag,
      `--out ${overridable("LOGS", "/logs/verifier")}`,
      ...flags,
    ].join(" "),
  );
}

export interface Rehearsal {
  readonly instruction: string;
  readonly calls: readonly { readonly tool: string; readonly args?: unknown }[];
}

/** Plays the reference once, to learn its tool calls. */
export async function rehearse({ variant, asked }: Packing): Promise<Rehearsal> {
  const attempt = await Attempt.start(variant, {
    prompt: asked.prompt,
    interface: asked.interface,
    // Only the calls are kept, so no picture need be drawn.
    tap: { describe: () => "" },
  });
  await playScript(attempt, variant.errand.scripts.reference).catch((error: unknown) =>
    attempt.fail(error),
  );
  const result = await attempt.grade();
  const missed = result.error ?? shortfall(result);
  if (missed) throw new Error(`The reference fails ${asked.task} on seed ${asked.seed}: ${missed}`);
  const tools =
    "Your tools are served by the MCP server `world`. From a shell, `errandry call` lists them, and `errandry call TOOL 'JSON'` uses one.";
  return { instruction: `${attempt.instruction}\n\n${tools}`, calls: attempt.record().steps };
}

export function quoted(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

export function callLine({ tool, args = {} }: Rehearsal["calls"][number]): string {
  return `errandry call ${quoted(tool)} ${quoted(JSON.stringify(args))} >/dev/null`;
}
