// Writes docs/gallery.md and its pictures from the fixed lodging tasks themselves.
import { mkdirSync, writeFileSync } from "node:fs";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { playScript, scriptsOf } from "../dist/agents/scripted.js";
import { Attempt } from "../dist/attempt/attempt.js";
import { trial } from "../dist/audit/trial.js";
import { mean, range } from "../dist/engine/lists.js";
import { variantOf } from "../dist/engine/variant.js";
import { fixedTasks } from "../dist/suites/lodging/index.js";

const SEEDS = 10;
const PICTURE_HEIGHT = 450;
const baselines = [
  "reference",
  "idle",
  "look-only",
  "claim-only",
  "first-result",
  "book-everything",
];
const docs = new URL("../docs/", import.meta.url);
const nameOf = ({ id }) => id.split("/")[1];

/** What the reference sees when a deciding fact first shows. */
async function decidingScreen(variant) {
  const attempt = await Attempt.start(variant, { interface: "screen" });
  const deciding = new Set(variant.errand.rubric.decidingFacts);
  const call = attempt.call.bind(attempt);
  let screen;
  attempt.call = async (tool, args) => {
    const result = await call(tool, args);
    const isShown = attempt
      .record()
      .log.some(({ facts = [] }) => facts.some((fact) => deciding.has(fact)));
    if (isShown) screen ??= result.content.find(({ type }) => type === "image");
    return result;
  };
  await playScript(attempt, variant.errand.scripts.reference);
  if (!(await attempt.grade()).solved) throw new Error(`The reference failed ${variant.task.id}`);
  const image = await loadImage(Buffer.from(screen.data, "base64"));
  const canvas = createCanvas(
    Math.round((image.width * PICTURE_HEIGHT) / image.height),
    PICTURE_HEIGHT,
  );
  const pen = canvas.getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.encode("webp", 82);
}

async function scoresOf(task) {
  const results = new Map();
  for (const seed of range(SEEDS)) {
    const variant = variantOf(task, String(seed));
    for (const [name, script] of scriptsOf(variant.errand)) {
      if (baselines.includes(name))
        results.set(name, [...(results.get(name) ?? []), (await trial(variant, script)).result]);
    }
  }
  const row = (title, digits) =>
    `| ${title} | ${[...results.values()].map((all) => mean(all.map((result) => result[title])).toFixed(digits)).join(" | ")} |`;
  return [
    `| | ${[...results.keys()].map((name) => `\`${name}\``).join(" | ")} |`,
    `|---${"|---:".repeat(results.size)}|`,
    row("points", 0),
    row("reward", 2),
  ].join("\n");
}

async function sectionOn(task) {
  const variant = variantOf(task, "0");
  const picture = `images/tasks/${nameOf(task)}.webp`;
  writeFileSync(new URL(picture, docs), await decidingScreen(variant));
  const rubric = variant.errand.rubric.groups.map(({ id, role, weight }) =>
    role === "core" ? `**${id} ${weight}**` : `${id} ${weight}`,
  );
  return [
    `## ${nameOf(task)}`,
    `${task.title}. Difficulty ${task.difficulty} of 5.`,
    `![What the reference sees when a deciding fact first shows](${picture})`,
    `\`\`\`text\n${variant.errand.instructions.request.replaceAll(/(?<=[a-z)][.:]) (?=[A-Z])/g, "\n")}\n\`\`\``,
    `Rubric: ${rubric.join(", ")}.`,
    await scoresOf(task),
  ].join("\n\n");
}

mkdirSync(new URL("images/tasks/", docs), { recursive: true });
const sections = [];
for (const task of fixedTasks) sections.push(await sectionOn(task));
const head = [
  "# Lodging gallery",
  `\`npm run gallery\` writes this page. Each picture, instruction and rubric is seed 0's, with [core groups](scoring.md) in bold. Scores are means over seeds 0 to ${SEEDS - 1}, under \`text\`.`,
  fixedTasks.map((task) => `[${nameOf(task)}](#${nameOf(task)})`).join(" · "),
];
writeFileSync(new URL("gallery.md", docs), `${[...head, ...sections].join("\n\n")}\n`);
