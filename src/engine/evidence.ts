import type { Script } from "./script.ts";
import type { World } from "./world.ts";

/** Stands in for a property's evidence when the property makes no sense for the task. */
export interface Inapplicable {
  readonly inapplicable: string;
}

/** What one constraint does to a search. Options are named by any id. */
export type Binding =
  | {
      readonly constraint: string;
      readonly best: readonly string[];
      readonly bestIgnoringIt: readonly string[];
    }
  /**
   * The weak form, for a cap on the quantity being minimised: the otherwise valid options that it
   * rules out. `check` prints each use of it, with `because`.
   */
  | { readonly constraint: string; readonly excludes: readonly string[]; readonly because?: string }
  /** A rule that need not bind. `check` prints the reason. */
  | ({ readonly constraint: string } & Inapplicable);

/** How far something lies from a limit, against how far a fair reading might be off. */
export interface Margin {
  readonly what: string;
  readonly distance: number;
  readonly readingError: number;
}

export interface Clarity {
  readonly margins: readonly Margin[];
  /** Other ways to be just as right: tied options, other orders, other wordings. */
  readonly alternatives: Readonly<Record<string, Script>>;
}

/** The same world with one deciding fact changed. */
export interface Flip<W> {
  readonly fact: string;
  readonly pixelsOnly: boolean;
  readonly world: W;
  /** Visits the places where the fact shows, or might leak. It must work in both worlds. */
  readonly tour: Script;
}

export interface Guesses {
  /** How many options a guesser chooses from: two or more. */
  readonly options: number;
  /** The blind rules that happen to solve this variant, such as "3rd by price": one or more. */
  readonly luckyRules: readonly string[];
  /**
   * In a task with two branches, the one that this variant takes. `check` believes it only if the
   * reference does something on every seed of one branch that it never does on the other.
   */
  readonly branch?: string;
}

/** What a task hands to `errandry check`, for the properties that its scripts cannot show. */
export interface Evidence<W = World> {
  readonly binding: Inapplicable | (() => readonly Binding[]);
  readonly clear: Inapplicable | (() => Clarity);
  readonly visible: Inapplicable | (() => readonly Flip<W>[]);
  readonly unguessable: Inapplicable | (() => Guesses);
}

export function binds(binding: Binding): boolean {
  if ("inapplicable" in binding) return true;
  if ("excludes" in binding) return binding.excludes.length > 0;
  const { best, bestIgnoringIt } = binding;
  return best.length > 0 && !best.some((option) => bestIgnoringIt.includes(option));
}

export function isClear({ distance, readingError }: Margin): boolean {
  return Math.abs(distance) >= readingError;
}
