import type { Child } from "hono/jsx";
import { href } from "../../../../kit/web/href.ts";
import { Document, Icon } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import type { Offer, Trip } from "../../world/model.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { type TripWish, tripQuery } from "../parts/trip-fields.tsx";
import { ledger, NAME } from "./brand.ts";

interface LayoutProps {
  readonly visit: LodgingVisit;
  readonly title: string;
  readonly children: Child;
}

export function Layout({ visit, title, children }: LayoutProps): Html {
  return (
    <Document request={visit} title={`${title} – ${NAME}`} bundle="rentals">
      <header class="masthead">
        <span class="muted" aria-hidden="true">
          Whole homes, by the week or the season
        </span>
        <a class="logo" href={href("/")} aria-label={NAME}>
          <Icon name="sun" />
          {NAME}
        </a>
        <nav>
          <a href={href(ledger.path)}>Your stays</a>
          <span>Hello, {visit.world.setting.traveller.firstName}</span>
        </nav>
      </header>
      <main>{children}</main>
    </Document>
  );
}

export function rentalHref({ property }: Offer, wish: Trip | TripWish): string {
  return href(`/rentals/${property.id}`, tripQuery(wish));
}
