import { expect, test } from "vitest";
import { playScript } from "../../src/agents/scripted.ts";
import { Attempt } from "../../src/attempt/attempt.ts";
import { catalog } from "../../src/catalog.ts";
import { portableWorld } from "../../src/engine/portable.ts";
import { variantFromWorld, variantOf } from "../../src/engine/variant.ts";
import { MemoryRecorder } from "../../src/records/recorder.ts";
import { marks, start } from "../support/helpers.ts";

const options = { interface: "text", tap: { describe: (it) => JSON.stringify(it.description) } };

test.each(catalog)(
  "$id plays the same on a copy of its world, and when resumed halfway",
  async (task) => {
    const original = variantOf(task, "1");
    const whole = await start(original, options);
    await playScript(whole, original.errand.scripts.reference);
    const { steps } = whole.record();

    const made = portableWorld(task, "1", { mayShare: true });
    expect(made === undefined).toBe(task.id === "itinerary/multi-city");
    const copy = made ? variantFromWorld(task, "1", structuredClone(made.world)) : original;
    const recorder = new MemoryRecorder();
    let attempt = await Attempt.start(copy, { ...options, recorderFor: () => recorder });
    for (const [at, { tool, args }] of steps.entries()) {
      if (at === steps.length >> 1)
        attempt = await Attempt.resume(copy, recorder, recorder.lines(), options);
      await attempt.call(tool, args);
    }
    expect(attempt.record().steps).toEqual(steps);
    expect(marks(await attempt.grade())).toEqual(marks(await whole.grade()));
  },
);
