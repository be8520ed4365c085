/** @jsxImportSource hono/jsx/dom */
import { useEffect, useRef } from "hono/jsx/dom";
import type { LogEntry } from "../../engine/log.ts";
import { count, listed } from "../../engine/words.ts";
import type { StoredContent } from "../../records/format.ts";
import type { Step } from "../../records/record.ts";
import type { Detail } from "../data.ts";
import { exchangesIn } from "./exchanges.ts";
import { type Control, controlOf, nameOf, screenBefore, strokesOf } from "./moves.ts";
import { Picture } from "./picture.tsx";
import { Returned } from "./prose.tsx";
import { Transcript } from "./transcript.tsx";
import { Value, WrittenFile } from "./written.tsx";

const SHORT_REASONING = 600;

/** One step at length. */
export function StepStory({ detail, at }: { detail: Detail; at: number }) {
  const { steps, pictures, decidedAt, sights = [] } = detail;
  const step = steps[at] as Step;
  const [strokes, screen, control] = [
    strokesOf(step),
    screenBefore(steps, at),
    controlOf(steps, at),
  ];
  const decided = Object.entries(decidedAt?.checks ?? {}).filter(([, its]) => its.includes(at + 1));
  const facts = step.log.flatMap((entry) => (entry.type === "shown" ? entry.facts : []));
  const entries = [
    ...step.log.filter((entry) => entry.type !== "file" && entry.type !== "shown"),
    ...(facts.length > 0 ? [{ type: "shown" as const, facts }] : []),
  ];
  const files = step.log.filter((entry) => entry.type === "file");
  const shown = (content: readonly StoredContent[], title: string) =>
    content.map((item) => {
      if (item.type === "image") return <Picture src={pictures[item.hash]} title={title} />;
      return step.isError ? <pre class="refused">{item.text}</pre> : <Returned text={item.text} />;
    });
  return (
    <div>
      <h2>{`Step ${at + 1}: ${nameOf(step)}`}</h2>
      <details class="arguments">
        <summary>{JSON.stringify(step.args)}</summary>
      </details>
      <Reasoning text={step.reasoning} />
      {step.said && <blockquote>{step.said}</blockquote>}
      {entries.length + decided.length > 0 && (
        <dl class="log">
          {entries.map((entry) => (
            <LogLine entry={entry} />
          ))}
          {decided.length > 0 && (
            <div data-type="decided">
              <dt>Decided</dt>
              <dd>{listed(decided.map(([id]) => id))}</dd>
            </div>
          )}
        </dl>
      )}
      <Transcript
        id={detail.id}
        exchanges={exchangesIn(steps).filter((it) => it.step === at + 1)}
      />
      {files.map(({ name, text }) => (
        <section>
          <h3>{`Wrote ${name}`}</h3>
          <WrittenFile name={name} text={text} />
        </section>
      ))}
      {screen && strokes.length > 0 && (
        <div>
          <h3>Where it acted</h3>
          <Picture
            src={pictures[screen]}
            title="The screen before this step"
            strokes={strokes}
            scale={Number(detail.settings.coordinates)}
          />
        </div>
      )}
      {control && <MarkedPage control={control} />}
      {step.content.length > 0 && (
        <h3>{step.isError ? "Why it was refused" : "What it got back"}</h3>
      )}
      {shown(step.content, "What this step returned")}
      {step.tool === "browse" && <Browsed steps={steps} at={at} />}
      <div class="sights">
        {sights
          .filter((sight) => sight.step === at + 1)
          .map(({ title, content }) => (
            <figure data-type={content[0]?.type}>
              {shown(content, title)}
              <figcaption>{title}</figcaption>
            </figure>
          ))}
      </div>
      {at === steps.length - 1 && <LastWords detail={detail} />}
    </div>
  );
}

export function LastWords({ detail: { lastWords, lastReasoning } }: { detail: Detail }) {
  if (!lastWords && !lastReasoning) return null;
  return (
    <section>
      <h3>The agent's last words</h3>
      <Reasoning text={lastReasoning} />
      {lastWords && <blockquote>{lastWords}</blockquote>}
    </section>
  );
}

function Reasoning({ text }: { text?: string }) {
  if (!text) return null;
  return (
    <details class="reasoning" open={text.length <= SHORT_REASONING}>
      <summary>Reasoning</summary>
      <blockquote>{text}</blockquote>
    </details>
  );
}

/** A redirect has no page of its own, so it shows the one that it led to. */
function Browsed({ steps, at }: { steps: readonly Step[]; at: number }) {
  const page = steps[at]?.page ?? steps[at + 1]?.page;
  return (
    <div>
      <h3>{steps[at]?.page || !page ? "What the browser showed" : "The page that it led to"}</h3>
      {page ? (
        <Returned text={page} />
      ) : (
        <p class="muted">This record holds the address, but not the page.</p>
      )}
    </div>
  );
}

function wordsFor(entry: Exclude<LogEntry, { type: "file" }>) {
  switch (entry.type) {
    case "command":
      return ["Changed the world", [<b>{entry.name}</b>, <Value value={entry.args} />]];
    case "answer":
      return ["Answered", <Value value={entry.value} />];
    case "clock":
      return ["The clock moved", count(entry.seconds, "second")];
    case "shown":
      return [
        "Saw",
        <details>
          <summary>{count(entry.facts.length, "new fact")}</summary>
          <code>{entry.facts.join(", ")}</code>
        </details>,
      ];
  }
}

function LogLine({ entry }: { entry: Exclude<LogEntry, { type: "file" }> }) {
  const [term, detail] = wordsFor(entry);
  return (
    <div data-type={entry.type}>
      <dt>{term}</dt>
      <dd>{detail}</dd>
    </div>
  );
}

function MarkedPage({ control }: { control: Control }) {
  const page = useRef<HTMLElement>(null);
  useEffect(() => {
    const mark = page.current?.querySelector("mark");
    if (mark) page.current?.scrollTo(0, mark.offsetTop - page.current.clientHeight / 2);
  }, []);
  return (
    <div>
      <h3>Where it acted</h3>
      <pre class="excerpt" ref={page}>
        {control.before}
        <mark>{control.label}</mark>
        {control.after}
      </pre>
    </div>
  );
}
