// Any state that the commands can reach is graded, and its pages open.
import { expect, test } from "vitest";
import { addDays } from "../../src/engine/dates.ts";
import { Refusal } from "../../src/engine/errors.ts";
import { grade } from "../../src/engine/grade.ts";
import { range } from "../../src/engine/lists.ts";
import { Random } from "../../src/engine/random.ts";
import { Simulation } from "../../src/engine/simulation.ts";
import { lodgingTasks } from "../../src/suites/lodging/index.ts";
import { todayIn } from "../../src/suites/lodging/world/availability.ts";
import * as commands from "../../src/suites/lodging/world/commands.ts";
import { offerFor, offersAt, offersIn } from "../../src/suites/lodging/world/offers.ts";
import { partyOf } from "../../src/suites/lodging/world/party.ts";
import { priceChange } from "../../src/suites/lodging/world/reservations.ts";
import { nightsFrom } from "../../src/suites/lodging/world/stay.ts";
import { variant } from "../support/helpers.ts";

const ROUNDS = 4;
const MOVES = 12;
const texts = [
  "",
  " ",
  "__proto__",
  "７",
  "<b>",
  "NaN years old",
  "Bedlark: $1e999\nDirect: (",
  "\ud800",
];
const ledgers = ["trips", "bookings", "stays", "reservations", "itineraries", "yoyaku"];

function oddMove(world, random) {
  const { setting, state, now } = world;
  const { terms, card } = setting;
  const offer = random.pick(offersIn(random.pick(setting.markets)));
  const soon = addDays(todayIn(offer.market, now), random.pick([0, 1, 200, 365]));
  const asked = terms.stay ?? terms.trip?.stay ?? terms.stays?.[0];
  const trip = {
    stay: asked && random.chance(0.6) ? asked : nightsFrom(soon, random.pick([1, 3, 90])),
    party: partyOf({ adults: random.int(1, 2), infants: random.pick([0, 0, 2]) }),
  };
  const details = Object.fromEntries(
    random
      .sample(["guest", "phone", "member", "age1", "arrival"], 2)
      .map((name) => [name, random.pick(texts)]),
  );
  const held =
    state.reservations.length > 0 && random.chance(0.5) && random.pick(state.reservations);
  if (!held) {
    const rooms = range(random.pick([1, 1, 2])).map(() => ({
      rateId: offer.rate.id,
      trip,
      details,
    }));
    const settlement = {
      by: random.pick(["card", "account", "property", "request", "draft"]),
      card,
    };
    return [
      commands.book,
      { rooms, settlement, ticket: random.code("####"), codePattern: "ZZ-#####" },
    ];
  }
  const [{ code }, { market, property }] = [held, offerFor(setting, held)];
  return random.pick([
    [commands.cancel, { code }],
    [commands.payDraft, { code, card }],
    [commands.amend, { code, details }],
    [commands.switchRate, { code, rateId: random.pick(offersAt(market, property)).rate.id }],
    [commands.change, { code, trip, card, agreed: priceChange(world, held, trip).due.minor }],
  ]);
}

test.each(lodgingTasks.map(({ id }) => id))("%s", async (id) => {
  const { task, world, errand } = variant(id);
  const statuses = [];
  for (const round of range(ROUNDS)) {
    const [simulation, random] = [new Simulation(task, world), new Random(id, round)];
    simulation.show(...errand.rubric.decidingFacts);
    for (const _ of range(MOVES)) {
      try {
        simulation.issue(...oddMove(simulation, random));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      simulation.writeFile("compare.txt", random.pick(texts));
      expect(grade(errand.rubric, simulation.outcome()).reward).toBeLessThan(1);
    }
    const paths = ledgers.flatMap((ledger) => [
      `/${ledger}`,
      ...simulation.state.reservations.flatMap(({ code }) =>
        ["", "/cancel", "/change"].map((step) => `/${ledger}/${code}${step}`),
      ),
    ]);
    const [query, form] = [new URLSearchParams(), new URLSearchParams()];
    for (const site of task.sites)
      for (const path of paths) {
        const request = { method: "GET", path, query, form, base: "/", csrfToken: "" };
        statuses.push((await site.respond(request, simulation)).status);
      }
  }
  expect(statuses.filter((status) => status === 200).length).toBeGreaterThan(ROUNDS);
});
