import type { Child } from "hono/jsx";
import { href } from "../../../../kit/web/href.ts";
import { Document } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { addressOf } from "../../world/addresses.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { propertyIn, todayOf } from "../parts/lookup.ts";
import { readTripWish, tripQuery } from "../parts/trip-fields.tsx";
import { HOST, ledger } from "./brand.ts";

export function isSignedIn({ world }: LodgingVisit): boolean {
  return world.state.signedInAt.includes(HOST);
}

interface LayoutProps {
  readonly visit: LodgingVisit;
  readonly title: string;
  readonly children: Child;
}

export function Layout({ visit, title, children }: LayoutProps): Html {
  const { property, market } = propertyIn({ ...visit, params: {} }, HOST);
  const trip = tripQuery(readTripWish(visit.query, todayOf(visit)));
  return (
    <Document request={visit} title={`${title} | ${property.name}`} bundle="direct">
      <header class="crest">
        <a class="logo" href={href("/", trip)}>
          {property.name}
        </a>
        <nav>
          <a href={href("/rooms", trip)}>Rooms and rates</a>
          <a href={href(ledger.path)}>My stay</a>
          {isSignedIn(visit) ? (
            <span>Member: {visit.world.setting.traveller.firstName}</span>
          ) : (
            <a href={href("/sign-in", trip)}>Sign in</a>
          )}
        </nav>
      </header>
      <main>{children}</main>
      <footer>{`${addressOf({ market, property })}, ${market.streets.city.name}`}</footer>
    </Document>
  );
}
