/** @jsxImportSource hono/jsx/dom */
import { useEffect, useRef, useState } from "hono/jsx/dom";
import type { LogEntry } from "../../engine/log.ts";
import type { Step } from "../../records/record.ts";
import type { Detail } from "../data.ts";
import { type Control, controlOf, nameOf, type Point, screenBefore, strokesOf } from "./moves.ts";

/** One step at length. Before the first, it shows the instruction. */
export function Stage({ detail, at }: { detail: Detail; at: number }) {
  const step = detail.steps[at];
  const isLast = at === detail.steps.length - 1;
  return (
    <article class="stage">
      {step ? (
        <StepStory detail={detail} step={step} at={at} />
      ) : (
        <div>
          <h2>Instruction</h2>
          <p class="prose">{detail.instruction}</p>
        </div>
      )}
      {isLast && detail.lastWords && (
        <div>
          <h3>The agent's last words</h3>
          <blockquote>{detail.lastWords}</blockquote>
        </div>
      )}
    </article>
  );
}

function StepStory({
  detail: { steps, pictures },
  step,
  at,
}: {
  detail: Detail;
  step: Step;
  at: number;
}) {
  const [strokes, screen, control] = [
    strokesOf(step),
    screenBefore(steps, at),
    controlOf(steps, at),
  ];
  return (
    <div>
      <h2>
        {`Step ${at + 1}: ${nameOf(step)}`}
        <code>{JSON.stringify(step.args)}</code>
      </h2>
      {step.said && <blockquote>{step.said}</blockquote>}
      {step.log.length > 0 && (
        <dl class="log">
          {step.log.map((entry) => (
            <LogLine entry={entry} />
          ))}
        </dl>
      )}
      {screen && strokes.length > 0 && (
        <div>
          <h3>Where it acted</h3>
          <Picture src={pictures[screen]} title="The screen before this step" strokes={strokes} />
        </div>
      )}
      {control && <MarkedPage control={control} />}
      {step.content.length > 0 && (
        <h3>{step.isError ? "Why it was refused" : "What it got back"}</h3>
      )}
      {step.content.map((item) =>
        item.type === "text" ? (
          <pre class={step.isError ? "refused" : ""}>{item.text}</pre>
        ) : (
          <Picture src={pictures[item.hash]} title="What this step returned" />
        ),
      )}
    </div>
  );
}

function wordsFor(entry: LogEntry): [term: string, detail: string] {
  switch (entry.type) {
    case "command":
      return ["Changed the world", `${entry.name} ${JSON.stringify(entry.args)}`];
    case "file":
      return [`Wrote ${entry.name}`, entry.text];
    case "answer":
      return ["Answered", JSON.stringify(entry.value)];
    case "clock":
      return ["The clock moved", `${entry.seconds} s`];
    case "shown":
      return ["Saw", entry.facts.join(", ")];
  }
}

function LogLine({ entry }: { entry: LogEntry }) {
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

export function Picture({
  src,
  title,
  strokes = [],
}: {
  src?: string;
  title: string;
  strokes?: Point[][];
}) {
  const [size, setSize] = useState("");
  const measure = ({ target }: Event): void => {
    const { naturalWidth, naturalHeight } = target as HTMLImageElement;
    setSize(`${naturalWidth} ${naturalHeight}`);
  };
  return (
    <a class="picture" href={src} target="_blank" rel="noopener">
      <img src={src} alt={title} onLoad={measure} />
      {size && strokes.length > 0 && (
        <svg viewBox={`0 0 ${size}`} role="img" aria-label="Where the pointer went">
          {strokes.map((points) => {
            const [x, y] = points.at(-1) as Point;
            return (
              <g>
                <polyline points={points.join(" ")} />
                <circle class="halo" cx={x} cy={y} r="26" />
                <circle cx={x} cy={y} r="6" />
              </g>
            );
          })}
        </svg>
      )}
    </a>
  );
}
