// The contract that every task keeps.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { auditTask } from "../src/audit/audit.ts";
import { pinOf } from "../src/audit/pin.ts";
import { catalog } from "../src/catalog.ts";
import { everyLevel } from "../src/engine/levels.ts";
import { suiteOf } from "../src/engine/task.ts";
import { variantOf } from "../src/engine/variant.ts";
import { parsePage } from "../src/interfaces/text/parse.ts";
import { played } from "./support/helpers.ts";

describe.each(everyLevel(catalog).map((task) => [task.id, task]))("%s", (id, task) => {
  const isStandard = catalog.includes(task);

  test("passes the check on a drawn seed, and at level 3 on both fixed ones, with a reason for all that it lacks", async () => {
    const seeds = isStandard ? ["0", "1", "contract"] : ["contract"];
    const { failures, exemptions } = await auditTask(task, seeds);
    expect(failures).toEqual([]);
    expect(exemptions.filter(({ reason }) => reason === null)).toEqual([]);
  });

  test("has the worlds, instructions and rubric pinned for its revision", async () => {
    const pins = JSON.parse(
      readFileSync(new URL(`fixtures/worlds/${suiteOf(id)}.json`, import.meta.url), "utf8"),
    );
    expect(await pinOf(task), "raise the revision, then run `npm run pin`").toEqual(pins[id]);
  });

  test.runIf(task.sites.length > 0)("reads the same under text as its HTML does", async () => {
    const variant = variantOf(task, "0");
    const pages = [];
    const tap = {
      describe: () => "",
      onReply: (reply) => reply.kind === "page" && pages.push(reply),
    };
    await played(variant, variant.errand.scripts.reference, { tap });
    expect(pages.length).toBeGreaterThan(2);
    for (const reply of pages)
      expect(parsePage(reply, "")).toEqual(parsePage({ ...reply, tree: undefined }, ""));
  });

  test("says more under rules than under request", () => {
    const { request, rules } = variantOf(task, "0").errand.instructions;
    expect(rules.length).toBeGreaterThan(request.length);
  });
});
