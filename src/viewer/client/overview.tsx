/** @jsxImportSource hono/jsx/dom */

import { useMemo } from "hono/jsx/dom";
import { groupBy, sortBy } from "../../engine/lists.ts";
import { capitalised, groupDigits } from "../../engine/words.ts";
import { partialNotice } from "../../runs/report/caveats.ts";
import { type Overview, type Row, verbFor } from "../data.ts";
import { AttemptList } from "./attempt-list.tsx";
import { AgentComparison, comparing } from "./compare-agents.tsx";
import { DotPlot } from "./dot-plot.tsx";
import { useKeys } from "./keys.ts";
import { LevelPlots } from "./level-plots.tsx";
import { adjust, facets, filterNames, go, linkTo, type Route } from "./route.ts";
import { distinct, facetOf } from "./rows.ts";

const LOSSES_SHOWN = 8;

/** With more values than this, one is typed and not chosen from a list. */
const MOST_CHOICES = 200;

interface Props {
  readonly overview: Overview;
  /** Those that the filters let through. */
  readonly rows: readonly Row[];
  readonly route: Route;
}

export function OverviewPage({ overview, rows, route }: Props) {
  const graded = overview.rows.filter(({ status }) => status === "graded").length;
  return (
    <main class="overview">
      <Filters all={overview.rows} route={route} />
      {strangersIn(route, overview.rows).map((name) => (
        <p class="warning" role="alert">
          {`This run has no ${name === "beside" ? "attempt" : name === "first" || name === "second" ? "agent" : name} “${route[name]}”. `}
          <a href={linkTo({ [name]: "" })}>Drop it from the link</a>
        </p>
      ))}
      {partialNotice({ graded, planned: overview.planned }).map((notice) => (
        <p class="notice">{notice}</p>
      ))}
      {overview.damaged.slice(0, 5).map((why) => (
        <p class="warning">{`Left out ${why}`}</p>
      ))}
      {rows.length === 0 ? (
        <p class="empty">
          {overview.rows.length > 0 ? "No attempt matches these filters." : "No attempts yet."}
        </p>
      ) : route.first && route.second ? (
        <AgentComparison all={overview.rows} route={route} />
      ) : (
        <div class="panels">
          <LevelPlots rows={rows} route={route} />
          <DotPlot rows={rows} route={route} />
          <Losses rows={rows} />
          <AttemptList rows={rows} route={route} />
        </div>
      )}
    </main>
  );
}

/** The parts of the address that name something which this run does not have. */
function strangersIn(route: Route, all: readonly Row[]): (keyof Route)[] {
  const fields = {
    attempt: "id",
    beside: "id",
    first: "agent",
    second: "agent",
    agent: "agent",
    task: "task",
    seed: "seed",
    prompt: "prompt",
    interface: "interface",
  } as const;
  return (Object.keys(fields) as (keyof typeof fields)[]).filter(
    (name) => route[name] && !all.some((row) => row[fields[name]] === route[name]),
  );
}

function Filters({ all, route }: { all: readonly Row[]; route: Route }) {
  const choices = useMemo(
    () =>
      facets.map((facet) => ({ facet, values: distinct(all.map((row) => facetOf(row, facet))) })),
    [all],
  );
  const agents = choices.find(({ facet }) => facet === "agent")?.values ?? [];
  const isComparing = Boolean(route.first && route.second);
  useKeys({ "/": () => document.querySelector<HTMLElement>("[type=search]")?.focus() });
  const typed = (event: Event): string => (event.target as HTMLInputElement).value;
  return (
    <div class="filters">
      {choices
        .filter(({ facet, values }) => values.length > 1 || route[facet])
        .filter(({ facet }) => !isComparing || (facet !== "agent" && facet !== "outcome"))
        .map(({ facet, values }) =>
          values.length > MOST_CHOICES ? (
            <input
              key={facet}
              class="short"
              aria-label={capitalised(facet)}
              placeholder={`All ${facet}s`}
              value={route[facet] ?? ""}
              onInput={(event: Event) => adjust({ [facet]: typed(event) })}
            />
          ) : (
            <select
              key={facet}
              aria-label={capitalised(facet)}
              value={route[facet] ?? ""}
              onChange={(event: Event) => go({ [facet]: typed(event) })}
            >
              <option value="">{`All ${facet}s`}</option>
              {distinct([...values, route[facet] ?? ""])
                .filter(Boolean)
                .map((value) => (
                  <option key={value} value={value}>
                    {facet === "level" ? `Level ${value}` : value}
                  </option>
                ))}
            </select>
          ),
        )}
      <input
        type="search"
        hidden={isComparing}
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
      {agents.length > 1 && (
        <a
          class="button"
          href={linkTo(isComparing ? { first: "", second: "" } : comparing(agents, route))}
        >
          {isComparing ? "Back to all agents" : "Compare two agents"}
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
