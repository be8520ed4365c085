import type { Child } from "hono/jsx";
import type { Day } from "../../../../engine/dates.ts";
import { must } from "../../../../engine/errors.ts";
import { href } from "../../../../kit/web/href.ts";
import { Document, Icon } from "../../../../kit/web/markup.tsx";
import { found, type Html } from "../../../../kit/web/site.ts";
import { todayIn } from "../../world/availability.ts";
import type { Offer, Quote } from "../../world/model.ts";
import { findOffer } from "../../world/offers.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { PriceTable } from "../parts/price-table.tsx";
import { formatRating, headlineOf } from "../parts/prose.ts";
import { HOST, NAME } from "./brand.ts";

export function todayOf({ world }: LodgingVisit): Day {
  return todayIn(must(world.setting.markets[0], "a market"), world.now);
}

/** The home that a route's `:id` names. */
export function homeOf({ world, params }: LodgingVisit): Offer {
  return found(
    findOffer(
      world.setting,
      ({ property, rate }) => property.id === params.id && rate.seller === HOST,
    ),
  );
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

export function Photo({
  offer,
  index = 0,
}: {
  readonly offer: Offer;
  readonly index?: number;
}): Html {
  return (
    <img class="photo" src={href(`/photos/${offer.property.id}/${index}`)} alt="" loading="lazy" />
  );
}

export function Rating({ offer }: { readonly offer: Offer }): Html {
  return <span class="rating">{`★ ${formatRating(offer)} (${offer.property.reviewCount})`}</span>;
}

export function HomeSummary({ offer }: { readonly offer: Offer }): Html {
  return (
    <div class="summary">
      <Photo offer={offer} />
      <div>
        <a href={href(`/rooms/${offer.property.id}`)}>{offer.property.name}</a>
        <p class="muted">{`${headlineOf(offer)}, ${offer.market.streets.city.name}`}</p>
        <Rating offer={offer} />
      </div>
    </div>
  );
}

export function PricePanel({
  offer,
  quote,
  title,
}: {
  offer: Offer;
  quote: Quote;
  title: string;
}): Html {
  return (
    <aside class="panel">
      <HomeSummary offer={offer} />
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

export function ProblemPage(visit: LodgingVisit, message: string): Html {
  return (
    <Layout visit={visit} title="Sorry" width="narrow">
      <div class="empty">
        <h1>{message}</h1>
        <a class="button" href={href("/")}>
          Start a new search
        </a>
      </div>
    </Layout>
  );
}
