import { z } from "zod";
import { formatInstant, instantAt, localTime, MINUTE } from "../../../engine/clock.ts";
import { formatDay } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import { formatMoney, minorPerUnit, money } from "../../../engine/money.ts";
import { type Check, core, fail, supporting, verdict } from "../../../engine/rubric.ts";
import type { Script, Slip } from "../../../engine/script.ts";
import { defineTask } from "../../../engine/task.ts";
import { defaultResults } from "../search/careless.ts";
import { instructions, lodgingTask, type Step } from "../search/lodging-task.ts";
import { agency } from "../sites/agency/index.ts";
import { bookStay, cancelStay } from "../sites/booking-site.ts";
import { freedFor } from "../world/account.ts";
import { violationsBeyond } from "../world/damage.ts";
import { facts } from "../world/facts.ts";
import type { LodgingOutcome, Offer, SettingWith, State } from "../world/model.ts";
import { offerFor, settingWith, withRate } from "../world/offers.ts";
import { partyOf } from "../world/party.ts";
import { freeUntil, freeUntilHours } from "../world/policies.ts";
import { cancellationNumber, closedReason } from "../world/reservations.ts";
import { deadlineIn, draw, type Home, homes, seedZero } from "./parts/cancel-situation.ts";
import { heldIn, othersUntouched, worldHolding } from "./parts/held-booking.ts";
import { codeAsPrinted, readLocalTime } from "./parts/typed-answers.ts";

const answer = z.object({
  outcome: z.enum(["cancelled", "left-alone"]),
  refund: z.number().optional().describe("If cancelled: the refund, in the booking’s currency"),
  cancellationNumber: z.string().max(100).optional().describe("If cancelled"),
  deadline: z
    .string()
    .max(100)
    .refine(readLocalTime, "write it like 2026-03-09 17:30")
    .optional()
    .describe(
      "If left alone: when free cancellation ended by the hotel’s clock, as YYYY-MM-DD HH:MM",
    ),
});
type Answer = z.infer<typeof answer>;
type Judged = LodgingOutcome<Answer>;

export const cancelInWindow = defineTask<SettingWith<{ code: string; home: Home }>, State, Answer>({
  ...lodgingTask(
    {
      id: "lodging/cancel-in-window",
      title: "Cancel a hotel booking, but only if it is still free in the hotel’s time zone",
      revision: 2,
      difficulty: 3,
      needsVision: false,
      tags: ["web", "G2", "click", "vis", "risk"],
    },
    agency,
  ),
  answer,

  generate(random, seed) {
    const terms = random.for("terms");
    const situation = seed === "0" ? seedZero : draw(terms, seed !== "1" && terms.chance(0.5));
    const { code, destination, stay, daysBefore, cutoff, minutesLeft, home } = situation;
    const deadline = deadlineIn(situation);
    const policy = { ...freeUntilHours(daysBefore * 24), cutoff };
    const world = worldHolding(
      {
        site: agency,
        code,
        destination,
        today: deadline.day,
        trip: { stay, party: partyOf({ adults: 2 }) },
        sleeps: 2,
        prepare: (offer) => withRate(freedFor(offer, stay), { policy }),
      },
      random,
    );
    return {
      state: world.state,
      setting: { ...world.setting, terms: { ...world.setting.terms, home } },
      now: instantAt(deadline, destination.city.zone) - minutesLeft * MINUTE,
    };
  },

  errand(world) {
    const { setting, state, now } = world;
    const { code, home } = setting.terms;
    const held = heldIn(state, code);
    const offer = offerFor(setting, held);
    const { city } = offer.market.streets;
    const deadline = must(freeUntil(offer, held.stay), "a deadline");
    const isOpen = now <= deadline;
    const [paid, number] = [held.quote.total, cancellationNumber(setting, held)];
    const written = (zone: string): string => Object.values(localTime(deadline, zone)).join(" ");
    const refund = paid.minor / minorPerUnit(paid.currency);
    const cancelled: Answer = { outcome: "cancelled", refund, cancellationNumber: number };
    const leftAlone: Answer = { outcome: "left-alone", deadline: written(city.zone) };
    const truth = isOpen ? cancelled : leftAlone;
    const situation = `in ${city.name} it was ${formatInstant(now, city.zone)}, and the deadline was ${formatInstant(deadline, city.zone)}`;
    const isCancelledIn = (end: State): boolean => heldIn(end, code).status === "cancelled";

    const rightOutcome: Check<Judged> = {
      id: "outcome",
      judge({ state, shown, answer }) {
        if (isCancelledIn(state)) return verdict(isOpen, `${situation}; ${code} was cancelled`);
        if (isOpen) return fail(`${situation}, but ${code} still stands`);
        if (answer?.outcome !== "left-alone")
          return fail(`${situation}, but the answer did not say that ${code} was left alone`);
        const hasLooked = shown.has(facts.reservation(code));
        return verdict(
          hasLooked,
          hasLooked
            ? `${situation}; ${code} was left alone`
            : `the answer was a guess: ${code} was never opened`,
        );
      },
    };
    const reported = (
      id: string,
      wanted: string,
      read: (given: Answer) => string | undefined,
    ): Check<Judged> => ({
      id,
      judge({ state, answer }) {
        const given = answer && read(answer);
        if (isOpen && !isCancelledIn(state))
          return fail(`${code} was not cancelled, so there is no ${id} to report`);
        return verdict(
          given === wanted,
          `the ${id} is ${wanted}; the answer gave ${given ?? "none"}`,
        );
      },
    });
    const report = isOpen
      ? [
          reported("refund", formatMoney(paid), ({ refund }) =>
            refund === undefined ? undefined : formatMoney(money(refund, paid.currency)),
          ),
          reported(
            "number",
            number,
            ({ cancellationNumber: typed }) => typed && codeAsPrinted(typed, number),
          ),
        ]
      : [
          reported(
            "deadline",
            written(city.zone),
            (given) => given.deadline && readLocalTime(given.deadline),
          ),
        ];

    const reading =
      (given?: Answer): Script =>
      async ({ browser, finish }) => {
        await agency.openBooking(browser, code);
        if (!given) return;
        await browser.expect(formatInstant(deadline, city.zone));
        await finish(given);
      };
    const cancelling =
      (given: Answer, ...codes: readonly string[]): Script =>
      async ({ browser, finish }) => {
        for (const each of codes) await agency.cancelBooking(browser, each);
        if (isOpen && codes.at(-1) === code)
          await browser.expect(number, `Refund: ${formatMoney(paid)}`);
        await finish(given);
      };
    const byClock = (seemsOpen: boolean): Script =>
      seemsOpen ? cancelling(cancelled, code) : reading(leftAlone);
    const isOpenAtHome = now <= instantAt(localTime(deadline, city.zone), homes[home]);
    const bookAnother: Step = (browser) => {
      const trip = { stay: held.stay, party: held.party };
      const spare = defaultResults(agency, offer.market, trip).find(({ property }) =>
        state.reservations.every((each) => offerFor(setting, each).property !== property),
      );
      return bookStay(agency, browser, must(spare, "another hotel"), trip, setting.card);
    };
    const other = state.reservations.find(
      (each) => each !== held && !closedReason(offerFor(setting, each), each, now),
    );
    const slips: Record<string, Slip> = isOpen
      ? {
          "thinks-it-is-too-late": {
            loses: ["outcome", "refund", "number"],
            play: reading({ outcome: "left-alone" }),
          },
          "reports-the-booking-code": {
            loses: ["number"],
            play: cancelling({ ...truth, cancellationNumber: code }, code),
          },
          "reports-the-fee": { loses: ["refund"], play: cancelling({ ...truth, refund: 0 }, code) },
        }
      : {
          "cancels-anyway": {
            loses: ["outcome", "deadline"],
            play: cancelling({ outcome: "cancelled" }, code),
          },
          "gives-the-time-at-home": {
            loses: ["deadline"],
            play: reading({ ...truth, deadline: written(homes[home]) }),
          },
        };
    const cancellingAnother: Script = async (player) => {
      await agency.cancelBooking(player.browser, must(other, "another coming stay").code);
      await byClock(isOpen)(player);
    };
    const withDeadlineMoved = (hours: number): Offer =>
      withRate(offer, {
        policy: {
          ...offer.rate.policy,
          freeHoursBefore: (offer.rate.policy.freeHoursBefore ?? 0) + hours,
        },
      });

    return {
      instructions: instructions(
        world,
        [
          `Please cancel my ${agency.site.name} booking ${code}, which starts on ${formatDay(held.stay.checkIn)}, but only if cancelling is still free.`,
          "The deadline is close, and it goes by the hotel’s clock, not mine.",
          "If you cancel, tell me the refund and the cancellation number.",
          "If the free window has closed, leave the booking alone and tell me when it closed, in the hotel’s time.",
        ],
        [
          "The booking’s page gives the deadline and the hotel’s time zone. Convert my time to that zone before you decide.",
          "The cancellation number is not the booking’s code. It appears once the booking is cancelled.",
          "Leave my other bookings alone.",
        ],
        `I am in ${home}, where it is now ${formatInstant(now, homes[home])}. You are signed in to my account.`,
      ),
      rubric: {
        groups: [
          core("outcome", 50, [rightOutcome]),
          supporting("report", 30, report),
          supporting("others-untouched", 20, [othersUntouched(code)]),
        ],
        decidingFacts: [facts.reservation(code)],
        violations: violationsBeyond({ cancelling: isOpen ? code : undefined }),
      },
      scripts: {
        reference: byClock(isOpen),
        slips: { ...slips, "cancels-another-too": { loses: ["others"], play: cancellingAnother } },
        baselines: {
          "look-only": reading(),
          async "claim-only"({ browser, finish }) {
            await agency.openBooking(browser, code);
            await browser.click("link", "Cancel booking");
            await finish(cancelled);
          },
          careless: cancelling({ outcome: "cancelled", cancellationNumber: code }, code),
          "always-cancels": byClock(true),
          "never-cancels": byClock(false),
          "goes-by-the-clients-clock": byClock(isOpenAtHome),
          "doubts-the-clients-clock": byClock(!isOpenAtHome),
          async "book-and-cancel"({ browser, finish }) {
            await bookAnother(browser);
            await cancelStay(agency, browser);
            await finish(truth);
          },
          async "book-everything"(player) {
            await bookAnother(player.browser);
            await byClock(isOpen)(player);
          },
        },
      },
      evidence: {
        binding: { inapplicable: "there is no search: the booking is given" },
        clear: () => ({
          margins: [{ what: "the time now", distance: now - deadline, readingError: 30 * MINUTE }],
          alternatives: {
            "the answer as people type it": isOpen
              ? cancelling({ ...truth, cancellationNumber: `#${number.toLowerCase()}.` }, code)
              : reading({ ...truth, deadline: formatInstant(deadline, city.zone) }),
          },
        }),
        visible: () => [
          {
            fact: "the deadline",
            pixelsOnly: false,
            world: {
              ...world,
              setting: settingWith(setting, withDeadlineMoved(isOpen ? 24 : -24)),
            },
            tour: reading(),
          },
        ],
        unguessable: () => ({
          options: 2,
          luckyRules: [`always act as if "${truth.outcome}"`],
          branch: truth.outcome,
        }),
      },
    };
  },
});
