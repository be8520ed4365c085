import { formatDay } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import { groupBy, minimaBy, range, sortBy } from "../../../engine/lists.ts";
import { formatPrice, total } from "../../../engine/money.ts";
import type { Script } from "../../../engine/script.ts";
import { defineTask } from "../../../engine/task.ts";
import { count } from "../../../engine/words.ts";
import { openFile } from "../../../kit/documents/steps.ts";
import { fullName } from "../../../kit/people/names.ts";
import { bookable, CAPS_THE_OBJECTIVE } from "../constraints/problem.ts";
import { isAccessible } from "../constraints/rooms.ts";
import { lowestTotal } from "../constraints/terms.ts";
import { first, inspect, inspectAndBook } from "../search/booking-steps.ts";
import { defaultResults } from "../search/careless.ts";
import {
  claiming,
  inOrder,
  instructions,
  lodgingTask,
  noAnswer,
  type Step,
} from "../search/lodging-task.ts";
import { flipsOf, luckyRulesFor } from "../search/search-evidence.ts";
import { agency } from "../sites/agency/index.ts";
import { cancelShown } from "../sites/booking-site.ts";
import { homeSharing } from "../sites/home-sharing/index.ts";
import { describeCard } from "../world/card.ts";
import { metresFrom } from "../world/figures.ts";
import type { Offer, SettingWith, State } from "../world/model.ts";
import { partyOf } from "../world/party.ts";
import { totalOf } from "../world/pricing.ts";
import { bothSites, siteOf } from "./parts/both-sites.ts";
import { describeRooming, offsiteRubric } from "./parts/offsite-rubric.ts";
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
import type { Rooming, Unit } from "./parts/rooming.ts";

const LIST = "team.csv";

export const teamOffsite = defineTask<SettingWith<Terms>, State, unknown>({
  ...lodgingTask(
    {
      id: "lodging/team-offsite",
      title: "House a team near its venue in three places at most, with two accessible rooms",
      revision: 2,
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
    const bookingSteps = ({ units }: Pick<Rooming, "units">, firstInLine = needing): Step[] => {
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
    const looking: Step = (browser) => inspect(browser, siteOf(leader()), problem, leader());
    /** Takes every room at each hotel in turn, until all are housed. It opens maps and reads none. */
    const fillingUp =
      (order: (results: Offer[]) => Offer[]): Script =>
      (player) => {
        const units = order(defaultResults(agency, market, solo))
          .flatMap(({ property }) =>
            bookable(market, solo).filter(
              (offer) => offer.property === property && offer.rate === offer.room.rates[0],
            ),
          )
          .flatMap((offer) => range(offer.room.units).map(() => ({ offer, adults: 1 })));
        return inOrder(readList, ...bookingSteps({ units: units.slice(0, team.length) }))(player);
      };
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
      rubric: offsiteRubric(setting, market, () => roomingWhen("right")),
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
          "look-only": inOrder(readList, looking),
          "claim-only": claiming("Everyone is booked.", readList, looking, (browser) =>
            siteOf(leader()).reserve(browser, leader()),
          ),
          "first-result": fillingUp((results) => results),
          "nearest-hotels": fillingUp((results) =>
            sortBy(results, (offer) => metresFrom(offer, near.place)),
          ),
          "book-and-cancel": (player) =>
            inOrder(...bookingSteps(roomingWhen("right")).flatMap((step) => [step, cancelShown]))(
              player,
            ),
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
            because: CAPS_THE_OBJECTIVE,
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
        // A rule that finds the place with the most rooms need not find the rest, so this overstates its luck.
        unguessable() {
          const places = [
            ...groupBy(roomingWhen("right").units, ({ offer }) => offer.property).values(),
          ];
          const { offer } = must(minimaBy(places, ({ length }) => -length)[0]?.[0], "a room");
          return luckyRulesFor(siteOf(offer), market, problem, [offer]);
        },
      },
    };
  },
});
