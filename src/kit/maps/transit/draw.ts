import type { Pen } from "../pen.ts";
import { junctionAt, type Streets } from "../streets.ts";
import type { Journey } from "./journeys.ts";
import type { Network } from "./network.ts";

export interface TransitLayer {
  readonly network: Network;
  /** Drawn boldly, over lines that are then faint. */
  readonly journey?: Journey;
}

const INK = "#1f2326";

export function drawTransit(pen: Pen, streets: Streets, { network, journey }: TransitLayer): void {
  const at = (junction: number): ReturnType<typeof junctionAt> => junctionAt(streets, junction);
  pen.context.globalAlpha = journey ? 0.3 : 1;
  for (const { mode, colour, course } of network.lines.toReversed())
    pen.stroke([course.map(at)], colour, mode === "Metro" ? 4.5 : 2.2);
  for (const { mode, colour, calls } of network.lines.toReversed()) {
    for (const call of calls) pen.dot(at(call), colour, mode === "Metro" ? 4 : 2.2);
  }
  pen.context.globalAlpha = 1;

  for (const leg of journey?.legs ?? []) {
    if (leg.kind === "walk") pen.stroke([leg.path], "#3b4149", 4.5, [0.1, 8]);
    else {
      pen.stroke([leg.path], "white", 11);
      pen.stroke([leg.path], leg.line.colour, 7);
      for (const call of leg.calls) pen.dot(at(call), leg.line.colour, 2.5);
    }
  }
  if (journey) return;
  const stations = network.lines.flatMap(({ mode, calls }) => (mode === "Metro" ? calls : []));
  for (const { name, junction } of network.stops) {
    const isNamed = pen.zoom >= (stations.includes(junction) ? 15 : 16);
    if (isNamed) pen.label(name, at(junction), { colour: INK, size: 10, bold: true, drop: -14 });
  }
  for (const { name, colour, calls } of network.lines) {
    for (const end of [calls[0], calls.at(-1)]) pen.tag(name, at(end ?? 0), "white", colour);
  }
}
