/** @jsxImportSource hono/jsx/dom */
import { sortBy } from "../../engine/lists.ts";
import { groupDigits } from "../../engine/words.ts";
import type { Result } from "../../records/format.ts";
import { fixed } from "../../runs/report/cells.ts";
import type { Detail } from "../data.ts";
import { Picture } from "./stage.tsx";

type Check = Result["checks"][number];

export function GradePanel({ detail }: { detail: Detail }) {
  const result = detail.regrades.at(-1) ?? detail.result;
  if (!result) {
    return (
      <aside class="grade">
        <p class="empty">This attempt has not ended, so it has no grade.</p>
      </aside>
    );
  }
  const first = detail.regrades.length > 0 ? detail.result : undefined;
  const dropped = first?.checks.filter(({ id }) => !result.checks.some((it) => it.id === id)) ?? [];
  return (
    <aside class="grade">
      <div class="totals">
        {first && <Total name="First grade" result={first} />}
        <Total name={first ? "Regrade" : "Grade"} result={result} />
      </div>
      {result.error && <p class="warning">{`An error, and so in no mean: ${result.error}`}</p>}
      {result.withheld && <p class="warning">{`No reward, because ${result.withheld}.`}</p>}
      {result.progress && (
        <p class="warning">{`Less reward, because ${result.progress.reason}.`}</p>
      )}
      {result.violations.map((violation) => (
        <p class="warning">{`Violation: ${violation}`}</p>
      ))}
      <ul class="checks">
        {sortBy(result.checks, ({ weight, score }) => -weight * (1 - score)).map((check) => (
          <CheckLine check={check} earlier={first?.checks.find(({ id }) => id === check.id)} />
        ))}
      </ul>
      {dropped.map((check) => (
        <p class="muted">{`Only in the first grade: ${check.id}, ${pointsOf(check)}. ${check.reason}`}</p>
      ))}
      {result.pictures?.map(({ title, hash }) => (
        <div>
          <h3>{title}</h3>
          <Picture src={detail.pictures[hash]} title={title} />
        </div>
      ))}
      <h3>Details</h3>
      <dl class="details">
        {detailsOf(result).map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{typeof value === "string" ? value : JSON.stringify(value)}</dd>
          </div>
        ))}
      </dl>
    </aside>
  );
}

function Total({ name, result }: { name: string; result: Result }) {
  return (
    <div>
      <h3>{name}</h3>
      <strong>{fixed(result.points, 1)}</strong>
      <span class="muted">{` points, reward ${fixed(result.reward, 2)}`}</span>
    </div>
  );
}

function pointsOf({ score, weight }: Check): string {
  return [score * weight, weight].map((it) => Number(it.toFixed(1))).join(" / ");
}

function CheckLine({ check, earlier }: { check: Check; earlier?: Check }) {
  const outcome = check.score === 1 ? "solved" : check.score > 0 ? "partial" : "lost";
  const differs =
    earlier && (pointsOf(earlier) !== pointsOf(check) || earlier.reason !== check.reason);
  return (
    <li>
      <b data-outcome={outcome}>{check.id}</b>
      <span>{pointsOf(check)}</span>
      <p>{check.reason}</p>
      {check.cause && <p>{`Caused by ${check.cause}`}</p>}
      {check.unseen && <p>{`Earns no reward: the agent never saw ${check.unseen}`}</p>}
      {differs && <p class="earlier">{`First grade: ${pointsOf(earlier)}, ${earlier.reason}`}</p>}
    </li>
  );
}

function detailsOf(result: Result): [string, unknown][] {
  const { endedBy, steps, seconds, model, tokens, cost, revision, settings } = result;
  const details = {
    "ended by": endedBy,
    ...{ steps, seconds, "answered by": model },
    tokens:
      tokens &&
      `${groupDigits(tokens.input)} in (${groupDigits(tokens.cacheRead)} cached), ${groupDigits(tokens.output)} out`,
    cost: cost === undefined ? undefined : `$${cost.toFixed(4)}`,
    revision,
    ...settings,
  };
  return Object.entries(details).filter(([, value]) => value !== undefined && value !== null);
}
