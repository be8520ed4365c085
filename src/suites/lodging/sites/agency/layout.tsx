import type { Child } from "hono/jsx";
import { count } from "../../../../engine/words.ts";
import { href } from "../../../../kit/web/href.ts";
import { Document, Icon } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { formatRating } from "../../world/figures.ts";
import type { Offer } from "../../world/model.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { todayOf } from "../parts/lookup.ts";
import { ledger, NAME } from "./brand.ts";

interface LayoutProps {
  readonly visit: LodgingVisit;
  readonly title: string;
  /** Goes in the coloured band under the logo. */
  readonly banner?: Child;
  readonly children: Child;
}

export function Layout({ visit, title, banner, children }: LayoutProps): Html {
  return (
    <Document request={visit} title={`${title} | ${NAME}`} bundle="agency">
      <header class="band">
        <nav class="wrap">
          <a class="logo" href={href("/")} aria-label={NAME}>
            Bed<em>lark</em>
          </a>
          <a href={href(ledger.path)}>
            <Icon name="briefcase" />
            My bookings
          </a>
          <span>
            <Icon name="user-round" />
            {visit.world.setting.traveller.firstName}
          </span>
        </nav>
        {banner && <div class="wrap">{banner}</div>}
      </header>
      <main class="wrap">{children}</main>
      <footer aria-hidden="true">
        <div class="wrap">
          <b>{NAME}</b> · Up with the lark since {Number(todayOf(visit).slice(0, 4)) - 17}. Prices
          are set by each hotel.
        </div>
      </footer>
    </Document>
  );
}

export function Score({ offer }: { readonly offer: Offer }): Html {
  const { rating, reviewCount } = offer.property;
  const word =
    rating >= 450 ? "Superb" : rating >= 400 ? "Very good" : rating >= 350 ? "Good" : "Fair";
  return (
    <span class="score">
      <span class="unseen">Guest rating</span>
      <b>{formatRating(offer)}</b>
      <span>
        <strong>{word}</strong> <small>{count(reviewCount, "review")}</small>
      </span>
    </span>
  );
}
