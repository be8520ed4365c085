/** @jsxImportSource hono/jsx/dom */
import { parse } from "csv-parse/browser/esm/sync";
import type { Step } from "../../records/record.ts";
import { Prose, Raw, Table } from "./prose.tsx";

/** An agent's JSON may be nested to any depth. */
const DEEPEST = 5;
/** With more columns than this, or longer cells, records read better one under another. */
const [MOST_COLUMNS, LONGEST_CELL] = [8, 30];

/** Each file as the agent left it, by name. */
export function filesIn(steps: readonly Step[]): Map<string, string> {
  const entries = steps.flatMap(({ log }) => log);
  return new Map(entries.flatMap((it) => (it.type === "file" ? [[it.name, it.text]] : [])));
}

export function WrittenFile({ name, text }: { name: string; text: string }) {
  return (
    <div>
      {laidOut(name.toLowerCase(), text)}
      <Raw text={text} />
    </div>
  );
}

function laidOut(name: string, text: string) {
  try {
    if (name.endsWith(".csv")) {
      const delimiter = [",", ";", "\t"];
      const options = { delimiter, bom: true, relax_column_count: true, skip_empty_lines: true };
      return <Table rows={parse(text, options)} />;
    }
    return (
      <div class="paper">
        {name.endsWith(".json") ? <Value value={JSON.parse(text)} /> : <Prose text={text} />}
      </div>
    );
  } catch {
    return <pre>{text}</pre>;
  }
}

const isNested = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** Plain data, as named values and tables. */
export function Value({ value, depth = 0 }: { value: unknown; depth?: number }) {
  if (!isNested(value)) return <span>{String(value)}</span>;
  if (depth > DEEPEST) return <code>{JSON.stringify(value)}</code>;
  if (!Array.isArray(value)) {
    return (
      <dl class="fields">
        {Object.entries(value).map(([name, part]) => (
          <div class={isNested(part) && Object.values(part).some(isNested) ? "nested" : ""}>
            <dt>{name.replaceAll("_", " ")}</dt>
            <dd>
              <Value value={part} depth={depth + 1} />
            </dd>
          </div>
        ))}
      </dl>
    );
  }
  if (!value.some(isNested)) return <span>{value.map(String).join(", ")}</span>;
  const rows = rowsOf(value);
  if (rows) return <Table rows={rows} />;
  return (
    <div class="records">
      {value.map((part) => (
        <Value value={part} depth={depth + 1} />
      ))}
    </div>
  );
}

function rowsOf(records: readonly unknown[]): string[][] | undefined {
  if (!records.every(isNested)) return undefined;
  const names = [...new Set(records.flatMap(Object.keys))];
  const fits = (cell: unknown): boolean => !isNested(cell) && String(cell).length <= LONGEST_CELL;
  if (names.length > MOST_COLUMNS || !records.flatMap(Object.values).every(fits)) return undefined;
  return [names, ...records.map((record) => names.map((name) => String(record[name] ?? "")))];
}
