import { InvalidArgumentError, Option } from "commander";
import { unknownName } from "../engine/errors.ts";
import { type InterfaceName, interfaceNames, prompts } from "../engine/task.ts";
import { parseSeeds } from "../runs/seeds.ts";

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function oneOf<Choice extends string>(
  kind: string,
  choices: readonly Choice[],
): (text: string) => Choice {
  return (text) => {
    const choice = choices.find((each) => each === text);
    if (choice) return choice;
    throw new InvalidArgumentError(unknownName(kind, text, choices));
  };
}

export function tasksHelp(fallback = "all built-in tasks"): string {
  return `task ids, suite names or paths of your own task modules, with any levels, as in itinerary@1-2 (default: ${fallback})`;
}

export function jsonOption(): Option {
  return new Option("--json", "print one JSON document");
}

export function seedOption(): Option {
  return new Option("--seed <seed>", "any string").default("0");
}

export function seedsOption(fallback: string): Option {
  return new Option("--seeds <seeds>", "such as 0-99, 3,7 or any strings")
    .argParser(parseSeeds)
    .default(parseSeeds(fallback), fallback);
}

export function promptOption(): Option {
  return new Option("--prompt <prompt>", prompts.join(" or "))
    .argParser(oneOf("prompt", prompts))
    .default("request");
}

export function interfaceOption(
  choices: readonly InterfaceName[] = interfaceNames,
  fallback?: InterfaceName,
): Option {
  const help = `${choices.join(", ")}${fallback ? "" : " (default: the task's own)"}`;
  return new Option("--interface <name>", help)
    .argParser(oneOf("interface", choices))
    .default(fallback);
}

export function decimal(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d*\.?\d+$/.test(text) && Number(text) >= least && Number(text) <= most)
      return Number(text);
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

export function compactOption(): Option {
  return new Option("--compact", "play under text, and send no page twice");
}

export function maxStepsOption(): Option {
  return new Option(
    "--max-steps <n>",
    "tool calls allowed in an attempt (default: 1000, unless the task sets its own)",
  ).argParser(wholeNumber(1, 100_000));
}

export function portOption(fallback: number): Option {
  return new Option("--port <n>", "0 picks a free port")
    .argParser(wholeNumber(0, 65_535))
    .default(fallback);
}

export function dataOption(): Option {
  return new Option("--data <dir>", "TravelPlanner's database folder, in place of the seeded one");
}

export function queriesOption(): Option {
  return new Option("--queries <file>", "TravelPlanner's queries; seed N is query N, from 0");
}

export function voiceOption(): Option {
  return new Option("--voice <model>", "a PROVIDER/MODEL to play the people in the world");
}

export function voiceBaseUrlOption(): Option {
  return new Option("--voice-base-url <url>", "where that model is served");
}

export function outOption(): Option {
  return new Option("--out <dir>", "the run folder to write records to");
}
