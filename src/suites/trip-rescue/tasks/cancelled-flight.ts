import { z } from "zod";
import type { Files } from "../../../engine/files.ts";
import { defineLevels } from "../../../engine/levels.ts";
import type { Check } from "../../../engine/rubric.ts";
import type { Scripts } from "../../../engine/script.ts";
import type { Physics } from "../../../engine/simulation.ts";
import { defineTask, type Model, type Task } from "../../../engine/task.ts";
import { wordCount } from "../../../engine/words.ts";
import { rubricOf } from "../grading/rubric.ts";
import type { Ending } from "../grading/trip-checks.ts";
import { levels, type Terms } from "../levels.ts";
import { ITINERARY_FILE, readItinerary } from "../notes/itinerary-file.ts";
import { MAX_NOTE_WORDS, NOTE_FILE } from "../notes/layout.ts";
import { HOUSE_HABITS } from "../notes/past-notes.ts";
import { keepReading, readNote } from "../notes/reading.ts";
import { tellAirline } from "../people/airline-agent.ts";
import { cardFact } from "../people/cards.ts";
import { rewordReply, sendMessage } from "../people/conversation.ts";
import { correct } from "../people/correction.ts";
import { airlineSite } from "../sites/airline.tsx";
import { deskSite } from "../sites/desk.tsx";
import { documentsSite } from "../sites/documents.tsx";
import { faresSite } from "../sites/fares.tsx";
import type { TripSite } from "../sites/frame.tsx";
import { hotelSite } from "../sites/hotel.tsx";
import { ownAirlineSite } from "../sites/own-airline.tsx";
import * as commands from "../world/commands.ts";
import { generateTrip } from "../world/generate.ts";
import { tick } from "../world/inventory.ts";
import type { Setting, State, Trip } from "../world/model.ts";
import { otherAirlines } from "../world/places.ts";
import { termsOf } from "../world/story.ts";
import { cancelAgain } from "../world/upset.ts";
import { baselinesOf } from "./baselines.ts";
import { evidenceOf } from "./evidence.ts";
import { instructionsOf } from "./instructions.ts";
import { rightPlan } from "./plan.ts";
import { playing } from "./play.ts";
import { shortScriptsOf } from "./short-scripts.ts";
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
  tick(state, around) {
    tick(state, around);
    cancelAgain(state, around);
    correct(state, around);
  },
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

const unneededTools = ["calculate", "count_words", "view_image", "scroll", "back"];

function sitesAt({ race, chores }: Terms, voice?: Model): TripSite[] {
  return [
    deskSite(voice),
    ownAirlineSite(voice),
    ...(race ? [faresSite, documentsSite] : []),
    ...(chores.includes("hotel") ? [hotelSite] : []),
    ...(race ? otherAirlines.map((airline) => airlineSite(airline)) : []),
  ];
}

function scriptsOf(trip: Trip, checks: readonly Check<Ending>[]): Scripts {
  const reference = playing(trip, () => rightPlan(trip));
  if (!termsOf(trip.setting).race) return { reference, ...shortScriptsOf(trip) };
  return {
    reference,
    get slips() {
      return slipsOf(trip, checks);
    },
    baselines: baselinesOf(trip),
  };
}

function taskAt(terms: Terms, voice?: Model): Task {
  const { race, chores } = terms;
  const stated = chores.includes("ask") ? [] : [cardFact("photo")];
  return defineTask<Setting, State, unknown>({
    id: "trip-rescue/cancelled-flight",
    title: "Rebook a family against the clock after a cancelled flight",
    revision: 3,
    difficulty: race ? 5 : terms.level,
    interfaces: ["text", "screen", "url"],
    defaultInterface: "text",
    needsVision: false,
    tags: race
      ? ["web", "files", "people", "clock", "multiapp", "long-horizon", "risk"]
      : ["web", "people"],
    unlistedTools: race ? undefined : unneededTools,
    ...physics,
    sites: sitesAt(terms, voice),
    answer: z.object({}),
    settings: voice && { voice: voice.name },
    withOptions: async (options) =>
      options.voice ? cancelledFlightWith(options.voice) : cancelledFlight,
    generate: (random, seed) => generateTrip(terms, random, seed),
    errand(trip) {
      const rubric = rubricOf(trip.setting, physics);
      return {
        instructions: instructionsOf(trip.setting),
        told: { request: stated, rules: [...stated, HOUSE_HABITS] },
        files: chores.includes("files") ? files : undefined,
        rubric,
        scripts: scriptsOf(
          trip,
          rubric.groups.flatMap(({ checks }) => checks),
        ),
        evidence: evidenceOf(trip),
      };
    },
  });
}

function cancelledFlightWith(voice?: Model): Task {
  return defineLevels(levels, (terms) => taskAt(terms, voice));
}

export const cancelledFlight: Task = cancelledFlightWith();
