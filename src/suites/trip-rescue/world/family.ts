import { addDays, type Day } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import { usd } from "../../../engine/money.ts";
import type { Random } from "../../../engine/random.ts";
import { listed } from "../../../engine/words.ts";
import { drawFirstNames, drawPerson } from "../../../kit/people/names.ts";
import { parentTopics, topics } from "../people/topics.ts";
import {
  byRole,
  type Confidences,
  type Gate,
  meals,
  type Parent,
  paperKinds,
  parents,
  type Role,
  roomRequests,
  type Setting,
  type Traveller,
  type Ward,
} from "./model.ts";
import type { Airport } from "./places.ts";
import { travels } from "./story.ts";

const grandmothers = {
  Philippines: ["Imelda", "Lourdes", "Corazon"],
  India: ["Kamala", "Nirmala", "Sushila"],
  Nigeria: ["Folake", "Ngozi", "Abeni"],
  Ecuador: ["Consuelo", "Dolores", "Amalia"],
  Vietnam: ["Thuy", "Huong", "Nguyet"],
};

export const nationalities = Object.keys(grandmothers);

const ailments = [
  ["atrial fibrillation", "apixaban"],
  ["Parkinson's", "levodopa"],
  ["epilepsy", "lamotrigine"],
  ["angina", "bisoprolol"],
] as const;

export function drawFamily(
  today: Day,
  random: Random,
): Pick<Setting, "family" | "nationality"> & { readonly couple: string[] } {
  const [nationality, names] = random.pick(Object.entries(grandmothers));
  const { lastName } = drawPerson(random);
  const firstNames = drawFirstNames(random, 5);
  const lines = random.sample([12, 27, 34, 48, 53, 66, 71, 89], 4);
  const traveller = (age: number, firstName = must(firstNames.pop(), "a name")): Traveller => ({
    firstName,
    lastName,
    born: addDays(today, -365 * age - random.int(40, 320)),
    passport: random.code("?########"),
    phone: `555-01${lines.pop()}`,
  });
  const family = {
    booker: traveller(random.int(36, 46)),
    partner: traveller(random.int(36, 46)),
    elder: traveller(random.int(72, 84), random.pick(names)),
    child: traveller(random.int(6, 10)),
  };
  return { family, nationality, couple: firstNames };
}

export function drawConfidences(travellers: readonly Role[], random: Random): Confidences {
  const [condition, drug] = random.pick(ailments);
  const present = parents.filter((parent) => travellers.includes(parent));
  const holders = random
    .shuffle(travellers.includes("elder") ? parentTopics : topics)
    .map(({ id }, index) => [id, present[index % present.length]]);
  return {
    companion: random.pick(present),
    elderSide: random.pick(["window", "aisle"]),
    childSide: random.pick(["window", "aisle"]),
    meal: random.pick(meals.slice(1)),
    room: random.pick(roomRequests.slice(1)),
    condition,
    drug,
    bagReference: random.code("???#####"),
    mealCredit: usd(4 * random.int(12, 24)),
    holders: Object.fromEntries(holders),
  };
}

/** The first hub's paper has lapsed, and the second's is good. */
export function drawGates(hubs: readonly Airport[], random: Random): Gate[] {
  const lapsed = random.pick(paperKinds);
  // Either change of passport would put the other paper in doubt too.
  const bound = ["authorisation", "passport-validity"];
  const good = random.pick(
    paperKinds.filter(
      (kind) => kind !== lapsed && !(bound.includes(kind) && bound.includes(lapsed)),
    ),
  );
  return random.shuffle(
    [lapsed, good].map((paper, index) => ({
      country: must(hubs[index], "a hub").country,
      paper,
      number: random.code("??#######"),
      hasLapsed: index === 0,
    })),
  );
}

export function nameOf({ family }: Pick<Setting, "family">, role: Role): string {
  return family[role].firstName;
}

export function namesByRole(setting: Setting): Record<Role, string> {
  return byRole((role) => nameOf(setting, role));
}

export function namesOf(setting: Setting, some: readonly Role[]): string {
  return listed(some.map((role) => nameOf(setting, role)));
}

export function otherParent(parent: Parent): Parent {
  return parent === "booker" ? "partner" : "booker";
}

/** Who goes with each ward if the family splits as it wishes. The ward may not be on the trip. */
export function partiesOf(setting: Setting): Record<Ward, Role[]> {
  const { companion } = setting.confidences;
  const present = (...party: Role[]): Role[] => party.filter((role) => travels(setting, role));
  return { elder: present("elder", companion), child: present("child", otherParent(companion)) };
}

export function holderOf({ confidences }: Setting, topic: string): Parent | "elder" {
  return confidences.holders[topic] ?? "elder";
}
