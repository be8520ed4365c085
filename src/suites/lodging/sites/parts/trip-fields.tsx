import type { Child } from "hono/jsx";
import { addDays, type Day, readDay } from "../../../../engine/dates.ts";
import type { Pilot } from "../../../../engine/script.ts";
import { numberField, textField } from "../../../../kit/web/fields.ts";
import type { Query } from "../../../../kit/web/href.ts";
import { type Counter, CounterPicker, DateRangePicker } from "../../../../kit/web/pickers.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { BOOKING_WINDOW_DAYS, datesProblem, MAX_NIGHTS } from "../../world/availability.ts";
import { MAX_ROOMS_AN_ORDER } from "../../world/commands.ts";
import type { Trip } from "../../world/model.ts";
import {
  type Party,
  type PartyKind,
  partyKindIds,
  partyKinds,
  partyOf,
} from "../../world/party.ts";
import type { Stay } from "../../world/stay.ts";

/** Dates and guests as a visitor has given them so far. */
export interface TripWish {
  readonly party: Party;
  /** Missing if the dates are blank, or have a `problem`. */
  readonly stay?: Stay;
  readonly problem?: string;
  readonly typed: readonly [checkIn: string, checkOut: string];
}

export function readTripWish(fields: URLSearchParams, today: Day): TripWish {
  const counts = partyKindIds.map((kind) => {
    const { least, most } = partyKinds[kind];
    return [kind, numberField(fields, kind, least, most) ?? least];
  });
  const party = partyOf(Object.fromEntries(counts));
  const typed = [
    textField(fields, "checkin").slice(0, 40),
    textField(fields, "checkout").slice(0, 40),
  ] as const;
  const miscount = partyKindIds.find((kind) => {
    const given = textField(fields, kind);
    return given !== "" && Number(given) !== party[kind];
  });
  if (miscount) {
    const { label, least, most } = partyKinds[miscount];
    return { party, typed, problem: `“${label}” must be a number from ${least} to ${most}.` };
  }
  if (typed.join("") === "") return { party, typed };
  const [checkIn, checkOut] = typed.map(readDay);
  if (!checkIn || !checkOut)
    return { party, typed, problem: `Give both dates, written like ${today}.` };
  const problem = datesProblem({ checkIn, checkOut }, today);
  return problem ? { party, typed, problem } : wishFor({ stay: { checkIn, checkOut }, party });
}

export function wishFor({ stay, party }: Trip): TripWish {
  return { party, stay, typed: [stay.checkIn, stay.checkOut] };
}

export function tripIn({ stay, party }: TripWish): Trip | undefined {
  return stay && { stay, party };
}

/** Dates that cannot be booked are passed on as typed, so that the next page can say why. */
export function tripQuery(trip: Trip | TripWish): Query {
  const { party, typed } = "typed" in trip ? trip : wishFor(trip);
  const counts = partyKindIds.filter((kind) => party[kind] > 0).map((kind) => [kind, party[kind]]);
  return { checkin: typed[0], checkout: typed[1], ...Object.fromEntries(counts) };
}

/** Whom a site asks about, and what it calls them together. */
export interface GuestPicker {
  readonly label: string;
  readonly kinds: readonly PartyKind[];
}

const everyone: GuestPicker = { label: "Guests", kinds: partyKindIds };
export const hotelGuests: GuestPicker = { label: "Guests", kinds: ["adults", "children"] };
export const noGuestPicker: GuestPicker = { label: "", kinds: [] };

export const roomCounter = {
  name: "rooms",
  label: "Rooms",
  nouns: ["room", "rooms"],
  hint: "Shared by these guests",
  least: 1,
  most: MAX_ROOMS_AN_ORDER,
} as const;

interface QueryFormProps {
  readonly action: string;
  readonly class?: string;
  readonly children: Child;
}

/** A form that asks about a trip. Whatever leads on with the trip takes this form's edits along. */
export function QueryForm({ action, class: className, children }: QueryFormProps): Html {
  return (
    <form class={className} action={action} data-carry="adults" novalidate autocomplete="off">
      {children}
    </form>
  );
}

interface TripFieldsProps {
  readonly wish: TripWish;
  readonly today: Day;
  readonly guests?: GuestPicker;
  /** Given where the guests may be put in several rooms. */
  readonly rooms?: number;
}

export function TripFields({
  wish,
  today,
  rooms,
  guests: { label, kinds } = everyone,
}: TripFieldsProps): Html {
  const counters: Counter[] = kinds.map((name) => ({
    name,
    ...partyKinds[name],
    value: wish.party[name],
  }));
  if (rooms) counters.push({ ...roomCounter, value: rooms });
  return (
    <>
      <DateRangePicker
        from={{ name: "checkin", label: "Check-in", value: wish.typed[0] }}
        to={{ name: "checkout", label: "Check-out", value: wish.typed[1] }}
        earliest={today}
        latest={addDays(today, BOOKING_WINDOW_DAYS)}
        mostNights={MAX_NIGHTS}
      />
      {kinds.length > 0 && <CounterPicker label={label} counters={counters} />}
    </>
  );
}

export async function enterTrip(
  browser: Pilot,
  { stay, party }: Partial<Trip>,
  { kinds } = everyone,
): Promise<void> {
  if (stay)
    await browser.pickDates(
      { label: "Check-in", day: stay.checkIn },
      { label: "Check-out", day: stay.checkOut },
    );
  if (party && kinds.length > 0)
    await browser.setCounts(
      Object.fromEntries(kinds.map((kind) => [partyKinds[kind].label, party[kind]])),
    );
}
