import type { GivenFile } from "../../engine/files.ts";

export const FILES_HOST = "files.test";
export const TOP_FOLDER = "Documents";
export const EDITOR_LABEL = "File contents";
/** In percent of the size that fits the window. */
export const zooms = [50, 75, 100, 150, 200, 300, 400];

export type Kind = "pdf" | "picture" | "sheet" | "json" | "text";

export function kindOf({ name, content }: GivenFile): Kind {
  if (typeof content !== "string")
    return content.mimeType === "application/pdf" ? "pdf" : "picture";
  if (/\.[ct]sv$/i.test(name)) return "sheet";
  return /\.json$/i.test(name) ? "json" : "text";
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** "" for the top folder. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** "a/b" gives "a" and "a/b". */
export function trailTo(folder: string): string[] {
  return folder ? [...trailTo(folderOf(folder)), folder] : [];
}
