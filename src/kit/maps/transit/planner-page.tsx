import { sortBy } from "../../../engine/lists.ts";
import type { SiteRequest } from "../../../engine/site.ts";
import { count, groupDigits } from "../../../engine/words.ts";
import { href, type Query } from "../../web/href.ts";
import { Alert, Document, Icon } from "../../web/markup.tsx";
import type { Html } from "../../web/site.ts";
import type { Point } from "../geometry.ts";
import { MapView } from "../map.tsx";
import type { Pin } from "../scene.ts";
import { readView } from "../view.ts";
import type { Journey, Riding, Walking } from "./journeys.ts";
import { type Line, lengthOf } from "./network.ts";
import type { Atlas, Destination } from "./places.ts";

export const PLANNER = { host: "hopline.test", name: "Hopline Maps" } as const;

/** One visit to the planner. An end that is a list is what the typed words might mean. */
export interface Enquiry {
  readonly request: SiteRequest;
  readonly atlas: Atlas;
  readonly typed: { readonly from: string; readonly to: string };
  readonly from: Destination | Destination[] | undefined;
  readonly to: Destination | Destination[] | undefined;
  readonly journey: Journey | undefined;
  /** The kind of place that is being listed. */
  readonly browsing: string | undefined;
}

const ends = [
  { name: "from", label: "From", letter: "A" },
  { name: "to", label: "To", letter: "B" },
] as const;
const wholeCity: readonly Point[] = [
  [-1_400, -1_200],
  [1_400, 1_200],
];

function listed({ atlas, browsing }: Enquiry): Destination[] {
  return sortBy(
    atlas.places.filter(({ kind }) => kind === browsing),
    ({ name }) => name,
  );
}

/** A place that is picked from a list fills the start, unless only the other end is empty. */
function picking({ typed }: Enquiry, { name }: Destination): string {
  return href("/", { ...typed, [typed.from && !typed.to ? "to" : "from"]: name });
}

export function pinsOf(enquiry: Enquiry): Pin[] {
  const numbered = listed(enquiry).map((place, index) => ({
    at: place.at,
    text: String(index + 1),
    name: place.name,
    href: picking(enquiry, place),
  }));
  const lettered = ends.flatMap(({ name, letter }) => {
    const place = enquiry[name];
    return place && !Array.isArray(place)
      ? [{ at: place.at, text: letter, name: place.name, href: href("/", enquiry.typed) }]
      : [];
  });
  return [...numbered, ...lettered];
}

export function PlannerPage({ enquiry, problem }: { enquiry: Enquiry; problem?: string }): Html {
  const { request, atlas, typed, journey, browsing } = enquiry;
  const query: Query = { ...typed, show: browsing };
  const pins = pinsOf(enquiry);
  const frame = [...(journey?.legs.flatMap(({ path }) => path) ?? []), ...pins.map(({ at }) => at)];
  const city = atlas.streets.city.name;
  return (
    <Document request={request} title={`${city} by transit · ${PLANNER.name}`} bundle="planner">
      <aside>
        <form action={href("/")} autocomplete="off">
          <a class="brand" href={href("/")}>
            <Icon name="route" /> <b>hopline</b> {city}
          </a>
          {ends.map(({ name, label, letter }) => (
            <div class="end">
              <i aria-hidden="true">{letter}</i>
              <input
                name={name}
                aria-label={label}
                value={typed[name]}
                placeholder="Address, hotel or place"
              />
            </div>
          ))}
          <a class="swap" href={href("/", { from: typed.to, to: typed.from })} aria-label="Swap">
            <Icon name="arrow-up-down" />
          </a>
          <button type="submit">Get directions</button>
        </form>
        <nav class="kinds" aria-label="Browse places">
          {[...new Set(atlas.places.map(({ kind }) => kind))].sort().map((kind) => (
            <a
              href={href("/", { ...typed, show: kind === browsing ? undefined : kind })}
              class={kind === browsing ? "on" : undefined}
            >
              <Icon name="map-pin" />
              {`${kind}s`}
            </a>
          ))}
        </nav>
        {problem && <Alert>{problem}</Alert>}
        {browsing && (
          <Places places={listed(enquiry)} linkOf={(place) => picking(enquiry, place)} isNumbered />
        )}
        {ends.map(({ name }) => (
          <Suggestions enquiry={enquiry} end={name} />
        ))}
        {journey ? <Directions enquiry={enquiry} journey={journey} /> : <Lines atlas={atlas} />}
      </aside>
      <MapView
        label={`Transit map of ${city}`}
        source="/map"
        page={{ path: "/", query }}
        tileQuery={journey && typed}
        frame={frame.length > 1 ? frame : [...frame, ...wholeCity]}
        view={readView(request.query.get("view"))}
        pins={pins}
      />
    </Document>
  );
}

interface PlacesProps {
  readonly places: readonly Destination[];
  readonly isNumbered?: boolean;
  linkOf(place: Destination): string;
}

function Places({ places, linkOf, isNumbered }: PlacesProps): Html {
  return (
    <ul class="places">
      {places.map((place, index) => (
        <li>
          <i>{isNumbered ? index + 1 : <Icon name="map-pin" />}</i>
          <a href={linkOf(place)}>{place.name}</a>
          <small>{place.address ?? place.kind}</small>
        </li>
      ))}
    </ul>
  );
}

function Suggestions({ enquiry, end }: { enquiry: Enquiry; end: "from" | "to" }): Html | null {
  const [places, { typed }] = [enquiry[end], enquiry];
  if (!Array.isArray(places)) return null;
  const words = `“${typed[end].slice(0, 80)}”`;
  if (places.length === 0)
    return <Alert>{`We can’t find ${words}. Try a place’s name or its full address.`}</Alert>;
  return (
    <section>
      <h2>{`Which place is ${words}?`}</h2>
      <Places places={places} linkOf={({ name }) => href("/", { ...typed, [end]: name })} />
    </section>
  );
}

function Badge({ line }: { line: Line }): Html {
  return (
    <span class="badge" style={`--line-colour:${line.colour}`}>
      {line.mode === "Metro" ? line.name : `${line.mode} ${line.name}`}
    </span>
  );
}

function stopName({ network }: Atlas, junction: number | undefined): string {
  return network.stops.find((stop) => stop.junction === junction)?.name ?? "";
}

function Lines({ atlas }: { atlas: Atlas }): Html {
  return (
    <section>
      <h2>Lines</h2>
      <ul class="lines">
        {atlas.network.lines.map((line) => (
          <li>
            <Badge line={line} />
            <span>{`${stopName(atlas, line.calls[0])} – ${stopName(atlas, line.calls.at(-1))}`}</span>
            <small>{`Every ${line.everyMinutes} min`}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Directions({ enquiry, journey }: { enquiry: Enquiry; journey: Journey }): Html {
  const rides = journey.legs.filter((leg) => leg.kind === "ride");
  const changes = rides.length > 1 ? count(rides.length - 1, "change") : "No changes";
  const [start, finish] = [enquiry.from, enquiry.to].flat().map((place) => (
    <li class="place">
      <b>{place?.name}</b>
      <small>{place?.address ?? place?.kind}</small>
    </li>
  ));
  return (
    <section>
      <header class="summary">
        <h1>{`${journey.minutes} min door to door`}</h1>
        <p>
          {rides.map(({ line }) => (
            <Badge line={line} />
          ))}
          <span>{rides.length > 0 ? changes : "Quickest on foot"}</span>
        </p>
      </header>
      <ol class="legs">
        {start}
        {journey.legs.map((leg) =>
          leg.kind === "walk" ? <Walk leg={leg} /> : <Ride atlas={enquiry.atlas} leg={leg} />,
        )}
        {finish}
      </ol>
      <p class="note">Includes walking and average waits. The same at any hour, either way.</p>
    </section>
  );
}

function Walk({ leg: { minutes, path } }: { leg: Walking }): Html {
  const metres = groupDigits(Math.round(lengthOf(path) / 10) * 10);
  return (
    <li class="walk">
      <Icon name="footprints" />
      {path.length > 1 ? `Walk ${minutes || "under 1"} min · ${metres} m` : "Stay at this stop"}
    </li>
  );
}

function Ride({ atlas, leg }: { atlas: Atlas; leg: Riding }): Html {
  const { line, calls, waitMinutes, minutes } = leg;
  const isOutbound = line.calls.indexOf(calls[0] ?? 0) < line.calls.indexOf(calls[1] ?? 0);
  return (
    <li class="ride" style={`--line-colour:${line.colour}`}>
      <h3>{stopName(atlas, calls[0])}</h3>
      <p>
        <Badge line={line} /> {`towards ${stopName(atlas, line.calls.at(isOutbound ? -1 : 0))}`}
      </p>
      <small>{`Wait ${waitMinutes} min · ride ${minutes} min (${count(calls.length - 1, "stop")})`}</small>
      <h3>{stopName(atlas, calls.at(-1))}</h3>
    </li>
  );
}
