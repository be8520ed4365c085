import type { Grade } from "../engine/grade.ts";
import type { Result } from "../records/format.ts";

/** The part of a result that comes from grading. */
export type Marks = Pick<
  Result,
  | "status"
  | "error"
  | "points"
  | "reward"
  | "solved"
  | "violations"
  | "checks"
  | "withheld"
  | "progress"
>;

export function marksOf({ violations, checks, ...scores }: Grade): Marks {
  return { status: "graded", ...scores, violations: [...violations], checks: [...checks] };
}

/** A fault of ours is never a zero. */
export function errorMarks(error: string): Marks {
  return {
    status: "error",
    error,
    points: null,
    reward: null,
    solved: null,
    violations: [],
    checks: [],
  };
}
