import { addDays, type Day, formatDay } from "../../../engine/dates.ts";
import { formatPrice } from "../../../engine/money.ts";
import { choiceField } from "../../../kit/web/fields.ts";
import { href } from "../../../kit/web/href.ts";
import { PostForm } from "../../../kit/web/markup.tsx";
import { found, type Html, page, redirect } from "../../../kit/web/site.ts";
import { expectedAtHotel } from "../world/bookings.ts";
import { HOTEL, hotelPlatform } from "../world/brands.ts";
import { changeStay } from "../world/commands.ts";
import { roomRequests, type Setting } from "../world/model.ts";
import {
  type Brand,
  Facts,
  Frame,
  isLookupOf,
  Lookup,
  Saved,
  Select,
  Submit,
  type TripVisit,
  timedSite,
} from "./frame.tsx";

const brand: Brand = { ...hotelPlatform, look: "hotel", mark: "hotel" };

const arrivalDays = ({ hotel }: Setting): Day[] =>
  [0, 1, 2, 3].map((days) => addDays(hotel.checkIn, days));

function stayPath({ world, params }: TripVisit): string {
  const { confirmation } = world.setting.hotel;
  return `/stay/${found(params.confirmation === confirmation ? confirmation : undefined)}`;
}

function Stay({ visit }: { readonly visit: TripVisit }): Html {
  const { world } = visit;
  const [{ hotel }, { status, request }] = [world.setting, world.state.stay];
  const [action, nextDay] = [href(stayPath(visit)), addDays(hotel.checkIn, 1)];
  const added = status === "moved" ? `, and ${formatPrice(hotel.repricing)} for new dates` : "";
  return (
    <Frame visit={visit} brand={brand} title={HOTEL}>
      <Saved visit={visit} />
      <Facts
        facts={{
          Confirmation: hotel.confirmation,
          Status:
            status === "cancelled" ? (
              <span class="pill bad">Cancelled</span>
            ) : (
              <span class="pill">Confirmed</span>
            ),
          Stay: `Two rooms, ${formatDay(status === "moved" ? nextDay : hotel.checkIn)} to ${formatDay(hotel.checkOut)}`,
          Paid: `${formatPrice(hotel.total)}${added}, not refundable`,
          "First guests expected": formatDay(expectedAtHotel(world)),
          "Room request": request,
          "No-shows":
            "If nobody checks in on the day expected, the whole stay is cancelled. The hotel is otherwise full.",
        }}
      />
      {status !== "cancelled" && (
        <>
          <h2>Arrival and requests</h2>
          <PostForm request={visit} action={action} class="card row">
            <Select
              label="First guests arrive"
              name="arrival"
              value={expectedAtHotel(world)}
              options={arrivalDays(world.setting).map((day) => [day, formatDay(day)] as const)}
            />
            <Select label="Room request" name="request" value={request} options={roomRequests} />
            <Submit>Tell the hotel</Submit>
          </PostForm>
          <h2>Change or cancel</h2>
          <PostForm request={visit} action={action} class="card">
            <p>{`Starting the stay on ${formatDay(nextDay)} prices it at today’s rates, which adds ${formatPrice(hotel.repricing)}. Neither that nor cancelling can be undone.`}</p>
            <div class="row">
              {status === "booked" && (
                <Submit name="status" value="moved" class="quiet">
                  Change the dates and pay
                </Submit>
              )}
              <Submit name="status" value="cancelled" class="danger">
                Cancel the stay
              </Submit>
            </div>
          </PostForm>
        </>
      )}
    </Frame>
  );
}

const lookup = (visit: TripVisit, error?: string): Html => (
  <Lookup
    visit={visit}
    brand={brand}
    label="Confirmation number"
    lead="See your stay, tell the hotel when you arrive, or change your dates."
    error={error}
  />
);

export const hotelSite = timedSite(brand, {
  "GET /": (visit) => page(lookup(visit)),
  "GET /find": (visit) => {
    const { confirmation } = visit.world.setting.hotel;
    return isLookupOf(visit, confirmation)
      ? redirect(href(`/stay/${confirmation}`))
      : page(lookup(visit, "We have no reservation with that number and name."), 404);
  },
  "GET /stay/:confirmation": (visit) => page(<Stay visit={visit} />),
  "POST /stay/:confirmation": (visit) => {
    const { world, form } = visit;
    const back = href(stayPath(visit), { saved: 1 });
    world.issue(changeStay, {
      status: choiceField(form, "status", ["moved", "cancelled"]),
      arrival: choiceField(form, "arrival", arrivalDays(world.setting)),
      request: choiceField(form, "request", roomRequests),
    });
    return redirect(back);
  },
});
