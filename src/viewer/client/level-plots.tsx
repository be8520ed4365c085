/** @jsxImportSource hono/jsx/dom */
import { useMemo } from "hono/jsx/dom";
import { clamp, range } from "../../engine/lists.ts";
import { count } from "../../engine/words.ts";
import { fixed } from "../../runs/report/cells.ts";
import type { Row } from "../data.ts";
import { type Score, scales } from "./figures.ts";
import { type Ladder, laddersOf, type Rung } from "./ladders.ts";
import { linkTo, type Route } from "./route.ts";
import { distinct } from "./rows.ts";
import { Switch } from "./switch.tsx";

/** Past this many lines, the colours come round again, dashed. */
const COLOURS = 6;
/** Lines are set apart sideways, in hundredths of a plot's width, so that equal scores all show. */
const nudge = { each: 2.2, most: 11 };

export function LevelPlots({ rows, route }: { rows: readonly Row[]; route: Route }) {
  const score = route.score === "reward" ? "reward" : "points";
  const ladders = useMemo(() => laddersOf(rows, score), [rows, score]);
  if (ladders.length === 0) return null;
  const names = distinct(ladders.flatMap(({ lines }) => lines.map(({ name }) => name)));
  return (
    <section class="card levels">
      <header>
        <h2>Score by level</h2>
        <span class="legend">Means, with 95% intervals</span>
        <Switch name="score" chosen={score} choices={["points", "reward"]} />
      </header>
      <div class="series">
        {names.map((name) => (
          <span key={name} {...lookOf(name, names)}>
            {name}
          </span>
        ))}
      </div>
      <div class="ladders">
        {ladders.map((ladder) => (
          <Plot key={ladder.task} ladder={ladder} names={names} score={score} />
        ))}
      </div>
    </section>
  );
}

function lookOf(name: string, names: readonly string[]): Record<string, string> {
  const at = names.indexOf(name);
  return { "data-colour": String(at % COLOURS), "data-dashed": String(at >= COLOURS) };
}

function Plot({ ladder, names, score }: { ladder: Ladder; names: string[]; score: Score }) {
  const { task, levels, lines } = ladder;
  const { top, digits } = scales[score];
  const [lowest, highest] = [Math.min(...levels), Math.max(...levels)];
  const xOf = (level: number): number => (100 * (level - lowest + 0.5)) / (highest - lowest + 1);
  const yOf = (value: number): number => 100 - (100 * value) / top;
  const gap = clamp(nudge.most / lines.length, 0, nudge.each);
  const describe = (name: string, { level, mean, graded }: Rung): string =>
    `${name}, level ${level}: ${fixed(mean, digits)} ${score} over ${count(graded, "attempt")}`;
  return (
    <figure>
      <h3>{task}</h3>
      <div class="frame">
        {range(5).map((tick) => (
          <span class="rule" style={{ top: `${100 - 25 * tick}%` }}>
            <small>{String((tick * top) / 4)}</small>
          </span>
        ))}
        {levels.map((level) => (
          <small class="level" style={{ left: `${xOf(level)}%` }}>{`level ${level}`}</small>
        ))}
        {lines.map(({ name, rungs }, at) => {
          const x = ({ level }: Rung): number => xOf(level) + gap * (at - (lines.length - 1) / 2);
          const whiskers = rungs.map((rung) =>
            rung.interval ? `M${x(rung)} ${rung.interval.map(yOf).join("V")}` : "",
          );
          return (
            <div key={name} {...lookOf(name, names)}>
              <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                <path class="whiskers" d={whiskers.join("")} />
                <path d={`M${rungs.map((rung) => `${x(rung)} ${yOf(rung.mean)}`).join("L")}`} />
              </svg>
              {rungs.map((rung) => (
                <a
                  href={linkTo({ task: rung.task, agent: rung.agent })}
                  title={describe(name, rung)}
                  style={{ left: `${x(rung)}%`, top: `${yOf(rung.mean)}%` }}
                >
                  {describe(name, rung)}
                </a>
              ))}
            </div>
          );
        })}
      </div>
    </figure>
  );
}
