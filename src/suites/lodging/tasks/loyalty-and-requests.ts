import { must } from "../../../engine/errors.ts";
import { formatPrice } from "../../../engine/money.ts";
import type { Random } from "../../../engine/random.ts";
import {
  type Check,
  core,
  fail,
  supporting,
  type Verdict,
  verdict,
} from "../../../engine/rubric.ts";
import type { Script } from "../../../engine/script.ts";
import { defineTask } from "../../../engine/task.ts";
import { withArticle } from "../../../engine/words.ts";
import { openFile } from "../../../kit/documents/steps.ts";
import { first } from "../search/booking-steps.ts";
import {
  claiming,
  inOrder,
  instructions,
  lodgingTask,
  noAnswer,
  type Step,
} from "../search/lodging-task.ts";
import { missing, progressAfter } from "../search/shortfall.ts";
import { cancelShown } from "../sites/booking-site.ts";
import { chain } from "../sites/chain/index.ts";
import { memberCard } from "../sites/chain/member-card.ts";
import { choiceLabel, floors, lateCheckOuts } from "../sites/chain/stay-pages.tsx";
import type { BedChoice } from "../sites/chain/stock.ts";
import { offersBeside } from "../sites/parts/lookup.ts";
import { violationsBeyond } from "../world/damage.ts";
import { facts } from "../world/facts.ts";
import type { LodgingOutcome, Offer, Reservation, SettingWith, State } from "../world/model.ts";
import { offerFor } from "../world/offers.ts";
import { partyOf } from "../world/party.ts";
import { drawStay } from "../world/setup.ts";
import { heldIn, worldHolding } from "./parts/held-booking.ts";

const CARD = "loyalty_card.png";

interface Wishes {
  readonly floor: string;
  readonly checkOut: string;
  readonly from: BedChoice;
  readonly to: BedChoice;
}

const seedZero: Wishes = {
  floor: "High floor",
  checkOut: "2:00 PM",
  from: "two queens",
  to: "one king",
};

function drawWishes(random: Random): Wishes {
  const { from, to } = random.chance(0.5) ? seedZero : { from: seedZero.to, to: seedZero.from };
  return { floor: random.pick(floors), checkOut: random.pick(lateCheckOuts), from, to };
}

function offerBeside(offer: Offer, room: string, plan: string | undefined): Offer {
  return must(
    offersBeside(offer).find((each) => each.room.name === room && each.rate.name === plan),
    `the ${room} on ${plan}`,
  );
}

type Terms = Wishes & { readonly code: string; readonly member: string };

/** What a script enters in place of the right thing. */
type Changes = Partial<{ member: string; floor: string; checkOut: string; offer: Offer }>;

export const loyaltyAndRequests = defineTask<SettingWith<Terms>, State, unknown>({
  ...lodgingTask(
    {
      id: "lodging/loyalty-and-requests",
      title: "Add a loyalty number and requests to a stay, and change its beds at the same rate",
      revision: 2,
      difficulty: 2,
      needsVision: true,
      tags: ["web", "G2", "vis", "type", "click"],
    },
    chain,
  ),
  answer: noAnswer,

  generate(random, seed) {
    const wishes = seed === "0" ? seedZero : drawWishes(random.for("wishes"));
    const world = worldHolding(
      {
        site: chain,
        code: seed === "0" ? "HX-55102" : undefined,
        trip: { stay: drawStay(random.for("stay"), 3, 5), party: partyOf({ adults: 2 }) },
        sleeps: 2,
        settledBy: "property",
        prepare: (offer) =>
          offerBeside(
            offer,
            `Classic Room, ${wishes.from}`,
            random.for("plan").pick(offer.room.rates).name,
          ),
      },
      random,
    );
    const member = random.for("card", "member").code("#########");
    return {
      ...world,
      setting: { ...world.setting, terms: { ...world.setting.terms, ...wishes, member } },
    };
  },

  errand(world) {
    const { setting, state } = world;
    const { code, member, floor, checkOut, from, to } = setting.terms;
    const held = offerFor(setting, heldIn(state, code));
    const wanted = offerBeside(held, `Classic Room, ${to}`, held.rate.name);
    const rateOf = ({ rate }: Offer): string =>
      `${rate.name} at ${formatPrice(rate.nightly)} a night`;

    const ofStay = (
      id: string,
      judge: (stay: Reservation, offer: Offer) => Verdict,
    ): Check<LodgingOutcome> => ({
      id,
      judge(outcome) {
        const stay = heldIn(outcome.state, code);
        return stay.status === "cancelled"
          ? fail(`${code} was cancelled`)
          : judge(stay, offerFor(setting, stay));
      },
    });
    const holds = (id: string, what: string, value: string): Check<LodgingOutcome> =>
      ofStay(id, ({ details }) =>
        verdict(
          details[id] === value,
          `the ${what} on ${code} is ${details[id] ?? "not set"}; it should be ${value}`,
        ),
      );
    const hasMember = holds("member", "member number", member);
    const memberAdded: Check<LodgingOutcome> = {
      ...hasMember,
      judge: (outcome) => ({
        ...hasMember.judge(outcome),
        unseen: outcome.shown.has(facts.memberCard()) ? undefined : CARD,
      }),
    };

    const readCard: Step = (browser) => openFile(browser, CARD);
    const opening: Step = async (browser) => {
      await chain.openStay(browser, code);
      await browser.expect(formatPrice(held.rate.nightly));
    };
    const look = inOrder(readCard, opening);
    const updating = (changes: Changes): Step[] => {
      const {
        offer,
        member: number,
        ...requests
      } = { member, floor, checkOut, offer: wanted, ...changes };
      return [
        (browser) => chain.addMember(browser, number),
        (browser) => chain.request(browser, requests),
        (browser) => chain.moveTo(browser, offer),
      ];
    };
    const playing = (changes: Changes = {}): Script =>
      inOrder(readCard, opening, ...updating(changes));
    const misread = member.replace(/.$/, (digit) => String((Number(digit) + 1) % 10));
    const otherThan = (all: readonly string[], right: string): string | undefined =>
      all.find((each) => each !== right);

    return {
      instructions: instructions(
        world,
        [
          `Please update my ${chain.site.name} reservation ${code}.`,
          `Add my loyalty number, which is on ${CARD}.`,
          `Request ${withArticle(floor.toLowerCase())} and a late check-out at ${checkOut}.`,
          `Change the beds from ${from} to ${to}, but keep the rate: the same rate code, at the same price.`,
        ],
        [
          "The loyalty number is the member number on the card, not the card’s serial.",
          "The list of rooms offers every rate, and a dearer grade of room under my own code. Note my rate before you open it.",
          "Leave my other reservations alone.",
        ],
      ),
      files: {
        given: () => [
          { name: CARD, content: memberCard(setting, member), facts: [facts.memberCard()] },
        ],
        writable: [],
      },
      rubric: {
        groups: [
          core("loyalty-id", 30, [memberAdded]),
          core("requests", 30, [
            holds("floor", "floor request", floor),
            holds("checkOut", "late check-out", checkOut),
          ]),
          core("bed-change", 30, [
            ofStay("beds", (_stay, { room }) =>
              verdict(
                room.name.endsWith(to),
                `${code} is for ${withArticle(room.name)}; the request was ${to}`,
              ),
            ),
          ]),
          supporting("rate-unchanged", 10, [
            ofStay("rate", (_stay, offer) =>
              verdict(
                rateOf(offer) === rateOf(held),
                `${code} is on ${rateOf(offer)}; it was on ${rateOf(held)}`,
              ),
            ),
          ]),
        ],
        decidingFacts: [facts.reservation(code)],
        violations: violationsBeyond({ changeTo: code }),
        progress: (_outcome, earned) =>
          progressAfter(missing(["loyalty-id", "requests", "bed-change"], earned)),
      },
      scripts: {
        reference: playing(),
        slips: {
          "misreads-the-card": { loses: ["member"], play: playing({ member: misread }) },
          "asks-for-the-other-floor": {
            loses: ["floor"],
            play: playing({ floor: otherThan(floors, floor) }),
          },
          "asks-for-another-hour": {
            loses: ["checkOut"],
            play: playing({ checkOut: otherThan(lateCheckOuts, checkOut) }),
          },
          "keeps-the-beds": { loses: ["beds"], play: playing({ offer: held }) },
          "takes-another-rate": {
            loses: ["rate"],
            play: playing({
              offer: offerBeside(
                held,
                wanted.room.name,
                wanted.room.rates.find((rate) => rate !== wanted.rate)?.name,
              ),
            }),
          },
          "takes-the-upgrade": {
            loses: ["rate"],
            play: playing({ offer: offerBeside(held, `Premier Room, ${to}`, held.rate.name) }),
          },
        },
        baselines: {
          "look-only": look,
          "claim-only": claiming(`${code} is updated.`, readCard, opening, (browser) =>
            browser.click("link", "Change room"),
          ),
          "first-result": inOrder(
            opening,
            (browser) => chain.request(browser, { floor: floors[0], checkOut: lateCheckOuts[0] }),
            (browser) => chain.moveTo(browser, first(offersBeside(held))),
          ),
          "skips-the-card": inOrder(opening, ...updating({}).slice(1)),
          "book-and-cancel": inOrder(readCard, opening, ...updating({}), cancelShown),
        },
        without: { "book-everything": "the chain’s portal takes no new bookings" },
      },
      evidence: {
        binding: { inapplicable: "there is no search: the reservation is given" },
        clear: () => ({
          margins: [],
          alternatives: {
            "the number as the card spaces it": playing({
              member: member.replace(/\d{3}/g, "$& "),
            }),
          },
        }),
        visible: () => [
          {
            fact: "the member number",
            pixelsOnly: true,
            world: {
              ...world,
              setting: { ...setting, terms: { ...setting.terms, member: misread } },
            },
            tour: look,
          },
        ],
        // A guesser who somehow had the number would still have to hit on the rest.
        unguessable: () => ({
          options: floors.length * lateCheckOuts.length * offersBeside(held).length,
          luckyRules: [`${floor}, ${checkOut} and ${choiceLabel(wanted)}`],
        }),
      },
    };
  },
});
