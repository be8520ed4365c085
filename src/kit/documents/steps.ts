// What scripts do with files: in the files app, or in a desktop's own applications.
import { z } from "zod";
import type { Pilot } from "../../engine/script.ts";
import { baseName, EDITOR_LABEL, FILES_HOST, TOP_FOLDER } from "./kinds.ts";

/** Leaves the browser on the file, so `expect` can follow. A picture is also looked at. */
export async function openFile(browser: Pilot, name: string): Promise<void> {
  if (browser.files) return browser.files.open(name);
  await browser.visit(FILES_HOST);
  for (const part of name.split("/").filter(Boolean)) await browser.click("link", part);
  if (/\.(png|jpe?g|svg)$/i.test(name)) await browser.look(baseName(name));
}

export async function saveFile(browser: Pilot, name: string, text: string): Promise<void> {
  if (browser.files) return browser.files.save(name, text);
  await openFile(browser, name);
  await browser.fill(EDITOR_LABEL, text);
  await browser.click("button", "Save");
  await browser.expect(`Saved ${baseName(name)}`);
}

/** `folder` is empty, or ends in a slash. */
async function filesUnder(browser: Pilot, folder: string): Promise<string[]> {
  await openFile(browser, folder);
  const links = (await browser.names("link")).filter((name) => !name.startsWith("Go to "));
  // A folder's items follow its own name, which ends the path above them.
  const items = links.slice(links.lastIndexOf(baseName(folder.slice(0, -1)) || TOP_FOLDER) + 1);
  const files: string[] = [];
  for (const path of items.map((item) => folder + item))
    files.push(...(/\.\w+$/.test(path) ? [path] : await filesUnder(browser, `${path}/`)));
  return files;
}

const named = z.object({ name: z.string(), text: z.string().default("") });

/**
 * The file tools' work, done in the app, for a script that plays where there are no such tools.
 * Only the list comes back as text.
 */
export const fileSteps: ReadonlyMap<string, (browser: Pilot, args: unknown) => Promise<string>> =
  new Map(
    Object.entries({
      list_files: async (browser: Pilot) =>
        (await (browser.files?.list() ?? filesUnder(browser, ""))).join("\n"),
      async read_file(browser: Pilot, args: unknown) {
        await openFile(browser, named.parse(args).name);
        return "";
      },
      async write_file(browser: Pilot, args: unknown) {
        const { name, text } = named.parse(args);
        await saveFile(browser, name, text);
        return "";
      },
    }),
  );
