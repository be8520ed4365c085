import { Command } from "commander";
import { database } from "./database.ts";
import { grade } from "./grade.ts";
import { submission } from "./submission.ts";

export const travelplanner = new Command("travelplanner")
  .description("grade TravelPlanner submissions, and write files in its formats")
  .addCommand(grade.exitOverride(), { isDefault: true })
  .addCommand(submission.exitOverride())
  .addCommand(database.exitOverride());
