import { readFile } from "node:fs/promises";
import { type Context, Hono } from "hono";
import type { Attempt } from "../../attempt/attempt.ts";
import { count } from "../../engine/words.ts";
import { findAsset } from "../../kit/web/assets.ts";
import { Document } from "../../kit/web/markup.tsx";
import type { Html } from "../../kit/web/site.ts";
import type { Result } from "../../records/format.ts";
import { isSignedIn, signIn } from "../browser-routes.ts";
import type { Lobby } from "../lobby.ts";
import type { Seat } from "../seat.ts";
import { fieldsOf, readForm, wordsFor } from "./fields.tsx";
import { Desk, Elsewhere, Marks } from "./pages.tsx";
import type { Review } from "./review.ts";

/** A person's desk, at `base`. Once the errand is over, the same address shows the grade. */
export function playRoutes(lobby: Lobby, seat: Seat, base: string): Hono {
  const { attempt } = seat;
  const grade = (): Promise<Result> => lobby.grade(attempt.identity.id, "stopped");
  const framed = (context: Context, body: Html, status: 200 | 409 = 200): Response => {
    const page = (
      <Document request={{ base: `${base}/` }} title={attempt.variant.task.title} bundle="play">
        {body}
      </Document>
    );
    return context.html(`<!doctype html>${page}`, status, { "cache-control": "no-store" });
  };
  const join = (context: Context): void => signIn(context, seat, base, `/${seat.browserToken}`);
  const toDesk = (context: Context): Response => context.redirect(`${base}/desk`, 303);
  const formIn = async ({ req }: Context): Promise<URLSearchParams> =>
    new URLSearchParams(await req.text());

  return new Hono()
    .get("/assets/:name", (context) => {
      const asset = findAsset(context.req.param("name"));
      return asset
        ? new Response(Buffer.from(asset.bytes), { headers: { "content-type": asset.mimeType } })
        : context.notFound();
    })
    .get("/desk", async (context) => {
      if (attempt.isOver)
        return framed(context, <Marks result={await grade()} attempt={attempt} />);
      if (seat.hasOpenedBrowser && !isSignedIn(context, seat))
        return framed(context, <Elsewhere />, 409);
      if (context.req.method === "GET") join(context);
      return framed(context, <Desk seat={seat} />);
    })
    .post("/join", (context) => {
      join(context);
      return toDesk(context);
    })
    .post("/review", async (context) => context.json(reviewOf(attempt, await formIn(context))))
    .post("/finish", async (context) => {
      const { values } = readForm(attempt.variant.task.answer, await formIn(context));
      if (isSignedIn(context, seat)) await attempt.call("finish", values);
      return toDesk(context);
    })
    .get("/pictures/:index", async (context) => {
      const picture =
        attempt.isOver && (await grade()).pictures?.[Number(context.req.param("index"))];
      if (!picture || !lobby.folder) return context.notFound();
      const bytes = await readFile(lobby.folder.picturePath(picture.hash, picture.mimeType));
      return new Response(bytes, { headers: { "content-type": picture.mimeType } });
    });
}

function reviewOf(attempt: Attempt, form: URLSearchParams): Review {
  const { task, errand } = attempt.variant;
  const { values, problems } = readForm(task.answer, form);
  const answer = fieldsOf(task.answer).map(({ name, label, choices }) => {
    const value = values[name];
    if (value === undefined) return { label, text: "Not given" };
    if (choices) return { label, text: wordsFor(value) };
    return { label, text: typeof value === "string" ? value : JSON.stringify(value) };
  });
  const { log } = attempt.record();
  const files = (errand.files?.writable ?? []).map((file) => {
    const saved = log.findLast((entry) => entry.type === "file" && entry.name === file.name);
    if (saved?.type !== "file") return { label: file.name, text: "Not written", isWarning: true };
    const { length } = file.formProblems(saved.text);
    const text = length > 0 ? `Saved, with ${count(length, "problem")} of form` : "Saved";
    return { label: file.name, text, isWarning: length > 0 };
  });
  return { isOver: attempt.isOver, problems, lines: [...answer, ...files] };
}
