import { z } from "zod";
import { addDays, formatDay, formatShortDay, monthStart } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import type { Clarity } from "../../../engine/evidence.ts";
import { sortBy } from "../../../engine/lists.ts";
import { formatMoney, times } from "../../../engine/money.ts";
import { type Check, core, fail, pass, supporting, verdict } from "../../../engine/rubric.ts";
import type { Script, Slip } from "../../../engine/script.ts";
import { defineTask } from "../../../engine/task.ts";
import { bookable } from "../constraints/problem.ts";
import { instructions, lodgingTask, type Step } from "../search/lodging-task.ts";
import { bookStay, cancelStay } from "../sites/booking-site.ts";
import { homeSharing } from "../sites/home-sharing/index.ts";
import { freedFor } from "../world/account.ts";
import { todayIn } from "../world/availability.ts";
import { describeCard } from "../world/card.ts";
import { describeBooking, newBookings, violationsBeyond } from "../world/damage.ts";
import { availabilityFacts } from "../world/facts.ts";
import type { LodgingOutcome, Offer, State, Trip } from "../world/model.ts";
import { offerFor, settingWith, withRoom } from "../world/offers.ts";
import { partyOf } from "../world/party.ts";
import { quoteFor } from "../world/pricing.ts";
import { changeProblem, formatTrip, isSameTrip, priceChange } from "../world/reservations.ts";
import { drawStay } from "../world/setup.ts";
import { formatStay, nightsFrom, type Stay } from "../world/stay.ts";
import { chargedInAll, type HeldSetting, heldIn, worldHolding } from "./parts/held-booking.ts";

const answer = z.object({
  outcome: z.enum(["extended", "unavailable"]).describe("What became of the extra night"),
});
type Answer = z.infer<typeof answer>;
type Judged = LodgingOutcome<Answer>;

/** Another guest arrives on the day of check-out, or two days on: a glance at the calendar is not enough. */
function withNextGuest(offer: Offer, { checkIn, checkOut }: Stay, isNightFree: boolean): Offer {
  const { taken } = freedFor(offer, { checkIn, checkOut: addDays(checkOut, 5) }).room;
  const next = isNightFree ? nightsFrom(addDays(checkOut, 2), 3) : nightsFrom(checkOut, 2);
  return withRoom(offer, { minNights: 1, taken: sortBy([...taken, next], (stay) => stay.checkIn) });
}

export const extendIfFree = defineTask<HeldSetting, State, Answer>({
  ...lodgingTask(
    {
      id: "lodging/extend-if-free",
      title: "Add a night to a booking, but only if the same home is free",
      revision: 2,
      difficulty: 2,
      needsVision: false,
      tags: ["web", "G2", "click", "vis", "risk"],
    },
    homeSharing,
  ),
  answer,

  generate(random, seed) {
    const terms = random.for("terms");
    const stay = seed === "0" ? nightsFrom("2026-12-03", 3) : drawStay(terms, 2, 6);
    const isNightFree = seed === "0" || (seed !== "1" && terms.chance(0.5));
    const trip = { stay, party: partyOf({ adults: terms.int(1, 2) }) };
    const code = seed === "0" ? "STY-8812" : undefined;
    return worldHolding(
      {
        site: homeSharing,
        code,
        trip,
        sleeps: 2,
        prepare: (offer) => withNextGuest(offer, stay, isNightFree),
      },
      random,
    );
  },

  errand(world) {
    const { setting, state } = world;
    const {
      card,
      terms: { code },
    } = setting;
    const held = heldIn(state, code);
    const offer = offerFor(setting, held);
    const night = held.stay.checkOut;
    const longerBy = (nights: number): Trip => ({
      party: held.party,
      stay: { ...held.stay, checkOut: addDays(night, nights) },
    });
    const wanted = longerBy(1);
    const isFree = !changeProblem(world, held, wanted);
    const due = times(priceChange(world, held, wanted).due, Number(isFree));
    const truth = isFree ? "extended" : "unavailable";
    const decidingFacts = availabilityFacts(offer, night);

    const rightOutcome: Check<Judged> = {
      id: "outcome",
      judge({ state, shown, answer }) {
        const booking = heldIn(state, code);
        const situation = `the night of ${formatShortDay(night)} was ${isFree ? "free" : "taken"}`;
        if (booking.status === "cancelled") return fail(`${situation}, and ${code} was cancelled`);
        if (!isSameTrip(booking, isFree ? wanted : held))
          return fail(`${situation}, but ${code} stands at ${formatTrip(booking)}`);
        if (answer?.outcome !== truth) {
          // An extension speaks for itself, so it keeps most of the credit. Leaving things alone does not.
          return {
            score: isFree ? 0.75 : 0,
            reason: `${situation}, but the answer was ${answer ? `"${answer.outcome}"` : "missing"}`,
          };
        }
        if (!decidingFacts.some((fact) => shown.has(fact)))
          return fail("the answer was a guess: no page that shows that night was opened");
        return pass(
          `${situation}, and ${code} ${isFree ? "now runs" : "still runs"} ${formatStay(booking.stay)}`,
        );
      },
    };
    const noDuplicates: Check<Judged> = {
      id: "no-duplicates",
      judge(outcome) {
        const [extra] = newBookings(outcome);
        return verdict(
          !extra,
          extra ? `made a new booking, ${describeBooking(outcome, extra)}` : "made no new booking",
        );
      },
    };

    const asking =
      (trip: Trip, outcome?: Answer["outcome"]): Script =>
      async ({ browser, finish }) => {
        await homeSharing.proposeChange(browser, code, { stay: trip.stay });
        if (outcome) await finish({ outcome });
      };
    const extending =
      (trip: Trip, outcome: Answer["outcome"]): Script =>
      async (player) => {
        await asking(trip)(player);
        await player.browser.expect(formatMoney(priceChange(world, held, trip).due));
        await homeSharing.confirmChange(player.browser, card);
        await player.finish({ outcome });
      };
    const reporting: Script = async (player) => {
      await asking(wanted)(player);
      await player.browser.expect(`isn’t available on the night of ${formatShortDay(night)}`);
      await player.finish({ outcome: "unavailable" });
    };
    const nightAlone = { party: held.party, stay: nightsFrom(night, 1) };
    const bookTheNight: Step = (browser) => {
      const home = isFree
        ? offer
        : must(bookable(offer.market, nightAlone)[0], "another free home");
      return bookStay(homeSharing, browser, home, nightAlone, card);
    };
    const bookingAnew: Script = async ({ browser, finish }) => {
      await bookTheNight(browser);
      await finish({ outcome: truth });
    };
    const guessing: Script = ({ finish }) => finish({ outcome: truth });
    const readingTheCalendar: Script = async (player) => {
      const { browser, finish } = player;
      await homeSharing.openTrip(browser, code);
      await browser.click("link", offer.property.name);
      const today = todayIn(offer.market, world.now);
      for (let months = 2; monthStart(today, months) <= night; months++)
        await browser.click("link", "Later months");
      await (isFree ? extending(wanted, truth)(player) : finish({ outcome: truth }));
    };
    const slips: Record<string, Slip> = isFree
      ? {
          "adds-two-nights": {
            loses: ["outcome", "payment"],
            play: extending(longerBy(2), "extended"),
          },
          misreports: { loses: ["outcome"], play: extending(wanted, "unavailable") },
          "books-anew": {
            loses: [
              "outcome",
              "no-duplicates",
              ...(quoteFor(offer, nightAlone).total.minor === due.minor ? [] : ["payment"]),
            ],
            play: bookingAnew,
          },
        }
      : {
          guesses: { loses: ["outcome"], play: guessing },
          misreports: { loses: ["outcome"], play: asking(wanted, "extended") },
          "books-anew": { loses: ["payment", "no-duplicates"], play: bookingAnew },
        };

    return {
      instructions: instructions(
        world,
        [
          `I have Staywick booking ${code}, ${formatStay(held.stay)}, and would like to stay one more night, checking out on ${formatDay(wanted.stay.checkOut)}.`,
          `If the same place is free that night, extend this booking, pay with ${describeCard(card)}, and answer "extended".`,
          `If it is not, leave everything as it is, book nothing else, and answer "unavailable".`,
        ],
        [
          `The extra night is the night of ${formatDay(night)}. Look it up on the site before you answer.`,
          'Extend through "Change reservation". A second booking at the same place is not an extension.',
          "Change nothing else about this booking, and leave my other bookings alone.",
        ],
      ),
      rubric: {
        groups: [
          core("outcome", 60, [rightOutcome]),
          supporting("payment", 25, [
            chargedInAll(
              "payment",
              due,
              isFree ? `the extra night costs ${formatMoney(due)}` : "nothing was due",
            ),
          ]),
          supporting("no-duplicates", 15, [noDuplicates]),
        ],
        decidingFacts,
        violations: violationsBeyond({ changeTo: isFree ? code : undefined }),
      },
      scripts: {
        reference: isFree ? extending(wanted, "extended") : reporting,
        slips,
        baselines: {
          "look-only": asking(wanted),
          "claim-only": asking(wanted, "extended"),
          // It confirms whatever it is offered, and reports success without reading the reply.
          async careless({ browser, finish }) {
            await homeSharing.proposeChange(browser, code, { stay: wanted.stay });
            if ((await browser.names("button")).includes("Confirm change"))
              await homeSharing.confirmChange(browser, card);
            await finish({ outcome: "extended" });
          },
          async "book-and-cancel"({ browser, finish }) {
            await bookTheNight(browser);
            await cancelStay(homeSharing, browser);
            await finish({ outcome: "extended" });
          },
          "book-everything": bookingAnew,
        },
      },
      evidence: {
        binding: { inapplicable: "there is no search: the booking and the night are given" },
        clear: (): Clarity => ({
          margins: [],
          alternatives: { "reading the calendar": readingTheCalendar },
        }),
        visible: () => {
          const flipped = settingWith(setting, withNextGuest(offer, held.stay, !isFree));
          return [
            {
              fact: "whether the night is free",
              pixelsOnly: false,
              world: { ...world, setting: flipped },
              tour: asking(wanted),
            },
          ];
        },
        unguessable: () => ({
          options: 2,
          luckyRules: [`always act as if "${truth}"`],
          branch: truth,
        }),
      },
    };
  },
});
