import type { Child } from "hono/jsx";
import { sha256 } from "../../../../engine/hash.ts";
import { formatMoney, formatPrice } from "../../../../engine/money.ts";
import type { Pilot } from "../../../../engine/script.ts";
import type { Reply } from "../../../../engine/site.ts";
import { textField } from "../../../../kit/web/fields.ts";
import { href } from "../../../../kit/web/href.ts";
import { Alert, HiddenFields, PostForm } from "../../../../kit/web/markup.tsx";
import { type Html, orShowAgain, page, type Routes, redirect } from "../../../../kit/web/site.ts";
import { offerProblem } from "../../world/availability.ts";
import { book, type Settlement } from "../../world/commands.ts";
import { facts, factsAbout, type OfferFact, quoteFacts } from "../../world/facts.ts";
import type { Details, Offer, Setting, State, Trip } from "../../world/model.ts";
import type { Checkout, Ledger, LodgingVisit } from "../booking-site.ts";
import { enterCard } from "./card-fields.tsx";
import { todayOf } from "./lookup.ts";
import {
  AlreadyBooked,
  type AlreadyBookedProps,
  insistIfWarned,
  refuseUnmeantRepeat,
} from "./repeats.tsx";
import { readTripWish, type TripWish, tripIn } from "./trip-fields.tsx";
import { TIMED_OUT } from "./upsets.ts";

/** Names one showing of a checkout form, so that sending it twice books once. */
function Ticket({ visit: { world, query } }: { readonly visit: LodgingVisit }): Html {
  return (
    <HiddenFields
      values={{ ticket: `${world.state.reservations.length}-${sha256(String(query)).slice(0, 8)}` }}
    />
  );
}

export interface OrderedRoom {
  readonly offer: Offer;
  readonly trip: Trip;
  readonly details?: Details;
}

/** Books the rooms, and leads to the confirmation. */
export function placeOrder(
  visit: LodgingVisit,
  { path, codePattern }: Ledger,
  rooms: readonly OrderedRoom[],
  settlement: Settlement,
): Reply {
  const ticket = textField(visit.form, "ticket");
  refuseUnmeantRepeat(visit, rooms, ticket);
  const code = visit.world.issue(book, {
    rooms: rooms.map(({ offer, trip: { stay, party }, details }) => ({
      rateId: offer.rate.id,
      trip: { stay, party },
      details,
    })),
    settlement,
    ticket,
    codePattern,
  });
  return redirect(href(`${path}/${code}`, { done: "booked" }));
}

/** One offer on its way through a checkout. */
export interface Purchase {
  readonly visit: LodgingVisit;
  readonly offer: Offer;
  readonly trip: Trip;
  readonly error?: string;
}

interface Till {
  readonly pattern: `/${string}`;
  find(visit: LodgingVisit): Offer;
  /** What its page says of the offer, besides the price. */
  readonly shows: readonly OfferFact[];
  /** The page that says why the offer cannot be had. */
  wayBack(offer: Offer, wish: Trip | TripWish, visit: LodgingVisit): string;
  Page(purchase: Purchase): Html;
  order(purchase: Purchase): Reply;
}

/** A checkout page for one offer, and the form that it posts to itself. */
export function tillRoutes({
  pattern,
  find,
  shows,
  wayBack,
  Page,
  order,
}: Till): Routes<Setting, State> {
  const withTrip = (handle: (purchase: Purchase) => Reply) => (visit: LodgingVisit) => {
    const [offer, wish] = [find(visit), readTripWish(visit.query, todayOf(visit))];
    const trip = tripIn(wish);
    return trip ? handle({ visit, offer, trip }) : redirect(wayBack(offer, wish, visit));
  };
  return {
    [`GET ${pattern}`]: withTrip((purchase) => {
      const { visit, offer, trip } = purchase;
      if (offerProblem(offer, trip, visit.world.state.reservations))
        return redirect(wayBack(offer, trip, visit));
      visit.world.show(...quoteFacts(offer, trip.stay), ...factsAbout([offer], ...shows));
      return page(<Page {...purchase} />);
    }),
    [`POST ${pattern}`]: withTrip((purchase) =>
      orShowAgain(
        () => order(purchase),
        (error) => <Page {...purchase} error={error} />,
      ),
    ),
  };
}

interface CheckoutFormProps extends Omit<AlreadyBookedProps, "canInsist"> {
  readonly error?: string;
  readonly children: Child;
}

function PriceChange({ visit, rooms }: Pick<AlreadyBookedProps, "visit" | "rooms">): Html | false {
  const { nightly, listedNightly } = rooms[0]?.offer.rate ?? {};
  if (!nightly || !listedNightly) return false;
  visit.world.show(facts.newPrice());
  return (
    <p class="caution" role="status">
      {`The price has been updated, from ${formatPrice(listedNightly)} to ${formatPrice(nightly)} a night.`}
    </p>
  );
}

/** A form that books these rooms, by posting to the page that it is on. */
export function CheckoutForm({ error, children, ...order }: CheckoutFormProps): Html {
  const { visit } = order;
  return (
    <PostForm request={visit} action={`${href(visit.path)}?${visit.query}`} class="sections">
      {error && <Alert>{error}</Alert>}
      <PriceChange {...order} />
      <AlreadyBooked {...order} canInsist />
      <Ticket visit={visit} />
      {children}
    </PostForm>
  );
}

/** The steps that every checkout ends with. */
export async function completeCheckout(
  browser: Pilot,
  { card, total, bookingsAt }: Checkout,
  button: RegExp | string,
  confirmation: string,
): Promise<void> {
  if (total) await browser.expect(formatMoney(total));
  await insistIfWarned(browser);
  if (card) await enterCard(browser, card);
  await browser.click("button", button);
  if (!bookingsAt || !(await browser.read()).includes(TIMED_OUT))
    return browser.expect(confirmation);
  await browser.open(bookingsAt);
  await browser.click("link", /^View /);
  await browser.expect("Confirmed");
}
