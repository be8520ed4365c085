import { formatDay } from "../../../../engine/dates.ts";
import { formatMoney } from "../../../../engine/money.ts";
import { href } from "../../../../kit/web/href.ts";
import { Icon, PostForm } from "../../../../kit/web/markup.tsx";
import { type Html, page, type Routes } from "../../../../kit/web/site.ts";
import { addressOf } from "../../world/addresses.ts";
import { todayIn } from "../../world/availability.ts";
import type { Reservation, Setting, State } from "../../world/model.ts";
import { formatParty } from "../../world/party.ts";
import { describePolicy } from "../../world/policies.ts";
import { closedReason, paidFor } from "../../world/reservations.ts";
import { formatStay } from "../../world/stay.ts";
import type { LodgingVisit } from "../booking-site.ts";

import { todayOf } from "../parts/lookup.ts";
import {
  type Booked,
  bookedIn,
  bookingsAt,
  CancellationSums,
  cancelRoute,
  Status,
  stillOpenIn,
  TripFacts,
} from "../parts/manage.tsx";
import { Photo } from "../parts/photos.tsx";
import { HOST, ledger } from "./brand.ts";
import { BackLink, HomeSummary, Layout, PricePanel } from "./layout.tsx";

const confirmations = new Map([
  ["booked", "You’re booked. Your reservation is confirmed."],
  ["changed", "Your reservation has been updated."],
]);

export const tripRoutes: Routes<Setting, State> = {
  "GET /trips": (visit) => page(<TripsPage visit={visit} />),
  "GET /trips/:code": (visit) => page(<TripPage {...bookedIn(visit, HOST)} />),
  "GET /trips/:code/cancel": (visit) => page(<CancelPage {...stillOpenIn(visit, HOST)} />),
  ...cancelRoute({ host: HOST, ...ledger }),
};

function TripsPage({ visit }: { readonly visit: LodgingVisit }): Html {
  const here = bookingsAt(visit, HOST);
  const shelfOf = ({ status, stay }: Reservation): string =>
    status === "cancelled" ? "Cancelled" : stay.checkOut < todayOf(visit) ? "Past" : "Upcoming";
  const shelves = ["Upcoming", "Past", "Cancelled"].map((name) => {
    const trips = here.filter(({ reservation }) => shelfOf(reservation) === name);
    return (
      trips.length > 0 && (
        <section class="shelf">
          <h2>{name}</h2>
          <ul class="rows">
            {trips.map((booked) => (
              <TripRow {...booked} />
            ))}
          </ul>
        </section>
      )
    );
  });
  return (
    <Layout visit={visit} title="Trips" width="narrow">
      <h1>Trips</h1>
      {here.length === 0 && (
        <p class="empty">No trips yet. When you book a stay, it will be here.</p>
      )}
      {shelves}
    </Layout>
  );
}

function TripRow({ reservation: { code, stay, party }, offer }: Booked): Html {
  return (
    <li>
      <Photo offer={offer} />
      <span>
        <b>{offer.property.name}</b>
        <span>{`${formatStay(stay)} · ${formatParty(party)}`}</span>
        <span class="muted">{`${offer.market.streets.city.name} · hosted by ${offer.property.host.name}`}</span>
      </span>
      <a class="chip" href={href(`/trips/${code}`)}>
        View {code}
      </a>
    </li>
  );
}

function TripPage({ visit, reservation, offer }: Booked): Html {
  const { state, setting, now } = visit.world;
  const { code, status, quote, stay } = reservation;
  const { property, market, rate } = offer;
  const confirmation = status === "confirmed" && confirmations.get(visit.query.get("done") ?? "");
  return (
    <Layout visit={visit} title={`Reservation ${code}`}>
      <BackLink to={href("/trips")}>All trips</BackLink>
      {confirmation && (
        <p class="success">
          <Icon name="circle-check" />
          {confirmation}
        </p>
      )}
      <h1>
        Reservation {code} <Status reservation={reservation} />
      </h1>
      <div class="columns">
        <div class="sections">
          <section>
            <TripFacts trip={reservation} />
            <p class="muted">{`${addressOf({ market, property })}, ${market.streets.city.name} · hosted by ${property.host.name}`}</p>
            <p class="actions">
              {!closedReason(offer, reservation, now) && (
                <>
                  <a class="button" href={href(`/trips/${code}/change`)}>
                    Change reservation
                  </a>
                  <a class="chip" href={href(`/trips/${code}/cancel`)}>
                    Cancel reservation
                  </a>
                </>
              )}
              <a class="chip" href={href(`/inbox/${property.id}`)}>
                Message host
              </a>
            </p>
          </section>
          <section>
            <h3>Cancellation: {rate.policy.name}</h3>
            {!closedReason(offer, reservation, now) && <p>{describePolicy(offer, stay, now)}</p>}
          </section>
          <section>
            <h3>Payments, on the card ending {setting.card.number.slice(-4)}</h3>
            <table class="prices">
              {state.payments
                .filter((payment) => payment.code === code)
                .map(({ amount, purpose, at }) => (
                  <tr>
                    <th>{`${purpose}${amount.minor < 0 ? " refund" : ""} · ${formatDay(todayIn(market, at))}`}</th>
                    <td>{formatMoney(amount)}</td>
                  </tr>
                ))}
              <tr class="total">
                <th>Paid</th>
                <td>{formatMoney(paidFor(state, reservation))}</td>
              </tr>
            </table>
          </section>
        </div>
        <PricePanel offer={offer} quote={quote} title="Price details" />
      </div>
    </Layout>
  );
}

function CancelPage(booked: Booked): Html {
  const { visit, reservation, offer } = booked;
  const { code, stay } = reservation;
  return (
    <Layout visit={visit} title={`Cancel ${code}`} width="narrow">
      <BackLink to={href(`/trips/${code}`)}>Keep my reservation</BackLink>
      <h1>Cancel reservation {code}?</h1>
      <PostForm request={visit} action={href(`/trips/${code}/cancel`)} class="panel">
        <HomeSummary offer={offer} />
        <TripFacts trip={reservation} />
        <p>{describePolicy(offer, stay, visit.world.now)}</p>
        <CancellationSums rooms={[booked]} />
        <button type="submit" class="button danger">
          Yes, cancel it
        </button>
      </PostForm>
    </Layout>
  );
}
