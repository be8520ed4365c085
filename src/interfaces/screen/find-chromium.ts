import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const commands = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];
const applications = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** ERRANDRY_CHROMIUM if it is set; otherwise the first on PATH, installed, or Playwright's own. */
export async function findChromium(): Promise<string | undefined> {
  const chosen = process.env.ERRANDRY_CHROMIUM;
  if (chosen) return existsSync(chosen) ? chosen : undefined;
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  const installed = [...onPath, ...applications].find((path) => existsSync(path));
  if (installed) return installed;
  const playwrights = (await import("playwright-core")).chromium.executablePath();
  return existsSync(playwrights) ? playwrights : undefined;
}
