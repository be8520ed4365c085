/** Rows of cells. The first row is the heading. */
export type Table = readonly (readonly string[])[];

function aligned(table: Table): string[][] {
  const [heading = [], ...body] = table;
  const columns = heading.map((_, column) => ({
    width: table.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
    isNumeric: body.every((row) => /^([-\d.,%<>\\]| to )*$/.test(row[column] ?? "")),
  }));
  return table.map((row) =>
    columns.map(({ width, isNumeric }, column) =>
      (row[column] ?? "")[isNumeric ? "padStart" : "padEnd"](width),
    ),
  );
}

export function plainTable(table: Table): string {
  return aligned(table)
    .map((row) => row.join("  ").trimEnd())
    .join("\n");
}

export function asMarkdownText(text: string): string {
  return text.replace(/[\\|<>*_`[\]&~$]/g, "\\$&").replace(/\s+/g, " ");
}

export function markdownTable(table: Table): string {
  const escaped = table.map((row) => row.map(asMarkdownText));
  const [heading = [], ...body] = aligned(escaped);
  const rule = heading.map((cell) => "-".repeat(cell.length));
  return [heading, rule, ...body].map((row) => `| ${row.join(" | ")} |`).join("\n");
}
