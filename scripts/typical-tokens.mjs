// Writes each task's typical tokens into src/typical-tokens.ts, for `list`, and into the manual.
import { readFileSync, writeFileSync } from "node:fs";
import { explore, explorer } from "../dist/agents/explorer.js";
import { playScript } from "../dist/agents/scripted.js";
import { Attempt } from "../dist/attempt/attempt.js";
import { catalog } from "../dist/catalog.js";
import { everyLevel } from "../dist/engine/levels.js";
import { mean, range } from "../dist/engine/lists.js";
import { generateVariant } from "../dist/engine/variant.js";
import { contextTokens } from "../dist/records/tokens.js";

const PICTURE = "(a picture)";
/** A composed stay's length varies far more from seed to seed than any other errand's. */
const seedsOf = ({ id }) => range(/any-stay|held-out-stay/.test(id) ? 8 : 2);

/** No picture is drawn, but each is counted as one. */
async function tokensOf(variant, compact) {
  const tap = { describe: () => PICTURE };
  const attempt = await Attempt.start(variant, { interface: "text", compact, tap });
  await (explorer.appliesTo(variant)
    ? explore(attempt)
    : playScript(attempt, variant.errand.scripts.reference));
  const { solved } = await attempt.grade();
  if (!solved) throw new Error(`${variant.task.id} was not solved on seed ${variant.seed}.`);
  const record = attempt.record();
  const steps = record.steps.map((step) => ({
    ...step,
    content: step.content.map((item) => (item.text === PICTURE ? { type: "image" } : item)),
  }));
  return contextTokens({ ...record, steps }).total;
}

const rounded = (tokens) => Number(tokens.toPrecision(2));
const [typical, rows] = [{}, []];
for (const task of everyLevel(catalog)) {
  const agent = task.explore ? "explorer" : "reference";
  const counts = { plain: [], compact: [] };
  for (const seed of seedsOf(task)) {
    const variant = generateVariant(task, String(seed));
    counts.plain.push(await tokensOf(variant, false));
    counts.compact.push(await tokensOf(variant, true));
  }
  const [plain, compact] = [mean(counts.plain), mean(counts.compact)];
  const saved = Math.round(100 * (1 - compact / plain));
  const figures = [plain, compact].map((it) => rounded(it).toLocaleString("en-US"));
  typical[task.id] = rounded(plain);
  rows.push(`| \`${task.id}\` | ${agent} | ${figures.join(" | ")} | ${saved}% |\n`);
}

const entries = Object.entries(typical).map(([id, tokens]) => `  "${id}": ${tokens},\n`);
writeFileSync(
  "src/typical-tokens.ts",
  `// Written by \`npm run typical-tokens\`.\nexport const typicalTokens: Readonly<Record<string, number>> = {\n${entries.join("")}};\n`,
);
const page = readFileSync("docs/tokens.md", "utf8");
writeFileSync("docs/tokens.md", page.replace(/(?<=^\|---.*\n)(\|.*\n)*/m, rows.join("")));
