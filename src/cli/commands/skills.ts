import { Command } from "commander";
import { UsageError } from "../../engine/errors.ts";
import { AGENT_URL_VARIABLE } from "../../engine/skills.ts";
import { count } from "../../engine/words.ts";
import { print } from "../output.ts";
import { selectTask } from "../select.ts";
import { writeNewFiles } from "../write-files.ts";

export const skills = new Command("skills")
  .description("write a task's skill folders, for an agent with a shell")
  .argument("<task>", "a task id")
  .requiredOption("--out <dir>", "the folder to write them in")
  .action(async (name: string, { out }: { out: string }) => {
    const { id, skills = [] } = await selectTask(name);
    if (skills.length === 0) throw new UsageError(`${id} has no skills.`);
    const files = skills.flatMap((skill) =>
      Object.entries(skill.files).map(([path, text]) => [`${skill.name}/${path}`, text]),
    );
    writeNewFiles(out, Object.fromEntries(files));
    print(
      `Wrote ${count(skills.length, "skill")} to ${out}. Set ${AGENT_URL_VARIABLE} to an attempt's agentUrl to use them.`,
    );
  });
