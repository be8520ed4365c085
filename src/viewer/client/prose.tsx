/** @jsxImportSource hono/jsx/dom */
// Notes in Markdown and the text browser's pages share their marks: headings, lists and tables.
import type { Child } from "hono/jsx/dom";
import { CONTROL, readPage } from "./page-text.ts";

const INLINE = new RegExp(`(${CONTROL.source}|\\*\\*[^*\\n]+\\*\\*|~~[^~\\n]+~~)`);

function inline(text: string): Child[] {
  return text.split(INLINE).map((part, at) => {
    if (at % 2 === 0) return part;
    if (part.startsWith("**")) return <b>{part.slice(2, -2)}</b>;
    if (part.startsWith("~~")) return <s>{part.slice(2, -2)}</s>;
    const colon = part.indexOf(": ");
    const [, kind, state] = part.slice(0, colon).split(" ");
    const label = part.slice(colon + 2, -1).replace(/ = ""/, "");
    return (
      <span class="control" data-kind={kind} data-state={state} title={part}>
        {kind === "select" ? label.replace(/" from .*/, '"') : label}
      </span>
    );
  });
}

export function Table({ rows }: { rows: readonly (readonly Child[])[] }) {
  return (
    <div class="sheet">
      <table>
        <tbody>
          {rows.map((cells) => (
            <tr>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Block({ text }: { text: string }) {
  if (text.startsWith("|")) {
    const lines = text.split("\n").filter((line) => !/^[|: ]*-[-|: ]*$/.test(line));
    const cellsOf = (line: string): string[] => line.replace(/^\||\| *$/g, "").split("|");
    return <Table rows={lines.map((line) => cellsOf(line).map((cell) => inline(cell.trim())))} />;
  }
  const [, mark = "", words = text] = text.match(/^(#{1,6}|[-*!]) (.*)/) ?? [];
  if (mark.startsWith("#")) return <h4 data-level={mark.length}>{inline(words)}</h4>;
  return <p class={mark === "!" ? "warning" : mark ? "item" : ""}>{inline(words)}</p>;
}

export function Prose({ text }: { text: string }) {
  // A table's rows stay together. Any other line is a block.
  const blocks =
    text
      .replaceAll("\r", "")
      .trim()
      .match(/^\|.*(?:\n\|.*)*|^.*/gm) ?? [];
  return (
    <div class="words">
      {blocks.map((block) => (
        <Block text={block} />
      ))}
    </div>
  );
}

/** What a tool returned: a page is laid out, and anything else is left as it came. */
export function Returned({ text }: { text: string }) {
  const page = readPage(text);
  if (!page) return <pre>{text}</pre>;
  return (
    <div>
      <div class="paper">
        <header>
          <b>{page.title}</b>
          <span title={page.url}>{page.url}</span>
        </header>
        <Prose text={page.body} />
      </div>
      <Raw text={text} />
    </div>
  );
}

export function Raw({ text }: { text: string }) {
  return (
    <details class="raw">
      <summary>Exact text</summary>
      <pre>{text}</pre>
    </details>
  );
}
