// Loads a user's task from a module on this machine's disk.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { BuildOptions } from "esbuild";
import { z } from "zod";
import { describeFault, traceFaultsTo } from "../attempt/fault.ts";
import { catalog } from "../catalog.ts";
import { describeIssues, must, UsageError } from "../engine/errors.ts";
import { sha256 } from "../engine/hash.ts";
import { interfaceNames, suiteOf, type Task } from "../engine/task.ts";

/** A module may import these without installing them. It gets the copies that are running. */
const provided: Readonly<Record<string, string>> = {
  errandry: new URL("../index.js", import.meta.url).href,
  "errandry/lodging": new URL("../lodging.js", import.meta.url).href,
  zod: import.meta.resolve("zod"),
};

/** An error may be thrown many calls below the user's own line. */
const FRAMES_TRACED = 50;

const isWrittenByUser = (path: string): boolean => !path.split(sep).includes("node_modules");

const callable = z.custom((value) => typeof value === "function", "expected a function");

const taskSchema = z.looseObject({
  id: z.string().regex(/^[a-z0-9-]+\/[a-z0-9-]+$/, 'expected "suite/name", in lower case'),
  title: z.string(),
  revision: z.int().min(1),
  interfaces: z.array(z.enum(interfaceNames)).min(1),
  defaultInterface: z.enum(interfaceNames),
  tags: z.array(z.string()),
  commands: z.array(z.looseObject({ name: z.string(), apply: callable })),
  sites: z.array(
    z.looseObject({ host: z.string().endsWith(".test"), name: z.string(), respond: callable }),
  ),
  maxSteps: z.int().min(1).optional(),
  answer: z.custom((value) => value instanceof z.ZodObject, "expected a zod object"),
  generate: callable,
  errand: callable,
});

const moduleSchema = taskSchema.extend({
  otherLevels: z.array(taskSchema.extend({ id: z.string() })).optional(),
});

/** By their hashes, which every level and copy of a task carries. */
const bundles = new Map<unknown, string>();

export function isModulePath(name: string): boolean {
  return /\.[cm]?[jt]sx?$/.test(name);
}

/** The code of a user's task, as one file. Undefined for a built-in task. */
export function bundleOf(task: Task): string | undefined {
  return bundles.get(task.settings?.module);
}

interface Bundle {
  readonly code: string;
  readonly map: { readonly sources: readonly string[] };
}

/** The map's sources are file URLs. */
async function bundled(folder: string, options: BuildOptions): Promise<Bundle> {
  const { build } = await import("esbuild");
  // Without white space there are no comments that name folders, so the hash is the same anywhere.
  const { outputFiles } = await build({
    ...options,
    absWorkingDir: folder,
    outfile: "task.mjs",
    bundle: true,
    format: "esm",
    platform: "node",
    minifyWhitespace: true,
    sourcemap: "external",
    sourcesContent: false,
    write: false,
    logLevel: "silent",
  });
  const output = (ending: string): string =>
    must(
      outputFiles.find(({ path }) => path.endsWith(ending)),
      "esbuild's output",
    ).text;
  const map: Bundle["map"] = JSON.parse(output(".map"));
  const base = pathToFileURL(join(folder, "task.mjs"));
  const sources = map.sources.map((source) => new URL(source, base).href);
  return { code: output(".mjs"), map: { ...map, sources } };
}

function withMapInline({ code, map }: Bundle): string {
  const data = Buffer.from(JSON.stringify(map)).toString("base64");
  return `${code}//# sourceMappingURL=data:application/json;base64,${data}\n`;
}

async function defaultExportOf(bundle: Bundle, folder: string): Promise<unknown> {
  process.setSourceMapsEnabled(true);
  Error.stackTraceLimit = Math.max(Error.stackTraceLimit, FRAMES_TRACED);
  traceFaultsTo(bundle.map.sources.map((url) => fileURLToPath(url)).filter(isWrittenByUser));
  const linked = await bundled(folder, {
    stdin: { contents: withMapInline(bundle) },
    plugins: [
      {
        name: "provided",
        setup: (build) =>
          build.onResolve({ filter: /./ }, ({ path }) => ({
            path: provided[path] ?? path,
            external: true,
          })),
      },
    ],
  });
  const file = join(mkdtempSync(join(tmpdir(), "errandry-task-")), "task.mjs");
  try {
    writeFileSync(file, withMapInline(linked));
    return (await import(pathToFileURL(file).href)).default;
  } finally {
    rmSync(dirname(file), { recursive: true, force: true });
  }
}

/** Its results carry the hash of its code, so that a changed task is never mixed with the old one. */
function marked(task: Task, code: string): Task {
  const { withOptions } = task;
  const module = sha256(code);
  bundles.set(module, code);
  return {
    ...task,
    settings: { ...task.settings, module },
    otherLevels: task.otherLevels?.map((other) => marked(other, code)),
    withOptions: withOptions && (async (options) => marked(await withOptions(options), code)),
  };
}

export async function loadOwnTask(path: string): Promise<Task> {
  const folder = dirname(resolve(path));
  let bundle: Bundle;
  let exported: unknown;
  try {
    bundle = await bundled(folder, {
      entryPoints: [resolve(path)],
      external: Object.keys(provided),
    });
    exported = await defaultExportOf(bundle, folder);
  } catch (error) {
    throw new UsageError(`Cannot load ${path}: ${describeFault(error)}`);
  }
  const { data, error } = moduleSchema.safeParse(exported);
  if (!data)
    throw new UsageError(`${path} must export a task as its default: ${describeIssues(error)}`);
  if (catalog.some(({ id }) => suiteOf(id) === suiteOf(data.id)))
    throw new UsageError(
      `${path} puts its task in ${suiteOf(data.id)}, which is a built-in suite. Name one of your own.`,
    );
  return marked(exported as Task, bundle.code);
}
