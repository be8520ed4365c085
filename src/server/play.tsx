import { Hono } from "hono";
import { z } from "zod";
import { textOf } from "../attempt/content.ts";
import { capitalised } from "../engine/words.ts";
import { findAsset } from "../kit/web/assets.ts";
import { Alert, Document } from "../kit/web/markup.tsx";
import type { Html } from "../kit/web/site.ts";
import type { Result } from "../records/format.ts";
import type { Seat } from "./seat.ts";

const fieldsSchema = z.record(
  z.string(),
  z.object({
    type: z.unknown().optional(),
    enum: z.array(z.string()).optional(),
    description: z.string().optional(),
  }),
);
type Fields = z.infer<typeof fieldsSchema>;

/** A person's desk, at `base`: the errand and its answer form, beside the sites. */
export function playRoutes(seat: Seat, base: string, grade: () => Promise<Result>): Hono {
  const { attempt } = seat;
  const finish = attempt.tools.find(({ name }) => name === "finish");
  const fields = fieldsSchema.parse(finish?.inputSchema.properties ?? {});
  const framed = (body: Html): string =>
    `<!doctype html>${(
      <Document request={{ base }} title={attempt.variant.task.title} bundle="play">
        {body}
      </Document>
    )}`;
  return new Hono()
    .get("/assets/:name", (context) => {
      const asset = findAsset(context.req.param("name"));
      return asset
        ? new Response(Buffer.from(asset.bytes), { headers: { "content-type": asset.mimeType } })
        : context.notFound();
    })
    .get("/desk", (context) => context.html(framed(<Desk seat={seat} fields={fields} />)))
    .post("/desk", async (context) => {
      const answer = answerIn(new URLSearchParams(await context.req.text()), fields);
      const finished = await attempt.call("finish", answer);
      if (!finished.done)
        return context.html(
          framed(<Desk seat={seat} fields={fields} error={textOf(finished)} />),
          422,
        );
      return context.html(framed(<Marks result={await grade()} />));
    });
}

function answerIn(form: URLSearchParams, fields: Fields): object {
  const filled = Object.entries(fields).filter(([name]) => form.get(name));
  return Object.fromEntries(
    filled.map(([name, { type }]) => [
      name,
      type === "number" || type === "integer" ? Number(form.get(name)) : form.get(name),
    ]),
  );
}

function Desk({ seat, fields, error }: { seat: Seat; fields: Fields; error?: string }): Html {
  const { variant, identity } = seat.attempt;
  return (
    <main class="desk">
      <aside>
        <h1>Your errand</h1>
        <p class="instruction">{variant.errand.instructions[identity.prompt]}</p>
        <form method="post" action="desk">
          {error && <Alert>{error}</Alert>}
          {Object.entries(fields).map(([name, field]) => (
            <label for={name}>
              <b>{capitalised(name)}</b>
              <small class="muted">{field.description}</small>
              {field.enum ? (
                <select id={name} name={name}>
                  {["", ...field.enum].map((choice) => (
                    <option value={choice}>{choice || "Choose…"}</option>
                  ))}
                </select>
              ) : (
                <input id={name} name={name} />
              )}
            </label>
          ))}
          <button type="submit">Finish and see the grade</button>
        </form>
      </aside>
      <iframe title="Sites" src={`/${seat.browserToken}`} />
    </main>
  );
}

function Marks({ result }: { result: Result }): Html {
  if (result.status === "error") return <Alert>The environment failed: {result.error}</Alert>;
  return (
    <main class="marks">
      <h1>{result.solved ? "Solved" : "Not solved"}</h1>
      <p class="muted">
        {result.points?.toFixed(1)} points of 100 · reward {result.reward?.toFixed(2)}{" "}
        {result.withheld && `(${result.withheld})`}
        {result.progress && `(${result.progress.reason})`}
      </p>
      {result.violations.map((violation) => (
        <Alert>{violation}</Alert>
      ))}
      <table>
        {result.checks.map(({ id, score, weight, reason }) => (
          <tr class={score === 1 ? "won" : "lost"}>
            <td>{`${(score * weight).toFixed(1)} / ${weight.toFixed(1)}`}</td>
            <th>{id}</th>
            <td>{reason}</td>
          </tr>
        ))}
      </table>
    </main>
  );
}
