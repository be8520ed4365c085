import type { Child } from "hono/jsx";
import type { GivenFile } from "../../engine/files.ts";
import { sortBy } from "../../engine/lists.ts";
import type { SiteRequest } from "../../engine/site.ts";
import { count } from "../../engine/words.ts";
import { href } from "../web/href.ts";
import { Document, Icon } from "../web/markup.tsx";
import type { Html } from "../web/site.ts";
import { baseName, folderOf, kindOf, TOP_FOLDER, trailTo } from "./kinds.ts";

/** What every page of the app is drawn from. */
export interface Desk {
  readonly request: SiteRequest;
  readonly files: readonly GivenFile[];
}

export function foldersOf(files: readonly GivenFile[]): string[] {
  return [...new Set(files.flatMap(({ name }) => trailTo(folderOf(name))))].sort();
}

export function filesIn({ files }: Desk, folder: string): GivenFile[] {
  const inside = files.filter(({ name }) => folderOf(name) === folder);
  return sortBy(inside, ({ name }) => name);
}

interface WindowProps {
  readonly desk: Desk;
  readonly folder: string;
  readonly file?: string;
  readonly tools?: Child;
  readonly status: Child;
  readonly children: Child;
}

export function Window({ desk, folder, file, tools, status, children }: WindowProps): Html {
  const places = ["", ...foldersOf(desk.files).filter((path) => !folderOf(path))];
  const [here = ""] = trailTo(folder);
  return (
    <Document request={desk.request} title={baseName(file ?? folder) || TOP_FOLDER} bundle="files">
      <div class="window">
        <nav class="places" aria-label="Places">
          <b>Files</b>
          <small>Places</small>
          {places.map((path) => (
            <a href={href("/", { folder: path })} class={path === here ? "here" : undefined}>
              <Icon name={path ? "folder" : "house"} />
              {path || TOP_FOLDER}
            </a>
          ))}
        </nav>
        <header>
          <div class="path">
            {["", ...trailTo(folder)].map((path) => (
              <a href={href("/", { folder: path })}>{baseName(path) || TOP_FOLDER}</a>
            ))}
            {file && <h1>{baseName(file)}</h1>}
          </div>
          {tools}
          {file && (
            <a class="tool" href={href("/", { folder })} aria-label="Close">
              <Icon name="x" />
            </a>
          )}
        </header>
        <main>{children}</main>
        <footer>{status}</footer>
      </div>
    </Document>
  );
}

export function FolderPage({ desk, folder }: { desk: Desk; folder: string }): Html {
  const folders = foldersOf(desk.files).filter((path) => folderOf(path) === folder);
  const files = filesIn(desk, folder);
  return (
    <Window desk={desk} folder={folder} status={count(folders.length + files.length, "item")}>
      <ul class="items">
        {folders.map((path) => (
          <li>
            <a href={href("/", { folder: path })}>
              <i class="folder" aria-hidden="true" />
              {baseName(path)}
            </a>
          </li>
        ))}
        {files.map((file) => (
          <li>
            <a href={href("/open", { name: file.name })}>
              <i
                class={`leaf ${kindOf(file)}`}
                data-extension={file.name.match(/\.(\w{1,4})$/)?.[1]}
                aria-hidden="true"
              />
              {baseName(file.name)}
            </a>
          </li>
        ))}
      </ul>
    </Window>
  );
}
