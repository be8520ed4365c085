import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { type FileHandle, lstat, open, readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Refusal } from "../../engine/errors.ts";
import {
  type GivenFile,
  PROBLEMS_LISTED,
  showFile,
  type WritableFile,
} from "../../engine/files.ts";
import { sortBy } from "../../engine/lists.ts";
import { savedNote } from "../../kit/documents/files-app.tsx";
import { baseName } from "../../kit/documents/kinds.ts";
import type { Desk } from "../files/tools.ts";
import { drawn } from "../pictures.ts";
import { DOCUMENTS } from "./applications.ts";
import type { DesktopWindow } from "./display.ts";
import { namesFor, readSaved } from "./saved-file.ts";
import { setting } from "./session.ts";

export const FORM_CHECK = "Form check.txt";
const LAUNCHERS = ["calc.desktop", "editor.desktop"];
const VIEWERS = /^(evince|libreoffice-calc|mousepad|gpicview)$/;

/** Whether a window has the file open. Each viewer starts its title with the file's name or path. */
export function isShowing({ application, title, isDialog }: DesktopWindow, name: string): boolean {
  return (
    !isDialog &&
    VIEWERS.test(application) &&
    `/${title.replace(/^\*/, "")} `.includes(`/${baseName(name)} `)
  );
}

/**
 * Keeps the world and the desktop's two folders in step. We write Desktop, which applications can
 * only read, and they write Documents, which we only read. So no link of theirs can misdirect us.
 */
export class Folders {
  private readonly published = new Set<string>();
  /** When each file in Documents was last written, as of our last look. */
  private readonly stamps = new Map<string, number>();
  /** Why a file's latest save was not taken. */
  private readonly refusals = new Map<string, string>();
  private documents: FileHandle | undefined;

  constructor(
    readonly desktop: string,
    private readonly desk: Desk | undefined,
  ) {
    mkdirSync(desktop);
    for (const name of LAUNCHERS)
      copyFileSync(setting(`applications/${name}`), join(desktop, name));
  }

  get given(): readonly GivenFile[] {
    return this.desk?.files.given(this.desk.world, this.desk.prompt) ?? [];
  }

  get writable(): readonly WritableFile[] {
    return this.desk?.files.writable ?? [];
  }

  /** What Documents starts with: each file to hand in, as it was last saved. */
  get drafts(): Map<string, string> {
    // Calc will not "Save As" from a file of no bytes.
    const blank = (name: string): string => (name.endsWith(".csv") ? "\n" : "");
    return new Map(
      this.writable.map(({ name }) => [
        baseName(name),
        this.desk?.world.files.get(name) ?? blank(name),
      ]),
    );
  }

  /** Takes hold of a running sandbox's Documents, which can then be read even after it stops. */
  async attach(pid: number): Promise<void> {
    await this.detach();
    this.documents = await open(`/proc/${pid}/root${DOCUMENTS}`);
    await this.changedFiles();
    this.writeFormCheck();
  }

  async detach(): Promise<void> {
    await this.documents?.close();
    this.documents = undefined;
  }

  /** Puts on the desktop whatever is not there yet. Returns whether there was any. */
  async publish(): Promise<boolean> {
    const fresh = this.given.filter(({ name }) => !this.published.has(name));
    await Promise.all(
      fresh.map(async ({ name, content }) => {
        const path = join(this.desktop, join("/", name));
        this.published.add(name);
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, await bytesOf(content));
      }),
    );
    return fresh.length > 0;
  }

  noteOpened(windows: readonly DesktopWindow[]): void {
    for (const file of this.given)
      if (this.desk && windows.some((window) => isShowing(window, file.name)))
        showFile(this.desk.world, file);
  }

  /** Hands in each file that was saved since the last look. Of two forms of one, the later stands. */
  async noteSaved(): Promise<void> {
    for (const saved of await this.changedFiles()) {
      const file = this.writable.find(({ name }) => namesFor(name).includes(saved.toLowerCase()));
      if (!file || !this.desk) continue;
      try {
        const text = await readSaved(this.inDocuments(saved));
        this.desk.world.writeFile(file.name, text);
        file.onSave?.(text, this.desk.world);
        this.refusals.delete(file.name);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.refusals.set(
          file.name,
          `${saved} was not taken, so any earlier save stands. ${error.message}`,
        );
      }
      this.writeFormCheck();
    }
  }

  private inDocuments(name: string): string {
    return `/proc/self/fd/${this.documents?.fd}/${name}`;
  }

  /** Oldest first. The agent may lock the folder or delete a file, and neither is a fault of ours. */
  private async changedFiles(): Promise<string[]> {
    const wanted = this.writable.flatMap(({ name }) => namesFor(name));
    const changed: string[] = [];
    for (const name of await readdir(this.inDocuments("")).catch(() => [])) {
      if (!wanted.includes(name.toLowerCase())) continue;
      const stats = await lstat(this.inDocuments(name)).catch(() => undefined);
      if (!stats || stats.ctimeMs === this.stamps.get(name)) continue;
      this.stamps.set(name, stats.ctimeMs);
      changed.push(name);
    }
    return sortBy(changed, (name) => this.stamps.get(name) ?? 0);
  }

  private writeFormCheck(): void {
    const notes = this.writable.map(
      (file) =>
        this.refusals.get(file.name) ?? formNote(file, this.desk?.world.files.get(file.name)),
    );
    if (notes.length > 0) writeFileSync(join(this.desktop, FORM_CHECK), `${notes.join("\n\n")}\n`);
  }
}

function formNote(file: WritableFile, text: string | undefined): string {
  if (text === undefined) return `${baseName(file.name)} is not saved yet.`;
  return [savedNote(file, text), ...file.formProblems(text).slice(0, PROBLEMS_LISTED)].join("\n- ");
}

async function bytesOf(content: GivenFile["content"]): Promise<string | Uint8Array> {
  if (typeof content === "string") return content;
  return content.mimeType === "application/pdf" ? content.write() : drawn(content);
}
