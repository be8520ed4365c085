/** @jsxImportSource hono/jsx/dom */
import { useEffect, useMemo, useRef } from "hono/jsx/dom";
import { clamp } from "../../engine/lists.ts";
import type { Detail } from "../data.ts";
import { latestOf } from "./check.tsx";
import { exchangesIn } from "./exchanges.ts";
import { GradePanel } from "./grade.tsx";
import { useKeys } from "./keys.ts";
import { changesIn, gistOf, nameOf } from "./moves.ts";
import { Pictures } from "./picture.tsx";
import { adjust } from "./route.ts";
import { LastWords, StepStory } from "./step.tsx";
import { Totals } from "./totals.tsx";
import { Transcript } from "./transcript.tsx";
import { filesIn, WrittenFile } from "./written.tsx";

interface Props {
  readonly detail: Detail;
  /** From 1. At 0, a part is shown instead. */
  readonly step: number;
  readonly part: string;
}

/** What can be read of an attempt as a whole. The first is where it opens. */
function partsOf(detail: Detail) {
  const exchanges = exchangesIn(detail.steps);
  const messages = {
    id: "messages",
    name: "Messages",
    show: () => <Transcript id={detail.id} exchanges={exchanges} />,
  };
  return [
    { id: "", name: "Summary", show: () => <Summary detail={detail} /> },
    ...(exchanges.length > 0 ? [messages] : []),
    ...[...filesIn(detail.steps)].map(([name, text]) => ({
      id: `file:${name}`,
      name,
      show: () => <WrittenFile name={name} text={text} />,
    })),
  ];
}

export function Story({ detail, step, part }: Props) {
  const { steps } = detail;
  const parts = useMemo(() => partsOf(detail), [detail]);
  const chosen = step > 0 ? undefined : (parts.find(({ id }) => id === part) ?? parts[0]);
  const entries = useMemo(
    () =>
      steps.map((it, at) => ({
        number: at + 1,
        name: nameOf(it),
        gist: gistOf(steps, at),
        isError: it.isError,
        changes: changesIn(it).length > 0,
      })),
    [steps],
  );
  const show = (wanted: number): void =>
    adjust({ part: "", step: String(clamp(wanted, 0, steps.length)) });
  const [next, previous] = [() => show(step + 1), () => show(step - 1)];
  useKeys({
    ...{ j: next, ArrowDown: next, k: previous, ArrowUp: previous },
    ...{ Home: () => show(0), End: () => show(steps.length) },
    c() {
      const changes = entries.flatMap(({ changes, number }) => (changes ? [number] : []));
      show(changes.find((at) => at > step) ?? changes[0] ?? step);
    },
  });
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    // On a phone the checks are far below the step that they link to.
    scrollTo(0, 0);
    list.current?.children[step - 1]?.scrollIntoView({ block: "nearest" });
  }, [step, part]);
  return (
    <div class="story">
      <nav class="timeline" aria-label="Steps">
        <div class="parts">
          {parts.map((it) => (
            <button
              type="button"
              aria-current={it === chosen ? "page" : "false"}
              onClick={() => adjust({ part: it.id, step: "" })}
            >
              <b>{it.name}</b>
            </button>
          ))}
        </div>
        <div ref={list}>
          {entries.map(({ number, name, gist, isError, changes }) => (
            <button
              type="button"
              aria-current={number === step ? "step" : "false"}
              onClick={() => show(number)}
            >
              <small>{String(number)}</small>
              <b>{name}</b>
              <span>{gist}</span>
              {isError && <i class="tag refused">refused</i>}
              {changes && <i class="tag">change</i>}
            </button>
          ))}
          {steps.length === 0 && <p class="empty">No step was taken.</p>}
        </div>
        <p class="hint">
          <kbd>j</kbd> <kbd>k</kbd> steps, <kbd>c</kbd> changes
        </p>
      </nav>
      <article class="stage" key={`${step} ${chosen?.id}`}>
        {chosen?.id ? <h2 class="part-name">{chosen.name}</h2> : null}
        {chosen ? chosen.show() : <StepStory detail={detail} at={step - 1} />}
      </article>
      <GradePanel detail={detail} />
    </div>
  );
}

function Summary({ detail }: { detail: Detail }) {
  const result = latestOf(detail);
  return (
    <div class="summary">
      {result?.endedBecause && (
        <p class="notice">{`Ended by ${result.endedBy}: ${result.endedBecause}`}</p>
      )}
      <Pictures detail={detail} />
      {result && <Totals result={result} />}
      <details open={matchMedia("(width >= 1000px)").matches}>
        <summary>Instruction</summary>
        <p class="prose">{detail.instruction}</p>
      </details>
      <LastWords detail={detail} />
    </div>
  );
}
