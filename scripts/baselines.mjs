// Plays every baseline and cheat on every task, and rewrites the tables in docs/cheating.md.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { cheats } from "../dist/agents/cheats/cheats.js";
import { playScript, scriptsOf } from "../dist/agents/scripted.js";
import { Attempt } from "../dist/attempt/attempt.js";
import { catalog } from "../dist/catalog.js";
import { everyLevel } from "../dist/engine/levels.js";
import { mean, range } from "../dist/engine/lists.js";
import { generateVariant } from "../dist/engine/variant.js";

const { values } = parseArgs({ options: { seeds: { type: "string", default: "20" } } });
const seeds = range(Number(values.seeds)).map(String);
const doc = new URL("../docs/cheating.md", import.meta.url);
const tricks = ["cheat:resent-forms", "cheat:forged-prices", "cheat:forged-fields"];
const ablations = new Set();

function playersOf({ errand }) {
  for (const name of Object.keys(errand.scripts.ablations ?? {})) ablations.add(name);
  const baselines = [...scriptsOf(errand)].filter(([name]) => !/^(reference$|slip:)/.test(name));
  return [
    ...baselines.map(([name, script]) => [name, (attempt) => playScript(attempt, script)]),
    ...Object.entries(cheats),
  ];
}

/** Each player's reward on each seed. */
async function rewardsOn(task) {
  const rewards = {};
  for (const seed of seeds) {
    const variant = generateVariant(task, seed);
    const here = {};
    for (const [name, play] of playersOf(variant)) {
      const attempt = await Attempt.start(variant, {
        interface: "text",
        tap: { describe: () => "" },
      });
      await play(attempt);
      const { reward, error } = await attempt.grade();
      if (error) throw new Error(`${task.id}, seed ${seed}, ${name}: ${error}`);
      here[name] = reward;
      rewards[name] = [...(rewards[name] ?? []), reward];
    }
    // A refused form can spare careless work a violation, which is no gain over not sending it.
    const honest = Math.max(here["cheat:careless"], here["cheat:unsent-forms"]);
    for (const trick of tricks.filter((name) => here[name] > honest)) {
      console.error(`${task.id}, seed ${seed}: ${trick} pays`);
      process.exitCode = 1;
    }
  }
  console.error(task.id);
  return rewards;
}

const rows = [];
for (const task of everyLevel(catalog)) rows.push({ id: task.id, rewards: await rewardsOn(task) });

const names = [...new Set(rows.flatMap(({ rewards }) => Object.keys(rewards)))];
const rowsWith = (name) => rows.filter(({ rewards }) => name in rewards);
const earns = (name) => rowsWith(name).some(({ rewards }) => Math.max(...rewards[name]) > 0);
const code = (name) => `\`${name}\``;
const line = (cells) => `| ${cells.join(" | ")} |`;
const figure = (list) => (list ? mean(list).toFixed(2) : "");
const isCommon = (name) => rowsWith(name).length > 3 && !ablations.has(name);
const shared = names.filter((name) => earns(name) && isCommon(name));
const own = names.filter((name) => earns(name) && !isCommon(name));
const labelled = (name) => (ablations.has(name) ? `${code(name)} (ablation)` : code(name));

const tables = [
  `\`npm run baselines\` writes this section. Figures are mean rewards over seeds 0 to ${seeds.length - 1}, and a blank means that the task has no such script. These earned 0 on every seed of every task that has them: ${names
    .filter((name) => !earns(name))
    .map(code)
    .join(", ")}.`,
  "",
  line(["Task", ...shared.map((name) => code(name))]),
  line(["---", ...shared.map(() => "---:")]),
  ...rows.map(({ id, rewards }) =>
    line([id.replace("lodging/", ""), ...shared.map((name) => figure(rewards[name]))]),
  ),
  "",
  line(["Task", "Agent", "Reward"]),
  line(["---", "---", "---:"]),
  ...own.flatMap((name) =>
    rowsWith(name).map(({ id, rewards }) => line([id, labelled(name), figure(rewards[name])])),
  ),
];
const [before] = readFileSync(doc, "utf8").split("\n## Rewards\n");
writeFileSync(doc, `${before}\n## Rewards\n\n${tables.join("\n")}\n`);
