import { fullName } from "../../../../kit/people/names.ts";
import type { Html } from "../../../../kit/web/site.ts";
import { facts } from "../../world/facts.ts";
import { offerTitle } from "../../world/hotels.ts";
import { quoteFor } from "../../world/pricing.ts";
import { CheckoutForm, type Purchase, placeOrder, tillRoutes } from "../parts/checkout.tsx";
import { rateIn } from "../parts/lookup.ts";
import { TripFacts } from "../parts/manage.tsx";
import { PriceTable } from "../parts/price-table.tsx";
import { cancellationTerms } from "../parts/rate-terms.tsx";
import { hotelHref, readSearch } from "../parts/search.ts";
import { COMPANY, HOST, ledger } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { Layout, Progress } from "./layout.tsx";

export const reviewRoutes = tillRoutes({
  pattern: "/review/:rate",
  find: (visit) => rateIn(visit, HOST, visit.params.rate),
  shows: [facts.room, facts.meals, facts.cancellation],
  wayBack: (offer, _trip, visit) => hotelHref(offer, readSearch(visit, catalogue)),
  Page: ReviewPage,
  order: ({ visit, offer, trip }) => {
    const details = { guest: fullName(visit.world.setting.traveller) };
    return placeOrder(visit, ledger, [{ offer, trip, details }], { by: "account" });
  },
});

function ReviewPage({ visit, offer, trip, error }: Purchase): Html {
  return (
    <Layout visit={visit} title="Review">
      <Progress at="Review" />
      <h1>Review your booking</h1>
      <CheckoutForm visit={visit} ledger={ledger} rooms={[{ offer, trip }]} error={error}>
        <section class="panel padded">
          <h2>{offer.property.name}</h2>
          <p>{offerTitle(offer)}</p>
          <TripFacts trip={trip} />
          <p>{cancellationTerms({ visit, offer, stay: trip.stay })}</p>
          <dl class="facts">
            <dt>Traveller</dt>
            <dd>{fullName(visit.world.setting.traveller)}</dd>
            <dt>Billed to</dt>
            <dd>{COMPANY}</dd>
          </dl>
        </section>
        <section class="panel padded">
          <h2>Price breakdown</h2>
          <PriceTable quote={quoteFor(offer, trip)} />
          <p class="hint">The total includes any VAT. Nothing more is due at the hotel.</p>
          <button type="submit" class="button">
            Confirm booking
          </button>
        </section>
      </CheckoutForm>
    </Layout>
  );
}
