/** @jsxImportSource hono/jsx/dom */
import { render, useEffect, useMemo } from "hono/jsx/dom";
import { count, groupDigits } from "../../engine/words.ts";
import type { Overview } from "../data.ts";
import { AttemptPage } from "./attempt.tsx";
import { useKeys } from "./keys.ts";
import { useOverview } from "./load.ts";
import { OverviewPage } from "./overview.tsx";
import { filterNames, linkTo, useRoute } from "./route.ts";
import { chosenRows } from "./rows.ts";

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
}

export function mount(root: HTMLElement): void {
  render(<App />, root);
}

function App() {
  const { overview, isCutOff } = useOverview();
  const route = useRoute();
  const rows = useMemo(
    () => chosenRows(overview?.rows ?? [], route),
    [overview, route.sort, ...filterNames.map((name) => route[name])],
  );
  useKeys({ t: switchTheme });
  useEffect(() => {
    if (overview) document.title = `${overview.name} · Errandry`;
  }, [overview?.name]);
  const opened = route.attempt && overview?.rows.find(({ id }) => id === route.attempt);
  return (
    <div class={opened ? "app fixed" : "app"}>
      <header class="top">
        <a class="brand" href={linkTo({ attempt: "", step: "" })}>
          Errandry
        </a>
        <span class="run-name">{overview?.name}</span>
        <span class="status" role="status">
          {isCutOff ? (
            "Cannot reach the run"
          ) : overview ? (
            <Status overview={overview} />
          ) : (
            "Loading…"
          )}
        </span>
        <button type="button" onClick={switchTheme} title="Light or dark (t)">
          Theme
        </button>
      </header>
      {opened ? (
        <AttemptPage row={opened} rows={rows} step={Number(route.step)} />
      ) : (
        overview && <OverviewPage overview={overview} rows={rows} route={route} />
      )}
    </div>
  );
}

function Status({ overview: { progress, rows } }: { overview: Overview }) {
  if (!progress) return <span>{count(rows.length, "attempt")}</span>;
  return (
    <span class="live">
      <progress value={progress.done} max={progress.planned} />
      {`Running: ${groupDigits(progress.done)} of ${groupDigits(progress.planned)}`}
    </span>
  );
}
