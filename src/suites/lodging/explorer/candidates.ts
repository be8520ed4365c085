// What the explorer makes of its notes: what is ruled out, and what could still be the best.

import { minimaBy } from "../../../engine/lists.ts";
import { type Need, satisfies } from "../constraints/needs.ts";
import { detailRanked } from "../constraints/problem.ts";
import type { Bill, Notes } from "../sites/parts/reading.ts";
import type { Brief } from "./brief.ts";

/** A listing in the results or, once that is opened, one way to book it. */
export interface Candidate {
  readonly listing: string;
  /** The page that it was read on. */
  readonly url: string;
  /** The control that books it, once the listing has been opened. */
  readonly choice?: string;
  notes: Notes;
  /** The address of its booking, if it is being held. */
  heldAt?: string;
}

/** The site rounds its fee and its tax, each by up to a minor unit. */
const ROUNDING = 2;

/**
 * The least that a stay can come to. One bill shows the site's fee, and its tax, which goes either
 * by the price or by the night.
 */
function leastTotal({ total, leastTotal = 0, subtotal }: Notes, bill: Bill | undefined): number {
  if (total !== undefined || subtotal === undefined) return total ?? leastTotal;
  if (!bill) return subtotal;
  const scale = subtotal / (bill.total - bill.service - bill.tax);
  return (
    subtotal +
    (bill.service + bill.tax / Math.max(1, scale)) * scale -
    ROUNDING * Math.max(1, scale)
  );
}

/** The need that it is known to miss. */
export function missedNeed(
  { notes, choice }: Candidate,
  needs: readonly Need[],
  bill: Bill | undefined,
): Need | undefined {
  return needs.find((need) => {
    // Results give a listing's lowest price, which can rule it out only by being too high.
    const isLowerBound =
      need.of === "total" ? notes.total === undefined : need.of === "nightly" && !choice;
    const value = need.of === "total" ? leastTotal(notes, bill) : notes[need.of];
    return (
      value !== undefined &&
      !satisfies(value, isLowerBound ? { of: need.of, atMost: need.atMost } : need)
    );
  });
}

/** The one that would be the best if all that is unknown of it turned out well. Ties go to a known, low total. */
export function mostPromising(
  candidates: readonly Candidate[],
  by: Brief["by"],
  bill: Bill | undefined,
): Candidate | undefined {
  const detail = detailRanked({ by });
  const price = ({ notes }: Candidate): number => leastTotal(notes, bill);
  const cost = (candidate: Candidate): number => {
    const value = detail === "total" ? price(candidate) : candidate.notes[detail];
    return value === undefined ? -Infinity : Number(value) * ("lowest" in by ? 1 : -1);
  };
  const priced = minimaBy(minimaBy(candidates, cost), ({ notes }) =>
    Number(notes.total === undefined),
  );
  return minimaBy(priced, price)[0];
}
