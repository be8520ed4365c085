import { Icon } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { facts } from "../../world/facts.ts";
import { describePolicy } from "../../world/policies.ts";
import { quoteFor } from "../../world/pricing.ts";
import { CardFields, readCard } from "../parts/card-fields.tsx";
import { CheckoutForm, type Purchase, placeOrder, tillRoutes } from "../parts/checkout.tsx";
import { DetailFields, readDetails } from "../parts/detail-fields.tsx";
import { propertyIn } from "../parts/lookup.ts";
import { TripFacts } from "../parts/manage.tsx";
import { Photo } from "../parts/photos.tsx";
import { PriceTable } from "../parts/price-table.tsx";
import { HOST, ledger } from "./brand.ts";
import { Layout, rentalHref } from "./layout.tsx";
import { needsApproval, questionnaire } from "./questionnaire.ts";

export const checkoutRoutes = tillRoutes({
  pattern: "/checkout/:id",
  find: (visit) => propertyIn(visit, HOST),
  shows: [facts.cancellation],
  wayBack: rentalHref,
  Page: CheckoutPage,
  order: ({ visit, offer, trip }) =>
    needsApproval(trip)
      ? placeOrder(
          visit,
          ledger,
          [{ offer, trip, details: readDetails(visit.form, questionnaire) }],
          { by: "request" },
        )
      : placeOrder(visit, ledger, [{ offer, trip }], { by: "card", card: readCard(visit.form) }),
});

function CheckoutPage({ visit, offer, trip, error }: Purchase): Html {
  const { name, host } = offer.property;
  const isRequest = needsApproval(trip);
  const title = isRequest ? "Request to book" : "Book this rental";
  return (
    <Layout visit={visit} title={title}>
      <div class="sheet boxed">
        <a class="back" href={rentalHref(offer, trip)}>
          <Icon name="chevron-left" />
          {name}
        </a>
        <h1>{title}</h1>
        <CheckoutForm visit={visit} ledger={ledger} rooms={[{ offer, trip }]} error={error}>
          <section>
            <h2>Check the details</h2>
            <div class="recap">
              <Photo offer={offer} />
              <PriceTable quote={quoteFor(offer, trip)} />
            </div>
            <TripFacts trip={trip} />
            <p class="muted">{describePolicy(offer, trip.stay, visit.world.now)}</p>
          </section>
          {isRequest ? (
            <section>
              <h2>Extended-stay questionnaire</h2>
              <p class="muted">{`${host.name} approves each long stay personally. You pay nothing until then.`}</p>
              <DetailFields form={visit.form} fields={questionnaire} />
            </section>
          ) : (
            <section>
              <h2>Add a card</h2>
              <CardFields form={visit.form} />
            </section>
          )}
          <button type="submit" class="button">
            {isRequest ? "Send request" : "Agree and pay"}
          </button>
        </CheckoutForm>
      </div>
    </Layout>
  );
}
