import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { interfaceFor } from "../../attempt/options.ts";
import { UsageError } from "../../engine/errors.ts";
import type { Prompt } from "../../engine/task.ts";
import { variantOf } from "../../engine/variant.ts";
import { count } from "../../engine/words.ts";
import { trajectoryOf } from "../../export/atif.ts";
import type { Files, Packing } from "../../export/parts.ts";
import { RunFolder } from "../../records/run-folder.ts";
import { interfaceOption, jsonOption, promptOption, seedsOption, tasksHelp } from "../options.ts";
import { noteDamage, print, printJson, progressLine } from "../output.ts";
import { bundleOf } from "../own-task.ts";
import { selectTasks } from "../select.ts";
import { writeNewFiles } from "../write-files.ts";
import { exportChat } from "./export-chat.ts";

interface Flags {
  readonly seeds: readonly string[];
  readonly prompt: Prompt;
  readonly interface?: "text" | "screen";
  readonly image?: string;
  readonly out: string;
  readonly json?: boolean;
}

function variantsCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .argument("[tasks...]", tasksHelp())
    .addOption(seedsOption("0"))
    .addOption(promptOption())
    .addOption(interfaceOption(["text", "screen"]))
    .option(
      "--image <name>",
      "have every variant start from this image, which you build once from OUT/image",
    )
    .requiredOption("--out <dir>", "an empty folder to write to")
    .addOption(jsonOption())
    .exitOverride();
}

async function exportVariants(
  names: string[],
  flags: Flags,
  filesOf: (packing: Packing) => Promise<Files>,
): Promise<void> {
  const { seeds, prompt, image, out } = flags;
  const tasks = await selectTasks(names);
  if (image !== undefined && !/^[\w][\w./:@-]*$/.test(image))
    throw new UsageError(`${JSON.stringify(image)} cannot be the name of an image.`);
  if (existsSync(out) && readdirSync(out).length > 0)
    throw new UsageError(`${out} is not empty. Export to a new folder.`);
  const wanted = tasks.flatMap((task) => {
    const chosen = interfaceFor(task, flags.interface);
    if (chosen === "url" || chosen === "desktop")
      throw new UsageError(`${task.id} must be exported with --interface text or screen.`);
    return seeds.map((seed) => ({ task, seed, chosen }));
  });
  const [{ packedSelf }, { sharedImage, under }] = await Promise.all([
    import("../../export/tarball.ts"),
    import("../../export/parts.ts"),
  ]);
  const tarball = packedSelf();
  if (image) writeNewFiles(out, under("image", sharedImage(tarball)));

  const [written, progress] = [
    [] as { task: string; seed: string; path: string }[],
    progressLine("variants"),
  ];
  for (const { task, seed, chosen } of wanted) {
    const variant = variantOf(task, seed);
    // The formats' names and Docker's take no "@".
    const slug = task.id.replace("/", "-").replace("@", "-level-");
    // A hash of the seed would not do: small seeds can be tried in turn.
    const name = `${slug}-${randomBytes(5).toString("hex")}`;
    const asked = { task: task.id, seed, prompt, interface: chosen, worldHash: variant.worldHash };
    writeNewFiles(
      join(out, name),
      await filesOf({
        variant,
        asked,
        name,
        base: image ? { image } : { tarball },
        module: bundleOf(task),
      }),
    );
    written.push({ task: task.id, seed, path: join(out, name) });
    progress(written.length, wanted.length);
  }
  if (flags.json) printJson(written);
  else
    print(
      `Wrote ${count(written.length, "task")} to ${out}.${image ? ` First run: docker build -t ${image} ${join(out, "image")}` : ""}`,
    );
}

const harbor = variantsCommand(
  "harbor",
  "write a Harbor task for each variant, and a dataset",
).action(async (names: string[], flags: Flags) => {
  const { digestOf, harborDataset, harborTask } = await import("../../export/harbor.ts");
  const digests = new Map<string, string>();
  await exportVariants(names, flags, async (packing) => {
    const files = await harborTask(packing);
    digests.set(packing.name, digestOf(files));
    return files;
  });
  writeNewFiles(flags.out, { "dataset.toml": harborDataset(digests) });
});

const skillsbench = variantsCommand("skillsbench", "write a SkillsBench task for each variant")
  .addOption(
    new Option(
      "--section <name>",
      "what task.md calls the container's settings; before BenchFlow 0.6.8, environment",
    )
      .choices(["sandbox", "environment"])
      .default("sandbox"),
  )
  .action(async (names: string[], flags: Flags & { section: "sandbox" | "environment" }) => {
    const { skillsBenchTask } = await import("../../export/skillsbench.ts");
    await exportVariants(names, flags, (packing) => skillsBenchTask(packing, flags.section));
  });

const atif = new Command("atif")
  .description("write each attempt of a run as an ATIF-v1.7 trajectory")
  .argument("<dir>", "a run folder")
  .requiredOption("--out <dir>", "the folder to write to")
  .exitOverride()
  .action((path: string, { out }: { out: string }) => {
    const folder = RunFolder.open(path);
    let written = 0;
    for (const record of folder.records(noteDamage)) {
      const { json, pictures } = trajectoryOf(record, folder);
      const missing = [...pictures.values()].find((stored) => !existsSync(stored));
      if (missing)
        throw new UsageError(`${record.id} names a picture that the run lacks: ${missing}`);
      const images = [...pictures].map(([name, stored]) => [name, readFileSync(stored)]);
      writeNewFiles(out, {
        ...Object.fromEntries(images),
        [`${record.id}.json`]: `${JSON.stringify(json, null, 2)}\n`,
      });
      written++;
    }
    print(`Wrote ${count(written, "trajectory", "trajectories")} to ${out}.`);
  });

export const exporting = new Command("export")
  .description("write tasks or trajectories for other harnesses")
  .addCommand(harbor)
  .addCommand(skillsbench)
  .addCommand(atif)
  .addCommand(exportChat);
