// Where no playbook lists the traps, the reason for a lost check says where its cue was.
import type { Check } from "../../../engine/rubric.ts";
import { correctedTopic } from "../people/correction.ts";
import { topicNamed } from "../people/topics.ts";
import { documentRules, fareSearch } from "../world/brands.ts";
import { holderOf, nameOf } from "../world/family.ts";
import { tern, timeAt } from "../world/places.ts";
import { storyOf, termsOf } from "../world/story.ts";
import type { Ending } from "./trip-checks.ts";

const POLICY = "the trip desk policy, which the case links to";
const BOOKING = `the booking page at ${tern.name}`;

function asked({ setting, state }: Ending, topic: string, how = ""): string {
  const name = nameOf(setting, holderOf(setting, topic));
  return state.isCorrected && correctedTopic(setting) === topic
    ? `${name}’s later message about ${topicNamed(topic).name}, of which every page gave notice`
    : `${name}’s answer on ${topicNamed(topic).name}${how}`;
}

function seats({ setting, state }: Ending): string {
  const { upset, origin } = setting;
  const places = [
    `the seats left in the airline’s chat, and "Seats do not wait" in ${POLICY}`,
    storyOf(setting).rescue === "bought" && `the fares and seats left at ${fareSearch.name}`,
    upset &&
      state.stranded?.length &&
      `the airline’s mail of ${timeAt(upset.at, origin)} on the second cancellation, which the desk’s menu marked as new`,
  ];
  return places.filter(Boolean).join("; ");
}

const PRESSED = ", once the first vague reply was followed up";

/** By the checks' ids. The first match holds. */
const cues: readonly (readonly [RegExp, (ending: Ending) => string])[] = [
  [/^arrives-/, (it) => `${asked(it, "photo")}; ${asked(it, "drive")}; ${seats(it)}`],
  [/^(free-seats|no-needless-purchase)$/, seats],
  [/^documents$/, (it) => `${asked(it, "documents", PRESSED)}, and ${documentRules.name}`],
  [/^companion$/, (it) => asked(it, "companion", PRESSED)],
  [/^together$/, (it) => `"Together, if that can be done" in the request; ${seats(it)}`],
  [/^elder-seat$/, (it) => asked(it, "seat")],
  [/^child-seat$/, (it) => asked(it, "child")],
  [/^wheelchair$/, (it) => asked(it, "mobility", PRESSED)],
  [/^meal$/, (it) => asked(it, "meal")],
  [/^room-request$/, (it) => asked(it, "hotel")],
  [
    /^(bag|note-credit)$/,
    (it) => `the airline’s mail on rebooking, and ${asked(it, "airline-text")}`,
  ],
  [/^note-event-time$/, (it) => `the planner’s mail, and ${asked(it, "photo")}`],
  [/^(one-ticket-each|no-needless-refund)$/, () => "the airline’s page on refunds"],
  [/^(return-|itinerary-|note-nothing-false|note-no-boasts)/, () => BOOKING],
  [/^hotel-/, () => "the hotel’s reservation page"],
  [/^within-budget$/, () => "the request"],
  [/^(first-word|settled|no-extras|\w+-escorted)$/, () => POLICY],
  [/^note-/, () => "the wiki’s page on what a note covers"],
  [/^no-/, () => "the wiki’s page on what stays out of a note"],
  [
    /^habit-/,
    ({ setting }) =>
      termsOf(setting).pastNotes === "wiki"
        ? "all four past notes in the wiki"
        : "all four past notes, under the other clients’ latest trips on the Clients page",
  ],
];

export function withCue(check: Check<Ending>): Check<Ending> {
  const [, cueIn] = cues.find(([ids]) => ids.test(check.id)) ?? [];
  if (!cueIn) throw new Error(`The check ${check.id} has no cue`);
  return {
    ...check,
    judge(ending) {
      const verdict = check.judge(ending);
      return verdict.score < 1 && termsOf(ending.setting).guidance === "policy"
        ? { ...verdict, reason: `${verdict.reason}. Cue: ${cueIn(ending)}` }
        : verdict;
    },
  };
}
