/** @jsxImportSource hono/jsx/dom */
import { clamp } from "../../engine/lists.ts";
import { groupDigits } from "../../engine/words.ts";
import { fixed } from "../../runs/report/cells.ts";
import type { Row } from "../data.ts";
import { bookmark } from "./attempt-list.tsx";
import { useKeys } from "./keys.ts";
import { useDetail } from "./load.ts";
import { adjust, go, linkTo, type Route, toAttempt } from "./route.ts";
import { labelOf, outcomeOf } from "./rows.ts";
import { Story } from "./story.tsx";

interface Props {
  readonly row: Row;
  /** The list that it was opened from. */
  readonly rows: readonly Row[];
  /** The other attempts on its task and seed. */
  readonly peers: readonly Row[];
  readonly route: Route;
}

export function AttemptPage({ row, rows, peers, route }: Props) {
  const detail = useDetail(row);
  const at = rows.findIndex(({ id }) => id === row.id);
  bookmark.id = row.id;
  const turn = (by: number): void => {
    const other = rows[at + by];
    if (other) adjust(toAttempt(other.id));
  };
  const closed = toAttempt("");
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
        {peers.length > 0 && (
          <select
            key={row.id}
            aria-label="Compare with"
            onChange={({ target }: Event) => go({ beside: (target as HTMLSelectElement).value })}
          >
            <option value="">Compare with…</option>
            {peers.map((peer) => (
              <option
                value={peer.id}
              >{`${labelOf(peer, row)}: ${fixed(peer.points, 1)} points`}</option>
            ))}
          </select>
        )}
        {at >= 0 && (
          <span class="range">{`${groupDigits(at + 1)} of ${groupDigits(rows.length)}`}</span>
        )}
        <button
          type="button"
          aria-label="Previous attempt"
          title="Previous attempt (←)"
          disabled={!rows[at - 1]}
          onClick={() => turn(-1)}
        >
          ←
        </button>
        <button
          type="button"
          aria-label="Next attempt"
          title="Next attempt (→)"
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
          step={clamp(Math.trunc(Number(route.step)) || 0, 0, detail.steps.length)}
          part={route.part ?? ""}
        />
      ) : (
        <p class="empty">
          {detail === null ? "This attempt's record cannot be read." : "Loading…"}
        </p>
      )}
    </main>
  );
}
