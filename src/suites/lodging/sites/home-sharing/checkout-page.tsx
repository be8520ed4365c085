import { formatDay } from "../../../../engine/dates.ts";
import { formatMoney } from "../../../../engine/money.ts";
import type { Reply } from "../../../../engine/site.ts";
import { fullName } from "../../../../kit/people/names.ts";
import { textField } from "../../../../kit/web/fields.ts";
import { href } from "../../../../kit/web/href.ts";
import { Alert, HiddenFields, Icon, PostForm } from "../../../../kit/web/markup.tsx";
import { type Html, orShowAgain, page, type Routes, redirect } from "../../../../kit/web/site.ts";
import { offerProblem } from "../../world/availability.ts";
import { book } from "../../world/commands.ts";
import { facts } from "../../world/facts.ts";
import type { Offer, Setting, State, Trip } from "../../world/model.ts";
import { formatParty } from "../../world/party.ts";
import { describePolicy } from "../../world/policies.ts";
import { quoteFor } from "../../world/pricing.ts";
import { nightsOf } from "../../world/stay.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { CardFields, readCard } from "../parts/card-fields.tsx";

import { readTripWish, tripIn, tripQuery } from "../parts/trip-fields.tsx";
import { CODE_PATTERN } from "./brand.ts";
import { BackLink, homeOf, Layout, PricePanel, todayOf } from "./layout.tsx";

interface Props {
  readonly visit: LodgingVisit;
  readonly offer: Offer;
  readonly trip: Trip;
  readonly error?: string;
}

export const checkoutRoutes: Routes<Setting, State> = {
  "GET /book/:id": withTrip((props) => {
    const { visit, offer, trip } = props;
    if (offerProblem(offer, trip, visit.world.state.reservations))
      return redirect(listingHref(offer, trip));
    visit.world.show(
      facts.price(offer),
      ...nightsOf(trip.stay).map((night) => facts.night(offer, night)),
    );
    return page(<CheckoutPage {...props} />);
  }),
  "POST /book/:id": withTrip((props) => {
    const {
      visit: { world, form },
      offer,
      trip,
    } = props;
    const order = {
      rateId: offer.rate.id,
      trip,
      card: readCard(form),
      ticket: textField(form, "ticket"),
      codePattern: CODE_PATTERN,
    };
    return orShowAgain(
      () => redirect(href(`/trips/${world.issue(book, order)}`, { done: "booked" })),
      (error) => <CheckoutPage {...props} error={error} />,
    );
  }),
};

function listingHref({ property }: Offer, trip: Parameters<typeof tripQuery>[0]): string {
  return href(`/rooms/${property.id}`, tripQuery(trip));
}

function withTrip(handle: (props: Props) => Reply): (visit: LodgingVisit) => Reply {
  return (visit) => {
    const [offer, wish] = [homeOf(visit), readTripWish(visit.query, todayOf(visit))];
    const trip = tripIn(wish);
    return trip ? handle({ visit, offer, trip }) : redirect(listingHref(offer, wish));
  };
}

export function TripFacts({ trip: { stay, party } }: { readonly trip: Trip }): Html {
  return (
    <dl class="facts">
      <dt>Check-in</dt>
      <dd>{formatDay(stay.checkIn)}</dd>
      <dt>Check-out</dt>
      <dd>{formatDay(stay.checkOut)}</dd>
      <dt>Guests</dt>
      <dd>{formatParty(party)}</dd>
    </dl>
  );
}

function CheckoutPage({ visit, offer, trip, error }: Props): Html {
  const { setting, state, now } = visit.world;
  const quote = quoteFor(offer, trip);
  const ticket = [state.reservations.length, ...Object.values(tripQuery(trip))].join("_");
  return (
    <Layout visit={visit} title="Confirm and pay">
      <BackLink to={listingHref(offer, trip)}>Back to the listing</BackLink>
      <h1>Confirm and pay</h1>
      <div class="columns">
        <PostForm
          request={visit}
          action={href(`/book/${offer.property.id}`, tripQuery(trip))}
          class="sections"
        >
          {error && <Alert>{error}</Alert>}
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
            <HiddenFields values={{ ticket }} />
            <button type="submit" class="button">
              <Icon name="lock" />
              Pay {formatMoney(quote.total)}
            </button>
          </section>
        </PostForm>
        <PricePanel offer={offer} quote={quote} title="Price details" />
      </div>
    </Layout>
  );
}
