/** @jsxImportSource hono/jsx/dom */
import { type Child, useEffect } from "hono/jsx/dom";
import { sortBy } from "../../engine/lists.ts";
import { count } from "../../engine/words.ts";
import type { Detail, Row } from "../data.ts";
import { type Check, Grounds, latestOf, pointsOf, toneOf } from "./check.tsx";
import { exchangesIn } from "./exchanges.ts";
import { signed } from "./figures.ts";
import { Notices, Total } from "./grade.tsx";
import { useKeys } from "./keys.ts";
import { useDetail } from "./load.ts";
import { changesIn } from "./moves.ts";
import { Pictures } from "./picture.tsx";
import { go, linkTo, toAttempt } from "./route.ts";
import { labelOf, outcomeOf } from "./rows.ts";
import { Totals } from "./totals.tsx";
import { Transcript } from "./transcript.tsx";
import { filesIn, WrittenFile } from "./written.tsx";

type Pair<T> = readonly [T, T];

export function AttemptComparison({ rows }: { rows: Pair<Row> }) {
  const [left, right] = rows;
  const [one, other] = [useDetail(left), useDetail(right)];
  useKeys({ Escape: () => go(toAttempt("")) });
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <main class="comparison">
      <header>
        <a href={linkTo(toAttempt(""))}>← All attempts</a>
        <h1>{left.task}</h1>
        <span class="muted">{`seed ${left.seed}`}</span>
        <a class="range" href={linkTo({ attempt: right.id, beside: left.id })}>
          Swap sides
        </a>
      </header>
      <div class="sides names">
        {rows.map((row, side) => (
          <a href={linkTo(toAttempt(row.id))}>
            <b>{labelOf(row, side ? left : right)}</b>
            <span data-outcome={outcomeOf(row)}>{outcomeOf(row)}</span>
          </a>
        ))}
      </div>
      {one && other ? (
        <Sides details={[one, other]} />
      ) : (
        <p class="empty">
          {one === null || other === null ? "One of the records cannot be read." : "Loading…"}
        </p>
      )}
    </main>
  );
}

/** Each check of either attempt, those that moved the points most coming first. */
function pairedChecks(details: Pair<Detail>) {
  const lists = details.map((detail) => latestOf(detail)?.checks ?? []);
  const earned = (check?: Check): number => (check ? check.weight * check.score : 0);
  const pairs = [...new Set(lists.flat().map(({ id }) => id))].map((id) => {
    const [left, right] = lists.map((checks) => checks.find((check) => check.id === id));
    const differs = left?.score !== right?.score || !left?.unseen !== !right?.unseen;
    return { id, checks: [left, right], differs, change: earned(right) - earned(left) };
  });
  return sortBy(pairs, ({ change }) => -Math.abs(change));
}

function Sides({ details }: { details: Pair<Detail> }) {
  const both = (show: (detail: Detail) => Child, kind = "") => (
    <div class={`sides ${kind}`}>
      {details.map((detail) => (
        <div>{show(detail)}</div>
      ))}
    </div>
  );
  const pairs = pairedChecks(details);
  const differing = pairs.filter(({ differs }) => differs);
  const alike = pairs.filter(({ differs }) => !differs);
  const lines = (some: typeof pairs) =>
    some.map(({ id, checks, change }) => (
      <section class="check-pair">
        <h3>
          {id}
          <span>{change === 0 ? "" : `${signed(change, 1)} on the right`}</span>
        </h3>
        {both((detail) => {
          const check = checks[detail === details[0] ? 0 : 1];
          if (!check) return <p class="muted">Not in this grade</p>;
          return [
            <b data-outcome={toneOf(check)}>{pointsOf(check)}</b>,
            <Grounds check={check} detail={detail} />,
          ];
        })}
      </section>
    ));
  const files = details.map(({ steps }) => filesIn(steps));
  const fold = (title: string, content: Child) => (
    <details class="card">
      <summary>{title}</summary>
      {content}
    </details>
  );
  return (
    <div class="stack">
      {details[0].worldHash !== details[1].worldHash && (
        <p class="warning">These two attempts were not in the same world.</p>
      )}
      {both((detail) => {
        const result = latestOf(detail);
        if (!result) return <p class="muted">This attempt has not ended.</p>;
        return [
          <Total name={count(result.steps, "step")} result={result} />,
          <Notices detail={detail} result={result} />,
        ];
      }, "heads")}
      <section class="card differing">
        <h2>
          {differing.length > 0
            ? `They differ on ${count(differing.length, "check")}`
            : "They differ on no check"}
        </h2>
        {lines(differing)}
      </section>
      {alike.length > 0 &&
        fold(`They score alike on ${count(alike.length, "check")}`, lines(alike))}
      {details.some((detail) => latestOf(detail)?.pictures) &&
        both((detail) => <Pictures detail={detail} />)}
      {fold(
        "How the totals add up",
        both((detail) => {
          const result = latestOf(detail);
          return result && <Totals result={result} />;
        }, "wide"),
      )}
      {fold(
        "What each changed",
        both((detail) => <Deeds detail={detail} />),
      )}
      {details.some(({ steps }) => exchangesIn(steps).length > 0) &&
        fold(
          "Messages",
          both(({ id, steps }) => <Transcript id={id} exchanges={exchangesIn(steps)} />, "wide"),
        )}
      {[...new Set(files.flatMap((each) => [...each.keys()]))].map((name) =>
        fold(
          name,
          both((detail) => {
            const text = files[details.indexOf(detail)]?.get(name);
            if (text === undefined) return <p class="muted">Not written</p>;
            return <WrittenFile name={name} text={text} />;
          }, "wide"),
        ),
      )}
    </div>
  );
}

function Deeds({ detail: { id, steps } }: { detail: Detail }) {
  const deeds = steps.flatMap((step, at) =>
    changesIn(step).map((entry) => (
      <p>
        <a href={linkTo({ ...toAttempt(id), step: String(at + 1) })}>{`step ${at + 1}`}</a>
        {` ${entry.type === "file" ? "wrote " : ""}${entry.name}`}
      </p>
    )),
  );
  return <div>{deeds.length > 0 ? deeds : <p class="muted">Nothing</p>}</div>;
}
