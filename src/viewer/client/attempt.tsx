/** @jsxImportSource hono/jsx/dom */
import { useEffect, useMemo, useRef } from "hono/jsx/dom";
import { clamp } from "../../engine/lists.ts";
import { groupDigits } from "../../engine/words.ts";
import type { Detail, Row } from "../data.ts";
import { bookmark } from "./attempt-list.tsx";
import { GradePanel } from "./grade.tsx";
import { useKeys } from "./keys.ts";
import { useDetail } from "./load.ts";
import { changesIn, gistOf, nameOf } from "./moves.ts";
import { adjust, go, linkTo } from "./route.ts";
import { outcomeOf } from "./rows.ts";
import { Stage } from "./stage.tsx";

interface Props {
  readonly row: Row;
  /** The list that it was opened from. */
  readonly rows: readonly Row[];
  /** From 1. Anything else is the instruction. */
  readonly step: number;
}

export function AttemptPage({ row, rows, step }: Props) {
  const detail = useDetail(row);
  const at = rows.findIndex(({ id }) => id === row.id);
  bookmark.id = row.id;
  const turn = (by: number): void => {
    const other = rows[at + by];
    if (other) adjust({ attempt: other.id, step: "" });
  };
  const closed = { attempt: "", step: "" };
  useKeys({ Escape: () => go(closed), ArrowLeft: () => turn(-1), ArrowRight: () => turn(1) });
  return (
    <main class="attempt">
      <header>
        <a href={linkTo(closed)}>← All attempts</a>
        <h1>{row.task}</h1>
        <span data-outcome={outcomeOf(row)}>{outcomeOf(row)}</span>
        <span class="facts">
          {[row.agent, `seed ${row.seed}`, row.prompt, row.interface].join(" · ")}
        </span>
        {at >= 0 && (
          <span class="range">{`${groupDigits(at + 1)} of ${groupDigits(rows.length)}`}</span>
        )}
        <button
          type="button"
          aria-label="Previous attempt"
          disabled={!rows[at - 1]}
          onClick={() => turn(-1)}
        >
          ←
        </button>
        <button
          type="button"
          aria-label="Next attempt"
          disabled={!rows[at + 1]}
          onClick={() => turn(1)}
        >
          →
        </button>
      </header>
      {detail ? (
        <Story
          key={detail.id}
          detail={detail}
          step={clamp(Math.trunc(step) || 0, 0, detail.steps.length)}
        />
      ) : (
        <p class="empty">
          {detail === null ? "This attempt's record cannot be read." : "Loading…"}
        </p>
      )}
    </main>
  );
}

function Story({ detail, step }: { detail: Detail; step: number }) {
  const { steps } = detail;
  const entries = useMemo(
    () => [
      { name: "Instruction", gist: "", isError: false, changes: false },
      ...steps.map((it, at) => ({
        name: nameOf(it),
        gist: gistOf(steps, at),
        isError: it.isError,
        changes: changesIn(it).length > 0,
      })),
    ],
    [steps],
  );
  const show = (wanted: number): void => adjust({ step: String(clamp(wanted, 0, steps.length)) });
  const [next, previous] = [() => show(step + 1), () => show(step - 1)];
  useKeys({
    ...{ j: next, ArrowDown: next, k: previous, ArrowUp: previous },
    ...{ Home: () => show(0), End: () => show(steps.length) },
    c() {
      const changes = entries.flatMap((entry, at) => (entry.changes ? [at] : []));
      show(changes.find((at) => at > step) ?? changes[0] ?? step);
    },
  });
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current?.children[step]?.scrollIntoView({ block: "nearest" });
  }, [step]);
  return (
    <div class="story">
      <nav class="timeline" aria-label="Steps">
        <div ref={list}>
          {entries.map(({ name, gist, isError, changes }, at) => (
            <button
              type="button"
              aria-current={at === step ? "step" : "false"}
              onClick={() => show(at)}
            >
              <small>{at > 0 ? String(at) : ""}</small>
              <b>{name}</b>
              <span>{gist}</span>
              {isError && <i class="tag refused">refused</i>}
              {changes && <i class="tag">change</i>}
            </button>
          ))}
        </div>
        <p class="hint">
          <kbd>j</kbd> <kbd>k</kbd> steps, <kbd>c</kbd> changes, <kbd>←</kbd> <kbd>→</kbd> attempts
        </p>
      </nav>
      <Stage key={step} detail={detail} at={step - 1} />
      <GradePanel detail={detail} />
    </div>
  );
}
