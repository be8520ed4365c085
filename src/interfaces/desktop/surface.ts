import { screenOf } from "../../engine/devices.ts";
import { UsageError } from "../../engine/errors.ts";
import { listed } from "../../engine/words.ts";
import type { Desk } from "../files/tools.ts";
import { computerTools } from "../screen/computer.ts";
import { type Surface, siteList } from "../surface.ts";
import type { Web } from "../web.ts";
import { Desktop } from "./desktop.ts";
import { FORM_CHECK } from "./folders.ts";
import { DesktopPilot } from "./pilot.ts";

export async function desktopSurface(
  web: Web,
  desk: Desk | undefined,
  scale?: number,
): Promise<Surface> {
  const screen = { ...screenOf({}), scale, isDesktop: true };
  const desktop = await Desktop.open(web, desk, screen);
  return {
    ...computerTools(screen, desktop),
    briefing: briefingOn(web, desktop),
    pilot: (call) => new DesktopPilot(desktop, call),
    // The world has the saved files, and nothing else of a desktop can be kept.
    bookmark: async () => true,
    reopen: () => desktop.reopen(),
    async fork() {
      throw new UsageError(
        "A desktop attempt cannot fork: what its applications hold cannot be copied.",
        "cannot_fork",
      );
    },
    close: () => desktop.close(),
  };
}

function briefingOn(web: Web, { browser, folders }: Desktop): string {
  const drafts = [...folders.drafts.keys()];
  return [
    "You are at a Linux desktop.",
    browser && `A browser is open, and its bookmarks lead to ${siteList(web)}.`,
    `"Show desktop", at the bottom left, uncovers the icons of ${folders.given.length > 0 ? "the errand's files, " : ""}a spreadsheet program and a text editor. Double-click one to open it.`,
    drafts.length > 0 &&
      `Write ${listed(drafts)} in the Documents folder. After each save, "${FORM_CHECK}" on the desktop says whether the form is right.`,
    drafts.some((name) => name.endsWith(".csv")) &&
      "A table may also be saved there as .ods or .xlsx.",
  ]
    .filter(Boolean)
    .join(" ");
}
