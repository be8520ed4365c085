/** @jsxImportSource hono/jsx/dom */
import { render, useEffect, useMemo } from "hono/jsx/dom";
import { count, groupDigits } from "../../engine/words.ts";
import type { Overview } from "../data.ts";
import { AttemptPage } from "./attempt.tsx";
import { AttemptComparison } from "./compare-attempts.tsx";
import { useKeys } from "./keys.ts";
import { useOverview } from "./load.ts";
import { OverviewPage } from "./overview.tsx";
import { filterNames, linkTo, toAttempt, useRoute } from "./route.ts";
import { chosenRows } from "./rows.ts";

const THEME_KEY = "errandry-theme";

/** Storage throws where a browser forbids it, and the theme then lasts as long as the page. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {}
}

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  dataset.theme = theme;
  withStorage((storage) => storage.setItem(THEME_KEY, theme));
}

export function mount(root: HTMLElement): void {
  withStorage((storage) => {
    const theme = storage.getItem(THEME_KEY);
    if (theme) document.documentElement.dataset.theme = theme;
  });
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
  const all = overview?.rows ?? [];
  const [asked, beside] = [route.attempt, route.beside].map((id) => all.find((it) => it.id === id));
  const opened = route.beside && !beside ? undefined : asked;
  const peers = all.filter(
    (it) => it !== opened && it.task === opened?.task && it.seed === opened.seed,
  );
  return (
    <div class={opened && !beside ? "app fixed" : "app"}>
      <header class="top">
        <a class="brand" href={linkTo(toAttempt(""))}>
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
      {opened && beside ? (
        <AttemptComparison rows={[opened, beside]} />
      ) : opened ? (
        <AttemptPage row={opened} rows={rows} peers={peers} route={route} />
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
