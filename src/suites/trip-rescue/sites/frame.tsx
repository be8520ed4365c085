// What every site of this suite shares: the page around it, its fields, and the cost of a request.

import type { Child } from "hono/jsx";
import type { Site } from "../../../engine/site.ts";
import { folded } from "../../../engine/words.ts";
import { textField } from "../../../kit/web/fields.ts";
import { href } from "../../../kit/web/href.ts";
import type { IconName } from "../../../kit/web/icon-names.ts";
import { Alert, Document, Icon } from "../../../kit/web/markup.tsx";
import { defineSite, type Html, type Routes, type Visit } from "../../../kit/web/site.ts";
import { unreadFrom } from "../people/correction.ts";
import { PAGE_SECONDS } from "../people/speakers.ts";
import { firm } from "../world/brands.ts";
import { nameOf } from "../world/family.ts";
import type { Role, Setting, State } from "../world/model.ts";
import { airport, clockAt } from "../world/places.ts";
import { travellersOf } from "../world/story.ts";

export type TripVisit = Visit<Setting, State>;
export type TripSite = Site<Setting, State>;
/** Paths, by the name of their link. */
export type Links = Readonly<Record<string, string>>;

export interface Brand {
  readonly name: string;
  readonly host: string;
  /** The class that gives it its colour. */
  readonly look: string;
  readonly mark: IconName;
  readonly links?: Links;
  /** What the header holds in place of `links`. */
  menu?(visit: TripVisit): Html;
}

interface FrameProps {
  readonly visit: TripVisit;
  readonly brand: Brand;
  readonly title: string;
  /** A line under the title. A page that has one opens with a banner. */
  readonly lead?: string;
  readonly error?: string;
  readonly children?: Child;
}

export function Frame({ visit, brand, title, lead, error, children }: FrameProps): Html {
  const { now, setting } = visit.world;
  // The desk's notification shows over other sites, where a step may be taken that cannot be undone.
  const writer = brand.menu ? undefined : unreadFrom(visit.world);
  const links = Object.entries(brand.links ?? {}).map(([name, path]) => (
    <a href={href(path)} aria-current={path === visit.path ? "page" : undefined}>
      {name}
    </a>
  ));
  return (
    <Document request={visit} title={`${title} · ${brand.name}`} bundle="trip-rescue">
      <div class={`site ${brand.look}`}>
        <header>
          <a class="brand" href={href("/")}>
            <Icon name={brand.mark} />
            {brand.name}
          </a>
          {brand.menu?.(visit) ?? (links.length > 0 && <nav>{links}</nav>)}
          <time>
            <Icon name="clock" />
            {`Now ${clockAt(now, setting.origin)} in ${airport(setting.origin).city}`}
          </time>
        </header>
        <main>
          {writer && (
            <p class="card" role="status">
              {`${firm.name}: new message from ${nameOf(setting, writer)}`}
            </p>
          )}
          {lead ? (
            <div class="banner">
              <h1>{title}</h1>
              <p>{lead}</p>
              <Icon name={brand.mark} />
            </div>
          ) : (
            <h1>{title}</h1>
          )}
          {error && <Alert>{error}</Alert>}
          {children}
        </main>
      </div>
    </Document>
  );
}

/**
 * Each page moves the clock. A form that redirects is paid for by the page that it leads to. A
 * reload is free, as reading a page again is under `text`.
 */
export function timedSite(brand: Brand, routes: Routes<Setting, State>): TripSite {
  const site = defineSite<Setting, State>({
    host: brand.host,
    name: brand.name,
    routes,
    problem: (visit, error) => (
      <Frame visit={visit} brand={brand} title="That did not work" error={error} />
    ),
  });
  return {
    ...site,
    async respond(request, world) {
      if (request.method === "GET" && !request.isRepeat) world.spend(PAGE_SECONDS);
      const reply = await site.respond(request, world);
      if (request.method === "POST" && reply.kind === "page") world.spend(PAGE_SECONDS);
      return reply;
    },
  };
}

interface FieldProps {
  readonly label: string;
  readonly name: string;
  readonly value?: string;
}

export function Field({ label, name, value }: FieldProps): Html {
  return (
    <label class="field">
      <span>{label}</span>
      <input name={name} value={value} />
    </label>
  );
}

/** An option is its own label, or a value and a label. */
export function Select({
  label,
  name,
  value,
  options,
}: FieldProps & { readonly options: readonly (string | readonly [string, string])[] }): Html {
  const pairs = options.map((option) => (typeof option === "string" ? [option, option] : option));
  return (
    <label class="field">
      <span>{label}</span>
      <select name={name}>
        {pairs.map(([each, text]) => (
          <option value={each} selected={each === value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Tick({
  label,
  name,
  value,
  checked,
}: FieldProps & { readonly checked?: boolean }): Html {
  return (
    <label class="tick">
      <input type="checkbox" name={name} value={value} checked={checked} />
      <span>{label}</span>
    </label>
  );
}

export function TravellerTicks({
  setting,
  ticked = [],
}: {
  readonly setting: Setting;
  readonly ticked?: readonly Role[];
}): Html {
  return (
    <div class="ticks">
      {travellersOf(setting).map((role) => (
        <Tick
          label={nameOf(setting, role)}
          name="traveller"
          value={role}
          checked={ticked.includes(role)}
        />
      ))}
    </div>
  );
}

export function Submit({
  children,
  ...named
}: {
  readonly children: string;
  readonly name?: string;
  readonly value?: string;
  readonly class?: "quiet" | "danger";
}): Html {
  return (
    <button type="submit" {...named}>
      {children}
    </button>
  );
}

export function Facts({ facts }: { readonly facts: Readonly<Record<string, Child>> }): Html {
  return (
    <dl>
      {Object.entries(facts).map(([name, value]) => (
        <>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </>
      ))}
    </dl>
  );
}

export function Saved({ visit }: { readonly visit: TripVisit }): Html {
  return (
    <>
      {visit.query.has("saved") && (
        <p class="saved">
          <Icon name="circle-check" />
          Your changes are saved.
        </p>
      )}
    </>
  );
}

/** The front page of a site that finds a booking by its code and a surname. */
export function Lookup({
  visit,
  brand,
  label,
  lead,
  error,
}: Omit<FrameProps, "title"> & { readonly label: string }): Html {
  return (
    <Frame visit={visit} brand={brand} title="Manage a booking" lead={lead} error={error}>
      <form action={href("/find")} class="card row" autocomplete="off">
        <Field label={label} name="code" value={textField(visit.query, "code")} />
        <Field label="Last name" name="name" value={textField(visit.query, "name")} />
        <Submit>Find booking</Submit>
      </form>
    </Frame>
  );
}

export function isLookupOf({ query, world }: TripVisit, code: string): boolean {
  const typed = (name: string): string => folded(textField(query, name));
  return (
    typed("code") === folded(code) && typed("name") === folded(world.setting.family.booker.lastName)
  );
}
