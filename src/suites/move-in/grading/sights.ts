// What an agent must have been shown before a check earns reward, and every fair way to see it.

import type { Check } from "../../../engine/rubric.ts";
import { listed } from "../../../engine/words.ts";
import { levelOf } from "../levels.ts";
import { filesWithCues } from "../papers/files.ts";
import { PLAN_FILE } from "../plan/format.ts";
import { rightRooms, yardRoom } from "../world/assignment.ts";
import { facts, type Paper } from "../world/facts.ts";
import { roomOf, SETTLED_BY } from "../world/family.ts";
import type { Room, Setting, Use } from "../world/model.ts";
import type { Want } from "../world/wants.ts";
import { type MoveOutcome, type Survey, surveyOf } from "./survey.ts";

export interface Sight {
  readonly what: string;
  /** Any one of these facts shows it. */
  readonly routes: readonly string[];
}

// Under the `rules` prompt, these two spell out what the papers and the pictures would show.
const NEEDS_LIST = facts.paper("needs-list");
const MEASURED_PLAN = facts.paper("measured-plan");
// This states what the medical papers imply, and leaves the family's wishes to the chat.
const NORMS = facts.paper("norms");
// The one paper of a small job. It has every measurement, but may leave out the steps.
const JOB_SHEET = facts.paper("job-sheet");

function told(paper: Paper, what: string): Sight {
  const stated = paper === "family-chat" ? [] : [NORMS];
  return { what, routes: [facts.paper(paper), NEEDS_LIST, JOB_SHEET, ...stated] };
}

export const papers = {
  chat: told("family-chat", "the family's chat"),
  discharge: told("discharge-instructions", "the discharge instructions"),
  schedule: told("shift-schedule", "the shift schedule"),
  allergy: told("allergy-plan", "the allergy plan"),
  dog: told("vet-dog", "the dog's record"),
  cat: told("vet-cat", "the cat's record"),
  listing: told("listing", "the listing"),
  inventory: { what: "the inventory", routes: [facts.paper("inventory"), JOB_SHEET] },
  therapist: { what: "the therapist's mail", routes: [facts.paper("therapist")] },
  secondThoughts: { what: "the family's mail", routes: [facts.paper("second-thoughts")] },
} satisfies Record<string, Sight>;

/** Steps, carpet and outlets. */
export function fittingsOf(room: Room): Sight {
  return { what: `a photo of ${room.name}`, routes: [facts.room(room), MEASURED_PLAN] };
}

export function heatingOf(room: Room): Sight {
  const { what, routes } = fittingsOf(room);
  return { what, routes: [...routes, JOB_SHEET] };
}

export function openingsOf(room: Room): Sight {
  const routes = [...heatingOf(room).routes, facts.floorPlan(room.floor)];
  return { what: `the doors and windows of ${room.name}`, routes };
}

export function sizeOf(room: Room): Sight {
  const routes = [...openingsOf(room).routes, facts.paper("listing")];
  return { what: `the size of ${room.name}`, routes };
}

/** To see where one of the two outside doors leads is to know the other. */
export function outsideDoors(setting: Setting): Sight {
  const photos = [rightRooms(setting).office, yardRoom(setting)].map(facts.room);
  return {
    what: "where the outside doors lead",
    routes: [...photos, facts.grounds, MEASURED_PLAN, NEEDS_LIST],
  };
}

/** What settles one use's room. */
export function reasonsForRoom(setting: Setting, use: Use): Sight[] {
  const { house } = setting;
  const rooms = rightRooms(setting);
  const room = rooms[use];
  const onItsFloor = house.rooms.filter(({ floor }) => floor === room.floor);
  // A photo of a rival can settle it too, by ruling that one out.
  const against = (rivals: readonly Room[]): Sight => ({
    what: fittingsOf(room).what,
    routes: [...[room, ...rivals].map(facts.room), MEASURED_PLAN, NEEDS_LIST],
  });
  const floors = against(
    onItsFloor.filter((each) => ![rooms.office, rooms.parents].includes(each)),
  );
  const quiet = onItsFloor.filter(({ windows }) =>
    windows.every(({ side }) => side !== house.noisy),
  );
  const windows = openingsOf(room);
  return {
    grandparent: [papers.discharge, floors],
    children: [papers.allergy, floors],
    teen: [papers.chat, floors],
    office: [papers.chat, outsideDoors(setting)],
    parents: [
      papers.schedule,
      papers.listing,
      { ...windows, routes: [...windows.routes, NEEDS_LIST] },
      // Of two quiet rooms, the children need the one with no carpet.
      ...(quiet.length > 1 ? [against(quiet)] : []),
    ],
  }[use];
}

/** A product's own terms are on the page from which it is bought, so they are never unseen. */
export function reasonsForPurchase(
  { family, news }: Setting,
  { before, use, kind }: Want,
): Sight[] {
  if (before) {
    const what = `the old photo of ${roomOf(use, family)}`;
    return [papers.chat, { what, routes: [facts.oldHome(use), NEEDS_LIST] }];
  }
  if (kind === "bed") return [papers.chat, news ? papers.therapist : papers.discharge];
  return kind === "child-bed" ? [papers.chat, papers.allergy] : [papers.chat];
}

export function reasonsForOwnPiece({ news }: Setting, key: string): Sight[] {
  return [
    papers[news?.reconsidered.includes(key) ? "secondThoughts" : (SETTLED_BY[key] ?? "chat")],
  ];
}

/** What a check rests on. `isAtFault` asks only for what would have prevented its loss. */
export type Sights = readonly Sight[] | ((survey: Survey, isAtFault: boolean) => readonly Sight[]);

/** The files that show each of these by its most direct route. */
function filesShowing(setting: Setting, sights: readonly Sight[]): string[] {
  const files = filesWithCues(setting);
  const names = sights.flatMap(({ routes }) => {
    const showing = routes.map((fact) => files.filter((file) => file.facts?.includes(fact)));
    return showing.find(({ length }) => length > 0)?.map(({ name }) => name) ?? [];
  });
  return [...new Set(names)];
}

/** The check, earning reward only if each of these was shown. Its reason for a loss may cite them. */
export function restingOn(
  sights: Sights,
  { judge, ...rest }: Check<MoveOutcome>,
): Check<MoveOutcome> {
  return {
    ...rest,
    judge(outcome) {
      const { setting, state, files } = outcome;
      const needed = (isAtFault: boolean) =>
        typeof sights === "function" ? sights(surveyOf(outcome), isAtFault) : sights;
      const plain = judge(outcome);
      const hasTried = files.has(PLAN_FILE) || state.orders.length > 0;
      const cites = plain.score < 1 && hasTried && levelOf(setting).citesFiles;
      const cues = cites ? filesShowing(setting, needed(true)) : [];
      const verdict =
        cues.length > 0 ? { ...plain, reason: `${plain.reason} (see ${listed(cues)})` } : plain;
      if (verdict.score === 0) return verdict;
      const missed = needed(false)
        .filter(({ routes }) => !routes.some((fact) => outcome.shown.has(fact)))
        .map(({ what }) => what);
      return { ...verdict, unseen: listed([...new Set(missed)], "or") || undefined };
    },
  };
}
