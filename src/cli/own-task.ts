// Loads a user's task from a module on this machine's disk.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { BuildOptions } from "esbuild";
import { z } from "zod";
import { catalog } from "../catalog.ts";
import { describeIssues, messageOf, UsageError } from "../engine/errors.ts";
import { sha256 } from "../engine/hash.ts";
import { interfaceNames, suiteOf, type Task } from "../engine/task.ts";

/** A module may import these without installing them. It gets the copies that are running. */
const provided: Readonly<Record<string, string>> = {
  errandry: new URL("../index.js", import.meta.url).href,
  zod: import.meta.resolve("zod"),
};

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
  answer: z.custom((value) => value instanceof z.ZodObject, "expected a zod object"),
  generate: callable,
  errand: callable,
});

const bundles = new WeakMap<Task, string>();

export function isModulePath(name: string): boolean {
  return /\.[cm]?[jt]sx?$/.test(name);
}

/** The code of a user's task, as one file. Undefined for a built-in task. */
export function bundleOf(task: Task): string | undefined {
  return bundles.get(task);
}

async function bundled(options: BuildOptions): Promise<string> {
  const { build } = await import("esbuild");
  // Without white space there are no comments that name folders, so the hash is the same anywhere.
  const { outputFiles } = await build({
    ...options,
    bundle: true,
    format: "esm",
    platform: "node",
    minifyWhitespace: true,
    write: false,
    logLevel: "silent",
  });
  return outputFiles[0]?.text ?? "";
}

async function defaultExportOf(code: string): Promise<unknown> {
  const linked = await bundled({
    stdin: { contents: code },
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
    writeFileSync(file, linked);
    return (await import(pathToFileURL(file).href)).default;
  } finally {
    rmSync(dirname(file), { recursive: true, force: true });
  }
}

/** Its results carry the hash of its code, so that a changed task is never mixed with the old one. */
function marked(task: Task, code: string): Task {
  const { withOptions } = task;
  const own: Task = {
    ...task,
    settings: { ...task.settings, module: sha256(code) },
    withOptions: withOptions && (async (options) => marked(await withOptions(options), code)),
  };
  bundles.set(own, code);
  return own;
}

export async function loadOwnTask(path: string): Promise<Task> {
  let code: string;
  let exported: unknown;
  try {
    code = await bundled({
      entryPoints: [resolve(path)],
      absWorkingDir: dirname(resolve(path)),
      external: Object.keys(provided),
    });
    exported = await defaultExportOf(code);
  } catch (error) {
    throw new UsageError(`Cannot load ${path}: ${messageOf(error)}`);
  }
  const { data, error } = taskSchema.safeParse(exported);
  if (!data)
    throw new UsageError(`${path} must export a task as its default: ${describeIssues(error)}`);
  if (catalog.some(({ id }) => suiteOf(id) === suiteOf(data.id)))
    throw new UsageError(
      `${path} puts its task in ${suiteOf(data.id)}, which is a built-in suite. Name one of your own.`,
    );
  return marked(exported as Task, code);
}
