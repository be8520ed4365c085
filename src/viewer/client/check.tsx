/** @jsxImportSource hono/jsx/dom */
import type { Result } from "../../records/format.ts";
import type { Detail } from "../data.ts";
import { trimmed } from "./figures.ts";
import { linkTo, toAttempt } from "./route.ts";

export type Check = Result["checks"][number];

export function latestOf({ regrades, result }: Detail): Result | undefined {
  return regrades.at(-1) ?? result;
}

export function pointsOf({ score, weight }: Check): string {
  return [score * weight, weight].map(trimmed).join(" / ");
}

export function toneOf({ score, unseen }: Check): string {
  return score === 1 && !unseen ? "solved" : score > 0 ? "partial" : "lost";
}

/** Why a check scored as it did, and where. */
export function Grounds({ check, detail }: { check: Check; detail: Detail }) {
  const steps = detail.decidedAt?.checks[check.id];
  const clauses = check.reason.split("; ");
  return (
    <div class="grounds">
      {clauses.length > 2 ? clauses.map((it) => <p class="clause">{it}</p>) : <p>{check.reason}</p>}
      {check.cause && <p>{`Caused by ${check.cause}`}</p>}
      {check.unseen && <p>{`Earns no reward: the agent never saw ${check.unseen}`}</p>}
      {steps?.length === 0 && <p class="step-links">As it was at the start</p>}
      <StepLinks id={detail.id} steps={steps} lead="Decided at" />
    </div>
  );
}

export function StepLinks({
  id,
  steps = [],
  lead,
}: {
  id: string;
  steps?: readonly number[];
  lead: string;
}) {
  if (steps.length === 0) return null;
  return (
    <p class="step-links">
      {lead}
      {steps.map((step) => (
        <a href={linkTo({ ...toAttempt(id), step: String(step) })}>{`step ${step}`}</a>
      ))}
    </p>
  );
}
