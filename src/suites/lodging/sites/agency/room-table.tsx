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
import type { Offer } from "../../world/model.ts";
import { formatParty } from "../../world/party.ts";
import { totalOf } from "../../world/pricing.ts";
import { nightCount } from "../../world/stay.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { offersBeside } from "../parts/lookup.ts";
import { RateTerms } from "../parts/rate-terms.tsx";
import { hotelQuery, roomTrip, type Search } from "../parts/search.ts";
import { tripIn } from "../parts/trip-fields.tsx";
import { shortageAmong } from "../parts/vacancy.ts";

export interface AtHotel {
  readonly visit: LodgingVisit;
  readonly offer: Offer;
  readonly search: Search;
  readonly error?: string;
}

export interface RoomTableProps extends AtHotel {
  /** On a room's own page, the table has that room alone. */
  readonly isOneRoom?: boolean;
}

export function quantityLabel(offer: Offer): string {
  return `Rooms: ${offerTitle(offer)}`;
}

export function photosLabel(room: string): string {
  return `Photos of the ${room}`;
}

export function RoomTable(props: RoomTableProps): Html {
  const { visit, offer, search, isOneRoom } = props;
  const { world } = visit;
  const { reservations } = world.state;
  const [trip, whole] = [roomTrip(search), tripIn(search.wish)];
  const offers = offersBeside(offer).filter(({ room }) => !isOneRoom || room === offer.room);
  const free = trip ? offers.filter((each) => !offerProblem(each, trip, reservations)) : [];
  const shortage = whole && !isOneRoom && shortageAmong(offers, whole, reservations, search.rooms);
  if (trip && !isOneRoom) world.show(facts.rooms(offer, trip.stay));
  world.show(...free.map(facts.price));
  world.show(
    ...factsAbout(offers, facts.room, facts.beds),
    ...factsAbout(trip ? free : offers, facts.nightly, facts.meals, facts.cancellation),
  );
  return (
    <form action={href(`/hotels/${offer.property.id}/checkout`)} novalidate>
      <HiddenFields values={hotelQuery(search)} />
      {shortage && <p class="notice sold-out">{`${offer.property.name} ${shortage}`}</p>}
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
                        {trip && partyProblem(plan, trip.party)
                          ? "Too small for your party. Try more rooms."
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
            {search.rooms > 1
              ? `Choose ${search.rooms} rooms for ${formatParty(search.wish.party)}.`
              : `Choose how many rooms you want, each for ${formatParty(search.wish.party)}.`}
            {" Deadlines are in the hotel’s own time."}
          </span>
          <button type="submit" class="button">
            Reserve
          </button>
        </p>
      )}
    </form>
  );
}

function RoomCell({ offer, search, isOneRoom }: RoomTableProps): Html {
  const { property, room } = offer;
  return (
    <span class="room-cell">
      <b>{roomTitle(room)}</b>
      <span>{`${formatBeds(room.bedrooms.flat())} · sleeps ${room.sleeps}`}</span>
      {!isOneRoom && (
        <a
          href={href(`/hotels/${property.id}/rooms/${room.id}`, hotelQuery(search))}
          aria-label={photosLabel(roomTitle(room))}
        >
          Photos and details
        </a>
      )}
    </span>
  );
}

function PlanCells({ visit, offer, search }: RoomTableProps): Html {
  const [{ room, rate }, trip] = [offer, roomTrip(search)];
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
              <option selected={rooms > 0 && String(rooms) === visit.query.get(rate.id)}>
                {String(rooms)}
              </option>
            ))}
          </select>
        ) : (
          <span class="hint">Enter dates</span>
        )}
      </td>
    </>
  );
}
