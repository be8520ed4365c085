// What `errandry check` says of the things that a task goes without.
import { expect, test } from "vitest";
import { auditTask } from "../../src/audit/audit.ts";
import { describeAudit } from "../../src/audit/describe.ts";
import { fruitStall } from "../support/fruit-stall.tsx";

test("says why a property went unjudged", async () => {
  const task = fruitStall({
    editErrand: ({ evidence }) =>
      Object.assign(evidence, { binding: { inapplicable: "no search" } }),
  });
  const { failures, skipped } = await auditTask(task, ["0"]);
  expect(failures).toEqual([]);
  expect(skipped).toEqual({ binding: "no search", unguessable: "it needs 100 seeds, and had 1" });
});

test("prints all that a task goes without, with its reasons", async () => {
  const task = fruitStall({
    editErrand({ scripts, evidence }) {
      const bindings = evidence.binding();
      scripts.without = { "book-and-cancel": "a sale is final" };
      scripts.ablations = { "colour-blind": scripts.slips.unripe.play };
      evidence.clear = { inapplicable: "prices are exact" };
      evidence.unguessable = { inapplicable: "there is no order" };
      evidence.binding = () => [
        ...bindings,
        { constraint: "budget", excludes: ["fruit-1"], because: "it caps the price" },
        { constraint: "size", excludes: ["fruit-2"] },
        { constraint: "manners", inapplicable: "they cost nothing" },
      ];
    },
  });
  const audit = await auditTask(task, ["0", "1"]);
  expect(describeAudit(audit).split(/\n +/).slice(2)).toEqual([
    "ablations: colour-blind 0.00",
    "unguessable not judged: it needs 100 seeds, and had 2",
    "no script for book-and-cancel: a sale is final",
    "no script for careless: no reason given",
    "weak binding for budget: it caps the price",
    "weak binding for size: no reason given",
    "no binding for manners: they cost nothing",
    "clear not judged: prices are exact",
    "lucky rules not counted: there is no order",
  ]);
  expect(audit.exemptions).toContainEqual({
    kind: "weak-binding",
    subject: "size",
    reason: null,
    seeds: 2,
  });
});
