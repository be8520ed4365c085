// What scripts do in the files app, under any interface.
import type { Pilot } from "../../engine/script.ts";
import { baseName, EDITOR_LABEL, FILES_HOST } from "./kinds.ts";

/** Leaves the browser on the file, so `expect` can follow. A picture is also looked at. */
export async function openFile(browser: Pilot, name: string): Promise<void> {
  await browser.visit(FILES_HOST);
  for (const part of name.split("/")) await browser.click("link", part);
  if (/\.(png|jpe?g|svg)$/i.test(name)) await browser.look(baseName(name));
}

export async function saveFile(browser: Pilot, name: string, text: string): Promise<void> {
  await openFile(browser, name);
  await browser.fill(EDITOR_LABEL, text);
  await browser.click("button", "Save");
  await browser.expect(`Saved ${baseName(name)}`);
}
