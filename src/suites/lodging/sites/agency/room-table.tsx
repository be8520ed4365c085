import { groupBy, range } from "../../../../engine/lists.ts";
import { formatMoney, formatPrice } from "../../../../engine/money.ts";
import { count } from "../../../../engine/words.ts";
import { href } from "../../../../kit/web/href.ts";
import { HiddenFields } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { offerProblem, partyProblem, unitsLeft } from "../../world/availability.ts";
import { formatBeds } from "../../world/beds.ts";
import { facts, factsAbout } from "../../world/facts.ts";
import { offerTitle, roomTitle } from "../../world/hotels.ts";
import type { Offer, Trip } from "../../world/model.ts";
import { totalOf } from "../../world/pricing.ts";
import { formatStay, nightCount } from "../../world/stay.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { offersBeside } from "../parts/lookup.ts";
import { RateTerms } from "../parts/rate-terms.tsx";
import type { Search } from "../parts/search.ts";
import { tripQuery } from "../parts/trip-fields.tsx";

export interface AtHotel {
  readonly visit: LodgingVisit;
  readonly offer: Offer;
  readonly search: Search;
  readonly error?: string;
}

interface Props extends AtHotel {
  readonly trip: Trip | undefined;
}

export function quantityLabel(offer: Offer): string {
  return `Rooms: ${offerTitle(offer)}`;
}

export function photosLabel({ room }: Offer): string {
  return `Photos of the ${roomTitle(room)}`;
}

export function RoomTable(props: Props): Html {
  const { visit, offer, search, trip } = props;
  const { world } = visit;
  const offers = offersBeside(offer);
  const free = trip
    ? offers.filter((each) => !offerProblem(each, trip, world.state.reservations))
    : [];
  if (trip) world.show(facts.rooms(offer, trip.stay), ...free.map(facts.price));
  world.show(
    ...factsAbout(offers, facts.room, facts.beds),
    ...factsAbout(trip ? free : offers, facts.nightly, facts.meals, facts.cancellation),
  );
  return (
    <form action={href(`/hotels/${offer.property.id}/checkout`)} novalidate>
      <HiddenFields values={{ where: search.where, ...tripQuery(search.wish) }} />
      {trip && free.length === 0 && (
        <p class="notice sold-out">{`${offer.property.name} has no rooms left for ${formatStay(trip.stay)}.`}</p>
      )}
      <table class="room-table">
        <thead>
          <tr>
            <th>Room</th>
            <th>Your choices</th>
            <th>{trip ? `One room for ${count(nightCount(trip.stay), "night")}` : "From"}</th>
            <th>How many</th>
          </tr>
        </thead>
        {[...groupBy(offers, ({ room }) => room).values()].map((plans) => (
          <tbody>
            {plans.map((plan, index) => {
              const isOnSale = !trip || free.includes(plan);
              return (
                (isOnSale || index === 0) && (
                  <tr>
                    <th>{index === 0 && <RoomCell {...props} offer={plan} />}</th>
                    {isOnSale ? (
                      <PlanCells {...props} offer={plan} />
                    ) : (
                      <td colspan={3} class="muted">
                        {partyProblem(plan, search.wish.party)
                          ? "Too small for your party"
                          : "Sold out for your dates"}
                      </td>
                    )}
                  </tr>
                )
              );
            })}
          </tbody>
        ))}
      </table>
      {free.length > 0 && (
        <p class="table-foot">
          <span class="hint">
            Choose how many rooms you want. Deadlines are in the hotel’s own time.
          </span>
          <button type="submit" class="button">
            Reserve
          </button>
        </p>
      )}
    </form>
  );
}

function RoomCell({ offer, search }: Props): Html {
  const { property, room } = offer;
  return (
    <span class="room-cell">
      <b>{roomTitle(room)}</b>
      <span>{`${formatBeds(room.bedrooms.flat())} · sleeps ${room.sleeps}`}</span>
      <a
        href={href(`/hotels/${property.id}/rooms/${room.id}`, {
          where: search.where,
          ...tripQuery(search.wish),
        })}
        aria-label={photosLabel(offer)}
      >
        Photos and details
      </a>
    </span>
  );
}

function PlanCells({ visit, offer, trip }: Props): Html {
  const { room, rate } = offer;
  return (
    <>
      <td>
        {rate.name && <b>{rate.name}</b>}
        <RateTerms visit={visit} offer={offer} stay={trip?.stay} />
      </td>
      <td class="cost">
        {trip && <b>{formatMoney(totalOf(offer, trip))}</b>}
        <small>{`${trip ? "with taxes; " : ""}${formatPrice(rate.nightly)} a night before taxes`}</small>
      </td>
      <td>
        {trip ? (
          <select name={rate.id} aria-label={quantityLabel(offer)}>
            {range(unitsLeft(room, trip.stay, visit.world.state.reservations) + 1).map((rooms) => (
              <option>{String(rooms)}</option>
            ))}
          </select>
        ) : (
          <span class="hint">Enter dates</span>
        )}
      </td>
    </>
  );
}
