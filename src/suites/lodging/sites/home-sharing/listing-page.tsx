import { formatTime } from "../../../../engine/clock.ts";
import { addDays, type Day, isDay, monthStart } from "../../../../engine/dates.ts";
import { formatPrice } from "../../../../engine/money.ts";
import { count } from "../../../../engine/words.ts";
import { href } from "../../../../kit/web/href.ts";
import { Alert, Icon } from "../../../../kit/web/markup.tsx";
import { type Html, page, type Routes, redirect } from "../../../../kit/web/site.ts";
import { BOOKING_WINDOW_DAYS, offerProblem, ownStays } from "../../world/availability.ts";
import { facts, factsAbout, quoteFacts } from "../../world/facts.ts";
import { districtOf, formatRating } from "../../world/figures.ts";
import { REPLY_MINUTES } from "../../world/hosts.ts";
import type { Offer, Setting, State } from "../../world/model.ts";
import { describePolicy } from "../../world/policies.ts";
import { quoteFor } from "../../world/pricing.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { AvailabilityMonth } from "../parts/availability-calendar.tsx";
import { AmenityList, Gallery } from "../parts/listing.tsx";
import { todayOf } from "../parts/lookup.ts";
import { WalkMap, walkMapRoutes } from "../parts/maps.tsx";
import { PriceTable } from "../parts/price-table.tsx";
import { descriptionOf, headlineOf, latestReviews, sizeOf } from "../parts/prose.ts";
import {
  QueryForm,
  readTripWish,
  TripFields,
  type TripWish,
  tripIn,
  tripQuery,
} from "../parts/trip-fields.tsx";
import { HOST } from "./brand.ts";
import { Avatar, homeOf, Layout } from "./layout.tsx";
import { PHOTOS, PhotosPage } from "./photos-page.tsx";
import { SleepingCarousel } from "./sleeping-carousel.tsx";

interface Props {
  readonly visit: LodgingVisit;
  readonly offer: Offer;
  readonly wish: TripWish;
}

const onListing = [
  facts.kind,
  facts.rating,
  facts.amenities,
  facts.host,
  facts.checkIn,
  facts.petRule,
  facts.bedrooms,
  facts.beds,
  facts.nightly,
  facts.cancellation,
];

export const listingRoutes: Routes<Setting, State> = {
  "GET /rooms/:id": (visit) => {
    const [offer, wish] = [homeOf(visit), readTripWish(visit.query, todayOf(visit))];
    if (visit.query.has("reserve") && wish.stay)
      return redirect(href(`/book/${offer.property.id}`, tripQuery(wish)));
    if (wish.stay) visit.world.show(...quoteFacts(offer, wish.stay));
    visit.world.show(...monthsShown(visit, wish).map((month) => facts.calendar(offer, month)));
    visit.world.show(...factsAbout([offer], ...onListing));
    return page(<ListingPage visit={visit} offer={offer} wish={wish} />);
  },
  "GET /rooms/:id/photos": (visit) => page(<PhotosPage visit={visit} offer={homeOf(visit)} />),
  ...walkMapRoutes("/rooms", HOST),
};

function lastMonth(visit: LodgingVisit): Day {
  return monthStart(addDays(todayOf(visit), BOOKING_WINDOW_DAYS));
}

function monthsShown(visit: LodgingVisit, { stay }: TripWish): [Day, Day] {
  const asked = `${visit.query.get("month")}-01`;
  const isInWindow =
    isDay(asked) && asked >= monthStart(todayOf(visit)) && asked <= lastMonth(visit);
  const first = isInWindow ? asked : monthStart(stay?.checkIn ?? todayOf(visit));
  return [first, monthStart(first, 1)];
}

function ListingPage(props: Props): Html {
  const { visit, offer } = props;
  const { property, market } = offer;
  return (
    <Layout visit={visit} title={property.name}>
      <h1>{property.name}</h1>
      <div class="album">
        <Gallery offer={offer} photos={PHOTOS} />
        <a class="chip" href={href(`/rooms/${property.id}/photos`, tripQuery(props.wish))}>
          <Icon name="image" />
          Show all photos
        </a>
      </div>
      <div class="columns">
        <div class="sections">
          <section>
            <h2>{`${headlineOf(offer)}, ${market.streets.city.name}`}</h2>
            <p>{sizeOf(offer)}</p>
          </section>
          <section class="person">
            <Avatar name={property.host.name} />
            <p>
              <b>Hosted by {property.host.name}</b>
              <span class="muted">
                {count(property.host.years, "year")} hosting
                {property.hostOffers && ` · replies in about ${REPLY_MINUTES} minutes`}
              </span>
            </p>
            <a class="chip" href={href(`/inbox/${property.id}`)}>
              Message host
            </a>
          </section>
          <section>{descriptionOf(visit.world.setting, offer)}</section>
          <SleepingCarousel room={offer.room} />
          <section>
            <h2>Amenities</h2>
            <AmenityList offer={offer} />
          </section>
          <Availability {...props} />
        </div>
        <ReserveCard {...props} />
      </div>
      <div class="sections">
        <Location {...props} />
        <Reviews {...props} />
        <Terms {...props} />
      </div>
    </Layout>
  );
}

function ReserveCard({ visit, offer, wish }: Props): Html {
  const trip = tripIn(wish);
  const problem =
    wish.problem ?? (trip && offerProblem(offer, trip, visit.world.state.reservations));
  const quote = trip && !problem ? quoteFor(offer, trip) : undefined;
  return (
    <QueryForm class="panel reserve" action={href(`/rooms/${offer.property.id}`)}>
      <p>
        <b class="large">{formatPrice(offer.rate.nightly)}</b> a night
      </p>
      <div class="trip-fields">
        <TripFields wish={wish} today={todayOf(visit)} />
      </div>
      {problem && <Alert>{problem}</Alert>}
      {quote && offer.property.isSellingFast && (
        <p class="caution">
          Selling fast. Other guests are looking at this home, and it is likely to go within half an
          hour.
        </p>
      )}
      <button type="submit" class={quote ? "link" : "button"}>
        {quote ? "Update price" : "Check availability"}
      </button>
      {quote && (
        <>
          <PriceTable quote={quote} />
          <button type="submit" class="button" name="reserve" value="1">
            Reserve
          </button>
          <p class="hint">You won’t be charged until the next step.</p>
        </>
      )}
    </QueryForm>
  );
}

function Availability({ visit, offer, wish }: Props): Html {
  const months = monthsShown(visit, wish);
  const own = ownStays(offer.room, visit.world.state.reservations);
  const turn = (by: number): string =>
    `${href(`/rooms/${offer.property.id}`, { ...tripQuery(wish), month: monthStart(months[0], by).slice(0, 7) })}#availability`;
  return (
    <section id="availability">
      <h2>Availability</h2>
      <p class="muted" aria-hidden="true">
        Crossed-out nights are unavailable.{own.length > 0 && " Your own nights are filled in."}
      </p>
      <div class="months">
        {months.map((month) => (
          <AvailabilityMonth
            month={month}
            today={todayOf(visit)}
            taken={offer.room.taken}
            own={own}
          />
        ))}
      </div>
      <p class="spread">
        <span>{months[0] > todayOf(visit) && <a href={turn(-1)}>Earlier months</a>}</span>
        {months[1] <= lastMonth(visit) && <a href={turn(1)}>Later months</a>}
      </p>
    </section>
  );
}

function Location({ visit, offer, wish }: Props): Html {
  const { city } = offer.market.streets;
  return (
    <section>
      <h2>Location</h2>
      <p class="muted">{`${districtOf(offer)}, ${city.name}, ${city.country}. The map shows the walk to ${city.station.name}.`}</p>
      <WalkMap pages="/rooms" visit={visit} offer={offer} query={tripQuery(wish)} />
    </section>
  );
}

function Reviews({ visit, offer }: Props): Html {
  return (
    <section>
      <h2>{`★ ${formatRating(offer)} · ${count(offer.property.reviewCount, "review")}`}</h2>
      <ul class="reviews">
        {latestReviews(visit.world.setting, offer, todayOf(visit)).map(
          ({ author, month, stars, text }) => (
            <li>
              <Avatar name={author} />
              <b>{author}</b>
              <small class="muted">{`${"★".repeat(stars)} · ${month}`}</small>
              <span>{text}</span>
            </li>
          ),
        )}
      </ul>
    </section>
  );
}

function Terms({ visit, offer, wish }: Props): Html {
  const {
    property: { rules },
    room,
    rate,
  } = offer;
  const fees = [
    rate.cleaningFee.minor > 0
      ? `Cleaning: ${formatPrice(rate.cleaningFee)} a stay`
      : "No cleaning fee",
    rate.guestsIncluded < room.sleeps &&
      `Each guest after the first ${rate.guestsIncluded}: ${formatPrice(rate.extraGuestFee)} a night`,
    rules.allowsPets && `Each pet: ${formatPrice(rate.petFee)} a stay`,
    `Service fee: ${rate.serviceBasisPoints / 100}%`,
    "Infants stay free",
  ];
  return (
    <section class="terms">
      <div>
        <h3>House rules</h3>
        <ul>
          <li>{`Check in after ${formatTime(rules.checkIn)}, out by ${formatTime(rules.checkOut)}`}</li>
          <li>{`Minimum stay of ${count(room.minNights, "night")}`}</li>
          <li>{`Quiet after ${formatTime(rules.quietFrom)}`}</li>
          <li>{rules.allowsPets ? "Pets allowed" : "No pets"}</li>
          <li>No smoking or parties</li>
        </ul>
      </div>
      <div>
        <h3>Fees</h3>
        <ul>{fees.map((fee) => fee && <li>{fee}</li>)}</ul>
      </div>
      <div>
        <h3>Cancellation: {rate.policy.name}</h3>
        <p>{describePolicy(offer, wish.stay, visit.world.now)}</p>
      </div>
    </section>
  );
}
