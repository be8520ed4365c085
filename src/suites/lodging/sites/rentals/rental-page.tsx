import { formatTime } from "../../../../engine/clock.ts";
import { formatPrice } from "../../../../engine/money.ts";
import { count } from "../../../../engine/words.ts";
import { MapView, mapRoutes } from "../../../../kit/maps/map.tsx";
import { readView } from "../../../../kit/maps/view.ts";
import { href } from "../../../../kit/web/href.ts";
import { Alert, Icon } from "../../../../kit/web/markup.tsx";
import { type Html, page, type Routes } from "../../../../kit/web/site.ts";
import { offerProblem } from "../../world/availability.ts";
import { formatBeds, sleepingAreas } from "../../world/beds.ts";
import { facts, factsAbout, quoteFacts } from "../../world/facts.ts";
import { formatRating } from "../../world/figures.ts";
import type { Offer, Setting, State } from "../../world/model.ts";
import { describePolicy } from "../../world/policies.ts";
import { MONTH_NIGHTS, quoteFor } from "../../world/pricing.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { AmenityList, Gallery, Quotations } from "../parts/listing.tsx";
import { propertyIn, todayOf } from "../parts/lookup.ts";
import { outlinesOf } from "../parts/maps.tsx";
import { PriceTable } from "../parts/price-table.tsx";
import { descriptionOf, headlineOf, sizeOf } from "../parts/prose.ts";
import {
  QueryForm,
  readTripWish,
  TripFields,
  type TripWish,
  tripIn,
  tripQuery,
} from "../parts/trip-fields.tsx";
import { HOST } from "./brand.ts";
import { Layout } from "./layout.tsx";
import { needsApproval } from "./questionnaire.ts";
import { speedTestPicture } from "./speed-test.ts";

interface Props {
  readonly visit: LodgingVisit;
  readonly offer: Offer;
  readonly wish: TripWish;
}

const onRental = [
  facts.pin,
  facts.kind,
  facts.rating,
  facts.amenities,
  facts.bedrooms,
  facts.beds,
  facts.nightly,
  facts.cancellation,
];

/** The page has the house rules only once they are asked for, so the log knows who read them. */
function showsRules({ query }: LodgingVisit): boolean {
  return query.has("rules");
}

export const rentalRoutes: Routes<Setting, State> = {
  "GET /rentals/:id": (visit) => {
    const [offer, wish] = [propertyIn(visit, HOST), readTripWish(visit.query, todayOf(visit))];
    if (wish.stay) visit.world.show(...quoteFacts(offer, wish.stay));
    visit.world.show(...factsAbout([offer], ...onRental));
    if (showsRules(visit)) visit.world.show(...factsAbout([offer], facts.checkIn, facts.petRule));
    return page(<RentalPage visit={visit} offer={offer} wish={wish} />);
  },
  "GET /rentals/:id/speed-test": (visit) => {
    const offer = propertyIn(visit, HOST);
    visit.world.show(facts.speedTest(offer));
    return { kind: "picture", picture: speedTestPicture(visit.world.setting, offer) };
  },
  ...mapRoutes<Setting, State>("/rentals/:id/map", (visit) => {
    const { market, property } = propertyIn(visit, HOST);
    const source = outlinesOf(market);
    return {
      ...source,
      overlays: [...source.overlays, { kind: "marker", at: property.at, label: "This rental" }],
    };
  }),
};

function RentalPage(props: Props): Html {
  const { visit, offer, wish } = props;
  const { property, market, room } = offer;
  const [x, y] = property.at;
  return (
    <Layout visit={visit} title={property.name}>
      <Gallery offer={offer} photos={4} />
      <div class="rental">
        <div class="story">
          <header>
            <small>{`${headlineOf(offer)}, ${market.streets.city.name}`}</small>
            <h1>{property.name}</h1>
            <p class="muted">{`${sizeOf(offer)} · furnished · ${formatRating(offer)}/5 from ${count(property.reviewCount, "stay")}`}</p>
          </header>
          <p>{`${descriptionOf(visit.world.setting, offer)} – ${property.host.name}, your host`}</p>
          <section>
            <h2>What’s here</h2>
            <AmenityList offer={offer} />
            <p class="muted">
              {sleepingAreas(room)
                .map(({ name, beds }) => `${name}: ${formatBeds(beds)}.`)
                .join(" ")}
            </p>
          </section>
          <Folds {...props} />
          <section>
            <h2>The neighborhood</h2>
            <p class="muted">The outlines are the city’s official neighborhood boundaries.</p>
            <MapView
              label="Map of the rental and the neighborhoods around it"
              source={`${visit.path}/map`}
              page={{ path: visit.path, query: tripQuery(wish) }}
              frame={[
                [x - 290, y - 290],
                [x + 290, y + 290],
              ]}
              view={readView(visit.query.get("view"))}
            />
          </section>
          <section>
            <h2>From the guest book</h2>
            <Quotations visit={visit} offer={offer} />
          </section>
        </div>
        <QuoteCard {...props} />
      </div>
    </Layout>
  );
}

function petRule({ property: { rules }, rate }: Offer): string {
  if (!rules.allowsPets) return "No pets, please.";
  const size = rules.petLimit
    ? `up to ${rules.petLimit.weight} ${rules.petLimit.unit} each`
    : "of any size";
  const fee =
    rate.petFee.minor > 0 ? `for ${formatPrice(rate.petFee)} a pet for the stay` : "at no charge";
  return `We take dogs and cats ${size}, ${fee}.`;
}

function HouseRules({ visit, offer, wish }: Props): Html {
  const {
    property: { rules },
    room,
  } = offer;
  const isOpen = showsRules(visit);
  const toggled = href(visit.path, { ...tripQuery(wish), rules: isOpen ? undefined : "open" });
  return (
    <div class="fold" id="rules">
      <a href={`${toggled}#rules`} aria-expanded={String(isOpen)}>
        House rules
        <Icon name="chevron-down" />
      </a>
      {isOpen && (
        <ul>
          <li>{`Arrive after ${formatTime(rules.checkIn)} and leave by ${formatTime(rules.checkOut)}.`}</li>
          <li>{`We let for ${count(room.minNights, "night")} or more.`}</li>
          <li>{`Keep the noise down after ${formatTime(rules.quietFrom)}, and smoke outside.`}</li>
          <li>{petRule(offer)}</li>
          <li>Only the guests on the booking may stay overnight.</li>
        </ul>
      )}
    </div>
  );
}

function Folds(props: Props): Html {
  const { visit, offer, wish } = props;
  const fold = (name: string, content: Html): Html => (
    <details class="fold">
      <summary>
        {name}
        <Icon name="chevron-down" />
      </summary>
      {content}
    </details>
  );
  return (
    <section class="folds">
      <h2>Good to know</h2>
      {offer.property.rules.allowsPets && (
        <p>
          <Icon name="paw-print" /> Pets allowed, subject to the house rules
        </p>
      )}
      <HouseRules {...props} />
      {fold(
        "Internet",
        <figure>
          <img
            src={href(`${visit.path}/speed-test`)}
            alt="The host’s speed test"
            loading="lazy"
            width={560}
            height={280}
          />
          <figcaption class="hint">
            Fast, reliable Wi-Fi, says the host, who took this screenshot.
          </figcaption>
        </figure>,
      )}
      {fold("Cancellation", <p>{describePolicy(offer, wish.stay, visit.world.now)}</p>)}
    </section>
  );
}

function QuoteCard({ visit, offer, wish }: Props): Html {
  const { rate, property } = offer;
  const trip = tripIn(wish);
  const problem =
    wish.problem ?? (trip && offerProblem(offer, trip, visit.world.state.reservations));
  return (
    <aside class="quote">
      <p>
        <b>{formatPrice(rate.nightly)}</b> a night{" "}
        {Boolean(rate.monthlyDiscountPercent) && (
          <small>{`${rate.monthlyDiscountPercent}% off for ${MONTH_NIGHTS} nights or more`}</small>
        )}
      </p>
      <QueryForm action={href(visit.path)}>
        <TripFields wish={wish} today={todayOf(visit)} />
        <button type="submit" class="chip">
          Get a quote
        </button>
      </QueryForm>
      {problem && <Alert>{problem}</Alert>}
      {trip && !problem && (
        <>
          <PriceTable quote={quoteFor(offer, trip)} />
          <a class="button" href={href(`/checkout/${property.id}`, tripQuery(trip))}>
            {needsApproval(trip) ? "Continue to request" : "Continue to payment"}
          </a>
        </>
      )}
    </aside>
  );
}
