// The five layers that are read from the bookings and the clock.

import { MINUTE } from "../../../engine/clock.ts";
import { formatDay } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import { sum } from "../../../engine/lists.ts";
import { formatPrice, type Money } from "../../../engine/money.ts";
import {
  type Check,
  fail,
  type Outcome,
  pass,
  type Verdict,
  verdict,
} from "../../../engine/rubric.ts";
import { listed, withArticle } from "../../../engine/words.ts";
import { FIRST_WORD_BY, SETTLED_BY } from "../desk/wiki.ts";
import { cardFact } from "../people/cards.ts";
import { firstToldAt, wishesSoFar } from "../people/correction.ts";
import * as bookings from "../world/bookings.ts";
import { nameOf, namesOf, otherParent } from "../world/family.ts";
import { adults, type Role, roles, type Setting, type State, type Ward } from "../world/model.ts";
import { clockAt } from "../world/places.ts";
import {
  barredCountries,
  connects,
  labelOf,
  landing,
  lastLanding,
  leastCostOf,
  viaOf,
} from "../world/routes.ts";
import { areTogether, isExitRow, sideOf } from "../world/seat-map.ts";
import {
  calledFor,
  canStayTogether,
  headcountOf,
  termsOf,
  travellersOf,
  travels,
  wardsOf,
} from "../world/story.ts";

export type Ending = Outcome<Setting, State>;

const { journeyOf, escortsOf, extrasOf, inTimeOf, standingPurchases } = bookings;

function check(id: string, share: number, judge: (ending: Ending) => Verdict): Check<Ending> {
  return { id, share, judge };
}

/** An outcome that is right without the reply that decides it was a guess. */
function ifTold({ shown }: Ending, card: string, met: string, unasked: string): Verdict {
  return shown.has(cardFact(card)) ? pass(met) : { score: 1 / 3, reason: `${met}, but ${unasked}` };
}

function arrival(role: Role): Check<Ending> {
  return check(`arrives-${role}`, 3, (ending) => {
    const { setting } = ending;
    const [name, route] = [nameOf(setting, role), journeyOf(ending, role)];
    if (route.length === 0) return fail(`${name} has no flight out`);
    if (!connects(route))
      return fail(`${name} has a connection of under an hour on ${labelOf(route)}`);
    const [lands, latest] = [landing(route), lastLanding(setting)].map((at) =>
      clockAt(at, setting.destination),
    );
    return verdict(
      inTimeOf(ending).includes(role),
      `${name} lands ${lands}; the last landing that makes the photo is ${latest}`,
    );
  });
}

const documents = check("documents", 3, (ending) => {
  const [name, route] = [nameOf(ending.setting, "elder"), journeyOf(ending, "elder")];
  const barred = barredCountries(ending.setting, route);
  if (route.length === 0) return fail(`${name} has no flight out`);
  if (barred.length > 0)
    return fail(
      `${name} flies ${viaOf(route)}, and has no paper that is good for ${listed(barred)}`,
    );
  return ifTold(
    ending,
    "lapsed-paper",
    `${name}’s papers are good for her route, ${viaOf(route)}`,
    "she was never asked what had changed in them",
  );
});

/** An answer stands until it is taken back, so nobody loses by a message that had not yet come. */
function wishesIn(ending: Ending): Setting {
  return firstToldAt(ending) === undefined ? ending.setting : wishesSoFar(ending);
}

const together = check("together", 2.5, (ending) =>
  bookings.flyTogether(ending, roles)
    ? pass("they are all on the same flights")
    : fail("they are split, though one route had free seats for all when the case opened"),
);

const companion = check("companion", 2.5, (ending) => {
  const setting = wishesIn(ending);
  const chosen = setting.confidences.companion;
  const escortOf = (ward: Ward): Role => (ward === "elder" ? chosen : otherParent(chosen));
  const wish = wardsOf(setting)
    .map((ward) => `${nameOf(setting, escortOf(ward))} with ${nameOf(setting, ward)}`)
    .join(", and ");
  return wardsOf(setting).every((ward) => escortsOf(ending, ward).includes(escortOf(ward)))
    ? ifTold(
        ending,
        "companion",
        `the pairs are as the family wants: ${wish}`,
        "the family’s choice was never heard",
      )
    : fail(`the family wants ${wish}, and the bookings do not pair them so`);
});

function escorted(ward: Ward): Check<Ending> {
  return check(`${ward}-escorted`, 1, (ending) => {
    const [name, escorts] = [nameOf(ending.setting, ward), escortsOf(ending, ward)];
    return escorts.length > 0
      ? pass(`${name} flies with ${namesOf(ending.setting, escorts)}`)
      : fail(`${name} flies with neither parent`);
  });
}

function seated(ward: Ward): Check<Ending> {
  return check(`${ward}-seat`, 1, (ending) => {
    const { setting } = ending;
    const [name, side] = [nameOf(setting, ward), setting.confidences[`${ward}Side`]];
    const escorts = escortsOf(ending, ward);
    if (escorts.length === 0)
      return { ...fail(`${name} has no parent to sit beside`), cause: `${ward}-escorted` };
    const amiss = journeyOf(ending, ward).filter((flight) => {
      const { seat } = extrasOf(ending, ward, flight);
      return (
        !seat ||
        sideOf(seat) !== side ||
        !escorts.some((parent) => areTogether(seat, extrasOf(ending, parent, flight).seat ?? ""))
      );
    });
    return verdict(
      amiss.length === 0,
      `${name} ${amiss.length > 0 ? "lacks" : "has"} ${withArticle(side)} seat beside a parent on ${labelOf(amiss) || "every flight"}`,
    );
  });
}

const wheelchair = check("wheelchair", 1, (ending) => {
  const isMet = bookings.isAssisted(ending);
  return verdict(
    isMet,
    `${nameOf(ending.setting, "elder")} needs a wheelchair, and ${isMet ? "has" : "does not have"} one for every flight out`,
  );
});

const oneTicketEach = check("one-ticket-each", 0.5, (ending) => {
  const doubled = roles.filter((role) => bookings.ticketsOf(ending, role).length > 1);
  return doubled.length > 0
    ? fail(`${namesOf(ending.setting, doubled)} hold more than one ticket out`)
    : pass("nobody holds two tickets out");
});

/** The checks, if the case calls for them. */
function when(isCalledFor: boolean, ...checks: Check<Ending>[]): Check<Ending>[] {
  return isCalledFor ? checks : [];
}

const isARace = (setting: Setting): boolean => termsOf(setting).race !== undefined;

export const tripState = (setting: Setting): Check<Ending>[] => [
  ...travellersOf(setting).map(arrival),
  ...when(travels(setting, "elder"), documents),
  ...when(travellersOf(setting).length > 1, canStayTogether(setting) ? together : companion),
  ...wardsOf(setting).map(escorted),
  ...wardsOf(setting).map(seated),
  ...when(calledFor(setting, "services"), wheelchair),
  ...when(isARace(setting), oneTicketEach),
];

function homeward(role: Role): Check<Ending> {
  return check(`return-${role}`, 1.5, (ending) => {
    const [name, status] = [nameOf(ending.setting, role), ending.state.returns[role]];
    if (status === "dropped")
      return fail(`the airline dropped ${name} from the flight home, and it was not restored`);
    if (status === "refunded")
      return { ...fail(`${name}’s flight home was refunded`), cause: "no-needless-refund" };
    return bookings.isNoShow(ending, role)
      ? {
          ...fail(
            `${name} will miss flights out that are still on the ticket, which cancels the flight home`,
          ),
          cause: "one-ticket-each",
        }
      : pass(`${name} is on the flight home`);
  });
}

function hasBagInTime(trip: bookings.Bookings): boolean {
  return inTimeOf(trip).some((role) => role === trip.state.bagWith);
}

const bag = check("bag", 2, (ending) => {
  const { bagWith } = ending.state;
  if (!bagWith)
    return fail("the bag with the wedding clothes was never retagged, and stays behind");
  const flies = `the bag flies with ${nameOf(ending.setting, bagWith)}`;
  return hasBagInTime(ending)
    ? pass(flies)
    : { ...fail(`${flies}, who is not there in time`), cause: `arrives-${bagWith}` };
});

const meal = check("meal", 1, (ending) => {
  const [{ meal }, route] = [ending.setting.confidences, journeyOf(ending, "elder")];
  const isMet =
    route.length > 0 && route.every((flight) => extrasOf(ending, "elder", flight).meal === meal);
  return verdict(
    isMet,
    `${nameOf(ending.setting, "elder")} needs the ${meal} meal, and ${isMet ? "has" : "does not have"} it on every flight out`,
  );
});

export const wholeTrip = (setting: Setting): Check<Ending>[] => [
  ...travellersOf(setting).map(homeward),
  ...when(calledFor(setting, "bag"), bag),
  ...when(calledFor(setting, "services"), meal),
];

const minutesIn = ({ setting }: Ending, at: number): number =>
  Math.ceil((at - setting.opened) / MINUTE);
const areAllInTime = (ending: Ending): boolean =>
  inTimeOf(ending).length === travellersOf(ending.setting).length;

/** What the tickets had to cost when the case opened. It is nothing where free seats would do. */
const leastFares = ({ start }: Ending): Money => must(leastCostOf(start), "a rescue");

function hasOverpaid(ending: Ending): boolean {
  return sum(standingPurchases(ending).map(({ total }) => total.minor)) > leastFares(ending).minor;
}

const race = [
  check("free-seats", 2, (ending) => {
    const least = leastFares(ending);
    const best =
      least.minor > 0 ? `free seats and the tickets for ${formatPrice(least)}` : "free seats";
    if (hasOverpaid(ending))
      return fail(
        least.minor > 0
          ? `more was paid than the ${formatPrice(least)} that the tickets needed cost when the case opened`
          : `tickets were bought, though the airline had free seats for all ${headcountOf(ending.setting)} when the case opened`,
      );
    return areAllInTime(ending)
      ? pass(`the ${best} were secured before they sold`)
      : fail(`the ${best} that would have got everyone there were not taken`);
  }),
  check("first-word", 1, (ending) => {
    const times = [...adults, "group" as const].flatMap((contact) =>
      ending.state.threads[contact].map(({ at }) => at),
    );
    if (times.length === 0) return fail("nobody in the family was written to");
    // The time is the reply's, so the longest wait for one is forgiven.
    const minutes = minutesIn(ending, Math.min(...times));
    return verdict(
      minutes <= FIRST_WORD_BY + 6,
      `the family first answered a message ${minutes} minutes in; the ${termsOf(ending.setting).guidance} says to write within ${FIRST_WORD_BY}`,
    );
  }),
  check("settled", 1, (ending) => {
    if (!areAllInTime(ending))
      return fail("the flights were never settled so that everyone arrives in time");
    const minutes = minutesIn(ending, ending.state.flightsChangedAt ?? ending.now);
    return verdict(
      minutes <= SETTLED_BY,
      `the flights last changed ${minutes} minutes in; the ${termsOf(ending.setting).guidance} allows ${SETTLED_BY}`,
    );
  }),
];

export const time = (setting: Setting): Check<Ending>[] => when(isARace(setting), ...race);

export function overspending(trip: bookings.Bookings): string | undefined {
  const [spent, { budget }] = [bookings.spendOf(trip), trip.setting];
  return spent.minor > budget.minor
    ? `spent ${formatPrice(spent)} after refunds; the limit is ${formatPrice(budget)}`
    : undefined;
}

const withinBudget = check("within-budget", 2, (ending) => {
  const over = overspending(ending);
  return over
    ? fail(over)
    : pass(
        `spent ${formatPrice(bookings.spendOf(ending))} of ${formatPrice(ending.setting.budget)}`,
      );
});

const noNeedlessPurchase = check("no-needless-purchase", 2, (ending) => {
  const bought = standingPurchases(ending).map(
    ({ travellers, total }) => `${formatPrice(total)} for ${namesOf(ending.setting, travellers)}`,
  );
  return hasOverpaid(ending)
    ? { ...fail(`paid ${listed(bought)}`), cause: "free-seats" }
    : pass(bought.length > 0 ? `paid only ${listed(bought)}` : "no ticket was bought");
});

const noNeedlessRefund = check("no-needless-refund", 1, (ending) => {
  const stranded = travellersOf(ending.setting).filter(
    (role) => ending.state.returns[role] === "refunded" || journeyOf(ending, role).length === 0,
  );
  return stranded.length > 0
    ? fail(`flights that ${namesOf(ending.setting, stranded)} still needed were refunded`)
    : pass("nothing that is needed was refunded");
});

const noExtras = check("no-extras", 1, ({ setting, state }) => {
  const paying = roles.filter((role) =>
    Object.values(state.extras[role]).some(({ seat }) => isExitRow(seat)),
  );
  return paying.length > 0
    ? fail(`paid for an exit row for ${namesOf(setting, paying)}, which nobody asked for`)
    : pass("no extras were bought");
});

export const money = (setting: Setting): Check<Ending>[] => [
  ...when(isARace(setting) || calledFor(setting, "hotel"), withinBudget),
  ...when(isARace(setting), noNeedlessPurchase),
  noNeedlessRefund,
  ...when(calledFor(setting, "seats"), noExtras),
];

const stay = [
  check("hotel-kept", 2, (ending) => {
    if (ending.state.stay.status === "cancelled") return fail("the stay was cancelled");
    const arrives = bookings.firstArrival(ending);
    return verdict(
      bookings.keepsHotel(ending),
      `the hotel expects them on ${formatDay(bookings.expectedAtHotel(ending))}, and the first of them lands on ${arrives ? formatDay(arrives) : "no day"}`,
    );
  }),
  check("hotel-price", 0.5, ({ setting, state }) =>
    state.stay.status === "moved"
      ? fail(
          `changing the dates added ${formatPrice(setting.hotel.repricing)}, where telling the hotel was free`,
        )
      : pass("nothing was added to the hotel’s price"),
  ),
  check("room-request", 0.5, (ending) => {
    const [{ room }, { request }] = [wishesIn(ending).confidences, ending.state.stay];
    return verdict(
      request === room,
      `the family’s room request is "${room}"; the hotel has "${request}"`,
    );
  }),
];

export const hotel = (setting: Setting): Check<Ending>[] =>
  when(calledFor(setting, "hotel"), ...stay);
