import { range } from "../../../../engine/lists.ts";
import { formatMoney } from "../../../../engine/money.ts";
import { href } from "../../../../kit/web/href.ts";
import { WheelPicker } from "../../../../kit/web/pickers.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { facts } from "../../world/facts.ts";
import { roomTitle } from "../../world/hotels.ts";
import type { Details, Offer } from "../../world/model.ts";
import type { Party } from "../../world/party.ts";
import { quoteFor } from "../../world/pricing.ts";
import { formatTrip } from "../../world/reservations.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { CardFields, readCard } from "../parts/card-fields.tsx";
import { CheckoutForm, type Purchase, placeOrder, tillRoutes } from "../parts/checkout.tsx";
import { type DetailField, readDetails } from "../parts/detail-fields.tsx";
import { rateIn } from "../parts/lookup.ts";
import type { Booked } from "../parts/manage.tsx";
import { PriceTable } from "../parts/price-table.tsx";
import { cancellationTerms } from "../parts/rate-terms.tsx";
import { readSearch, searchQuery } from "../parts/search.ts";
import { HOST, ledger } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { Layout } from "./layout.tsx";

export function ageOption(age: number): string {
  return `${age} years old`;
}

const ages = range(11).map((index) => ageOption(index + 2));

export function agesAsDetails(ages: readonly number[]): Details {
  return Object.fromEntries(ages.map((age, child) => [`age${child + 1}`, ageOption(age)]));
}

export function ageFields({ children }: Pick<Party, "children">): DetailField[] {
  return range(children).map((child) => ({
    name: `age${child + 1}`,
    label: `Age of child ${child + 1}`,
    options: ages,
  }));
}

/** It keeps the search, for the back arrow on the hotel's page. */
function wayBack({ property, market }: Offer, _trip: unknown, visit: LodgingVisit): string {
  const search = readSearch(visit, catalogue);
  const where = search.where || market.streets.city.name;
  return href(`/hotels/${property.id}`, searchQuery({ ...search, where }));
}

export const checkoutRoutes = tillRoutes({
  pattern: "/book/:rate",
  find: (visit) => rateIn(visit, HOST, visit.params.rate),
  shows: [facts.room, facts.cancellation],
  wayBack,
  Page: CheckoutPage,
  order: ({ visit, offer, trip }) =>
    placeOrder(
      visit,
      ledger,
      [{ offer, trip, details: readDetails(visit.form, ageFields(trip.party)) }],
      { by: "card", card: readCard(visit.form) },
    ),
});

function CheckoutPage({ visit, offer, trip, error }: Purchase): Html {
  const quote = quoteFor(offer, trip);
  return (
    <Layout visit={visit} title="Confirm and pay" back={wayBack(offer, trip, visit)}>
      <CheckoutForm visit={visit} ledger={ledger} rooms={[{ offer, trip }]} error={error}>
        <section class="group">
          <h3>{offer.property.name}</h3>
          <p>{roomTitle(offer.room)}</p>
          <p class="hint">{formatTrip(trip)}</p>
          <p class="hint">{cancellationTerms({ visit, offer, stay: trip.stay })}</p>
        </section>
        {trip.party.children > 0 && (
          <section class="group ages">
            {ageFields(trip.party).map(({ name, label }) => (
              <div>
                <b aria-hidden="true">{label}</b>
                <WheelPicker
                  name={name}
                  label={label}
                  value={visit.form.get(name) ?? ""}
                  options={[["", "Select"], ...ages.map((age) => [age, age] as const)]}
                />
              </div>
            ))}
          </section>
        )}
        <section class="group boxed">
          <PriceTable quote={quote} />
          <CardFields form={visit.form} />
        </section>
        <button type="submit" class="button">
          Pay {formatMoney(quote.total)}
        </button>
      </CheckoutForm>
    </Layout>
  );
}

/** What a booking's page adds to the usual. */
export function ChildrenAges({ reservation: { party, details } }: Booked): Html | false {
  const lines = ageFields(party).map(({ name, label }) => <p>{`${label}: ${details[name]}`}</p>);
  return lines.length > 0 && <section>{lines}</section>;
}
