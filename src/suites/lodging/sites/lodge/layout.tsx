import type { Child } from "hono/jsx";
import { href } from "../../../../kit/web/href.ts";
import { Document, Icon } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { todayOf } from "../parts/lookup.ts";
import { readTripWish, tripQuery } from "../parts/trip-fields.tsx";
import { ledger, NAME } from "./brand.ts";

interface LayoutProps {
  readonly visit: LodgingVisit;
  readonly title: string;
  readonly children: Child;
}

export function Layout({ visit, title, children }: LayoutProps): Html {
  const home = href("/", tripQuery(readTripWish(visit.query, todayOf(visit))));
  return (
    <Document request={visit} title={`${title} ~ ${NAME}`} bundle="lodge">
      <header class="canopy">
        <a class="logo" href={home}>
          <Icon name="mountain-snow" />
          {NAME}
        </a>
        <a href={home}>Our lodges</a>
        <a href={href(ledger.path)}>Reservations</a>
      </header>
      <main>{children}</main>
    </Document>
  );
}
