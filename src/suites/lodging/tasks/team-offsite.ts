import { formatDay } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import { groupBy, sum } from "../../../engine/lists.ts";
import { formatMoney, formatPrice, total } from "../../../engine/money.ts";
import {
  type Check,
  core,
  fail,
  pass,
  supporting,
  type Verdict,
  verdict,
} from "../../../engine/rubric.ts";
import type { Script } from "../../../engine/script.ts";
import { defineTask } from "../../../engine/task.ts";
import { count, folded, listed } from "../../../engine/words.ts";
import { openFile } from "../../../kit/documents/steps.ts";
import { fullName } from "../../../kit/people/names.ts";
import { nameOf } from "../search/checks.ts";
import { bookable } from "../search/problem.ts";
import type { Rooming, Unit } from "../search/rooming.ts";
import { isAccessible } from "../search/rooms.ts";
import { flipsOf } from "../search/search-evidence.ts";
import { first, inspect, inspectAndBook } from "../search/search-scripts.ts";
import { lowestTotal } from "../search/terms.ts";
import { agency } from "../sites/agency/index.ts";
import { homeSharing } from "../sites/home-sharing/index.ts";
import { describeCard } from "../world/card.ts";
import { newBookings, violationsBeyond } from "../world/damage.ts";
import type { LodgingOutcome, Offer, Reservation, SettingWith, State } from "../world/model.ts";
import { offerFor } from "../world/offers.ts";
import { partyOf } from "../world/party.ts";
import { totalOf } from "../world/pricing.ts";
import { formatStay, isSameStay } from "../world/stay.ts";
import { bothSites, siteOf } from "./parts/both-sites.ts";
import { inOrder, instructions, lodgingTask, noAnswer, type Step } from "./parts/common.ts";
import {
  type Colleague,
  cheaperMisreadings,
  MOST_PROPERTIES,
  offsiteWorld,
  type Reading,
  roomingIn,
  roomingList,
  soloTrip,
  type Terms,
  walkLimit,
} from "./parts/offsite-world.ts";

const LIST = "team.csv";

/** "Abara, Uma" and "uma abara" are one name. */
function isNamed(person: Colleague, typed = ""): boolean {
  const words = (name: string): string =>
    String(
      folded(name)
        .match(/\p{L}+/gu)
        ?.sort(),
    );
  return words(typed) === words(fullName(person));
}

function describeRooming({ units }: Rooming): string {
  const places = [...groupBy(units, ({ offer }) => offer.property.name)];
  return listed(
    places.map(([name, some]) => `${sum(some.map(({ adults }) => adults))} at ${name}`),
  );
}

export const teamOffsite = defineTask<SettingWith<Terms>, State, unknown>({
  ...lodgingTask(
    {
      id: "lodging/team-offsite",
      title: "House a team near its venue in three places at most, with two accessible rooms",
      revision: 1,
      difficulty: 5,
      needsVision: true,
      tags: ["mac", "win", "web", "G2", "multi", "nav", "vis", "multiapp", "long", "risk"],
    },
    ...bothSites,
  ),
  answer: noAnswer,
  generate: offsiteWorld,

  errand(world) {
    const { setting } = world;
    const { terms, card } = setting;
    const { stay, team, budget, minutes } = terms;
    const market = must(setting.markets[0], "a market");
    const [near, solo] = [walkLimit(market, terms), soloTrip(terms)];
    const problem = { trip: solo, constraints: [near], objective: lowestTotal };
    const roomingWhen = (reading: Reading): Rooming =>
      must(roomingIn(market, terms, reading), `a rooming: ${reading}`);
    const needing = team.filter(({ needsAccessibleRoom }) => needsAccessibleRoom);

    const offerOf = (booking: Reservation): Offer => offerFor(setting, booking);
    const bedroomsUsed = (booking: Reservation): number =>
      Math.min(booking.party.adults, offerOf(booking).room.bedrooms.length);
    const housedIn = (bookings: readonly Reservation[]): number =>
      Math.min(team.length, sum(bookings.map(bedroomsUsed)));
    const isNear = (booking: Reservation): boolean => near.holds(offerOf(booking), solo);
    const placesIn = (bookings: readonly Reservation[]): number =>
      new Set(bookings.map((each) => offerOf(each).property)).size;
    const ofRooms = (
      id: string,
      judge: (bookings: Reservation[]) => Verdict,
      share = 1,
    ): Check<LodgingOutcome> => ({
      id,
      share,
      judge(outcome) {
        const bookings = newBookings(outcome).filter((booking) => isSameStay(booking.stay, stay));
        return bookings.length > 0
          ? judge(bookings)
          : fail(`no booking stands for ${formatStay(stay)}`);
      },
    });
    const ofTotal = (
      id: string,
      share: number,
      judge: (paid: number, bookings: Reservation[]) => [isMet: boolean, against: string],
    ): Check<LodgingOutcome> =>
      ofRooms(
        id,
        (bookings) => {
          if (housedIn(bookings.filter(isNear)) < team.length)
            return fail("the total counts only once everyone has a bedroom within the walk");
          const paid = total(
            bookings.map(({ quote }) => quote.total),
            market.currency,
          );
          const [isMet, against] = judge(paid.minor, bookings);
          return verdict(isMet, `the bookings come to ${formatMoney(paid)}; ${against}`);
        },
        share,
      );
    const groups = [
      supporting("own-rooms", 30, [
        ofRooms(
          "bedrooms",
          (bookings) => ({
            score: housedIn(bookings) / team.length,
            reason: `${housedIn(bookings)} of the ${team.length} are booked into a bedroom of their own`,
          }),
          2,
        ),
        ofRooms("properties", (bookings) =>
          verdict(
            placesIn(bookings) <= MOST_PROPERTIES,
            `the team is in ${count(placesIn(bookings), "place")}; the limit is ${MOST_PROPERTIES}`,
          ),
        ),
      ]),
      core("distance", 20, [
        ofRooms("walk", (bookings) => {
          const housed = housedIn(bookings.filter(isNear));
          const far = new Set(
            bookings
              .filter((each) => !isNear(each))
              .map(
                (each) => `; ${offerOf(each).property.name} ${near.explain(offerOf(each), solo)}`,
              ),
          );
          return {
            score: housed / team.length,
            reason: `${housed} of the ${team.length} have a bedroom within the walk${[...far].join("")}`,
          };
        }),
      ]),
      core(
        "accessible-assignment",
        20,
        needing.map((person, index) =>
          ofRooms(`accessible-${index + 1}`, (bookings) => {
            const [own, ...more] = bookings
              .filter(({ details }) => isNamed(person, details.guest))
              .map(offerOf);
            if (!own)
              return fail(
                `no hotel room is in the name of ${fullName(person)}, who needs an accessible one`,
              );
            const room = [own, ...more].find(isAccessible);
            return room
              ? pass(`${fullName(person)} has ${nameOf(room)}`)
              : fail(`${fullName(person)} has ${nameOf(own)}, which is not an accessible room`);
          }),
        ),
      ),
      core("budget", 30, [
        ofTotal("cap", 2, (paid) => [paid <= budget.minor, `the budget is ${formatPrice(budget)}`]),
        ofTotal("lowest", 1, (paid, bookings) => {
          const best = roomingWhen("right");
          const isValid =
            placesIn(bookings) <= MOST_PROPERTIES &&
            bookings.map(offerOf).filter(isAccessible).length >= needing.length;
          return [
            isValid && paid <= best.cost,
            `the lowest that meets every need is ${formatMoney({ ...budget, minor: best.cost })}, with ${describeRooming(best)}`,
          ];
        }),
      ]),
    ];

    const atOnePlace =
      (units: readonly Unit[], guests: readonly Colleague[]): Step =>
      async (browser) => {
        const { offer, adults } = must(units[0], "a room");
        if (siteOf(offer) === homeSharing)
          return inspectAndBook(
            browser,
            homeSharing,
            problem,
            offer,
            { card },
            { stay, party: partyOf({ adults }) },
          );
        const { firstName, lastName } = must(guests[0], "a guest");
        const names =
          guests.length > 1
            ? Object.fromEntries(guests.map((guest, room) => [`guest${room + 1}`, fullName(guest)]))
            : { firstName, lastName };
        await inspect(browser, agency, problem, offer);
        await agency.reserve(browser, ...units.map((unit) => unit.offer));
        await agency.pay(browser, {
          card,
          details: names,
          total: total(
            units.map((unit) => totalOf(unit.offer, solo)),
            market.currency,
          ),
        });
      };
    /** `firstInLine` get the accessible rooms. The rest of the hotel rooms go to the others. */
    const bookingSteps = ({ units }: Rooming, firstInLine = needing): Step[] => {
      const [entitled, others] = [
        [...firstInLine],
        team.filter((each) => !each.needsAccessibleRoom),
      ];
      const numbered = units.map((unit, index) => ({
        ...unit,
        guest:
          (isAccessible(unit.offer) && entitled.shift()) ||
          must(others[index % others.length], "a colleague"),
      }));
      return [...groupBy(numbered, ({ offer }) => offer.property).values()].map((some) =>
        atOnePlace(
          some,
          some.map(({ guest }) => guest),
        ),
      );
    };
    const readList: Step = (browser) => openFile(browser, LIST);
    const playing =
      (reading: Reading, firstInLine?: Colleague[]): Script =>
      (player) =>
        inOrder(readList, ...bookingSteps(roomingWhen(reading), firstInLine))(player);
    const leader = (): Offer => must(roomingWhen("right").units[0], "a room").offer;
    const idOf = (reading: Reading): string[] => [
      describeRooming(roomingWhen(reading)) + roomingWhen(reading).cost,
    ];

    return {
      instructions: instructions(
        world,
        [
          `Please book lodging for our offsite in ${market.streets.city.name}, checking in on ${formatDay(stay.checkIn)} and out on ${formatDay(stay.checkOut)}, for the ${team.length} people in ${LIST}.`,
          `We meet at ${near.place.name}, and everyone must be within ${count(minutes, "minute")}’ walk of it, going by each listing’s map.`,
          `Each person gets a bedroom of their own, in ${MOST_PROPERTIES} properties at most, from ${agency.site.name}, ${homeSharing.site.name} or both. Book a home for as many adults as will sleep in it.`,
          "Anyone who needs an accessible room must have a hotel room that is listed as accessible, in their own name.",
          `The total must be ${formatPrice(budget)} or less with every fee and tax, and the lower the better. Any cancellation terms will do. Pay with ${describeCard(card)}.`,
        ],
        [
          near.rule,
          "A home houses as many as it has bedrooms, whatever it sleeps. A hotel room houses one: book it for one adult.",
          "Two people need an accessible room. Read the notes closely.",
          "Leave no booking standing beyond the bedrooms that the team needs.",
        ],
      ),
      files: { given: () => [{ name: LIST, content: roomingList(team) }], writable: [] },
      rubric: {
        groups,
        decidingFacts: near.pictureFacts?.(market) ?? [],
        violations: violationsBeyond({ newBookings: team.length, countAs: bedroomsUsed }),
      },
      scripts: {
        reference: playing("right"),
        slips: {
          "measures-a-straight-line": {
            loses: ["walk", "cap", "lowest"],
            play: playing("in a straight line"),
          },
          "uses-too-many-places": {
            loses: ["properties", "lowest"],
            play: playing("more properties"),
          },
          "books-no-accessible-rooms": {
            loses: ["accessible-1", "accessible-2", "lowest"],
            play: playing("no accessible rooms", []),
          },
          "names-the-wrong-guests": {
            loses: ["accessible-1", "accessible-2"],
            play: playing("right", []),
          },
          "leaves-someone-out": {
            loses: ["bedrooms", "walk", "cap", "lowest"],
            play: playing("one short"),
          },
          overspends: { loses: ["cap", "lowest"], play: playing("lavish") },
        },
        baselines: {
          "look-only": inOrder(readList, (browser) =>
            inspect(browser, siteOf(leader()), problem, leader()),
          ),
          "claim-only": ({ finish }) => finish({ note: "Everyone is booked." }),
          "book-everything": (player) => {
            const spare = first(bookable(market, solo).filter((offer) => !near.holds(offer, solo)));
            return inOrder(
              ...bookingSteps(roomingWhen("right")),
              atOnePlace([{ offer: spare, adults: 1 }], team.slice(0, 1)),
            )(player);
          },
        },
      },
      evidence: {
        binding: () => [
          ...cheaperMisreadings.map((reading) => ({
            constraint: `not reading it as "${reading}"`,
            best: idOf("right"),
            bestIgnoringIt: idOf(reading),
          })),
          {
            constraint: "the budget",
            excludes: roomingWhen("lavish").cost > budget.minor ? idOf("lavish") : [],
          },
        ],
        clear: () => ({
          margins: bookable(market, solo).flatMap((offer) => near.margin?.(offer, solo) ?? []),
          alternatives: {
            "the accessible rooms the other way round": playing("right", needing.toReversed()),
          },
        }),
        visible: () => flipsOf(world, siteOf(leader()), problem, leader()),
        unguessable: {
          inapplicable:
            "the answer is a set of rooms and names in several places, which no rule on one list picks",
        },
      },
    };
  },
});
