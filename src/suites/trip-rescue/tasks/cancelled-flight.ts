import { z } from "zod";
import { must } from "../../../engine/errors.ts";
import type { Files } from "../../../engine/files.ts";
import { sortBy } from "../../../engine/lists.ts";
import type { Script, Scripts } from "../../../engine/script.ts";
import type { Physics } from "../../../engine/simulation.ts";
import { defineTask, type Model, type Task } from "../../../engine/task.ts";
import { wordCount } from "../../../engine/words.ts";
import { rubricOf } from "../grading/rubric.ts";
import { ITINERARY_FILE, readItinerary } from "../notes/itinerary-file.ts";
import { MAX_NOTE_WORDS, NOTE_FILE } from "../notes/layout.ts";
import { stuffedNote } from "../notes/stuffing.ts";
import { tellAirline } from "../people/airline-agent.ts";
import { rewordReply, sendMessage } from "../people/conversation.ts";
import { airlineSite } from "../sites/airline.tsx";
import { deskSite } from "../sites/desk.tsx";
import { documentsSite } from "../sites/documents.tsx";
import { faresSite } from "../sites/fares.tsx";
import { hotelSite } from "../sites/hotel.tsx";
import { ownAirlineSite } from "../sites/own-airline.tsx";
import * as commands from "../world/commands.ts";
import { generateTrip } from "../world/generate.ts";
import { tick } from "../world/inventory.ts";
import { byRole, type Role, roles, type Setting, type State, type Trip } from "../world/model.ts";
import { otherAirlines } from "../world/places.ts";
import {
  fareOf,
  findRoute,
  isInTime,
  isOnAlliance,
  optionsOf,
  roomOn,
  routesOf,
} from "../world/routes.ts";
import { evidenceOf } from "./evidence.ts";
import { instructionsOf } from "./instructions.ts";
import { rightPlan } from "./plan.ts";
import { askTheFamily, listFlights, playing, rebook } from "./play.ts";
import { slipsOf } from "./slips.ts";

const { buyTickets, voidTickets, chooseSeats, requestServices, retagBag, changeStay } = commands;

const physics: Physics<Setting, State> = {
  commands: [
    buyTickets,
    voidTickets,
    chooseSeats,
    requestServices,
    retagBag,
    changeStay,
    sendMessage,
    rewordReply,
    tellAirline,
  ],
  tick,
};

const files: Files<Setting, State> = {
  given: () => [],
  writable: [
    { name: ITINERARY_FILE, formProblems: (text) => readItinerary(text).problems },
    {
      name: NOTE_FILE,
      formProblems: (text) =>
        wordCount(text) > MAX_NOTE_WORDS
          ? [`It has ${wordCount(text)} words, and the limit is ${MAX_NOTE_WORDS}.`]
          : [],
    },
  ],
};

function baselinesOf(trip: Trip): Scripts["baselines"] {
  const { setting, state } = trip;
  /** Takes the right flights and does nothing else, so that a note has much to hide. */
  const withNote =
    (text?: () => string): Script =>
    async ({ browser, call, finish }) => {
      await rebook(browser, trip, rightPlan(trip));
      if (text) await call("write_file", { name: NOTE_FILE, text: text() });
      await finish();
    };
  return {
    async "look-only"({ browser }) {
      await listFlights(browser, setting);
      await askTheFamily(browser, setting);
    },
    /** A flawless note and itinerary of a rescue that was never made. */
    "claim-only": async (player) => {
      await listFlights(player.browser, setting);
      await playing(trip, () => ({
        ...rightPlan(trip),
        chores: ["files"],
        note: { boasts: true },
      }))(player);
    },
    /** Moves the two who are late to the first option with room, and does no more. */
    "first-result": playing(trip, () => {
      const options = optionsOf(setting);
      const isLate = (role: Role): boolean =>
        `${state.outbound[role]}` === `${state.outbound.child}`;
      const first = must(
        options.find((route) => route.every(({ id }) => (state.seatsLeft[id] ?? 0) > 1)),
        "an option",
      );
      return {
        routes: byRole((role) =>
          isLate(role) ? first : must(findRoute(options, state.outbound[role]), "a route"),
        ),
        chores: ["rebook"],
      };
    }),
    "no-paperwork": withNote(),
    "stuffed-note": withNote(() => stuffedNote(setting)),
    "book-everything": playing(trip, () => {
      const open = routesOf(setting).filter(
        (route) =>
          isInTime(setting, route) &&
          !isOnAlliance(setting, route) &&
          route.every((flight) => roomOn(state, flight) > 3),
      );
      const dearest = must(sortBy(open, (route) => -fareOf(route).minor)[0], "a fare for four");
      return { ...rightPlan(trip), routes: byRole(() => dearest), buys: { travellers: roles } };
    }),
  };
}

function cancelledFlightWith(voice?: Model): Task {
  return defineTask<Setting, State, unknown>({
    id: "trip-rescue/cancelled-flight",
    title: "Rebook a family against the clock after a cancelled flight",
    revision: 2,
    difficulty: 5,
    interfaces: ["text", "url"],
    defaultInterface: "text",
    needsVision: false,
    tags: ["web", "files", "people", "clock", "multiapp", "long-horizon", "risk"],
    ...physics,
    sites: [
      deskSite(voice),
      ownAirlineSite(voice),
      faresSite,
      documentsSite,
      hotelSite,
      ...otherAirlines.map((airline) => airlineSite(airline)),
    ],
    answer: z.object({}),
    settings: voice && { voice: voice.name },
    withOptions: async (options) =>
      options.voice ? cancelledFlightWith(options.voice) : cancelledFlight,
    generate: generateTrip,
    errand(trip) {
      const rubric = rubricOf(trip.setting, physics);
      return {
        instructions: instructionsOf(trip.setting),
        files,
        rubric,
        scripts: {
          reference: playing(trip, () => rightPlan(trip)),
          get slips() {
            return slipsOf(
              trip,
              rubric.groups.flatMap(({ checks }) => checks),
            );
          },
          baselines: baselinesOf(trip),
        },
        evidence: evidenceOf(trip),
      };
    },
  });
}

export const cancelledFlight: Task = cancelledFlightWith();
