import type { Random } from "../../engine/random.ts";

/** Returns a result's text whether or not the call was refused. */
export type Try = (tool: string, args?: object) => Promise<string>;

const BUTTON_ODDS = 6;

/** Works any control of the page on show, under `text`, and types any of `words`. */
export async function clickAtRandom(
  call: Try,
  random: Random,
  steps: number,
  words: readonly string[],
): Promise<void> {
  let view = await call("read");
  for (let step = 1; step < steps; step++) {
    const controls = [...view.matchAll(/\[(\d+) (\w+)(?:[^\]]* from ([^\]]*))?/g)];
    if (controls.length === 0) return;
    const [, ref, kind, options] = random.weighted(
      controls.map((control) => [control, control[2] === "button" ? BUTTON_ODDS : 1] as const),
    );
    const result = await (kind === "field" || kind === "select"
      ? call("type", { ref, text: random.pick(options?.split(" | ") ?? words) })
      : call(kind === "image" ? "view_image" : "click", { ref }));
    if (result.startsWith("Page: ")) view = result;
  }
}
