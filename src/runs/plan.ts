import type { Agent } from "../agents/agent.ts";
import { interfaceFor } from "../attempt/options.ts";
import { digest } from "../engine/hash.ts";
import { range } from "../engine/lists.ts";
import type { InterfaceName, Prompt, Task } from "../engine/task.ts";

export interface Plan {
  readonly tasks: readonly Task[];
  readonly seeds: readonly string[];
  readonly agents: readonly Agent[];
  readonly prompts: readonly Prompt[];
  readonly repeats: number;
  /** Each task's own default, if missing. */
  readonly interface?: InterfaceName;
}

/** One attempt that a run should hold. */
export interface Job {
  /** The same for the same job in any run, which is how a run resumes. */
  readonly id: string;
  readonly task: Task;
  readonly seed: string;
  readonly agent: Agent;
  readonly prompt: Prompt;
  readonly interface: InterfaceName;
  readonly repeat: number;
}

/** Jobs on one variant come together, so that its world is generated once. */
export function jobsOf(plan: Plan): Job[] {
  const jobs: Job[] = [];
  for (const task of plan.tasks) {
    const chosen = interfaceFor(task, plan.interface);
    for (const seed of plan.seeds) {
      for (const agent of plan.agents) {
        for (const prompt of plan.prompts) {
          for (const repeat of range(plan.repeats)) {
            const id = idOf(
              [task.id, seed, agent.name],
              [prompt, chosen, repeat, ...Object.entries(task.settings ?? {})],
            );
            jobs.push({ id, task, seed, agent, prompt, interface: chosen, repeat });
          }
        }
      }
    }
  }
  return jobs;
}

function idOf(readable: readonly string[], rest: readonly unknown[]): string {
  const slugs = readable.map((name) =>
    name
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, "-")
      .slice(0, 40),
  );
  return [...slugs, digest([readable, rest]).slice(0, 10)].join("_");
}
