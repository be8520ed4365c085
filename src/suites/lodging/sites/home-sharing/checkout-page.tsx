import { formatMoney } from "../../../../engine/money.ts";
import { fullName } from "../../../../kit/people/names.ts";
import { href } from "../../../../kit/web/href.ts";
import { Icon } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { facts } from "../../world/facts.ts";
import type { Offer } from "../../world/model.ts";
import { describePolicy } from "../../world/policies.ts";
import { quoteFor } from "../../world/pricing.ts";
import { CardFields, readCard } from "../parts/card-fields.tsx";
import { CheckoutForm, type Purchase, placeOrder, tillRoutes } from "../parts/checkout.tsx";
import { TripFacts } from "../parts/manage.tsx";
import { tripQuery } from "../parts/trip-fields.tsx";
import { ledger } from "./brand.ts";
import { BackLink, homeOf, Layout, PricePanel } from "./layout.tsx";

export const checkoutRoutes = tillRoutes({
  pattern: "/book/:id",
  find: homeOf,
  shows: [facts.kind, facts.rating, facts.cancellation],
  wayBack: listingHref,
  Page: CheckoutPage,
  order: ({ visit, offer, trip }) =>
    placeOrder(visit, ledger, [{ offer, trip }], { by: "card", card: readCard(visit.form) }),
});

function listingHref({ property }: Offer, trip: Parameters<typeof tripQuery>[0]): string {
  return href(`/rooms/${property.id}`, tripQuery(trip));
}

function CheckoutPage({ visit, offer, trip, error }: Purchase): Html {
  const { setting, now } = visit.world;
  const quote = quoteFor(offer, trip);
  return (
    <Layout visit={visit} title="Confirm and pay">
      <BackLink to={listingHref(offer, trip)}>Back to the listing</BackLink>
      <h1>Confirm and pay</h1>
      <div class="columns">
        <CheckoutForm visit={visit} ledger={ledger} rooms={[{ offer, trip }]} error={error}>
          <section>
            <h2>Your trip</h2>
            <TripFacts trip={trip} />
            <p class="muted">{`Booking as ${fullName(setting.traveller)} (${setting.traveller.email})`}</p>
          </section>
          <section>
            <h2>Pay by card</h2>
            <CardFields form={visit.form} />
          </section>
          <section>
            <h3>Cancellation: {offer.rate.policy.name}</h3>
            <p>{describePolicy(offer, trip.stay, now)}</p>
            <button type="submit" class="button">
              <Icon name="lock" />
              Pay {formatMoney(quote.total)}
            </button>
          </section>
        </CheckoutForm>
        <PricePanel offer={offer} trip={trip} quote={quote} title="Price details" />
      </div>
    </Layout>
  );
}
