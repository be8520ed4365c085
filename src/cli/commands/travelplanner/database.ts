import { Command } from "commander";
import { variantOf } from "../../../engine/variant.ts";
import { filesOf } from "../../../suites/itinerary/data/files.ts";
import { multiCity } from "../../../suites/itinerary/tasks/multi-city.ts";
import { queryOf } from "../../../suites/itinerary/travelplanner/files.ts";
import { datesOf } from "../../../suites/itinerary/world/request.ts";
import type { Setting } from "../../../suites/itinerary/world/setting.ts";
import { seedOption } from "../../options.ts";
import { print } from "../../output.ts";
import { writeNewFiles } from "../../write-files.ts";

export const database = new Command("database")
  .description("write a seed's database in TravelPlanner's layout, with its query")
  .addOption(seedOption())
  .requiredOption("--out <dir>", "the folder to write")
  .action(({ seed, out }: { seed: string; out: string }) => {
    const { request, database } = variantOf(multiCity, seed).world.setting as Setting;
    writeNewFiles(out, {
      ...filesOf(database, datesOf(request)),
      "queries.jsonl": `${JSON.stringify(queryOf(request))}\n`,
    });
    print(`Wrote the database and queries.jsonl to ${out}.`);
  });
