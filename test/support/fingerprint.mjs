// Prints each task's world hash and a hash of all that its reference saw. HOST_DATE fakes today.
import { mock } from "node:test";

process.removeAllListeners("warning");
if (process.env.HOST_DATE)
  mock.timers.enable({ apis: ["Date"], now: new Date(process.env.HOST_DATE) });

const { trial } = await import("../../dist/audit/trial.js");
const { catalog } = await import("../../dist/catalog.js");
const { sha256 } = await import("../../dist/engine/hash.js");
const { variantOf } = await import("../../dist/engine/variant.js");

const tasks = {};
for (const task of catalog) {
  const variant = variantOf(task, "pinned");
  const { record, result } = await trial(variant, variant.errand.scripts.reference);
  const seen = sha256(JSON.stringify([record.instruction, record.steps, result.checks]));
  tasks[task.id] = { world: variant.worldHash, seen };
}
const { timeZone: zone, locale } = Intl.DateTimeFormat().resolvedOptions();
console.log(JSON.stringify({ host: { zone, locale, year: new Date().getUTCFullYear() }, tasks }));
