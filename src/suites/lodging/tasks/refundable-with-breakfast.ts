import { Random } from "../../../engine/random.ts";
import { core, supporting, verdict } from "../../../engine/rubric.ts";
import { openFile } from "../../../kit/documents/steps.ts";
import { drawPerson } from "../../../kit/people/names.ts";
import { ratedAtLeast } from "../constraints/reputation.ts";
import { oneBedForTwo } from "../constraints/rooms.ts";
import { freeToCancel, lowestTotal, withBreakfast } from "../constraints/terms.ts";
import { bestStayTask } from "../search/best-stay-task.ts";
import { ofBooking } from "../search/checks.ts";
import { countries } from "../sites/agency/guest-fields.ts";
import { agency } from "../sites/agency/index.ts";
import { destinations, lisbon } from "../world/destinations.ts";
import type { Details, Setting } from "../world/model.ts";
import { partyOf } from "../world/party.ts";
import { drawStay } from "../world/setup.ts";
import { nightsFrom } from "../world/stay.ts";
import { detailsMatch, drawPhone, jsonFile } from "./parts/given-details.ts";

const FILE = "guest.json";

/** Not the account's holder, whose name the form starts with. */
function guestOf({ flavour, traveller }: Setting): Details {
  const random = new Random(flavour, "guest");
  for (;;) {
    const guest = drawPerson(random);
    if (guest.firstName === traveller.firstName || guest.lastName === traveller.lastName) continue;
    return { ...guest, phone: drawPhone(random), country: random.pick(countries.slice(0, -1)) };
  }
}

export const refundableWithBreakfast = bestStayTask({
  id: "lodging/refundable-with-breakfast",
  title: "Reserve the cheapest well-rated hotel room with breakfast and late cancellation",
  revision: 2,
  difficulty: 2,
  needsVision: false,
  tags: ["web", "G2", "click", "vis"],
  site: agency,

  seedZero: { destination: lisbon, stay: nightsFrom("2026-11-05", 4), hours: 48, rating: 85 },

  draw: (random) => ({
    destination: random.pick(destinations),
    stay: drawStay(random, 2, 5),
    hours: random.pick([24, 48, 72]),
    rating: random.int(82, 88),
  }),

  errand({ stay, hours, rating }) {
    const [cancellable, rated] = [freeToCancel(hours), ratedAtLeast(rating / 10)];
    return {
      trip: { stay, party: partyOf({ adults: 2 }) },
      constraints: [oneBedForTwo, cancellable, withBreakfast, rated],
      objective: lowestTotal,
      paperwork(setting) {
        const details = guestOf(setting);
        return {
          wish: `Choose to pay at the property, so that no card is charged. The booking is for the guest in ${FILE}: enter all their details.`,
          rules: [
            `The checkout starts with my own name and email. Replace them, and add the phone and country from ${FILE}.`,
          ],
          files: [jsonFile(FILE, details)],
          prepare: (browser) => openFile(browser, FILE),
          checkout: { details },
          slips: {
            "pays-by-card": { loses: ["payment"], checkout: { details, card: setting.card } },
            "keeps-the-account-name": { loses: ["guest"], checkout: {} },
          },
        };
      },
      rubric: ({ meets, isOptimal }, setting) => [
        core("rate-plan", 40, [oneBedForTwo, cancellable, withBreakfast, rated].map(meets)),
        core("lowest", 30, [isOptimal]),
        supporting("payment-type", 15, [
          ofBooking("payment", (_offer, { settledBy }) =>
            verdict(
              settledBy === "property",
              settledBy === "property" ? "chose to pay at the property" : "paid by card",
            ),
          ),
        ]),
        supporting("guest-fields", 15, [detailsMatch("guest", guestOf(setting), FILE)]),
      ],
    };
  },
});
