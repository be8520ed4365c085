import { Table } from "../web/markup.tsx";
import type { Html } from "../web/site.ts";

const COLUMN_RULE = " | ";

/** Splits lines into runs that have the same number of columns. */
function runsOf(text: string): string[][][] {
  const runs: string[][][] = [];
  for (const cells of text.split(/\r?\n/).map((line) => line.split(COLUMN_RULE))) {
    const run = runs.at(-1);
    if (run?.[0]?.length === cells.length) run.push(cells);
    else runs.push([cells]);
  }
  return runs;
}

/** Plain text as a printed sheet. Lines that are ruled into the same columns become a table. */
export function Paper({ text }: { readonly text: string }): Html {
  return (
    <div class="desktop">
      <article class="page">
        {runsOf(text).map((run) => {
          const [heads = [], ...rows] = run;
          return heads.length > 1 && rows.length > 0 ? (
            <div class="columns">
              <Table heads={heads} rows={rows} />
            </div>
          ) : (
            <pre>{run.map((cells) => cells.join(COLUMN_RULE)).join("\n")}</pre>
          );
        })}
      </article>
    </div>
  );
}
