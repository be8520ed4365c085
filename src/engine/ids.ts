// A task's id is "suite/name", or "suite/name@level" at any level but the standard one.

export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];

/** The level of a bare id. */
export const STANDARD_LEVEL = 3;

export function levelledId(base: string, level: number): string {
  return level === STANDARD_LEVEL ? base : `${base}@${level}`;
}

export function splitLevel(id: string): { base: string; level: number } {
  const [, base = id, level = STANDARD_LEVEL] = id.match(/^(.*)@(\d)$/) ?? [];
  return { base, level: Number(level) };
}

/** A key that sorts ids by name, and one task's levels from the lowest up. */
export function byNameAndLevel(id: string): string {
  const { base, level } = splitLevel(id);
  return `${base} ${level}`;
}
