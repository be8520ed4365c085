// Warning a visitor who is about to book where they already have a booking.
import { Refusal } from "../../../../engine/errors.ts";
import { groupBy } from "../../../../engine/lists.ts";
import type { Pilot } from "../../../../engine/script.ts";
import { href } from "../../../../kit/web/href.ts";
import type { Html } from "../../../../kit/web/site.ts";
import type { Offer, Reservation, Trip } from "../../world/model.ts";
import { offerFor } from "../../world/offers.ts";
import { spanOf } from "../../world/reservations.ts";
import { formatStay, overlap, type Stay } from "../../world/stay.ts";
import type { Ledger, LodgingVisit } from "../booking-site.ts";

const INSIST_FIELD = "another";

export interface RepeatWords {
  held(trip: Trip): string;
  /** The label of the box that a visitor ticks to book all the same. */
  readonly insist: string;
}

const inEnglish: RepeatWords = {
  held: ({ stay }) => `You already have a booking here for ${formatStay(stay)}:`,
  insist: "Make another booking as well",
};

export class RepeatRefusal extends Refusal {}

interface Wanted {
  readonly offer: Offer;
  readonly trip: { readonly stay?: Stay };
}

/** The standing reservations, made on this site, that hold any of these nights at the same place. */
function clashesWith({ world }: LodgingVisit, rooms: readonly Wanted[]): Reservation[] {
  return world.state.reservations.filter((held) => {
    if (held.status === "cancelled") return false;
    const { property, rate } = offerFor(world.setting, held);
    return rooms.some(
      ({ offer, trip: { stay } }) =>
        offer.property === property &&
        offer.rate.seller === rate.seller &&
        stay &&
        overlap(stay, held.stay),
    );
  });
}

/** The very form that made a booking is let through, since sending it again books nothing. */
export function refuseUnmeantRepeat(
  visit: LodgingVisit,
  rooms: readonly Wanted[],
  ticket: string,
): void {
  const clashes = clashesWith(visit, rooms);
  const isResent = clashes.some(
    (held) => held.ticket === ticket && held.rateId === rooms[0]?.offer.rate.id,
  );
  if (clashes.length > 0 && !isResent && !visit.form.has(INSIST_FIELD))
    throw new RepeatRefusal(
      `You already have a booking here, so nothing more was booked. If you want both, tick “${inEnglish.insist}”.`,
    );
}

export interface AlreadyBookedProps {
  readonly visit: LodgingVisit;
  readonly ledger: Ledger;
  readonly rooms: readonly Wanted[];
  /** In a checkout's form, it has a box for booking all the same. */
  readonly canInsist?: boolean;
  readonly words?: RepeatWords;
}

export function AlreadyBooked({
  visit,
  ledger,
  rooms,
  canInsist,
  words = inEnglish,
}: AlreadyBookedProps): Html | false {
  const orders = [...groupBy(clashesWith(visit, rooms), ({ order }) => order)];
  return (
    orders.length > 0 && (
      <div class="caution" role="alert">
        {orders.map(([code, held]) => (
          <p>
            {`${words.held(spanOf(held))} `}
            <a href={href(`${ledger.path}/${code}`)}>{code}</a>
          </p>
        ))}
        {canInsist && (
          <label class="tick">
            <input type="checkbox" name={INSIST_FIELD} checked={visit.form.has(INSIST_FIELD)} />
            {words.insist}
          </label>
        )}
      </div>
    )
  );
}

/** A script that books twice means to. */
export async function insistIfWarned(browser: Pilot, { insist } = inEnglish): Promise<void> {
  if ((await browser.names("checkbox")).includes(insist)) await browser.click("checkbox", insist);
}
