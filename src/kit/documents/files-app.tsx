import {
  type Files,
  MAX_FILE_LENGTH,
  PROBLEMS_LISTED,
  showFile,
  type WritableFile,
} from "../../engine/files.ts";
import type { Site } from "../../engine/site.ts";
import type { Prompt } from "../../engine/task.ts";
import { count, groupDigits } from "../../engine/words.ts";
import { href } from "../web/href.ts";
import { Alert } from "../web/markup.tsx";
import { defineSite, found, page, redirect, type Visit } from "../web/site.ts";
import { baseName, FILES_HOST } from "./kinds.ts";
import { Editor, Viewer } from "./viewers.tsx";
import { type Desk, FolderPage, foldersOf, Window } from "./window.tsx";

type AnyVisit = Visit<unknown, unknown>;

/** A file manager over an errand's files, with viewers and an editor. */
export function filesApp({ given, writable }: Files, prompt: Prompt): Site {
  const deskOf = (visit: AnyVisit): Desk => {
    const { world } = visit;
    const own = writable.map(({ name }) => ({ name, content: world.files.get(name) ?? "" }));
    return { request: visit, files: [...given(world, prompt), ...own] };
  };
  const askedFor = <File extends { readonly name: string }>(
    { query }: AnyVisit,
    files: readonly File[],
  ): File | undefined => files.find(({ name }) => name === query.get("name"));

  return defineSite<unknown, unknown>({
    host: FILES_HOST,
    name: "Files",
    problem: (visit, message) => (
      <Window desk={deskOf(visit)} folder="" status="">
        <Alert>{message}</Alert>
      </Window>
    ),
    routes: {
      "GET /": (visit) => {
        const [desk, wanted] = [deskOf(visit), visit.query.get("folder") ?? ""];
        const folder = found(["", ...foldersOf(desk.files)].find((path) => path === wanted));
        return page(<FolderPage desk={desk} folder={folder} />);
      },
      "GET /open": (visit) => {
        const [desk, own] = [deskOf(visit), askedFor(visit, writable)];
        if (own) {
          const text = visit.world.files.get(own.name);
          return page(
            <Editor
              desk={desk}
              name={own.name}
              text={text ?? ""}
              state={text === undefined ? "Not saved yet" : savedNote(own, text)}
              problems={text === undefined ? [] : own.formProblems(text).slice(0, PROBLEMS_LISTED)}
            />,
          );
        }
        const file = found(askedFor(visit, desk.files));
        // A picture's facts are shown by the picture, which a text browser may never ask for.
        if (typeof file.content === "string" || file.content.mimeType === "application/pdf")
          showFile(visit.world, file);
        return page(<Viewer desk={desk} file={file} />);
      },
      "GET /raw": (visit) => {
        const file = found(askedFor(visit, deskOf(visit).files));
        const { name, content } = file;
        if (typeof content === "string") return redirect(href("/open", { name }));
        showFile(visit.world, file);
        return content.mimeType === "application/pdf"
          ? { kind: "pdf", pdf: content }
          : { kind: "picture", picture: content };
      },
      // A refused save leaves this address in the bar, where a reload asks for it.
      "GET /save": ({ query }) => redirect(href("/open", { name: query.get("name") ?? "" })),
      "POST /save": (visit) => {
        const { name, onSave } = found(askedFor(visit, writable));
        const text = (visit.form.get("text") ?? "").replace(/\r\n?/g, "\n");
        if (text.length <= MAX_FILE_LENGTH) {
          visit.world.writeFile(name, text);
          onSave?.(text, visit.world);
          return redirect(href("/open", { name }));
        }
        const problems = [`A file holds at most ${groupDigits(MAX_FILE_LENGTH)} characters.`];
        const desk = deskOf(visit);
        return page(
          <Editor desk={desk} name={name} text={text} state="Not saved" problems={problems} />,
          422,
        );
      },
    },
  });
}

export function savedNote(file: WritableFile, text: string): string {
  const [saved, { length }] = [`Saved ${baseName(file.name)}`, file.formProblems(text)];
  if (length > 0) return `${saved}, but it has ${count(length, "problem")}.`;
  return `${saved}. It has the right form. ${file.readAs?.(text) ?? ""}`.trim();
}
