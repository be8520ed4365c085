import type { Instant } from "../../../engine/clock.ts";
import type { Html } from "../../../kit/web/site.ts";
import type { Route } from "../world/model.ts";
import { airlineOf, clockAt, formatSpan } from "../world/places.ts";
import { airlinesOf, connectionsOf, viaOf } from "../world/routes.ts";

export function Stop({ code, at }: { readonly code: string; readonly at: Instant }): Html {
  const clock = clockAt(at, code);
  return (
    <span class="stop">
      <b>{code}</b> <span>{clock.slice(0, -6)}</span> <strong>{clock.slice(-5)}</strong>
    </span>
  );
}

export function Legs({ route }: { readonly route: Route }): Html {
  const names = airlinesOf(route).map((code) => airlineOf(code).name);
  const gaps = connectionsOf(route);
  return (
    <div class="legs">
      <h2>{`${names.join(" and ")}, ${viaOf(route)}`}</h2>
      {route.map(({ id, from, to, departs, arrives }, leg) => (
        <p class="leg">
          <span class="flight">{id}</span>
          <Stop code={from} at={departs} />
          <span class="arrow">→</span>
          <Stop code={to} at={arrives} />
          {gaps[leg] !== undefined && <small>{`(${formatSpan(gaps[leg])} to connect)`}</small>}
        </p>
      ))}
    </div>
  );
}
