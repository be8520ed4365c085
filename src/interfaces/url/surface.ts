import { UsageError } from "../../engine/errors.ts";
import type { Surface } from "../surface.ts";

/** The agent brings its own browser, so there is nothing for us to hold. */
export const urlSurface: Surface = {
  tools: [],
  briefing: "Open the link that came with this errand in your own browser, and do the work there.",
  pilot() {
    throw new UsageError("Scripted agents have no browser of their own. Use text or screen.");
  },
  async fork() {
    throw new UsageError("A url attempt cannot fork: its browser is not ours.", "cannot_fork");
  },
  async close() {},
};
