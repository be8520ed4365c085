import type { Attempt } from "../../attempt/attempt.ts";
import { Alert, Icon } from "../../kit/web/markup.tsx";
import type { Html } from "../../kit/web/site.ts";
import type { Result } from "../../records/format.ts";
import type { Seat } from "../seat.ts";
import { Fields, fieldsOf, labelOf } from "./fields.tsx";

/** The errand and its answer form, beside the sites. */
export function Desk({ seat: { attempt, browserToken } }: { seat: Seat }): Html {
  const { variant, identity, web } = attempt;
  const host = web.sites[0]?.host;
  const fields = fieldsOf(variant.task.answer);
  return (
    <main class="desk">
      <form id="answer" method="post" action="finish" autocomplete="off">
        <button type="button" id="fold" aria-controls="errand" aria-label="Your errand">
          <span>Your errand</span>
          <Icon name="chevron-left" />
        </button>
        <div id="errand">
          <h1>{variant.task.title}</h1>
          <p class="instruction">{variant.errand.instructions[identity.prompt]}</p>
          {variant.errand.files && <p class="muted">Read and write files in the Files tab.</p>}
          {fields.length > 0 && <h2>Your answer</h2>}
          <Fields fields={fields} />
        </div>
        <button type="submit" class="main">
          Finish
        </button>
      </form>
      <div
        id="sites"
        data-start={`/${browserToken}/`}
        data-host={host}
        data-place={host && `/${browserToken}/${host}/${web.places.get(host) ?? ""}`}
        style={variant.task.device && `max-width:${attempt.screen.width}px`}
      />
      <dialog aria-labelledby="question">
        <h2 id="question">Finish this errand?</h2>
        <p class="muted">You will see your grade, and nothing can be changed afterwards.</p>
        <dl />
        <form method="dialog">
          <button type="submit" autofocus>
            Keep working
          </button>
          <button type="button" id="finish" class="main">
            Finish and see the grade
          </button>
        </form>
      </dialog>
    </main>
  );
}

export function Elsewhere(): Html {
  return (
    <form class="message" method="post" action="join">
      <h1>This errand is open in another browser</h1>
      <p class="muted">
        Go back to that browser, or carry on in this one. All that you have sent or saved will be
        here; text that you have only typed stays there.
      </p>
      <button type="submit" class="main">
        Carry on here
      </button>
    </form>
  );
}

export function Marks({ result, attempt }: { result: Result; attempt: Attempt }): Html {
  if (result.status === "error") {
    return (
      <main class="message">
        <h1>This errand could not be graded</h1>
        <Alert>The environment failed: {result.error}</Alert>
      </main>
    );
  }
  return (
    <main class="marks">
      <header>
        <p class="muted">{`${attempt.variant.task.title} · seed ${result.seed}`}</p>
        <h1>{result.solved ? "Solved" : "Not solved"}</h1>
        <p class="totals">
          <b>{result.points?.toFixed(1)}</b> points of 100 <b>{result.reward?.toFixed(2)}</b> reward
        </p>
      </header>
      {result.endedBy.startsWith("max-") && (
        <Alert>{`The errand ended at the limit on ${result.endedBy.slice(4)}.`}</Alert>
      )}
      {result.withheld && <p>{`No reward, because ${result.withheld}.`}</p>}
      {result.progress && <p>{`Less reward, because ${result.progress.reason}.`}</p>}
      {result.violations.map((violation) => (
        <Alert>{violation}</Alert>
      ))}
      {result.pictures?.map(({ title }, index) => (
        <figure>
          <a href={`pictures/${index}`}>
            <img src={`pictures/${index}`} alt={title} />
          </a>
          <figcaption class="muted">{title}</figcaption>
        </figure>
      ))}
      <ul>
        {result.checks
          .toSorted((a, b) => Number(a.score === 1) - Number(b.score === 1))
          .map(({ id, score, weight, reason, unseen }) => (
            <li class={score === 1 ? "won" : "lost"}>
              <span>{`${(score * weight).toFixed(1)} / ${weight.toFixed(1)}`}</span>
              <b>{labelOf(id)}</b>
              <p>{unseen ? `${reason}; no reward, as you never saw ${unseen}` : reason}</p>
            </li>
          ))}
      </ul>
    </main>
  );
}
