/** @jsxImportSource hono/jsx/dom */
import { useState } from "hono/jsx/dom";
import type { Detail } from "../data.ts";
import { latestOf } from "./check.tsx";
import type { Point } from "./moves.ts";

/** What the task drew to explain the grade. */
export function Pictures({ detail }: { detail: Detail }) {
  return (
    <div class="exhibits">
      {latestOf(detail)?.pictures?.map(({ title, hash }) => (
        <section>
          <h2>{title}</h2>
          <Picture src={detail.pictures[hash]} title={title} />
        </section>
      ))}
    </div>
  );
}

export function Picture({
  src,
  title,
  strokes = [],
  scale,
}: {
  src?: string;
  title: string;
  strokes?: Point[][];
  /** What the strokes' axes run to, if they are not in pixels. */
  scale?: number;
}) {
  const [size, setSize] = useState<Point | undefined>(undefined);
  const measure = ({ target }: Event): void => {
    const { naturalWidth, naturalHeight } = target as HTMLImageElement;
    setSize([naturalWidth, naturalHeight]);
  };
  return (
    <a class="picture" href={src} target="_blank" rel="noopener">
      <img src={src} alt={title} onLoad={measure} />
      {size && strokes.length > 0 && (
        <svg viewBox={`0 0 ${size.join(" ")}`} role="img" aria-label="Where the pointer went">
          {strokes.map((given) => {
            const points = scale
              ? given.map(([x, y]): Point => [(x * size[0]) / scale, (y * size[1]) / scale])
              : given;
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
