/** @jsxImportSource hono/jsx/dom */

import { useMemo } from "hono/jsx/dom";
import { STANDARD_LEVEL, splitLevel } from "../../engine/ids.ts";
import { groupBy, minimaBy, range, sortBy } from "../../engine/lists.ts";
import { groupDigits } from "../../engine/words.ts";
import { fixed } from "../../runs/report/cells.ts";
import { estimate, median } from "../../runs/report/statistics.ts";
import type { Row } from "../data.ts";
import { type Score, scales } from "./figures.ts";
import { go, linkTo, type Route } from "./route.ts";
import { outcomeOf } from "./rows.ts";
import { Switch } from "./switch.tsx";

const colours = ["no reward", "partial", "solved"] as const;

/** A strip is 100 units wide, a unit being about this many pixels, and HEIGHT pixels high. */
const UNIT_PX = 6;
const HEIGHT = 40;
const DOT_GAP = 7;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const REACH_PX = 12;

interface Dot {
  readonly row: Row;
  readonly x: number;
  readonly y: number;
}

function dotsOf(graded: readonly Row[], score: Score): Dot[] {
  const xOf = (row: Row): number => (100 * Number(row[score])) / scales[score].top;
  return [...groupBy(graded, (row) => Math.round(xOf(row))).values()].flatMap((alike) =>
    sortBy(alike, outcomeOf).map((row, at) => {
      const [across, down] = offsetOf(at, alike.length);
      return { row, x: xOf(row) + across / UNIT_PX, y: HEIGHT / 2 + down };
    }),
  );
}

/** A few dots of one score make a column. More make a disc, which grows until it fills the strip. */
function offsetOf(at: number, total: number): [across: number, down: number] {
  if (total <= 5) return [0, (at - (total - 1) / 2) * DOT_GAP];
  const step = Math.min(DOT_GAP * 0.55, (HEIGHT / 2 - 4) / Math.sqrt(total));
  const [radius, angle] = [step * Math.sqrt(at + 0.5), at * GOLDEN_ANGLE];
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

const ranks = ["agent", "median", "mean", "graded"] as const;
type Rank = (typeof ranks)[number];

/** Results at different levels, or under different prompts or interfaces, never share a line. */
function linesOf(rows: readonly Row[], score: Score, byTask: boolean, rank: Rank) {
  const differs = (["prompt", "interface"] as const).filter((name) =>
    rows.some((row) => row[name] !== rows[0]?.[name]),
  );
  const hasLevels = rows.some(({ task }) => splitLevel(task).level !== STANDARD_LEVEL);
  const headingOf = ({ task }: Row): string => {
    const { base, level } = splitLevel(task);
    const name = byTask ? base : (base.split("/")[0] ?? base);
    return hasLevels ? `${name} · level ${level}` : name;
  };
  return [...groupBy(sortBy(rows, headingOf), headingOf)].map(([heading, its]) => {
    const groups = groupBy(its, (row) => JSON.stringify([row.agent, row.prompt, row.interface]));
    const lines = [...groups].map(([key, all]) => {
      const graded = all.filter(({ status }) => status === "graded");
      const values = graded.map((row) => ({ ...row, value: Number(row[score]) }));
      const [first] = all as [Row];
      return {
        key,
        agent: first.agent,
        detail: differs.map((name) => first[name]).join(" · "),
        dots: dotsOf(graded, score),
        graded: graded.length,
        mean: graded.length > 0 ? estimate(values).mean : null,
        median: graded.length > 0 ? median(values.map(({ value }) => value)) : null,
      };
    });
    return {
      heading,
      lines: sortBy(lines, (it) => (rank === "agent" ? it.agent : -(it[rank] ?? -1))),
    };
  });
}

export function DotPlot({ rows, route }: { rows: readonly Row[]; route: Route }) {
  const score = route.score === "reward" ? "reward" : "points";
  const by = route.by === "task" ? "task" : "suite";
  const rank = ranks.find((it) => it === route.rank?.replace("-", "")) ?? "mean";
  const isReversed = route.rank?.startsWith("-") === true;
  const groups = useMemo(() => linesOf(rows, score, by === "task", rank), [rows, score, by, rank]);
  const sorter = (name: Rank) => (
    <a class={name} href={linkTo({ rank: name === rank && !isReversed ? `-${name}` : name })}>
      {name + (name !== rank ? "" : isReversed === (name === "agent") ? " ↓" : " ↑")}
    </a>
  );
  const { top, digits } = scales[score];
  return (
    <section class="card plot">
      <header>
        <h2>Scores</h2>
        <span class="legend">
          {colours.toReversed().map((outcome) => (
            <span data-outcome={outcome}>{outcome}</span>
          ))}
          <span class="median-key">median</span>
        </span>
        <Switch name="by" chosen={by} choices={["suite", "task"]} />
        <Switch name="score" chosen={score} choices={["points", "reward"]} />
      </header>
      <div class="line axis">
        {sorter("agent")}
        <span class="ticks">
          {range(5).map((tick) => (
            <span>{String((tick * top) / 4)}</span>
          ))}
        </span>
        {ranks.slice(1).map(sorter)}
      </div>
      <div class="lines">
        {groups.map(({ heading, lines }) => (
          <div key={heading}>
            <h3>{heading}</h3>
            {(isReversed ? lines.toReversed() : lines).map((line) => (
              <div class="line" key={line.key}>
                <a href={linkTo({ agent: line.agent })} title={line.agent}>
                  {line.agent}
                  <small>{line.detail}</small>
                </a>
                <Strip
                  score={score}
                  dots={line.dots}
                  median={line.median === null ? null : (100 * line.median) / top}
                />
                <b>{fixed(line.median, digits)}</b>
                <span class="mean">{fixed(line.mean, digits)}</span>
                <span>{groupDigits(line.graded)}</span>
              </div>
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}

/** All the dots of one colour are one path, so that ten thousand cost three elements. */
function Strip({
  score,
  dots,
  median,
}: {
  score: Score;
  dots: readonly Dot[];
  median: number | null;
}) {
  function dotAt({ currentTarget, clientX, clientY }: MouseEvent): Dot | undefined {
    const box = (currentTarget as Element).getBoundingClientRect();
    const distanceTo = ({ x, y }: Dot): number =>
      Math.hypot(box.left + (x * box.width) / 100 - clientX, box.top + y - clientY);
    return minimaBy(dots, distanceTo).find((dot) => distanceTo(dot) < REACH_PX);
  }
  function describe(event: MouseEvent): void {
    const row = dotAt(event)?.row;
    (event.currentTarget as HTMLElement).title = row
      ? `${row.task}, seed ${row.seed}: ${fixed(row[score], scales[score].digits)} ${score}`
      : "";
  }
  function open(event: MouseEvent): void {
    const dot = dotAt(event);
    if (dot) go({ attempt: dot.row.id });
  }
  const pathOf = (outcome: string): string =>
    dots
      .flatMap(({ row, x, y }) =>
        outcomeOf(row) === outcome ? `M${x.toFixed(2)} ${y.toFixed(2)}v.01` : [],
      )
      .join("");
  // The list below offers the same attempts to keyboards and screen readers.
  return (
    <div class="strip" aria-hidden="true" onMouseMove={describe} onClick={open}>
      <svg viewBox={`0 0 100 ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <path
          class="grid"
          d={range(5)
            .map((tick) => `M${tick * 25} 0V${HEIGHT}`)
            .join("")}
        />
        {median !== null && <path class="median" d={`M${median} 1V${HEIGHT - 1}`} />}
        {colours.map((outcome) => (
          <path class="dots" data-outcome={outcome} d={pathOf(outcome)} />
        ))}
      </svg>
    </div>
  );
}
