import { z } from "zod";
import { UsageError } from "../../../engine/errors.ts";
import { digest } from "../../../engine/hash.ts";
import { defineLevels } from "../../../engine/levels.ts";
import type { Random } from "../../../engine/random.ts";
import { defineTask, type Task, type TaskOptions } from "../../../engine/task.ts";
import { DIGEST_LENGTH, loadDatabase } from "../data/load.ts";
import type { Database } from "../data/model.ts";
import { rubricFor } from "../grading/rubric.ts";
import { type Level, levels } from "../levels.ts";
import { cheapestTrip, MAX_CITIES } from "../planner/cheapest.ts";
import { formProblems, ITINERARY_FILE } from "../rules/plan.ts";
import { skillsWithout } from "../skills/folders.ts";
import { searches } from "../skills/searches.ts";
import { locate, readQueries } from "../travelplanner/files.ts";
import { drawSetting } from "../world/draw.ts";
import type { Request } from "../world/request.ts";
import { type Setting, worldOf } from "../world/setting.ts";
import { evidenceFor } from "./evidence.ts";
import { instructionsFor } from "./instructions.ts";
import { scriptsFor } from "./scripts.ts";

function multiCityOn(
  level: Level,
  settingFor: (random: Random, seed: string) => Setting,
  settings?: Task["settings"],
): Task {
  return defineTask<Setting, null, unknown>({
    id: "itinerary/multi-city",
    title: "Plan a trip from a travel database",
    revision: 2,
    difficulty: level.difficulty,
    interfaces: ["text", "desktop"],
    defaultInterface: "text",
    needsVision: false,
    tags: ["travel", "planning", "constraints"],
    sites: [],
    commands: [],
    tools: Object.values(searches),
    unlistedTools: level.unlistedTools,
    skills: skillsWithout(level.unlistedTools),
    answer: z.object({}),
    settings,
    withOptions,
    generate: (random, seed) => worldOf(settingFor(random, seed)),
    errand({ setting }) {
      const { request, database } = setting;
      const best = cheapestTrip(request, database);
      const itinerary = {
        name: ITINERARY_FILE,
        formProblems: (text: string) => formProblems(text, request.days),
      };
      return {
        instructions: instructionsFor(request, level),
        files: { given: () => [], writable: [itinerary] },
        rubric: rubricFor(setting, best?.cost),
        scripts: scriptsFor(setting, best),
        evidence: evidenceFor(setting, best),
      };
    },
  });
}

function drawnAtEveryLevel(database?: Database, settings?: Task["settings"]): Task {
  return defineLevels(levels, (level) =>
    multiCityOn(level, (random, seed) => drawSetting(level, random, seed, database), settings),
  );
}

export const multiCity = drawnAtEveryLevel();

async function withOptions({ data, queries }: TaskOptions): Promise<Task> {
  if (data === undefined) {
    if (queries === undefined) return multiCity;
    throw new UsageError("--queries goes with --data, the database that they were written for.");
  }
  // The queries come first, so that a fault in them shows before a long load.
  const asWritten = queries === undefined ? [] : await readPlannable(queries);
  const database = await loadDatabase(data);
  const settings = { data: database.digest };
  if (queries === undefined) return drawnAtEveryLevel(database, settings);
  const requests = locate(asWritten, database, queries);
  // A query is taken as it came, so it has no levels.
  return multiCityOn(
    levels[3],
    (_, seed) => ({ request: requestAt(seed, requests), database, isTailored: false }),
    { ...settings, queries: queriesSetting(requests) },
  );
}

/** What a result's settings hold for a file of queries, wherever it lies and however it is saved. */
export function queriesSetting(requests: readonly Request[]): string {
  return digest(requests).slice(0, DIGEST_LENGTH);
}

async function readPlannable(path: string): Promise<Request[]> {
  const requests = await readQueries(path);
  const index = requests.findIndex(({ cityCount }) => cityCount > MAX_CITIES);
  if (index < 0) return requests;
  throw new UsageError(`${path}, query ${index + 1}: the limit is ${MAX_CITIES} cities in a trip.`);
}

function requestAt(seed: string, requests: readonly Request[]): Request {
  const request = /^(0|[1-9]\d*)$/.test(seed) && requests[Number(seed)];
  if (request) return request;
  throw new UsageError(
    `With these queries, a seed is a number from 0 to ${requests.length - 1}, not ${JSON.stringify(seed)}.`,
  );
}
