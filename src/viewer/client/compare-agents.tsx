/** @jsxImportSource hono/jsx/dom */
import { type Child, useMemo, useState } from "hono/jsx/dom";
import { sortBy } from "../../engine/lists.ts";
import { count, groupDigits } from "../../engine/words.ts";
import { fixed } from "../../runs/report/cells.ts";
import type { Row } from "../data.ts";
import { signed } from "./figures.ts";
import {
  byTask,
  type Figures,
  gapOf,
  lossesOf,
  type Match,
  matchesOf,
  meansOf,
  rowOf,
} from "./matches.ts";
import { go, linkTo, type Route, toAttempt } from "./route.ts";
import { chosenRows, distinct } from "./rows.ts";

const LINES_AT_FIRST = 10;
const MORE_LINES = 100;

/** Starts a comparison, without the filters that would let only one side's attempts through. */
export function comparing(agents: readonly string[], { agent }: Route): Route {
  const first = agents.find((it) => it === agent) ?? agents[0];
  const second = agents.find((it) => it !== first);
  return { first, second, agent: "", outcome: "", lost: "", search: "" };
}

const sideBySide = ([[left], [right]]: Match): string =>
  linkTo({ ...toAttempt(left?.id ?? ""), beside: right?.id });

export function AgentComparison({ all, route }: { all: readonly Row[]; route: Route }) {
  const { first = "", second = "", task, level, seed, prompt, interface: name } = route;
  const { agents, matches, losses } = useMemo(() => {
    const rows = chosenRows(all, { task, level, seed, prompt, interface: name });
    const matches = matchesOf(rows, first, second);
    return { agents: distinct(all.map(({ agent }) => agent)), matches, losses: lossesOf(matches) };
  }, [all, first, second, task, level, seed, prompt, name]);
  const picker = (side: "first" | "second") => (
    <select
      aria-label={`The ${side} agent`}
      value={route[side]}
      onChange={({ target }: Event) => go({ [side]: (target as HTMLSelectElement).value })}
    >
      {agents.map((agent) => (
        <option key={agent} value={agent}>
          {agent}
        </option>
      ))}
    </select>
  );
  const isMixed = distinct(matches.map(rowOf).map((it) => it.prompt + it.interface)).length > 1;
  const placeOf = (match: Match): string => {
    const row = rowOf(match);
    return [row.task, ...(isMixed ? [row.prompt, row.interface] : [])].join(" · ");
  };
  const scored = (its: readonly Match[]) => ({
    figures: meansOf(its, ({ points }) => points),
    notes: meansOf(its, ({ reward }) => reward).map((reward) => `reward ${fixed(reward, 2)}`),
  });
  const widestFirst = (lines: Line[]): Line[] => sortBy(lines, ({ figures }) => -gapOf(figures));
  const tables = {
    "Points lost, by check": losses.map(({ id, example, costs, shares }) => ({
      name: id,
      detail: placeOf(example),
      href: sideBySide(example),
      figures: [-costs[0], -costs[1]] as const,
      rewardSign: costs.every((cost) => cost === 0) ? Math.sign(shares[0] - shares[1]) : undefined,
      notes: shares.map((share) => `in ${Math.round(100 * share)}%`),
    })),
    "Points, by task": widestFirst(
      byTask(matches).map((its) => ({
        name: placeOf(its[0] as Match),
        detail: count(its.length, "seed"),
        href: linkTo({ task: rowOf(its[0] as Match).task }),
        ...scored(its),
      })),
    ),
    "Points, by seed": widestFirst(
      matches.map((match) => ({
        name: `seed ${rowOf(match).seed}`,
        detail: placeOf(match),
        href: sideBySide(match),
        ...scored([match]),
      })),
    ),
  };
  return (
    <div class="rivals">
      <header>
        {picker("first")}
        <span class="muted">against</span>
        {picker("second")}
        <span class="muted">{`on ${count(matches.length, "variant")} where both were graded`}</span>
      </header>
      {matches.length === 0 ? (
        <p class="empty">These two share no task, level, seed, prompt and interface.</p>
      ) : (
        Object.entries(tables).map(([title, lines]) => (
          <Gaps key={title} title={title} agents={[first, second]} lines={lines} />
        ))
      )}
    </div>
  );
}

interface Line {
  readonly name: string;
  readonly detail: string;
  readonly href: string;
  readonly figures: Figures;
  readonly notes: readonly string[];
  /** For a loss of reward alone: 1 if the second agent had it less often, and -1 if more. */
  readonly rewardSign?: number;
}

function Gaps({ title, agents, lines }: { title: string; agents: string[]; lines: Line[] }) {
  const [shown, setShown] = useState(LINES_AT_FIRST);
  const cellsOf = ({ figures, notes, rewardSign }: Line): Child[] =>
    figures.map((figure, side) => (
      <span>
        {rewardSign === undefined ? signed(figure, 1).replace("+", "") : ""}
        <small>{notes[side]}</small>
      </span>
    ));
  return (
    <section class="card gaps">
      <div class="gap axis">
        <h2>{title}</h2>
        {agents.map((agent) => (
          <span title={agent}>{agent}</span>
        ))}
        <span>change</span>
      </div>
      {lines.length === 0 && <p class="empty">Neither lost a check.</p>}
      {lines.slice(0, shown).map((line) => {
        const change = line.figures[1] - line.figures[0];
        return (
          <a class="gap" href={line.href}>
            <span>
              <b>{line.name}</b>
              <small>{line.detail}</small>
            </span>
            {cellsOf(line)}
            <b data-sign={line.rewardSign ?? Math.sign(Math.round(10 * change))}>
              {line.rewardSign === undefined
                ? signed(change, 1)
                : ["more", "same", "fewer"][line.rewardSign + 1]}
            </b>
          </a>
        );
      })}
      {lines.length > shown && (
        <button type="button" onClick={() => setShown(shown + MORE_LINES)}>
          {`Show more of ${groupDigits(lines.length)}`}
        </button>
      )}
    </section>
  );
}
