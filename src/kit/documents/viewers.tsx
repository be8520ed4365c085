import { parse } from "csv-parse/sync";
import type { Child } from "hono/jsx";
import type { GivenFile } from "../../engine/files.ts";
import { range } from "../../engine/lists.ts";
import { count } from "../../engine/words.ts";
import { href } from "../web/href.ts";
import type { IconName } from "../web/icon-names.ts";
import { Alert, Icon, PostForm } from "../web/markup.tsx";
import type { Html } from "../web/site.ts";
import { baseName, EDITOR_LABEL, folderOf, kindOf, zooms } from "./kinds.ts";
import { Paper } from "./paper.tsx";
import { type Desk, filesIn, Window } from "./window.tsx";

const jsonToken = /("(?:[^"\\]|\\.)*"|-?\d[\d.e+-]*|true|false|null)/;

export function Viewer({ desk, file }: { desk: Desk; file: GivenFile }): Html {
  const { name, content } = file;
  const framed = (status: string, body: Child, tools?: Child): Html => (
    <Window
      desk={desk}
      folder={folderOf(name)}
      file={name}
      tools={[tools, <Neighbours desk={desk} name={name} />]}
      status={`${status} · Read only`}
    >
      {body}
    </Window>
  );
  if (typeof content === "string") {
    const rows = kindOf(file) === "sheet" ? rowsOf(content) : undefined;
    if (rows) return framed(`Spreadsheet · ${count(rows.length, "row")}`, <Sheet rows={rows} />);
    return kindOf(file) === "json"
      ? framed("JSON", <JsonLines text={content} />)
      : framed("Plain text", <Paper text={content} />);
  }
  const zoom = zooms.find((each) => String(each) === desk.request.query.get("zoom")) ?? 100;
  const [source, tools] = [href("/raw", { name }), <Zoom name={name} zoom={zoom} />];
  if (content.mimeType !== "application/pdf") {
    const stage = (
      <div class="stage" data-widget="picture" data-zoom={zoom} style={`--zoom:${zoom / 100}`}>
        <img src={source} alt={baseName(name)} draggable={false} />
      </div>
    );
    return framed("Picture", stage, tools);
  }
  const viewer = (
    <div class="stage" data-widget="pdf" data-source={source} data-zoom={zoom} aria-busy="true">
      <noscript>
        <pre>{content.text}</pre>
      </noscript>
      <script defer src={href("/assets/pdf-viewer.js")} />
    </div>
  );
  return framed("PDF document", viewer, [<output id="pdf-page" />, tools]);
}

/** Steps through a folder's files in the order that it lists them. */
function Neighbours({ desk, name }: { desk: Desk; name: string }): Html {
  const names = filesIn(desk, folderOf(name)).map((file) => file.name);
  const step = (by: number, rel: string, label: string, icon: IconName): Html => {
    const next = names[names.indexOf(name) + by];
    return next ? (
      <a class="tool" href={href("/open", { name: next })} rel={rel} aria-label={label}>
        <Icon name={icon} />
      </a>
    ) : (
      <span class="tool spent">
        <Icon name={icon} />
      </span>
    );
  };
  return (
    <div class="neighbours">
      {step(-1, "prev", "Previous file", "chevron-left")}
      {step(1, "next", "Next file", "chevron-right")}
    </div>
  );
}

function Zoom({ name, zoom }: { name: string; zoom: number }): Html {
  const step = (by: number): string =>
    href("/open", { name, zoom: zooms[zooms.indexOf(zoom) + by] ?? zoom });
  return (
    <div class="zoom">
      <a class="tool" href={step(-1)} aria-label="Zoom out">
        <Icon name="minus" />
      </a>
      <span>{`${zoom}%`}</span>
      <a class="tool" href={step(1)} aria-label="Zoom in">
        <Icon name="plus" />
      </a>
    </div>
  );
}

function JsonLines({ text }: { text: string }): Html {
  return (
    <div class="lines">
      {text.split(/\r?\n/).map((line) => (
        <div>{highlighted(line)}</div>
      ))}
    </div>
  );
}

function highlighted(line: string): Child[] {
  return line.split(jsonToken).map((piece, index, pieces) => {
    if (index % 2 === 0) return piece;
    const isKey = pieces[index + 1]?.trimStart().startsWith(":");
    return (
      <span class={isKey ? "key" : piece.startsWith('"') ? "string" : "literal"}>{piece}</span>
    );
  });
}

/** Undefined if the text is no table, which is then shown as it is. */
function rowsOf(text: string): string[][] | undefined {
  const uses = (mark: string): number => text.split(mark).length;
  const delimiter = [",", ";", "\t"].reduce((a, b) => (uses(b) > uses(a) ? b : a));
  try {
    return parse(text, { bom: true, delimiter, relaxColumnCount: true, relaxQuotes: true });
  } catch {
    return undefined;
  }
}

function columnName(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnName(Math.floor(index / 26) - 1) + letter;
}

/** The empty cells round the data are there for the eye alone. */
function Sheet({ rows }: { rows: readonly (readonly string[])[] }): Html {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const columns = range(Math.max(width + 1, 9));
  const spare = (isSpare: boolean): object => (isSpare ? { "aria-hidden": "true" } : {});
  return (
    <table class="grid">
      <tr {...spare(true)}>
        <th />
        {columns.map((column) => (
          <th>{columnName(column)}</th>
        ))}
      </tr>
      {range(Math.max(rows.length + 1, 24)).map((row) => (
        <tr {...spare(row >= rows.length)}>
          <th {...spare(true)}>{row + 1}</th>
          {columns.map((column) => (
            <td {...spare(column >= width)}>{rows[row]?.[column]}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

interface EditorProps {
  readonly desk: Desk;
  readonly name: string;
  readonly text: string;
  readonly state: string;
  readonly problems: readonly string[];
}

export function Editor({ desk, name, text, state, problems }: EditorProps): Html {
  return (
    <Window desk={desk} folder={folderOf(name)} file={name} status="Plain text · UTF-8">
      <PostForm request={desk.request} action={href("/save", { name })} class="editor">
        <div class="editor-tools">
          <button type="submit">Save</button>
          <output>{state}</output>
        </div>
        {problems.length > 0 && (
          <div class="problems">
            {problems.map((problem) => (
              <Alert>{problem}</Alert>
            ))}
          </div>
        )}
        <textarea name="text" aria-label={EDITOR_LABEL} spellcheck={false} autofocus>
          {text}
        </textarea>
      </PostForm>
    </Window>
  );
}
