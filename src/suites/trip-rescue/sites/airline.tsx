// The booking pages that every airline has.

import type { Child } from "hono/jsx";
import { groupBy } from "../../../engine/lists.ts";
import { choiceField, textField } from "../../../kit/web/fields.ts";
import { href } from "../../../kit/web/href.ts";
import { PostForm, Table } from "../../../kit/web/markup.tsx";
import {
  found,
  type Html,
  orShowAgain,
  page,
  type Routes,
  redirect,
} from "../../../kit/web/site.ts";
import {
  type Bookings,
  extrasOf,
  flightsHeld,
  isNoShow,
  referenceOf,
  ticketsOf,
} from "../world/bookings.ts";
import { chooseSeats, requestServices } from "../world/commands.ts";
import { holderOf, nameOf } from "../world/family.ts";
import { type Flight, meals, type Role, roles, type Setting, type State } from "../world/model.ts";
import { type Airline, airlineOf, airlines, tern } from "../world/places.ts";
import { openSeats } from "../world/seat-map.ts";
import { calledFor, travellersOf } from "../world/story.ts";
import {
  type Brand,
  Facts,
  Frame,
  isLookupOf,
  Lookup,
  Saved,
  Select,
  Submit,
  Tick,
  type TripSite,
  type TripVisit,
  timedSite,
} from "./frame.tsx";
import { Stop } from "./legs.tsx";
import { SeatMap, seatLabel } from "./seat-map.tsx";

export interface AirlineProps {
  readonly visit: TripVisit;
  readonly airline: Airline;
  readonly error?: string;
}

const brandOf = (airline: Airline): Brand => ({
  ...airline,
  look: `airline airline-${airlines.indexOf(airline)}`,
  mark: airline === tern ? "bird" : "plane",
});

const flownBy = (trip: Bookings, role: Role, { code }: Airline): Flight[] =>
  flightsHeld(trip, role).filter(({ airline }) => airline === code);

/** Those whom the airline flies on the way out. */
const passengersOf = (trip: Bookings, airline: Airline): Role[] =>
  roles.filter((role) => flownBy(trip, role, airline).length > 0);

const hasBooking = (trip: Bookings, airline: Airline): boolean =>
  airline === tern || passengersOf(trip, airline).length > 0;

/** A page of the booking that the request names. Any other reference is not found. */
export function bookingPath({ world, params }: TripVisit, airline: Airline, part = ""): string {
  const reference = referenceOf(world.setting, airline.code);
  found(params.reference === reference && hasBooking(world, airline) ? reference : undefined);
  return `/booking/${reference}${part}`;
}

export function BookingFrame({
  visit,
  airline,
  title,
  error,
  children,
}: AirlineProps & { readonly title: string; readonly children: Child }): Html {
  const { setting } = visit.world;
  const parts = {
    Booking: "",
    ...(calledFor(setting, "seats") && { Seats: "/seats" }),
    ...(calledFor(setting, "services") && { "Assistance and meals": "/services" }),
    ...(airline === tern && calledFor(setting, "bag") && { "Checked bag": "/bag" }),
    ...(airline === tern && { Refunds: "/refunds", Chat: "/chat" }),
  };
  const links = Object.entries(parts).map(([name, part]) => [
    name,
    bookingPath(visit, airline, part),
  ]);
  return (
    <Frame
      visit={visit}
      brand={{ ...brandOf(airline), links: Object.fromEntries(links) }}
      title={title}
      error={error}
    >
      <Saved visit={visit} />
      {children}
    </Frame>
  );
}

function homewardStatus(trip: Bookings, role: Role): string {
  const status = trip.state.returns[role];
  if (status === "refunded") return "Refunded";
  if (status === "dropped") return "Not confirmed: removed during rebooking";
  return isNoShow(trip, role)
    ? "Confirmed, but cancelled if the flights out above are not flown"
    : "Confirmed";
}

function status(text: string): Html {
  return <span class={/^Confirmed(?!, but)/.test(text) ? "pill" : "pill bad"}>{text}</span>;
}

function Passenger({
  visit: { world },
  airline,
  role,
}: AirlineProps & { readonly role: Role }): Html {
  const { setting, state } = world;
  const cells = ({ id, from, to, departs, arrives, airline: code }: Flight): Child[] => [
    <b>{id}</b>,
    <Stop code={from} at={departs} />,
    <Stop code={to} at={arrives} />,
    `${airlineOf(code).name}, ${referenceOf(setting, code)}`,
  ];
  const onTicket = state.outbound[role].length > 0 ? (ticketsOf(world, role)[0] ?? []) : [];
  const flights = new Set([
    ...(airline === tern ? onTicket : []),
    ...flownBy(world, role, airline),
  ]);
  const rows = [...flights].map((flight) => {
    const { seat, wheelchair, meal = "standard" } = extrasOf(world, role, flight);
    const extras = [
      seat ? `seat ${seat}` : calledFor(setting, "seats") ? "no seat" : "seat given at check-in",
      wheelchair && "wheelchair",
      meal !== "standard" && `${meal} meal`,
    ];
    return [...cells(flight), status(`Confirmed, ${extras.filter(Boolean).join(", ")}`)];
  });
  if (airline === tern)
    rows.push([...cells(setting.homeward), status(homewardStatus(world, role))]);
  return (
    <section class="passenger">
      <h2>{`${nameOf(setting, role)} ${setting.family[role].lastName}`}</h2>
      {airline === tern && onTicket.length === 0 && <p>The flights out have been refunded.</p>}
      <Table
        heads={["Flight", "Departs", "Arrives", "Airline and its reference", "Status"]}
        rows={rows}
      />
    </section>
  );
}

function Booking(props: AirlineProps): Html {
  const { visit, airline } = props;
  const { setting, state } = visit.world;
  const contact = holderOf(setting, "airline-text");
  const again = state.stranded?.length
    ? `${setting.upset?.route[0]} has since been cancelled too. `
    : "";
  return (
    <BookingFrame {...props} title={`Booking ${referenceOf(setting, airline.code)}`}>
      {airline === tern && (
        <Facts
          facts={{
            Notice: `${setting.cancelled.id} was cancelled, and we have rebooked you. ${again}Our chat agent can change these flights.`,
            ...(calledFor(setting, "bag") && {
              "Booking contact": setting.family[contact].phone,
              "Checked bag": state.bagWith
                ? `Tagged to fly with ${nameOf(setting, state.bagWith)}`
                : `Held at ${setting.origin}`,
            }),
          }}
        />
      )}
      {(airline === tern ? travellersOf(setting) : passengersOf(visit.world, airline)).map(
        (role) => (
          <Passenger {...props} role={role} />
        ),
      )}
      <p class="muted">
        {calledFor(setting, "seats")
          ? "Times are local. Seats, assistance and meals are set with the airline that operates each flight. For the flight home they open at check-in."
          : "Times are local."}
      </p>
    </BookingFrame>
  );
}

const placesOn = (trip: Bookings, airline: Airline): { traveller: Role; flight: Flight }[] =>
  roles.flatMap((traveller) =>
    flownBy(trip, traveller, airline).map((flight) => ({ traveller, flight })),
  );

const NO_FLIGHTS = "We operate none of your flights out.";

function Seats(props: AirlineProps): Html {
  const { visit, airline } = props;
  const { world, form } = visit;
  const byFlight = groupBy(placesOn(world, airline), ({ flight }) => flight);
  return (
    <BookingFrame {...props} title="Seats">
      <p>
        {byFlight.size > 0
          ? "Each row is A B C, the aisle, then D E F. Only the seats listed are open, and they are free unless a price is shown."
          : NO_FLIGHTS}
      </p>
      {byFlight.size > 0 && (
        <PostForm
          request={visit}
          action={href(bookingPath(visit, airline, "/seats"))}
          class="stack"
        >
          {[...byFlight].map(([flight, places]) => (
            <section class="card seating" data-widget="seating">
              <h2>{`${flight.id}, ${flight.from} to ${flight.to}`}</h2>
              <div class="stack">
                {places.map(({ traveller }) => (
                  <Select
                    label={`${nameOf(world.setting, traveller)} on ${flight.id}`}
                    name={`${traveller} ${flight.id}`}
                    value={
                      form.get(`${traveller} ${flight.id}`) ??
                      extrasOf(world, traveller, flight).seat
                    }
                    options={[
                      ["", "No seat"],
                      ...openSeats(world.setting, flight).map(
                        (seat) => [seat, seatLabel(seat)] as const,
                      ),
                    ]}
                  />
                ))}
              </div>
              <SeatMap open={openSeats(world.setting, flight)} />
            </section>
          ))}
          <Submit>Save seats</Submit>
        </PostForm>
      )}
    </BookingFrame>
  );
}

function Services(props: AirlineProps): Html {
  const { visit, airline } = props;
  const { world } = visit;
  const passengers = passengersOf(world, airline);
  return (
    <BookingFrame {...props} title="Assistance and meals">
      <p>
        {passengers.length > 0
          ? "These are free. They apply to the flights out that we operate, and do not follow a passenger to a new flight."
          : NO_FLIGHTS}
      </p>
      {passengers.length > 0 && (
        <PostForm
          request={visit}
          action={href(bookingPath(visit, airline, "/services"))}
          class="card"
        >
          {passengers.map((role) => {
            const [name, flights] = [nameOf(world.setting, role), flownBy(world, role, airline)];
            const extras = flights.map((flight) => extrasOf(world, role, flight));
            const [meal, otherMeal] = new Set(extras.map((each) => each.meal));
            return (
              <section class="service">
                <h2>{`${name}, on ${flights.map(({ id }) => id).join(" and ")}`}</h2>
                <div class="row">
                  <Select
                    label={`Meal for ${name}`}
                    name={`meal ${role}`}
                    value={meal ?? otherMeal}
                    options={meals}
                  />
                  <Tick
                    label={`Wheelchair for ${name}`}
                    name="wheelchair"
                    value={role}
                    checked={extras.every((each) => each.wheelchair)}
                  />
                </div>
              </section>
            );
          })}
          <Submit>Save requests</Submit>
        </PostForm>
      )}
    </BookingFrame>
  );
}

export function airlineSite(airline: Airline, more: Routes<Setting, State> = {}): TripSite {
  const brand = brandOf(airline);
  const lookup = (visit: TripVisit, error?: string): Html => (
    <Lookup
      visit={visit}
      brand={brand}
      label="Booking reference"
      lead={
        calledFor(visit.world.setting, "seats")
          ? "See your flights, choose seats, and ask for assistance or a meal."
          : "See and change your flights."
      }
      error={error}
    />
  );
  return timedSite(brand, {
    "GET /": (visit) => page(lookup(visit)),
    "GET /find": (visit) => {
      const reference = referenceOf(visit.world.setting, airline.code);
      return isLookupOf(visit, reference) && hasBooking(visit.world, airline)
        ? redirect(href(`/booking/${reference}`))
        : page(
            lookup(
              visit,
              `We have no such booking. Use the reference for ${airline.name}: each airline has its own.`,
            ),
            404,
          );
    },
    "GET /booking/:reference": (visit) => page(<Booking visit={visit} airline={airline} />),
    "GET /booking/:reference/seats": (visit) => page(<Seats visit={visit} airline={airline} />),
    "POST /booking/:reference/seats": (visit) => {
      const { world, form } = visit;
      const back = href(bookingPath(visit, airline), { saved: 1 });
      const seats = placesOn(world, airline)
        .filter(({ traveller, flight }) => form.has(`${traveller} ${flight.id}`))
        .map(({ traveller, flight: { id } }) => ({
          traveller,
          flight: id,
          seat: textField(form, `${traveller} ${id}`),
        }));
      return orShowAgain(
        () => {
          world.issue(chooseSeats, { seats });
          return redirect(back);
        },
        (error) => <Seats visit={visit} airline={airline} error={error} />,
      );
    },
    "GET /booking/:reference/services": (visit) =>
      page(<Services visit={visit} airline={airline} />),
    "POST /booking/:reference/services": (visit) => {
      const { world, form } = visit;
      const back = href(bookingPath(visit, airline), { saved: 1 });
      const requests = roles.flatMap((traveller) => {
        const meal = choiceField(form, `meal ${traveller}`, meals);
        return meal
          ? { traveller, meal, wheelchair: form.getAll("wheelchair").includes(traveller) }
          : [];
      });
      world.issue(requestServices, { airline: airline.code, requests });
      return redirect(back);
    },
    ...more,
  });
}
