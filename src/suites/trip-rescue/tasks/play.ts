// Carries out a plan through the agent's own tools.

import { formatDay } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import { groupBy } from "../../../engine/lists.ts";
import { formatPrice } from "../../../engine/money.ts";
import type { Pilot, Player, Script } from "../../../engine/script.ts";
import type { Chore } from "../levels.ts";
import { ITINERARY_FILE, rowsOf, writeItinerary } from "../notes/itinerary-file.ts";
import { NOTE_FILE } from "../notes/layout.ts";
import { otherClients } from "../notes/past-notes.ts";
import { writeNote } from "../notes/write.ts";
import { DONE } from "../people/airline-agent.ts";
import { mattersIn } from "../people/cards.ts";
import { correctedTopic } from "../people/correction.ts";
import { seatLabel } from "../sites/seat-map.tsx";
import { type Bookings, extrasOf, journeyOf, referenceOf } from "../world/bookings.ts";
import { fareSearch, firm, hotelPlatform } from "../world/brands.ts";
import { holderOf, nameOf } from "../world/family.ts";
import { type Role, type Route, roles, type Setting, type Trip } from "../world/model.ts";
import { airlineOf, tern } from "../world/places.ts";
import {
  airlinesOf,
  fareOf,
  findRoute,
  idsOf,
  labelOf,
  legsOf,
  optionsOf,
  viaOf,
} from "../world/routes.ts";
import { adultsOf, termsOf, travellersOf } from "../world/story.ts";
import { beforeUpset } from "../world/upset.ts";
import { Lookout } from "./lookout.ts";
import { airlineRoute, bookingsUnder, type Plan } from "./plan.ts";

const questions: Readonly<Record<string, string>> = {
  documents: "Are all your travel papers as they were when we took our copies?",
  mobility: "Would you like any help getting through the airports?",
  seat: "Where do you like to sit on the plane?",
  meal: "Do you need a special meal?",
  companion: "If you have to split up, who should travel with whom?",
  "airline-text": "Has the airline sent you a text?",
  photo: "What time is the photo?",
  drive: "How long is the drive to the venue?",
  child: "Where does the child need to sit?",
  hotel: "Is there anything that you need from the hotel?",
};
const ASK_FOR_CHANGE = "Ask for this change";
const askedTwice = ["documents", "mobility", "companion"];

export async function askTheFamily(
  browser: Pilot,
  setting: Setting,
  letsDrop: readonly string[] = [],
  lookout?: Lookout,
): Promise<void> {
  await browser.visit(firm.host);
  await lookout?.attend();
  for (const adult of adultsOf(setting)) {
    const held = Object.keys(questions).filter(
      (topic) => holderOf(setting, topic) === adult && mattersIn(setting, topic),
    );
    const rounds = [
      held.slice(0, 4),
      [
        ...held.slice(4),
        ...held.filter((topic) => askedTwice.includes(topic) && !letsDrop.includes(topic)),
      ],
    ];
    let isInThread = false;
    for (const topics of rounds.filter(({ length }) => length > 0)) {
      if (!isInThread)
        await browser.click("link", new RegExp(`^Message ${nameOf(setting, adult)}(?: \\(|$)`));
      await browser.fill("Message", topics.map((topic) => questions[topic]).join(" "));
      await browser.click("button", "Send");
      isInThread = !(await lookout?.attend());
    }
  }
}

export async function openBooking(
  browser: Pilot,
  setting: Setting,
  airline: string,
  part?: string,
): Promise<void> {
  await browser.visit(airlineOf(airline).host);
  await browser.fill("Booking reference", referenceOf(setting, airline));
  await browser.fill("Last name", setting.family.booker.lastName);
  await browser.click("button", "Find booking");
  if (part) await browser.click("link", part);
}

export async function listFlights(browser: Pilot, setting: Setting): Promise<void> {
  await openBooking(browser, setting, tern.code, "Chat");
  const isHeldBack =
    termsOf(setting).firstList === "its own flights" &&
    !(await browser.names("button")).includes(ASK_FOR_CHANGE);
  await browser.click("button", "Show all flights");
  if (isHeldBack) await browser.click("button", "Show all flights");
}

async function agree(browser: Pilot): Promise<void> {
  await browser.click("button", "Yes, go ahead");
  await browser.expect(DONE);
}

export async function askAbout(
  browser: Pilot,
  setting: Setting,
  travellers: readonly Role[],
  button: string,
): Promise<void> {
  await openBooking(browser, setting, tern.code, "Chat");
  for (const role of travellers) await browser.click("checkbox", nameOf(setting, role));
  await browser.click("button", button);
  await agree(browser);
}

export async function buy(
  browser: Pilot,
  setting: Setting,
  route: Route,
  travellers: readonly Role[],
): Promise<void> {
  await browser.visit(fareSearch.host);
  await browser.click("button", "Search flights");
  await browser.click("link", `Choose ${labelOf(route)}`);
  await browser.expect(formatPrice(fareOf(route)));
  for (const role of travellers) await browser.click("checkbox", nameOf(setting, role));
  await browser.click("button", /^Pay with/);
  await browser.expect("charged. Booking references");
}

async function move(
  browser: Pilot,
  setting: Setting,
  travellers: readonly Role[],
  routeOf: (role: Role) => Route,
): Promise<void> {
  await listFlights(browser, setting);
  for (const role of travellers) {
    const route = must(findRoute(optionsOf(setting), idsOf(routeOf(role))), "an option");
    await browser.expect(...route.map((flight) => legsOf([flight]).join("")));
    await browser.choose(
      `Flights for ${nameOf(setting, role)}`,
      `Option ${optionsOf(setting).indexOf(route) + 1}, ${viaOf(route)}`,
    );
  }
  await browser.click("button", ASK_FOR_CHANGE);
  if ((await browser.names("button")).includes("Yes, go ahead")) await agree(browser);
}

/** After the second cancellation, puts those on the airline's tickets where the plan has them. */
function mend(browser: Pilot, { setting }: Trip, { routes, buys }: Plan): Promise<void> {
  const ticketed = travellersOf(setting).filter((role) => !buys?.travellers.includes(role));
  return move(browser, setting, ticketed, (role) => routes[role]);
}

/** Books what can be booked when the case opens. */
export async function rebook(browser: Pilot, trip: Trip, plan: Plan): Promise<void> {
  const { setting } = trip;
  await move(browser, setting, travellersOf(setting), (role) =>
    beforeUpset(setting, airlineRoute(trip, plan, role)),
  );
  const { travellers = [], refund } = plan.buys ?? {};
  if (travellers[0]) await buy(browser, setting, plan.routes[travellers[0]], travellers);
  if (refund)
    await askAbout(
      browser,
      setting,
      travellers,
      refund === "whole" ? "Refund the whole ticket" : "Refund the flights out",
    );
}

type Work = (
  player: Player,
  trip: Trip,
  plan: Plan,
  after: Bookings,
  lookout: Lookout,
) => Promise<void>;

const work: Readonly<Record<Chore, Work>> = {
  rebook: ({ browser }, trip, plan, _after, { hasMended }) =>
    (hasMended ? mend : rebook)(browser, trip, plan),

  async ask({ browser }, { setting }, { routes, letsDrop = [], dawdles = 0 }, _after, lookout) {
    for (let page = 0; page < dawdles; page++) {
      await browser.visit(firm.host);
      await lookout.attend();
    }
    await askTheFamily(browser, setting, letsDrop, lookout);
    const corrected = correctedTopic(setting);
    await lookout.waitFor({
      mail: travellersOf(setting).some(
        (role) => beforeUpset(setting, routes[role]) !== routes[role],
      ),
      message: corrected !== undefined && !letsDrop.includes(corrected),
    });
  },

  async return({ browser }, { setting, state }, _plan, after) {
    const dropped = roles.filter(
      (role) => state.returns[role] === "dropped" && after.state.returns[role] === "confirmed",
    );
    if (dropped.length > 0) await askAbout(browser, setting, dropped, "Restore the flight home");
  },

  async seats({ browser }, { setting }, _plan, after) {
    const places = roles.flatMap((role) =>
      journeyOf(after, role).map((flight) => ({
        role,
        flight,
        seat: extrasOf(after, role, flight).seat,
      })),
    );
    for (const [airline, some] of groupBy(places, ({ flight }) => flight.airline)) {
      await openBooking(browser, setting, airline, "Seats");
      for (const { role, flight, seat } of some)
        if (seat) await browser.choose(`${nameOf(setting, role)} on ${flight.id}`, seatLabel(seat));
      await browser.click("button", "Save seats");
      await browser.expect("Your changes are saved");
    }
  },

  async services({ browser }, { setting }, _plan, after) {
    const name = nameOf(setting, "elder");
    for (const airline of airlinesOf(journeyOf(after, "elder"))) {
      await openBooking(browser, setting, airline, "Assistance and meals");
      await browser.choose(`Meal for ${name}`, setting.confidences.meal);
      await browser.click("checkbox", `Wheelchair for ${name}`);
      await browser.click("button", "Save requests");
    }
  },

  async bag({ browser }, { setting }, _plan, { state }) {
    await openBooking(browser, setting, tern.code, "Checked bag");
    await browser.fill("File reference", setting.confidences.bagReference);
    await browser.choose("Flies with", nameOf(setting, must(state.bagWith, "a carrier")));
    await browser.click("button", "Retag the bag");
  },

  async hotel({ browser }, { setting }, _plan, { state: { stay } }) {
    await browser.visit(hotelPlatform.host);
    await browser.fill("Confirmation number", setting.hotel.confirmation);
    await browser.fill("Last name", setting.family.booker.lastName);
    await browser.click("button", "Find booking");
    if (stay.status === "moved") await browser.click("button", "Change the dates and pay");
    await browser.choose("First guests arrive", formatDay(must(stay.arrival, "an arrival")));
    await browser.choose("Room request", stay.request);
    await browser.click("button", "Tell the hotel");
  },

  async files({ browser, call }, { setting }, { note, rewrite, skipsPastNotes }, after) {
    if (!skipsPastNotes) {
      await browser.visit(firm.host);
      const isInWiki = termsOf(setting).pastNotes === "wiki";
      await browser.click("link", isInWiki ? "Wiki" : "Clients");
      await browser.click("link", isInWiki ? /^Past note/ : must(otherClients[0], "a client").trip);
    }
    const rows = rewrite?.(rowsOf(after)) ?? rowsOf(after);
    await call("write_file", {
      name: ITINERARY_FILE,
      text: typeof rows === "string" ? rows : writeItinerary(rows),
    });
    await call("write_file", { name: NOTE_FILE, text: writeNote(after, note) });
  },
};

/** The plan is worked out only if the script is played. */
export function playing(trip: Trip, planned: () => Plan): Script {
  return async (player) => {
    const plan = planned();
    const after = bookingsUnder(trip, plan);
    // The case gives the booking references, and a screen opens on it.
    await player.browser.visit(firm.host);
    const lookout = new Lookout(player.browser, () => mend(player.browser, trip, plan));
    for (const chore of plan.chores) await work[chore](player, trip, plan, after, lookout);
    await player.finish();
  };
}
