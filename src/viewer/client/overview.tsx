/** @jsxImportSource hono/jsx/dom */
import { useMemo } from "hono/jsx/dom";
import { groupBy, sortBy } from "../../engine/lists.ts";
import { capitalised, groupDigits } from "../../engine/words.ts";
import { type Overview, type Row, VIOLATION } from "../data.ts";
import { AttemptList } from "./attempt-list.tsx";
import { DotPlot } from "./dot-plot.tsx";
import { useKeys } from "./keys.ts";
import { adjust, facets, filterNames, go, linkTo, type Route } from "./route.ts";
import { distinct, facetOf } from "./rows.ts";

const LOSSES_SHOWN = 8;

const verbFor = (lost: string): string => (lost === VIOLATION ? "had" : "lost");

interface Props {
  readonly overview: Overview;
  /** Those that the filters let through. */
  readonly rows: readonly Row[];
  readonly route: Route;
}

export function OverviewPage({ overview, rows, route }: Props) {
  return (
    <main class="overview">
      <Filters all={overview.rows} route={route} />
      {overview.damaged.slice(0, 5).map((why) => (
        <p class="warning">{`Left out ${why}`}</p>
      ))}
      {rows.length === 0 ? (
        <p class="empty">
          {overview.rows.length > 0 ? "No attempt matches these filters." : "No attempts yet."}
        </p>
      ) : (
        <div class="panels">
          <DotPlot rows={rows} route={route} />
          <Losses rows={rows} />
          <AttemptList rows={rows} route={route} />
        </div>
      )}
    </main>
  );
}

function Filters({ all, route }: { all: readonly Row[]; route: Route }) {
  const choices = useMemo(
    () =>
      facets.map((facet) => ({ facet, values: distinct(all.map((row) => facetOf(row, facet))) })),
    [all],
  );
  useKeys({ "/": () => document.querySelector("input")?.focus() });
  const typed = (event: Event): string => (event.target as HTMLInputElement).value;
  return (
    <div class="filters">
      {choices
        .filter(({ facet, values }) => values.length > 1 || route[facet])
        .map(({ facet, values }) => (
          <select
            key={facet}
            aria-label={capitalised(facet)}
            value={route[facet] ?? ""}
            onChange={(event: Event) => go({ [facet]: typed(event) })}
          >
            <option value="">{`All ${facet}s`}</option>
            {values.map((value) => (
              <option key={value} value={value}>
                {value}
              </option>
            ))}
          </select>
        ))}
      <input
        type="search"
        aria-label="Search"
        placeholder="Seed, check or ending  ( / )"
        value={route.search ?? ""}
        onInput={(event: Event) => adjust({ search: typed(event) })}
      />
      {route.lost && (
        <a class="chip" href={linkTo({ lost: "" })}>{`${verbFor(route.lost)} ${route.lost} ×`}</a>
      )}
      {filterNames.some((name) => route[name]) && (
        <a href={linkTo(Object.fromEntries(filterNames.map((name) => [name, ""])))}>
          Clear filters
        </a>
      )}
    </div>
  );
}

function Losses({ rows }: { rows: readonly Row[] }) {
  const losses = useMemo(() => {
    const tasks = groupBy(
      rows.filter(({ status }) => status === "graded"),
      ({ task }) => task,
    );
    const all = [...tasks].flatMap(([task, graded]) =>
      [
        ...groupBy(
          graded.flatMap(({ lost }) => lost),
          String,
        ),
      ].map(([lost, { length }]) => ({ task, lost, times: length, of: graded.length })),
    );
    return sortBy(all, ({ times }) => -times).slice(0, LOSSES_SHOWN);
  }, [rows]);
  return (
    <section class="card losses">
      <header>
        <h2>What went wrong</h2>
      </header>
      {losses.length === 0 && <p class="empty">No check was lost.</p>}
      {losses.map(({ task, lost, times, of }) => (
        <a key={`${task} ${lost}`} href={linkTo({ task, lost })}>
          <span>
            {`${groupDigits(times)} of ${groupDigits(of)} ${verbFor(lost)} `}
            <b>{lost}</b>
            <small>{task}</small>
          </span>
          <progress value={times} max={of} />
        </a>
      ))}
    </section>
  );
}
