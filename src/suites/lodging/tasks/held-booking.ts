// For tasks about a booking that the traveller already has on the home-sharing site.
import { must } from "../../../engine/errors.ts";
import { formatMoney, type Money, minus, total } from "../../../engine/money.ts";
import type { Random } from "../../../engine/random.ts";
import { type Check, verdict } from "../../../engine/rubric.ts";
import type { World } from "../../../engine/world.ts";
import { CODE_PATTERN } from "../sites/home-sharing/brand.ts";
import { homeSharing } from "../sites/home-sharing/index.ts";
import { accountAround } from "../world/account.ts";
import { berlin, chicago, florence, kyoto, lisbon } from "../world/destinations.ts";
import type {
  LodgingOutcome,
  Offer,
  Reservation,
  SettingWith,
  State,
  Trip,
} from "../world/model.ts";
import { offersIn } from "../world/offers.ts";
import { findReservation } from "../world/reservations.ts";
import { drawGround, lodgingWorld, marketOn } from "../world/setup.ts";

export type HeldSetting = SettingWith<{ readonly code: string }>;

interface Holding {
  /** Drawn, unless given. */
  readonly code?: string;
  readonly trip: Trip;
  /** How many guests the home must have room for. */
  readonly sleeps: number;
  /** Edits the home into what the task needs. */
  prepare(offer: Offer): Offer;
}

export function worldHolding(
  { code: fixedCode, trip, sleeps, prepare }: Holding,
  random: Random,
): World<HeldSetting, State> {
  const code = fixedCode ?? random.for("code").code(CODE_PATTERN);
  const destination = random.for("destination").pick([kyoto, lisbon, chicago, berlin, florence]);
  const ground = drawGround(destination, trip.stay, random);
  const homes = offersIn(marketOn(ground, homeSharing.stock(ground, random.for("stock"))));
  const offer = prepare(random.for("home").pick(homes.filter(({ room }) => room.sleeps >= sleeps)));
  const { market, state } = accountAround(
    { code, offer, trip },
    ground.today,
    random.for("account"),
  );
  return lodgingWorld({ terms: { code }, markets: [market], today: ground.today, state }, random);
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
