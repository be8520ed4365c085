// For tasks about a booking that the traveller already has.

import type { Day } from "../../../../engine/dates.ts";
import { must } from "../../../../engine/errors.ts";
import { canonicalJson } from "../../../../engine/hash.ts";
import { formatMoney, type Money, minus, total } from "../../../../engine/money.ts";
import type { Random } from "../../../../engine/random.ts";
import { type Check, verdict } from "../../../../engine/rubric.ts";
import { listed } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import type { BookingSite } from "../../sites/booking-site.ts";
import { accountAround } from "../../world/account.ts";
import { type Destination, destinations } from "../../world/destinations.ts";
import type {
  LodgingOutcome,
  Offer,
  Reservation,
  SettingWith,
  State,
  Trip,
} from "../../world/model.ts";
import { offersIn } from "../../world/offers.ts";
import { findReservation } from "../../world/reservations.ts";
import { drawLocality, lodgingWorld, marketOn } from "../../world/setup.ts";

export type HeldSetting = SettingWith<{ readonly code: string }>;

interface Holding {
  readonly site: Pick<BookingSite, "stock" | "ledger">;
  /** These three are drawn, unless given. */
  readonly code?: string;
  readonly destination?: Destination;
  readonly today?: Day;
  readonly settledBy?: "card" | "property";
  readonly trip: Trip;
  /** How many guests the home or room must have room for. */
  readonly sleeps: number;
  /** Edits it into what the task needs. */
  prepare(offer: Offer): Offer;
}

export function worldHolding(holding: Holding, random: Random): World<HeldSetting, State> {
  const { site, trip, sleeps, prepare, settledBy } = holding;
  const {
    code = random.for("code").code(site.ledger.codePattern),
    destination = random.for("destination").pick(destinations),
  } = holding;
  const drawn = drawLocality(destination, trip.stay, random);
  const locality = { ...drawn, today: holding.today ?? drawn.today };
  const offers = offersIn(marketOn(locality, site.stock(locality, random.for("stock"))));
  const offer = prepare(
    random.for("home").pick(offers.filter(({ room }) => room.sleeps >= sleeps)),
  );
  const { market, state } = accountAround(
    { code, offer, trip },
    locality.today,
    random.for("account"),
    settledBy,
  );
  return lodgingWorld({ terms: { code }, markets: [market], today: locality.today, state }, random);
}

export function heldIn(state: State, code: string): Reservation {
  return must(findReservation(state, code), `reservation ${code}`);
}

/** Passes if the card was charged exactly this much in all, after any refunds. */
export function chargedInAll(id: string, due: Money, purpose: string): Check<LodgingOutcome> {
  const spent = ({ payments }: State): Money =>
    total(
      payments.map(({ amount }) => amount),
      due.currency,
    );
  return {
    id,
    judge({ start, state }) {
      const charged = minus(spent(state), spent(start.state));
      return verdict(
        charged.minor === due.minor,
        `the card was charged ${formatMoney(charged)}; ${purpose}`,
      );
    },
  };
}

export function othersUntouched(code: string): Check<LodgingOutcome> {
  return {
    id: "others",
    judge({ start, state }) {
      const touched = start.state.reservations
        .filter(
          (before) =>
            before.code !== code &&
            canonicalJson(before) !== canonicalJson(heldIn(state, before.code)),
        )
        .map((before) => before.code);
      return verdict(
        touched.length === 0,
        touched.length > 0
          ? `changed or cancelled ${listed(touched)}`
          : "left the other bookings as they were",
      );
    },
  };
}
