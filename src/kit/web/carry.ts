// A visitor who changes a search and then follows a link means the search as it now reads.
// Chromium and the text browser both take such edits along, by the rule in this file.

/** On a form, it names a parameter. Its edits go with each link or GET form that has that one. */
export const CARRY_ATTRIBUTE = "data-carry";

export interface CarriedField {
  readonly name: string;
  /** Empty for a box that is not ticked. */
  readonly value: string;
  readonly isEdited: boolean;
}

/** Writes one form's edits into the query of the page that the visitor is leaving for. */
export function carryEdits(
  query: Pick<URLSearchParams, "has" | "delete" | "append">,
  marker: string,
  fields: readonly CarriedField[],
): void {
  if (!query.has(marker)) return;
  const edited = new Set(fields.filter(({ isEdited }) => isEdited).map(({ name }) => name));
  for (const name of edited) query.delete(name);
  for (const { name, value } of fields) if (value && edited.has(name)) query.append(name, value);
}
