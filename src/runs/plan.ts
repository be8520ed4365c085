import type { Agent, Needs } from "../agents/agent.ts";
import { interfaceFor, settingsOf } from "../attempt/options.ts";
import { UsageError } from "../engine/errors.ts";
import { digest } from "../engine/hash.ts";
import { range } from "../engine/lists.ts";
import { hasScreen, type InterfaceName, type Prompt, type Task } from "../engine/task.ts";
import { groupDigits } from "../engine/words.ts";
import type { Result } from "../records/format.ts";

const MAX_ATTEMPTS = 1_000_000;

/** The tasks and agents of a run, ready to play. Each thread or machine makes its own. */
export interface Cast {
  readonly tasks: readonly Task[];
  readonly agents: readonly Agent[];
  readonly maxSteps?: number;
}

export interface Plan extends Cast {
  readonly seeds: readonly string[];
  readonly prompts: readonly Prompt[];
  readonly repeats: number;
  /** Each task's own default, if missing. */
  readonly interface?: InterfaceName;
}

/** One attempt that a run should hold. It is plain JSON, and holds no key. */
export interface Job {
  /** The same for the same job in any run, which is how a run resumes. */
  readonly id: string;
  readonly task: string;
  readonly seed: string;
  readonly agent: string;
  readonly prompt: Prompt;
  readonly interface: InterfaceName;
  readonly repeat: number;
}

export function jobsOf(plan: Plan): Job[] {
  const { tasks, seeds, agents, prompts, repeats } = plan;
  if (tasks.length * seeds.length * agents.length * prompts.length * repeats > MAX_ATTEMPTS)
    throw new UsageError(`That is over the limit of ${groupDigits(MAX_ATTEMPTS)} attempts.`);
  const plays = agents.flatMap(({ name: agent, settings: { label } }) =>
    prompts.flatMap((prompt) => range(repeats).map((repeat) => ({ agent, label, prompt, repeat }))),
  );
  return tasks.flatMap((task) => {
    const shared = { task: task.id, interface: interfaceFor(task, plan.interface) };
    const unable = agents.find(({ interfaces }) => !interfaces.includes(shared.interface));
    if (unable)
      throw new UsageError(
        `${unable.name} cannot use ${shared.interface}. Give --interface ${unable.interfaces.join(" or ")}.`,
      );
    return seeds.flatMap((seed) => plays.map((play) => withId({ ...shared, seed, ...play })));
  });
}

/** The job's task and agent, and the settings that its result will carry. */
export function partsOf(
  job: Pick<Job, "task" | "agent">,
  { tasks, agents, maxSteps }: Cast,
): { task: Task; agent: Agent; settings: Result["settings"] } {
  const task = tasks.find(({ id }) => id === job.task);
  const agent = agents.find(({ name }) => name === job.agent);
  if (!task || !agent) throw new Error(`This run has no ${job.agent} on ${job.task}`);
  return { task, agent, settings: settingsOf(task, { maxSteps, settings: agent.settings }) };
}

export function needsOf(jobs: readonly Job[], { tasks }: Cast): Needs {
  const visual = tasks.filter(({ needsVision }) => needsVision).map(({ id }) => id);
  return { pictures: jobs.some((job) => hasScreen(job.interface) || visual.includes(job.task)) };
}

/** The label is part of the id, so that several checkpoints can share a folder. */
function withId({ label, ...job }: Omit<Job, "id"> & { label: unknown }): Job {
  const readable = [job.task, job.seed, job.agent, ...(label ? [String(label)] : [])];
  const slugs = readable.map((name) =>
    name
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, "-")
      .slice(0, 40),
  );
  const hash = digest([readable, [job.prompt, job.interface, job.repeat]]).slice(0, 10);
  return { id: [...slugs, hash].join("_"), ...job };
}
