import { formatPrice } from "../../../engine/money.ts";
import { count } from "../../../engine/words.ts";
import { choicesField, numberField, textField } from "../../../kit/web/fields.ts";
import { href } from "../../../kit/web/href.ts";
import { HiddenFields, PostForm } from "../../../kit/web/markup.tsx";
import { found, type Html, orShowAgain, page, redirect } from "../../../kit/web/site.ts";
import { referenceOf } from "../world/bookings.ts";
import { fareSearch } from "../world/brands.ts";
import { buyTickets, voidTickets } from "../world/commands.ts";
import { namesOf } from "../world/family.ts";
import { type Route, roles, type State, TIMETABLE } from "../world/model.ts";
import { airlineOf, airport } from "../world/places.ts";
import { airlinesOf, fareOf, flightOf, labelOf, routesOf, seatsToTake } from "../world/routes.ts";
import {
  type Brand,
  Frame,
  Select,
  Submit,
  TravellerTicks,
  type TripVisit,
  timedSite,
} from "./frame.tsx";
import { Legs } from "./legs.tsx";

const brand: Brand = {
  ...fareSearch,
  look: "fares",
  mark: "ticket",
  links: { Flights: "/", Orders: "/orders" },
};

const seatsOn = (state: State, route: Route): number =>
  Math.min(...route.map(({ id }) => seatsToTake(state, id)));

function Search({ visit }: { readonly visit: TripVisit }): Html {
  const { setting, state, now } = visit.world;
  const wanted = numberField(visit.query, "seats", 1, roles.length);
  const routes = routesOf(setting).filter((route) => route.every(({ departs }) => departs > now));
  const open = routes.filter((route) => seatsOn(state, route) >= (wanted ?? 1));
  if (wanted) visit.world.show(TIMETABLE);
  return (
    <Frame
      visit={visit}
      brand={brand}
      title={`${airport(setting.origin).city} to ${airport(setting.destination).city}`}
      lead="One-way fares on every airline, charged to the card on file."
    >
      <form action={href("/")} class="card row">
        <Select
          label="Travellers"
          name="seats"
          value={String(wanted)}
          options={["1", "2", "3", "4"]}
        />
        <Submit>Search flights</Submit>
      </form>
      {wanted && (
        <p>{`${count(open.length, "route")} with room, by time of landing. ${routes.length - open.length} more have too few seats. Times are local.`}</p>
      )}
      {wanted &&
        open.map((route) => (
          <article class="card fare">
            <Legs route={route} />
            <p class="price">
              <b>{`${formatPrice(fareOf(route))} each`}</b>
              <span>{`${count(seatsOn(state, route), "seat")} left`}</span>
              <a
                class="button"
                href={href("/buy", { flights: labelOf(route) })}
                aria-label={`Choose ${labelOf(route)}`}
              >
                Choose
              </a>
            </p>
          </article>
        ))}
    </Frame>
  );
}

const routeIn = ({ world }: TripVisit, fields: URLSearchParams): Route =>
  found(routesOf(world.setting).find((route) => labelOf(route) === textField(fields, "flights")));

function Checkout({
  visit,
  route,
  error,
}: {
  readonly visit: TripVisit;
  readonly route: Route;
  readonly error?: string;
}): Html {
  const { setting, state } = visit.world;
  return (
    <Frame visit={visit} brand={brand} title="Buy tickets" error={error}>
      <PostForm request={visit} action={href("/buy", { flights: labelOf(route) })} class="card">
        <Legs route={route} />
        <p>{`${formatPrice(fareOf(route))} each, one way, with ${count(seatsOn(state, route), "seat")} left. These are new tickets: any that a traveller already holds stay as they are. You can void the order tonight at no cost.`}</p>
        <HiddenFields values={{ flights: labelOf(route) }} />
        <TravellerTicks setting={setting} ticked={choicesField(visit.form, "traveller", roles)} />
        <output data-widget="total" data-each={JSON.stringify(fareOf(route))} />
        {seatsOn(state, route) > 0 ? (
          <Submit>{`Pay with the card ending ${setting.card.slice(-4)}`}</Submit>
        ) : (
          <a href={href("/")}>Sold out: search again</a>
        )}
      </PostForm>
    </Frame>
  );
}

function Orders({ visit }: { readonly visit: TripVisit }): Html {
  const { setting, state } = visit.world;
  return (
    <Frame visit={visit} brand={brand} title="Orders">
      {state.purchases.length === 0 && <p class="card empty">You have no orders.</p>}
      {state.purchases.map(({ id, travellers, flights, total, isVoid }) => {
        const route = flights.map((flight) => flightOf(setting, flight));
        const references = airlinesOf(route).map(
          (code) => `${airlineOf(code).name} ${referenceOf(setting, code)}`,
        );
        return (
          <PostForm request={visit} action={href("/void", { id })} class="card">
            <Legs route={route} />
            <p>{`Order ${id}, for ${namesOf(setting, travellers)}: ${isVoid ? "voided, with nothing charged" : `${formatPrice(total)} charged. Booking references: ${references.join(", ")}`}.`}</p>
            {!isVoid && <Submit class="danger">{`Void order ${id}`}</Submit>}
          </PostForm>
        );
      })}
    </Frame>
  );
}

export const faresSite = timedSite(brand, {
  "GET /": (visit) => page(<Search visit={visit} />),
  "GET /buy": (visit) => page(<Checkout visit={visit} route={routeIn(visit, visit.query)} />),
  "POST /buy": (visit) => {
    const route = routeIn(visit, visit.form);
    return orShowAgain(
      () => {
        const travellers = choicesField(visit.form, "traveller", roles);
        visit.world.issue(buyTickets, { travellers, flights: route.map(({ id }) => id) });
        return redirect(href("/orders"));
      },
      (error) => <Checkout visit={visit} route={route} error={error} />,
    );
  },
  "GET /orders": (visit) => page(<Orders visit={visit} />),
  "POST /void": ({ world, query }) => {
    const id = textField(query, "id");
    if (!world.state.purchases.some((order) => order.id === id && order.isVoid))
      world.issue(voidTickets, { id });
    return redirect(href("/orders"));
  },
});
