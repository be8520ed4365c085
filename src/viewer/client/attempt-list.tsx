/** @jsxImportSource hono/jsx/dom */
import { useEffect, useRef, useState } from "hono/jsx/dom";
import { clamp } from "../../engine/lists.ts";
import { groupDigits } from "../../engine/words.ts";
import { fixed } from "../../runs/report/cells.ts";
import type { Row } from "../data.ts";
import { placesFor } from "./figures.ts";
import { useKeys } from "./keys.ts";
import { adjust, filterNames, go, linkTo, type Route } from "./route.ts";
import { outcomeOf, sortKeys } from "./rows.ts";

const PAGE_SIZE = 50;

/** Outlives the list, so that closing an attempt returns to its row. */
export const bookmark: { id?: string } = {};

export function AttemptList({ rows, route }: { rows: readonly Row[]; route: Route }) {
  const view = JSON.stringify([route.sort, ...filterNames.map((name) => route[name])]);
  const [place, setPlace] = useState(() => ({
    view,
    at: rows.findIndex(({ id }) => id === bookmark.id),
  }));
  const at = place.view === view ? Math.min(place.at, rows.length - 1) : -1;
  const pageWith = (row: number): number => Math.floor(clamp(row, 0, rows.length - 1) / PAGE_SIZE);
  const page = pageWith(at >= 0 ? at : (Math.trunc(Number(route.page)) - 1 || 0) * PAGE_SIZE);
  const first = page * PAGE_SIZE;
  const moveTo = (to: number): void => setPlace({ view, at: clamp(to, 0, rows.length - 1) });
  useEffect(() => {
    if (at >= 0) adjust({ page: page > 0 ? String(page + 1) : "" });
  }, [page, at >= 0]);
  const body = useRef<HTMLElement>(null);
  useEffect(() => {
    bookmark.id = undefined;
    if (at >= 0) body.current?.querySelectorAll("a")[at - first]?.focus();
  }, [at]);
  const [earlier, later] = [() => moveTo(first - PAGE_SIZE), () => moveTo(first + PAGE_SIZE)];
  useKeys({
    j: () => moveTo(at < 0 ? first : at + 1),
    k: () => moveTo(at < 0 ? first : at - 1),
    ArrowLeft: earlier,
    ArrowRight: later,
  });
  const shown = rows.slice(first, first + PAGE_SIZE);
  return (
    <section class="card attempts">
      <header>
        <h2>Attempts</h2>
        <span class="hint">
          <kbd>j</kbd> <kbd>k</kbd> move, <kbd>Enter</kbd> opens
        </span>
        <span class="range">{`${groupDigits(first + 1)}–${groupDigits(first + shown.length)} of ${groupDigits(rows.length)}`}</span>
        <button type="button" aria-label="Previous page" disabled={first === 0} onClick={earlier}>
          ←
        </button>
        <button
          type="button"
          aria-label="Next page"
          disabled={first + PAGE_SIZE >= rows.length}
          onClick={later}
        >
          →
        </button>
      </header>
      <table>
        <thead>
          <tr>
            {sortKeys.map((key) => (
              <th class={key}>
                <a href={linkTo({ sort: route.sort === key ? `-${key}` : key })}>
                  {key + (route.sort === key ? " ↑" : route.sort === `-${key}` ? " ↓" : "")}
                </a>
              </th>
            ))}
            <th class="outcome">outcome</th>
            <th>what went wrong</th>
          </tr>
        </thead>
        <tbody ref={body}>
          {shown.map((row) => (
            <tr
              key={row.id}
              onClick={(event: MouseEvent) =>
                (event.target as Element).matches("a") || go({ attempt: row.id })
              }
            >
              <td>
                <a href={linkTo({ attempt: row.id })}>{row.task}</a>
              </td>
              <td title={row.seed}>
                {row.seed}
                <small>{row.repeat > 0 ? `#${row.repeat + 1}` : ""}</small>
              </td>
              <td title={row.agent}>
                {row.agent}
                <small>{`${row.prompt} · ${row.interface}`}</small>
              </td>
              <td class="points">{fixed(row.points, 1)}</td>
              <td class="reward">{fixed(row.reward, placesFor(row.reward))}</td>
              <td class="steps">{String(row.steps)}</td>
              <td class="seconds">{fixed(row.seconds, 1)}</td>
              <td class="outcome">
                <span data-outcome={outcomeOf(row)}>{outcomeOf(row)}</span>
              </td>
              <td class="muted">{row.lost.join(", ")}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
