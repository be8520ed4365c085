/** @jsxImportSource hono/jsx/dom */
import { sortBy } from "../../engine/lists.ts";
import { count, groupDigits } from "../../engine/words.ts";
import type { Result } from "../../records/format.ts";
import { fixed } from "../../runs/report/cells.ts";
import type { Detail } from "../data.ts";
import { pointsLedger, rewardLedger } from "../ledger.ts";
import { type Check, Grounds, latestOf, pointsOf, StepLinks, toneOf } from "./check.tsx";
import { placesFor } from "./figures.ts";
import { changesIn } from "./moves.ts";
import { linkTo, toAttempt } from "./route.ts";

export function GradePanel({ detail }: { detail: Detail }) {
  const result = latestOf(detail);
  if (!result) {
    return (
      <aside class="grade">
        <p class="empty">This attempt has not ended, so it has no grade.</p>
      </aside>
    );
  }
  const first = detail.regrades.length > 0 ? detail.result : undefined;
  const dropped = first?.checks.filter(({ id }) => !result.checks.some((it) => it.id === id)) ?? [];
  const checks = sortBy(result.checks, ({ weight, score }) => -weight * (1 - score));
  const sections = {
    Lost: checks.filter(({ score }) => score < 1),
    "Right without looking": checks.filter(({ score, unseen }) => score === 1 && unseen),
    Passed: checks.filter(({ score, unseen }) => score === 1 && !unseen),
  };
  return (
    <aside class="grade">
      <div class="totals">
        {first && <Total name="First grade" result={first} />}
        <Total name={first ? "Regrade" : "Grade"} result={result} />
      </div>
      <Notices detail={detail} result={result} />
      {result.status === "graded" && !detail.decidedAt && <Changes detail={detail} />}
      <div class="checks">
        {Object.entries(sections)
          .filter(([, its]) => its.length > 0)
          .map(([name, its]) => (
            <section>
              <h3>{`${name}: ${count(its.length, "check")}`}</h3>
              <ul>
                {its.map((check) => (
                  <CheckLine
                    check={check}
                    detail={detail}
                    earlier={first?.checks.find(({ id }) => id === check.id)}
                  />
                ))}
              </ul>
            </section>
          ))}
      </div>
      {dropped.map((check) => (
        <p class="muted">{`Only in the first grade: ${check.id}, ${pointsOf(check)}. ${check.reason}`}</p>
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

export function Total({ name, result }: { name: string; result: Result }) {
  return (
    <div class="score">
      <h3>{name}</h3>
      <strong>{fixed(result.points, 1)}</strong>
      <span class="muted">{` points, reward ${fixed(result.reward, placesFor(result.reward))}`}</span>
    </div>
  );
}

/** Whatever makes a total other than its checks suggest. */
export function Notices({ detail, result }: { detail: Detail; result: Result }) {
  if (result.status !== "graded")
    return <p class="warning">{`An error, and so in no mean: ${result.error}`}</p>;
  const whys = [...pointsLedger(result), ...rewardLedger(result)].flatMap(({ why }) => why ?? []);
  return (
    <div class="notices">
      {result.violations.length > 0 && (
        <div class="warning">
          {result.violations.map((violation) => (
            <p>{`Violation: ${violation}`}</p>
          ))}
          <StepLinks id={detail.id} steps={detail.decidedAt?.violations} lead="Decided at" />
        </div>
      )}
      {whys.length > 0 && (
        <a class="notice" href={linkTo(toAttempt(detail.id))} title="See how the totals add up">
          {whys.map((why) => (
            <p>{why}</p>
          ))}
        </a>
      )}
    </div>
  );
}

/** The nearest that a record without `decidedAt` can offer. */
function Changes({ detail: { id, steps } }: { detail: Detail }) {
  const changes = steps.flatMap((step, at) => (changesIn(step).length > 0 ? [at + 1] : []));
  if (changes.length === 0) return null;
  return (
    <details class="grounds">
      <summary>This record does not say which steps decided each check.</summary>
      <StepLinks id={id} steps={changes} lead="The world changed at" />
    </details>
  );
}

function CheckLine({ check, detail, earlier }: { check: Check; detail: Detail; earlier?: Check }) {
  const differs =
    earlier && (pointsOf(earlier) !== pointsOf(check) || earlier.reason !== check.reason);
  return (
    <li>
      <b data-outcome={toneOf(check)}>{check.id}</b>
      <span>{pointsOf(check)}</span>
      <Grounds check={check} detail={detail} />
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
