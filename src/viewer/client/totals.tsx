/** @jsxImportSource hono/jsx/dom */
import type { Result } from "../../records/format.ts";
import { fixed } from "../../runs/report/cells.ts";
import { floorOf, type LedgerLine, pointsLedger, rewardLedger } from "../ledger.ts";
import { placesFor, signed, trimmed } from "./figures.ts";

/** How the checks become points, and how they become reward. */
export function Totals({ result }: { result: Result }) {
  if (result.status !== "graded") return null;
  const floor = trimmed(floorOf(result));
  return (
    <div class="ledgers">
      <Ledger name="Points" lines={pointsLedger(result)} total={result.points} digits={1}>
        The rubric's checks, by group.
      </Ledger>
      <Ledger
        name="Reward"
        lines={rewardLedger(result)}
        total={result.reward}
        digits={placesFor(result.reward)}
      >
        {floor === "0"
          ? "What the agent added, as a share of all that it could have."
          : `The untouched world passes checks worth ${floor} points. Only what the agent adds to that is paid.`}
      </Ledger>
    </div>
  );
}

interface LedgerProps {
  readonly name: string;
  readonly lines: readonly LedgerLine[];
  readonly total: number | null;
  readonly digits: number;
  readonly children: string;
}

function Ledger({ name, lines, total, digits, children }: LedgerProps) {
  return (
    <section class="ledger">
      <h2>{name}</h2>
      <p class="muted">{children}</p>
      <dl>
        {lines.map(({ name, amount, of, why }) => (
          <div>
            <dt>
              {name}
              {why && <small>{why}</small>}
            </dt>
            <dd>
              {of === undefined || amount < 0 ? signed(amount, digits) : fixed(amount, digits)}
              <span>{of === undefined ? "" : ` of ${fixed(of, digits)}`}</span>
            </dd>
          </div>
        ))}
        <div class="total">
          <dt>Total</dt>
          <dd>
            {fixed(total, digits)}
            <span />
          </dd>
        </div>
      </dl>
    </section>
  );
}
