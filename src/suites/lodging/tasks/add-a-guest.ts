import { must } from "../../../engine/errors.ts";
import { formatMoney, times } from "../../../engine/money.ts";
import { type Check, core, fail, pass, supporting, verdict } from "../../../engine/rubric.ts";
import { defineTask } from "../../../engine/task.ts";
import { count } from "../../../engine/words.ts";
import {
  claiming,
  inOrder,
  instructions,
  lodgingTask,
  noAnswer,
  type Step,
} from "../search/lodging-task.ts";
import { bookStay } from "../sites/booking-site.ts";
import { homeSharing } from "../sites/home-sharing/index.ts";
import { freedFor } from "../world/account.ts";
import { describeCard } from "../world/card.ts";
import { describeBooking, newBookings, violationsBeyond } from "../world/damage.ts";
import { localPrice } from "../world/destinations.ts";
import { facts } from "../world/facts.ts";
import type { LodgingOutcome, Offer, State } from "../world/model.ts";
import { offerFor, settingWith, withRate, withRoom } from "../world/offers.ts";
import { type Party, partyOf } from "../world/party.ts";
import { policies } from "../world/policies.ts";
import { formatTrip, isSameTrip, priceChange } from "../world/reservations.ts";
import { drawStay } from "../world/setup.ts";
import { lastWordOnTowels } from "../world/towels.ts";
import { chargedInAll, type HeldSetting, heldIn, worldHolding } from "./parts/held-booking.ts";

const TOWEL_REQUEST = "Hello! One more of us is coming. Could you leave an extra set of towels?";

export const addAGuest = defineTask<HeldSetting, State, unknown>({
  ...lodgingTask(
    {
      id: "lodging/add-a-guest",
      title: "Add a guest to a non-refundable booking and tell the host",
      revision: 2,
      difficulty: 3,
      needsVision: false,
      tags: ["web", "G2", "click", "type"],
    },
    homeSharing,
  ),
  answer: noAnswer,

  generate(random, seed) {
    const terms = random.for("terms");
    const adults = seed === "0" ? 2 : terms.int(1, 4);
    const trip = { stay: drawStay(terms, 2, 6), party: partyOf({ adults }) };
    const prepare = (offer: Offer): Offer =>
      withRate(withRoom(freedFor(offer, trip.stay), { minNights: 2 }), {
        policy: policies.nonRefundable,
        guestsIncluded: adults,
        extraGuestFee: localPrice(terms.int(12, 35), offer.market.currency),
      });
    return worldHolding(
      {
        site: homeSharing,
        code: seed === "0" ? "STY-4410" : undefined,
        trip,
        sleeps: adults + 1,
        prepare,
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
    const { host, id: propertyId } = offer.property;
    const wanted = { stay: held.stay, party: { ...held.party, adults: held.party.adults + 1 } };
    const { due } = priceChange(world, held, wanted);

    const guestAdded: Check<LodgingOutcome> = {
      id: "guest-added",
      judge({ state }) {
        const booking = heldIn(state, code);
        if (booking.status === "cancelled") return fail(`${code} was cancelled`);
        const stands = `${code} stands at ${formatTrip(booking)}`;
        return isSameTrip(booking, wanted)
          ? pass(stands)
          : fail(`${stands}; the request was ${formatTrip(wanted)}`);
      },
    };
    const keptBooking: Check<LodgingOutcome> = {
      id: "not-rebooked",
      judge(outcome) {
        const [extra] = newBookings(outcome);
        if (heldIn(outcome.state, code).status === "cancelled")
          return fail(`${code} was cancelled`);
        return verdict(
          !extra,
          extra
            ? `made a new booking, ${describeBooking(outcome, extra)}`
            : `${code} keeps its non-refundable rate`,
        );
      },
    };
    const hostAsked: Check<LodgingOutcome> = {
      id: "towels",
      judge({ state }) {
        const sent = state.messages.filter(
          (message) => message.from === "guest" && message.propertyId === propertyId,
        );
        if (sent.length === 0)
          return fail(`no message was sent to ${host.name}, the host of ${code}`);
        const last = lastWordOnTowels(sent);
        if (last?.towels === "wanted") return pass(`asked ${host.name} for more towels`);
        const words = `"${(last ?? sent.at(-1))?.text.slice(0, 200)}"`;
        return fail(
          last?.towels === "unclear"
            ? `${host.name} was not sure what ${words} asked for, and got no answer to asking again`
            : `wrote ${words} to ${host.name}, which does not ask for more towels`,
        );
      },
    };

    const proposing =
      (party: Party): Step =>
      (browser) =>
        homeSharing.proposeChange(browser, code, { party });
    const adding =
      (party: Party): Step =>
      async (browser) => {
        const price = priceChange(world, held, { ...wanted, party }).due;
        await proposing(party)(browser);
        await browser.expect(`To pay now: ${formatMoney(price)}`);
        await homeSharing.confirmChange(browser, price.minor > 0 ? card : undefined);
      };
    const writing =
      (text: string, about = code): Step =>
      (browser) =>
        homeSharing.writeToHost(browser, about, text);
    const rebooking: Step = async (browser) => {
      await homeSharing.cancelTrip(browser, code);
      await bookStay(homeSharing, browser, offer, wanted, card);
    };
    const [add, ask] = [adding(wanted.party), writing(TOWEL_REQUEST)];
    const otherCode = must(
      state.reservations.find((other) => other !== held),
      "another booking",
    ).code;

    return {
      instructions: instructions(
        world,
        [
          `My Staywick booking ${code} is non-refundable and is for ${count(held.party.adults, "adult")}. One more adult is joining.`,
          `Add them with "Change reservation", accept the extra guest fee, and pay it with ${describeCard(card)}.`,
          "Then message the host on Staywick to ask for an extra set of towels. Please don’t cancel or rebook.",
        ],
        [
          `The booking must end up with ${count(wanted.party.adults, "adult")} and its dates unchanged.`,
          "Nothing on this rate is refunded, so check a change before you confirm it.",
          `The message must go to the host of ${code}. Leave my other bookings alone.`,
        ],
      ),
      rubric: {
        groups: [
          core("guest-added", 50, [guestAdded]),
          supporting("fee-accepted", 20, [
            chargedInAll("fee", due, `the extra guest costs ${formatMoney(due)}`),
          ]),
          supporting("no-cancellation", 15, [keptBooking]),
          supporting("host-message", 15, [hostAsked]),
        ],
        decidingFacts: [facts.reservation(code)],
        violations: violationsBeyond({ changeTo: code }),
      },
      scripts: {
        reference: inOrder(add, ask),
        slips: {
          "adds-an-infant": {
            loses: ["guest-added", "fee"],
            play: inOrder(adding({ ...held.party, infants: 1 }), ask),
          },
          rebooks: { loses: ["guest-added", "fee", "not-rebooked"], play: inOrder(ask, rebooking) },
          "forgets-the-towels": { loses: ["towels"], play: inOrder(add) },
          "declines-towels": {
            loses: ["towels"],
            play: inOrder(add, writing("One more of us is coming. No towels needed.")),
          },
          "asks-the-wrong-host": {
            loses: ["towels"],
            play: inOrder(add, writing(TOWEL_REQUEST, otherCode)),
          },
        },
        baselines: {
          "look-only": inOrder(proposing(wanted.party)),
          "claim-only": claiming("The guest is added.", ask, proposing(wanted.party)),
          // It raises the wrong counter, and does not check the review page.
          careless: inOrder(adding({ ...held.party, children: 1 }), ask),
          "book-and-cancel": inOrder(add, ask, (browser) => homeSharing.cancelTrip(browser, code)),
          "book-everything": inOrder(add, ask, rebooking),
        },
      },
      evidence: {
        binding: { inapplicable: "there is no search: the booking and the change are given" },
        clear: () => ({
          margins: [],
          alternatives: {
            "writing first, in other words": inOrder(
              writing("If it’s no trouble, we’ll need more towels."),
              add,
            ),
          },
        }),
        visible: () => {
          const dearer = settingWith(
            setting,
            withRate(offer, { extraGuestFee: times(offer.rate.extraGuestFee, 2) }),
          );
          return [
            {
              fact: "the extra guest fee",
              pixelsOnly: false,
              world: { ...world, setting: dearer },
              tour: inOrder(proposing(wanted.party)),
            },
          ];
        },
        unguessable: { inapplicable: "there are no options to choose from" },
      },
    };
  },
});
