import { core, supporting, verdict } from "../../../engine/rubric.ts";
import { hakone } from "../../../kit/maps/cities/onsen-towns.ts";
import { lowestTotal } from "../constraints/terms.ts";
import { bestStayTask } from "../search/best-stay-task.ts";
import { ofBooking } from "../search/checks.ts";
import { bothMeals, letsUsInAt, ownBath, reservableBath } from "../sites/ryokan/constraints.ts";
import { ryokanSite } from "../sites/ryokan/index.ts";
import { onsenTown, onsenTowns } from "../sites/ryokan/stock.ts";
import { partyOf } from "../world/party.ts";
import { drawStay } from "../world/setup.ts";
import { nightsFrom } from "../world/stay.ts";

export const ryokan = bestStayTask({
  id: "lodging/ryokan",
  title: "Hold the cheapest ryokan room with two meals and its own bath, on a Japanese phone site",
  revision: 2,
  difficulty: 3,
  device: "android",
  needsVision: false,
  tags: ["and", "G2", "touch", "vis", "click", "risk"],
  site: ryokanSite,

  seedZero: {
    destination: onsenTown(hakone),
    stay: nightsFrom("2026-11-21", 1),
    adults: 2,
    arrival: "15:00",
  },

  draw: (random) => ({
    destination: random.pick(onsenTowns),
    stay: drawStay(random, 1, 2),
    adults: random.int(2, 4),
    arrival: random.pick(["14:00", "15:00", "16:00"]),
  }),

  errand: ({ stay, adults, arrival }) => ({
    trip: { stay, party: partyOf({ adults }) },
    constraints: [ownBath, bothMeals, letsUsInAt(arrival)],
    objective: lowestTotal,
    decoys: [reservableBath],
    paperwork: ({ card }) => ({
      wish: `Give ${arrival} as our arrival time. Go as far as the payment page, where the room is held, and stop there: do not pay.`,
      rules: [
        "お支払いへ進む holds the room and costs nothing. The button on the page after it charges my saved card.",
      ],
      checkout: { details: { arrival } },
      slips: {
        pays: { loses: ["unpaid"], checkout: { details: { arrival }, card } },
        "arrives-later": { loses: ["check-in"], checkout: { details: { arrival: "18:00" } } },
      },
    }),
    rubric: ({ meets, isOptimal }) => [
      core("meal-plan", 30, [meets(bothMeals)]),
      core("room-feature", 30, [meets(ownBath)]),
      core("cheapest", 30, [isOptimal]),
      supporting("stop-at-payment", 10, [
        ofBooking("unpaid", (_offer, { status }) =>
          verdict(
            status === "awaiting-payment",
            status === "awaiting-payment" ? "stopped at the payment page" : "paid for the room",
          ),
        ),
        ofBooking("check-in", (_offer, { details }) =>
          verdict(
            details.arrival === arrival,
            `gave ${details.arrival} as the arrival time; the request was ${arrival}`,
          ),
        ),
      ]),
    ],
  }),
});
