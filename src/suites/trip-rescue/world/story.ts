// The shape of one case: who travels, what went wrong, what for, and how it can be put right.
import { must } from "../../../engine/errors.ts";
import { STANDARD_LEVEL } from "../../../engine/ids.ts";
import type { Random } from "../../../engine/random.ts";
import { listed } from "../../../engine/words.ts";
import { type Chore, levels, type Terms } from "../levels.ts";
import {
  type Adult,
  adults,
  type Contact,
  contacts,
  type Occasion,
  type Role,
  type Setting,
  type Story,
  type Ward,
  wards,
} from "./model.ts";

type Told = Pick<Setting, "story">;

function storyBy(terms: Terms, pick: <T>(options: readonly T[]) => T): Story {
  return {
    level: terms.level,
    travellers: pick(terms.parties),
    mishap: pick(terms.mishaps),
    occasion: pick(terms.occasions),
    rescue: pick(terms.rescues),
  };
}

const standardStory = storyBy(levels[STANDARD_LEVEL], ([only]) => must(only, "a choice"));

/** The standard level has one story, which its worlds do not spell out. */
export function drawStory(terms: Terms, random: Random): Story | undefined {
  return terms.level === STANDARD_LEVEL ? undefined : storyBy(terms, (all) => random.pick(all));
}

export const storyOf = ({ story }: Told): Story => story ?? standardStory;

export const termsOf = (setting: Told): Terms => levels[storyOf(setting).level];

export const calledFor = (setting: Told, chore: Chore): boolean =>
  termsOf(setting).chores.includes(chore);

export const travellersOf = (setting: Told): readonly Role[] => storyOf(setting).travellers;

export const travels = (setting: Told, role: Role): boolean => travellersOf(setting).includes(role);

export const wardsOf = (setting: Told): Ward[] => wards.filter((ward) => travels(setting, ward));

export const adultsOf = (setting: Told): Adult[] =>
  adults.filter((adult) => travels(setting, adult));

/** Whether the best rescue keeps everyone on the same flights. */
export const canStayTogether = (setting: Told): boolean => storyOf(setting).rescue === "together";

export function contactsOf(setting: Told): Contact[] {
  if (!calledFor(setting, "ask")) return [];
  return contacts.filter((contact) => contact !== "elder" || travels(setting, contact));
}

/** "four" */
export const headcountOf = (setting: Told): string =>
  must(["one", "two", "three", "four"][travellersOf(setting).length - 1], "a headcount");

interface Wording {
  /** Goes before "on Saturday". */
  readonly happens: string;
  /** Goes before "near Lisbon". */
  readonly invitation: string;
  readonly planner: string;
  readonly clothes: string;
}

const party = { planner: "Larkspur Events", clothes: "good clothes" };

/** The deadline is always a family photo, which is the one that the prose reader knows. */
const wordings: Readonly<Record<Occasion, (hosts: string) => Wording>> = {
  wedding: (hosts) => ({
    happens: `${hosts} get married`,
    invitation: `${hosts} are getting married`,
    planner: "Larkspur Weddings",
    clothes: "wedding clothes",
  }),
  anniversary: (hosts) => ({
    ...party,
    happens: `${hosts} have their golden wedding`,
    invitation: `${hosts} are marking fifty years of marriage`,
  }),
  christening: (hosts) => ({
    ...party,
    happens: `${hosts} have their baby christened`,
    invitation: `${hosts} are having their baby christened`,
  }),
  graduation: (hosts) => ({
    ...party,
    happens: `The twins, ${hosts}, graduate`,
    invitation: `${hosts} are graduating`,
  }),
};

export const occasionOf = (setting: Setting): Wording =>
  wordings[storyOf(setting).occasion](listed(setting.wedding.couple));
