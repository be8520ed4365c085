import { z } from "zod";
import { Refusal, unknownName } from "../../engine/errors.ts";
import {
  type Files,
  type GivenFile,
  MAX_FILE_LENGTH,
  PROBLEMS_LISTED,
  showFile,
  type WritableFile,
} from "../../engine/files.ts";
import type { Picture } from "../../engine/site.ts";
import type { Prompt } from "../../engine/task.ts";
import { type Tool, type ToolOutput, toolsOf } from "../../engine/tool.ts";
import { count, listed } from "../../engine/words.ts";
import type { LiveWorld } from "../../engine/world.ts";
import { withContext } from "../surface.ts";
import { inParts } from "../text/view.ts";
import { regionSchema, zoomed } from "../zoom.ts";

/** An errand's files, in one attempt. */
export interface Desk {
  readonly files: Files;
  readonly world: LiveWorld;
  readonly prompt: Prompt;
}

const tool = toolsOf<Desk>();
const name = z.string().max(300).describe("A name from list_files");

/** Agents add folders to a name, drop them, or change its case. Any of these finds the file. */
function named<File extends { readonly name: string }>(
  files: readonly File[],
  typed: string,
): File | undefined {
  const plain = (path: string): string => path.trim().toLowerCase().replaceAll("\\", "/");
  const base = (path: string): string | undefined => plain(path).split("/").at(-1);
  const alike = files.filter((file) => base(file.name) === base(typed));
  return alike.length === 1
    ? alike[0]
    : alike.find((file) => plain(typed).endsWith(plain(file.name)));
}

function writable({ files }: Desk, typed: string): WritableFile {
  const file = named(files.writable, typed);
  if (file) return file;
  throw new Refusal(
    `You can write only ${listed(files.writable.map((each) => each.name)) || "through the sites"}.`,
  );
}

function readable({ files, world, prompt }: Desk): GivenFile[] {
  return [
    ...files.given(world, prompt),
    ...[...world.files].map(([name, content]) => ({ name, content })),
  ];
}

function partsOf({ content }: GivenFile): readonly (string | Picture)[] {
  if (typeof content === "string") return inParts(content);
  return content.mimeType === "application/pdf" ? inParts(content.text) : [content];
}

function read(desk: Desk, typed: string, part: number, region?: readonly number[]): ToolOutput {
  const all = readable(desk);
  const file = named(all, typed);
  if (!file && named(desk.files.writable, typed))
    throw new Refusal("That file has not been written yet.");
  if (!file)
    throw new Refusal(
      unknownName(
        "file",
        typed,
        all.map((each) => each.name),
      ),
    );
  const parts = partsOf(file);
  const shown = parts[part - 1];
  if (shown === undefined) throw new Refusal(`${file.name} has ${count(parts.length, "part")}.`);
  if (region && typeof shown === "string") throw new Refusal("Only a picture has regions.");
  showFile(desk.world, file);
  if (typeof shown !== "string") return [zoomed(shown, region)];
  return parts.length > 1 ? [`Part ${part} of ${parts.length}.`, shown] : [shown];
}

const readingTools = [
  tool({
    name: "list_files",
    description: "Lists the files that you can read, and those that you are to write.",
    input: z.strictObject({}),
    run(_, { files, world, prompt }) {
      const state = (file: WritableFile): string =>
        world.files.has(file.name) ? "written" : "not written yet";
      return [
        ...files.given(world, prompt).map((file) => file.name),
        ...files.writable.map((file) => `${file.name} (yours to write; ${state(file)})`),
      ].join("\n");
    },
  }),
  tool({
    name: "read_file",
    description: "Shows a text file, the words of a PDF, or a picture.",
    input: z.strictObject({
      name,
      part: z.int().min(1).default(1).describe("Which part of a long file"),
      region: regionSchema,
    }),
    run: ({ name, part, region }, desk) => read(desk, name, part, region),
  }),
];

const writingTools = [
  tool({
    name: "write_file",
    description: "Saves one of the files that you are to write, replacing any earlier version.",
    input: z.strictObject({
      name,
      // A model asked for a JSON file often passes the value itself.
      text: z.preprocess(
        (value) => (typeof value === "object" && value !== null ? JSON.stringify(value) : value),
        z.string().max(MAX_FILE_LENGTH),
      ),
    }),
    run({ name, text }, desk) {
      const file = writable(desk, name);
      desk.world.writeFile(file.name, text);
      file.onSave?.(text, desk.world);
      return `Saved ${file.name}.`;
    },
  }),
  tool({
    name: "check_file",
    description:
      "Says whether a file that you wrote has the right form. It does not judge the work.",
    input: z.strictObject({ name }),
    run({ name }, desk) {
      const file = writable(desk, name);
      const text = desk.world.files.get(file.name);
      if (text === undefined) throw new Refusal("That file has not been written yet.");
      const problems = file.formProblems(text);
      if (problems.length === 0)
        return `${file.name} has the right form. ${file.readAs?.(text) ?? ""}`.trim();
      return [
        `${file.name} has ${count(problems.length, "problem")}:`,
        ...problems.slice(0, PROBLEMS_LISTED),
      ].join("\n- ");
    },
  }),
];

export function fileTools(
  files: Files | undefined,
  world: LiveWorld,
  prompt: Prompt,
): Tool<void>[] {
  if (!files) return [];
  const tools = files.writable.length > 0 ? [...readingTools, ...writingTools] : readingTools;
  return tools.map((each) => withContext(each, { files, world, prompt }));
}
