import type { Pen } from "./habits.ts";

export const NOTE_FILE = "note.md";
export const MAX_NOTE_WORDS = 700;

export interface Draft {
  readonly to: string;
  readonly caseNumber: string;
  readonly summary: string;
  readonly flights: readonly string[];
  readonly arranged: readonly string[];
  readonly money: readonly string[];
  readonly todos: readonly (readonly [name: string, task: string, due?: string])[];
}

export function laidOut(pen: Pen, draft: Draft): string {
  const sections = {
    Flights: draft.flights,
    "Also arranged": draft.arranged,
    Money: draft.money,
    "Over to you": draft.todos.map((todo) => pen.todo(...todo)),
  };
  return [
    `Dear ${draft.to},`,
    pen.opening(draft.summary),
    ...Object.entries(sections).map(([title, lines]) => [pen.heading(title), ...lines].join("\n")),
    pen.closing(draft.caseNumber),
  ].join("\n\n");
}
