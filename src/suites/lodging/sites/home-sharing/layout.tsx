import type { Child } from "hono/jsx";
import { href } from "../../../../kit/web/href.ts";
import { Document, Icon } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { formatRating } from "../../world/figures.ts";
import type { Offer, Quote, Trip } from "../../world/model.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { propertyIn, todayOf } from "../parts/lookup.ts";
import { Photo } from "../parts/photos.tsx";
import { PriceTable } from "../parts/price-table.tsx";
import { headlineOf } from "../parts/prose.ts";
import { tripQuery } from "../parts/trip-fields.tsx";
import { HOST, NAME } from "./brand.ts";

/** The home that a route's `:id` names. */
export function homeOf(visit: LodgingVisit): Offer {
  return propertyIn(visit, HOST);
}

interface LayoutProps {
  readonly visit: LodgingVisit;
  readonly title: string;
  /** Goes in the middle of the header. */
  readonly search?: Child;
  readonly width?: "narrow" | "wide" | "full";
  readonly children: Child;
}

export function Layout({ visit, title, search, width = "wide", children }: LayoutProps): Html {
  const { firstName } = visit.world.setting.traveller;
  return (
    <Document request={visit} title={`${title} · ${NAME}`} bundle="home-sharing">
      <header class="top">
        <a class="logo" href={href("/")} aria-label={NAME}>
          <Icon name="house" />
          staywick
        </a>
        {search}
        <nav>
          <a href={href("/trips")}>Trips</a>
          <a href={href("/inbox")}>Inbox</a>
          <Avatar name={firstName} />
          <span class="unseen">Signed in as {firstName}</span>
        </nav>
      </header>
      <main class={width}>{children}</main>
      {width !== "full" && (
        <footer aria-hidden="true">
          © {todayOf(visit).slice(0, 4)} {NAME} · Homes with the light left on
        </footer>
      )}
    </Document>
  );
}

export function Avatar({ name }: { readonly name: string }): Html {
  return (
    <span class={`avatar tint-${name.charCodeAt(0) % 4}`} aria-hidden="true">
      {name[0]}
    </span>
  );
}

export function Rating({ offer }: { readonly offer: Offer }): Html {
  return <span class="rating">{`★ ${formatRating(offer)} (${offer.property.reviewCount})`}</span>;
}

export function HomeSummary({
  offer,
  trip,
}: {
  readonly offer: Offer;
  readonly trip?: Trip;
}): Html {
  return (
    <div class="summary">
      <Photo offer={offer} />
      <div>
        <a href={href(`/rooms/${offer.property.id}`, trip && tripQuery(trip))}>
          {offer.property.name}
        </a>
        <p class="muted">{`${headlineOf(offer)}, ${offer.market.streets.city.name}`}</p>
        <Rating offer={offer} />
      </div>
    </div>
  );
}

export function PricePanel({
  offer,
  trip,
  quote,
  title,
}: {
  offer: Offer;
  trip?: Trip;
  quote: Quote;
  title: string;
}): Html {
  return (
    <aside class="panel">
      <HomeSummary offer={offer} trip={trip} />
      <h2>{title}</h2>
      <PriceTable quote={quote} />
    </aside>
  );
}

export function BackLink({
  to,
  children,
}: {
  readonly to: string;
  readonly children: Child;
}): Html {
  return (
    <a class="back" href={to}>
      <Icon name="chevron-left" />
      {children}
    </a>
  );
}
