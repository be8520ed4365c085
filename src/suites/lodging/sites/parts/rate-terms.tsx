import { formatInstant, formatTime } from "../../../../engine/clock.ts";
import { count } from "../../../../engine/words.ts";
import type { Html } from "../../../../kit/web/site.ts";
import type { Offer } from "../../world/model.ts";
import { freeUntil, isFreeToCancel } from "../../world/policies.ts";
import type { Stay } from "../../world/stay.ts";
import type { LodgingVisit } from "../booking-site.ts";

interface Props {
  readonly visit: LodgingVisit;
  readonly offer: Offer;
  readonly stay: Stay | undefined;
}

/** A page that gives a deadline for cancelling needs this too, to tell how long before check-in it is. */
export function hotelHours({ property: { rules } }: Offer): string {
  return `Check-in is from ${formatTime(rules.checkIn)}, and check-out by ${formatTime(rules.checkOut)}.`;
}

/** The deadline is by the hotel's clock. */
export function cancellationTerms({ visit, offer, stay }: Props): string {
  const hours = offer.rate.policy.freeHoursBefore;
  if (hours === null) return "Non-refundable";
  if (!isFreeToCancel(offer, stay, visit.world.now)) return "Too late for free cancellation";
  const deadline = stay && freeUntil(offer, stay);
  return deadline === undefined
    ? `Free cancellation until ${count(hours / 24, "day")} before arrival`
    : `Free cancellation until ${formatInstant(deadline, offer.market.streets.city.zone)}`;
}

/** What a hotel's rate plan includes and allows. */
export function RateTerms(props: Props): Html {
  const { visit, offer, stay } = props;
  const { meals, paysLater } = offer.rate;
  const terms: [text: string, isPerk: boolean][] = [
    [meals ? "Breakfast included" : "Room only", meals !== undefined],
    [cancellationTerms(props), isFreeToCancel(offer, stay, visit.world.now)],
    [paysLater ? "Pay now or at the property" : "Pay when you book", paysLater === true],
  ];
  return (
    <ul class="rate-terms">
      {terms.map(([text, isPerk]) => (
        <li class={isPerk ? "perk" : undefined}>{text}</li>
      ))}
    </ul>
  );
}
