import type { Child } from "hono/jsx";
import { href } from "../../../../kit/web/href.ts";
import { Document, Icon } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { formatRating } from "../../world/figures.ts";
import type { Offer } from "../../world/model.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { ledger, NAME } from "./brand.ts";

interface LayoutProps {
  readonly visit: LodgingVisit;
  readonly title: string;
  /** Where the arrow in the title bar leads. */
  readonly back?: string;
  readonly children: Child;
}

export function Layout({ visit, title, back, children }: LayoutProps): Html {
  const isInTrips = visit.path.startsWith(ledger.path);
  return (
    <Document request={visit} title={`${title} · ${NAME}`} bundle="app">
      <header class="title-bar">
        {back && (
          <a href={back} aria-label="Back">
            <Icon name="chevron-left" />
          </a>
        )}
        {back ? <b>{title}</b> : <b class="logo">{NAME.toLowerCase()}</b>}
      </header>
      <main>{children}</main>
      <nav class="tabs">
        <a href={href("/")} class={isInTrips ? undefined : "on"}>
          <Icon name="search" />
          Explore
        </a>
        <a href={href(ledger.path)} class={isInTrips ? "on" : undefined}>
          <Icon name="briefcase" />
          Trips
        </a>
      </nav>
    </Document>
  );
}

export function Score({ offer }: { readonly offer: Offer }): Html {
  return (
    <span class="score">
      <b>{formatRating(offer)}</b> {`${offer.property.reviewCount} reviews`}
    </span>
  );
}
