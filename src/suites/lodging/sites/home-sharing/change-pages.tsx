import { Refusal } from "../../../../engine/errors.ts";
import { formatMoney, formatPrice, type Money, times } from "../../../../engine/money.ts";
import type { Reply } from "../../../../engine/site.ts";
import { count } from "../../../../engine/words.ts";
import { numberField } from "../../../../kit/web/fields.ts";
import { href } from "../../../../kit/web/href.ts";
import { Alert, HiddenFields, PostForm } from "../../../../kit/web/markup.tsx";
import { type Html, orShowAgain, page, type Routes, redirect } from "../../../../kit/web/site.ts";
import { change } from "../../world/commands.ts";
import { facts } from "../../world/facts.ts";
import type { Setting, State, Trip } from "../../world/model.ts";
import { formatParty, guestCount } from "../../world/party.ts";
import { changeProblem, isSameTrip, paidFor, priceChange } from "../../world/reservations.ts";
import { formatStay, nightsOf } from "../../world/stay.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { CardFields, readCard } from "../parts/card-fields.tsx";
import { todayOf } from "../parts/lookup.ts";
import { type Booked, stillOpenIn } from "../parts/manage.tsx";
import {
  QueryForm,
  readTripWish,
  TripFields,
  type TripWish,
  tripIn,
  tripQuery,
  wishFor,
} from "../parts/trip-fields.tsx";
import { HOST } from "./brand.ts";
import { BackLink, HomeSummary, Layout, PricePanel } from "./layout.tsx";

type Proposed = Booked & { readonly trip: Trip; readonly error?: string };

export const changeRoutes: Routes<Setting, State> = {
  "GET /trips/:code/change": (visit) => {
    const booked = stillOpenIn(visit, HOST);
    const wish = visit.query.has("checkin")
      ? readTripWish(visit.query, todayOf(visit))
      : wishFor(booked.reservation);
    return page(<ChangePage {...booked} wish={wish} />);
  },
  "GET /trips/:code/change/review": withProposal((proposed) => {
    const { reservation, trip } = proposed;
    if (!isSameTrip(reservation, trip)) return page(<ReviewPage {...proposed} />);
    return page(
      <ChangePage
        {...proposed}
        wish={wishFor(trip)}
        error="That is your reservation as it stands. Change a date or a guest."
      />,
    );
  }),
  "POST /trips/:code/change/review": withProposal((proposed) => {
    const {
      visit: { world, form },
      reservation: { code },
      trip,
    } = proposed;
    const confirm = (): Reply => {
      if (addsGuestFee(proposed) && !form.has("acceptFee"))
        throw new Refusal("Tick the box to accept the extra guest fee.");
      const agreed = numberField(form, "agreed", -1e12, 1e12) ?? 0;
      world.issue(change, { code, trip, card: readCard(form), agreed });
      return redirect(href(`/trips/${code}`, { done: "changed" }));
    };
    return orShowAgain(confirm, (error) => <ReviewPage {...proposed} error={error} />);
  }),
};

/** Sends the guest back to the form unless the change that they ask for can be made. */
function withProposal(handle: (proposed: Proposed) => Reply): (visit: LodgingVisit) => Reply {
  return (visit) => {
    const booked = stillOpenIn(visit, HOST);
    const wish = readTripWish(visit.query, todayOf(visit));
    const trip = tripIn(wish);
    if (!trip)
      return page(
        <ChangePage {...booked} wish={wish} error={wish.problem ?? "Give both dates."} />,
      );
    visit.world.show(...nightsOf(trip.stay).map((night) => facts.night(booked.offer, night)));
    const error = changeProblem(visit.world, booked.reservation, trip);
    return error
      ? page(<ChangePage {...booked} wish={wish} error={error} />)
      : handle({ ...booked, trip });
  };
}

function addsGuestFee({ reservation, offer, trip }: Proposed): boolean {
  return (
    guestCount(trip.party) > Math.max(guestCount(reservation.party), offer.rate.guestsIncluded)
  );
}

function ChangePage({
  visit,
  reservation,
  offer,
  wish,
  error,
}: Booked & { wish: TripWish; error?: string }): Html {
  const { code, stay, party } = reservation;
  return (
    <Layout visit={visit} title={`Change ${code}`} width="narrow">
      <BackLink to={href(`/trips/${code}`)}>Back to the reservation</BackLink>
      <h1>Change reservation {code}</h1>
      <QueryForm class="panel" action={href(`/trips/${code}/change/review`)}>
        <HomeSummary offer={offer} />
        <p>{`Booked now: ${formatStay(stay)} · ${formatParty(party)}. This place sleeps ${count(offer.room.sleeps, "guest")}.`}</p>
        <div class="trip-fields">
          <TripFields wish={wish} today={todayOf(visit)} />
        </div>
        {error && <Alert>{error}</Alert>}
        <button type="submit" class="button">
          Review change
        </button>
        <p class="hint">Nothing changes until you confirm on the next page.</p>
      </QueryForm>
    </Layout>
  );
}

function settlement(due: Money): [label: string, amount: Money] {
  return due.minor < 0 ? ["Your refund", times(due, -1)] : ["To pay now", due];
}

function ReviewPage(proposed: Proposed): Html {
  const { visit, reservation, offer, trip, error } = proposed;
  const { code } = reservation;
  const { quote, due } = priceChange(visit.world, reservation, trip);
  const [label, amount] = settlement(due);
  const rows = [
    ["Dates", formatStay(reservation.stay), formatStay(trip.stay)],
    ["Guests", formatParty(reservation.party), formatParty(trip.party)],
    ["Rate", offer.rate.policy.name, offer.rate.policy.name],
    ["Total", formatMoney(reservation.quote.total), formatMoney(quote.total)],
  ];
  return (
    <Layout visit={visit} title={`Review the change to ${code}`}>
      <BackLink to={href(`/trips/${code}/change`, tripQuery(trip))}>Edit the change</BackLink>
      <h1>Review the change to {code}</h1>
      <div class="columns">
        <PostForm
          request={visit}
          action={href(`/trips/${code}/change/review`, tripQuery(trip))}
          class="sections"
        >
          {error && <Alert>{error}</Alert>}
          <section>
            <table class="compare">
              <tr>
                <td />
                <th>Now</th>
                <th>After the change</th>
              </tr>
              {rows.map(([name, before, after]) => (
                <tr>
                  <th>{name}</th>
                  <td>{before}</td>
                  <td class={before === after ? undefined : "changed"}>{after}</td>
                </tr>
              ))}
            </table>
          </section>
          <section>
            <h2>{`${label}: ${formatMoney(amount)}`}</h2>
            <p class="muted">
              {`You have paid ${formatMoney(paidFor(visit.world.state, reservation))} so far.`}
              {due.minor === 0 && " Outside free cancellation, a lower total is not refunded."}
            </p>
            {due.minor > 0 && <CardFields form={visit.form} />}
            {addsGuestFee(proposed) && (
              <label class="tick">
                <input type="checkbox" name="acceptFee" checked={visit.form.has("acceptFee")} />
                {`I accept the extra guest fee of ${formatPrice(offer.rate.extraGuestFee)} a guest, each night`}
              </label>
            )}
            <HiddenFields values={{ agreed: due.minor }} />
            <button type="submit" class="button">
              Confirm change
            </button>
          </section>
        </PostForm>
        <PricePanel offer={offer} quote={quote} title="New price details" />
      </div>
    </Layout>
  );
}
