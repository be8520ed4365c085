import { parse } from "csv-parse/sync";
import type { Child } from "hono/jsx";
import { Refusal } from "../../engine/errors.ts";
import type { Site } from "../../engine/site.ts";
import type { Tool, ToolOutput } from "../../engine/tool.ts";
import type { Variant } from "../../engine/variant.ts";
import type { LiveWorld } from "../../engine/world.ts";
import { href } from "../../kit/web/href.ts";
import { Alert, Document, PostForm, Table } from "../../kit/web/markup.tsx";
import { defineSite, found, type Html, page, redirect, type Visit } from "../../kit/web/site.ts";
import { Fields, fieldsOf, labelOf, type Problems, readForm } from "./fields.tsx";

type AnyVisit = Visit<unknown, unknown>;

interface Use {
  readonly tool: Tool<LiveWorld>;
  readonly typed?: URLSearchParams;
  readonly problems?: Problems;
  readonly summary?: string;
  readonly output?: Exclude<ToolOutput, string>;
}

/** The same variant for one person in a browser, who gets the task's own tools as one more site. */
export function forAPerson(variant: Variant): Variant {
  const { task } = variant;
  const sites = task.tools?.length ? [...task.sites, toolsApp(task.tools)] : task.sites;
  return { ...variant, task: { ...task, sites, interfaces: ["url"], defaultInterface: "url" } };
}

/** A form for each tool. Results are kept, so that going back to one does not run it again. */
function toolsApp(tools: readonly Tool<LiveWorld>[]): Site {
  const uses: Use[] = [];
  const toolIn = ({ params }: AnyVisit): Tool<LiveWorld> =>
    found(tools.find(({ name }) => name === params.name));
  const framed = (visit: AnyVisit, use: Use | undefined, body: Child): Html => (
    <Document request={visit} title={use?.tool.name ?? "Tools"} bundle="tools">
      <nav aria-label="Tools">
        <small>Tools</small>
        {tools.map((tool) => (
          <a href={href(`/tools/${tool.name}`)} aria-current={tool === use?.tool && "page"}>
            {labelOf(tool.name)}
          </a>
        ))}
      </nav>
      <main>{body}</main>
    </Document>
  );
  const shown = (visit: AnyVisit, use: Use): Html =>
    framed(visit, use, <ToolPage visit={visit} use={use} uses={uses} />);

  return defineSite<unknown, unknown>({
    host: "tools.errandry.test",
    name: "Tools",
    problem: (visit, message) => framed(visit, undefined, <Alert>{message}</Alert>),
    routes: {
      "GET /": (visit) => page(shown(visit, { tool: found(tools[0]) })),
      "GET /tools/:name": (visit) => page(shown(visit, { tool: toolIn(visit) })),
      "POST /tools/:name": async (visit) => {
        const [tool, typed] = [toolIn(visit), visit.form];
        const { values, problems } = readForm(tool.input, typed);
        if (problems) return page(shown(visit, { tool, typed, problems }), 422);
        try {
          const output = [await tool.run(tool.input.parse(values), visit.world)].flat();
          const summary = Object.values(values).join(" · ") || tool.name;
          return redirect(`/results/${uses.push({ tool, typed, summary, output }) - 1}`);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          return page(shown(visit, { tool, typed, problems: { "": error.message } }), 422);
        }
      },
      "GET /results/:use": (visit) => page(shown(visit, found(uses[Number(visit.params.use)]))),
      "GET /results/:use/:part": ({ params }) => {
        const part = uses[Number(params.use)]?.output?.[Number(params.part)];
        return { kind: "picture", picture: found(typeof part === "string" ? undefined : part) };
      },
    },
  });
}

function ToolPage({ visit, use, uses }: { visit: AnyVisit; use: Use; uses: readonly Use[] }): Html {
  const { tool, typed, problems, output } = use;
  const addressOf = (each: Use): string => href(`/results/${uses.indexOf(each)}`);
  const earlier = uses.filter((each) => each.tool === tool && each !== use);
  return (
    <>
      <h1>
        {labelOf(tool.name)} <code>{tool.name}</code>
      </h1>
      <p class="muted">{tool.description}</p>
      <PostForm request={visit} action={href(`/tools/${tool.name}`)}>
        <Fields fields={fieldsOf(tool.input)} typed={typed} problems={problems} />
        <button type="submit">Run</button>
      </PostForm>
      {earlier.length > 0 && (
        <p class="earlier">
          <small>Earlier</small>
          {earlier.map((each) => (
            <a href={addressOf(each)}>{each.summary}</a>
          ))}
        </p>
      )}
      {output && (
        <section aria-label="Result">
          {output.map((part, index) =>
            typeof part === "string" ? (
              <Text text={part} />
            ) : (
              <img src={`${addressOf(use)}/${index}`} alt="What the tool drew" />
            ),
          )}
        </section>
      )}
    </>
  );
}

function Text({ text }: { text: string }): Html {
  const [heads = [], ...rows] = rowsIn(text);
  return heads.length > 1 && rows.length > 0 ? (
    <Table heads={heads.map((head) => labelOf(head.toLowerCase()))} rows={rows} />
  ) : (
    <pre>{text}</pre>
  );
}

/** Empty unless the text is CSV with rows of one length. */
function rowsIn(text: string): string[][] {
  try {
    return parse(text);
  } catch {
    return [];
  }
}
