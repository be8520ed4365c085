// An agent that clicks and types at random under `text`.
import { textOf } from "../../src/attempt/content.ts";

const oddities = [
  "",
  "0",
  "-1",
  "2",
  "9".repeat(30),
  "2999-12-31",
  "2027-02-30",
  "<script>",
  "__proto__",
  "%E0",
  "日本",
  "' or 1=1",
  "x".repeat(900),
];

/**
 * Wanders off from a random point of the reference, again and again, so that it reaches the deep
 * pages. It types what the reference types, as well as odd things.
 */
export async function wander(attempt, random, steps) {
  const words = [...oddities];
  let view = "";
  const call = async (tool, args) => {
    if (typeof args?.text === "string") words.push(args.text.slice(0, 900));
    const text = textOf(await attempt.call(tool, args));
    if (text.startsWith("Page: ")) view = text;
    return text;
  };
  while (attempt.stepsTaken < steps && !attempt.isOver) {
    const leaveAt = attempt.stepsTaken + random.int(3, 70);
    const untilLeaving = (tool, args) =>
      attempt.stepsTaken < leaveAt && !attempt.isOver
        ? call(tool, args)
        : Promise.reject(new Error("wandered off"));
    // A reference that meets a world which the monkey has changed gives up, which is as good.
    await attempt.variant.errand.scripts
      .reference({
        browser: attempt.pilot(untilLeaving),
        call: untilLeaving,
        finish: async () => {},
      })
      .catch(() => {});
    for (let step = 0; step < 25 && !attempt.isOver; step++) {
      const controls = [...view.matchAll(/\[(\d+) (\w+)/g)];
      if (controls.length === 0) break;
      const [, ref, kind] = random.weighted(
        controls.map((control) => [control, control[2] === "button" ? 6 : 1]),
      );
      if (kind === "image") await call("view_image", { ref: Number(ref) });
      else if (kind === "field" || kind === "select")
        await call("type", { ref: Number(ref), text: random.pick(words) });
      else await call("click", { ref: Number(ref) });
    }
  }
}
