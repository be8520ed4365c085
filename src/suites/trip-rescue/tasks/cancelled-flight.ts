import { z } from "zod";
import type { Files } from "../../../engine/files.ts";
import type { Physics } from "../../../engine/simulation.ts";
import { defineTask, type Model, type Task } from "../../../engine/task.ts";
import { wordCount } from "../../../engine/words.ts";
import { rubricOf } from "../grading/rubric.ts";
import { ITINERARY_FILE, readItinerary } from "../notes/itinerary-file.ts";
import { MAX_NOTE_WORDS, NOTE_FILE } from "../notes/layout.ts";
import { HOUSE_HABITS } from "../notes/past-notes.ts";
import { keepReading, readNote } from "../notes/reading.ts";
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
import type { Setting, State } from "../world/model.ts";
import { otherAirlines } from "../world/places.ts";
import { baselinesOf } from "./baselines.ts";
import { evidenceOf } from "./evidence.ts";
import { instructionsOf } from "./instructions.ts";
import { rightPlan } from "./plan.ts";
import { playing } from "./play.ts";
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
    keepReading,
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
      onSave: (text, world) =>
        world.issue(keepReading, { statements: readNote(text, world.setting) }),
    },
  ],
};

function cancelledFlightWith(voice?: Model): Task {
  return defineTask<Setting, State, unknown>({
    id: "trip-rescue/cancelled-flight",
    title: "Rebook a family against the clock after a cancelled flight",
    revision: 3,
    difficulty: 5,
    interfaces: ["text", "screen", "url"],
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
        told: { rules: [HOUSE_HABITS] },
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
