// Draws what a composed stay asks for, and keeps the two tasks' families apart.

import { DeadEnd, must } from "../../../../engine/errors.ts";
import { sortBy } from "../../../../engine/lists.ts";
import { Random } from "../../../../engine/random.ts";
import type { Family } from "../../../../engine/task.ts";
import { detailRanked } from "../../constraints/problem.ts";
import { lowestTotal } from "../../constraints/terms.ts";
import { agency } from "../../sites/agency/index.ts";
import { phoneApp } from "../../sites/app/index.ts";
import { corporate } from "../../sites/corporate/index.ts";
import { homeSharing } from "../../sites/home-sharing/index.ts";
import { rentals } from "../../sites/rentals/index.ts";
import { ryokanSite } from "../../sites/ryokan/index.ts";
import { type SearchSite, takesParty } from "../../sites/search-site.ts";
import { destinations } from "../../world/destinations.ts";
import { type Party, partyOf } from "../../world/party.ts";
import { drawStay } from "../../world/setup.ts";
import { amenityWishes, heldOutAmenityWishes } from "./amenity-wishes.ts";
import type { StayLevel } from "./levels.ts";
import { type Aim, aims } from "./objectives.ts";
import { otherHeldOutWishes, otherWishes } from "./other-wishes.ts";
import { type Choices, type UpsetName, upsets } from "./upsets.ts";
import { letsHomes, type Occasion, type Wish, type Wishes, wishFrom } from "./wishes.ts";
import { heldOutWordings, type WordingName } from "./wordings.ts";

const searchSites: readonly SearchSite[] = [
  homeSharing,
  rentals,
  agency,
  corporate,
  phoneApp,
  ryokanSite,
];

const commonWishes: Wishes = { ...amenityWishes, ...otherWishes };
const heldOutWishes: Wishes = { ...heldOutAmenityWishes, ...otherHeldOutWishes };
const statedWishes: Wishes = { ...commonWishes, ...heldOutWishes };
const allWishes: Wishes = Object.assign(
  {},
  statedWishes,
  ...Object.values(upsets).map(({ wishes }) => wishes),
);

/** One in so many of the combinations of common wishes is held out. */
const HELD_OUT_ONE_IN = 5;
const MOST_DRAWS = 400;

const parties: readonly (readonly [Partial<Party>, weight: number])[] = [
  [{ adults: 1 }, 3],
  [{ adults: 2 }, 5],
  [{ adults: 2, infants: 1 }, 2],
  [{ adults: 2, children: 2 }, 3],
  [{ adults: 4 }, 1],
  [{ adults: 2, pets: 1 }, 3],
];

/** What a world keeps of its errand. The rest follows from it. */
export interface StayPlan extends Omit<Occasion, "site"> {
  readonly host: string;
  /** Ids, in the order that the client gives them. */
  readonly wishes: readonly string[];
  readonly objective: string;
  readonly wording: WordingName;
  readonly upsets: readonly UpsetName[];
  /** Seeds the limits, landmarks and phrasing. */
  readonly particulars: string;
}

export function choicesOf(plan: StayPlan): Choices {
  const site = must(
    searchSites.find((each) => each.site.host === plan.host),
    plan.host,
  );
  const [occasion, random] = [{ ...plan, site }, new Random(plan.particulars)];
  const [makeAim] = must(aims[plan.objective], plan.objective);
  return {
    site,
    wishes: plan.wishes.map((id) =>
      must(wishFrom(allWishes, id, occasion, random) || undefined, id),
    ),
    aim: makeAim(occasion, random.for(plan.objective)),
  };
}

export function kindOf({
  site,
  wishes,
  aim,
}: Choices): Pick<Family, "site" | "constraints" | "objective"> {
  return {
    site: site.site.name,
    constraints: wishes.map(({ id }) => id).sort(),
    objective: aim.id,
  };
}

/** It goes by site, constraints and objective alone, so it is the same at every level. */
export function isHeldOut({ site, constraints, objective }: ReturnType<typeof kindOf>): boolean {
  return (
    constraints.some((id) => id in heldOutWishes) ||
    new Random("held out", site, objective, ...constraints.toSorted()).int(1, HELD_OUT_ONE_IN) === 1
  );
}

function upsetsOn(site: SearchSite, level: StayLevel): UpsetName[] {
  return level.upsets?.from.filter((name) => upsets[name].worksOn(site)) ?? [];
}

export function sitesAt(level: StayLevel): SearchSite[] {
  return searchSites.filter(
    (site) =>
      !level.leavesOut?.includes(site) &&
      upsetsOn(site, level).length >= (level.upsets?.count[0] ?? 0),
  );
}

export function drawTrip(
  site: SearchSite,
  level: StayLevel,
  random: Random,
): Pick<Occasion, "destination" | "trip"> {
  const suited = parties
    .map(([counts, weight]) => [partyOf(counts), weight] as const)
    // A dog's weight is checked against each listing's rules.
    .filter(([party]) => takesParty(site, party) && (party.pets === 0 || level.hidden[0] > 0));
  const party = random.weighted(suited);
  // One slip leaves a night off a lone traveller's stay, which must still meet every minimum.
  const stay = drawStay(random, party.adults === 1 && letsHomes({ site }) ? 4 : 2, 5);
  return { destination: random.pick(site.destinations ?? destinations), trip: { stay, party } };
}

function isWithin([least, most]: readonly [number, number], amount: number): boolean {
  return amount >= least && amount <= most;
}

export function drawPlan(
  occasion: Occasion,
  level: StayLevel,
  heldOut: boolean,
  random: Random,
): StayPlan {
  const { site, ...rest } = occasion;
  const particulars = random.code("????????????");
  const chance = new Random(particulars);
  const wishes = Object.keys(heldOut ? statedWishes : commonWishes)
    .flatMap((id) => wishFrom(allWishes, id, occasion, chance) || [])
    .filter(({ pictureFacts }) => level.hasPictures || !pictureFacts);
  const possibleAims = Object.entries(aims)
    .map(([id, [make, weight]]) => [make(occasion, chance.for(id)), weight] as const)
    // Any ranking but by price must show in the results, or every listing would have to be opened.
    .filter(
      ([aim]) =>
        site.shows[detailRanked(aim)] === "results" ||
        (!level.ranksInResults && aim.id === lowestTotal.id),
    );

  const names = random
    .sample(upsetsOn(site, level), random.int(...(level.upsets?.count ?? [0, 0])))
    .sort();
  const coming = names.map((name) => upsets[name]);

  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const aim = random.weighted(possibleAims);
    const added = coming.flatMap(
      ({ wishes }) =>
        (wishes && wishFrom(wishes, random.pick(Object.keys(wishes)), occasion, chance)) || [],
    );
    const candidates = sortBy(random.shuffle(wishes), ({ isRequired }) => (isRequired ? 0 : 1));
    const chosen = onePerTopic([...added, ...candidates], aim).slice(
      0,
      added.length + random.int(...level.wishes),
    );
    const [drawn, choices] = [chosen.slice(added.length), { site, wishes: chosen, aim }];
    const fits =
      isWithin(level.wishes, drawn.length) &&
      isWithin(level.hidden, drawn.filter(({ isHidden }) => isHidden).length) &&
      coming.every(({ suits }) => suits?.(choices) ?? true);
    if (!fits || isHeldOut(kindOf(choices)) !== heldOut) continue;
    const suited = level.wordings.filter(
      (name) =>
        (heldOut || !heldOutWordings.includes(name)) &&
        (name !== "implied" || chosen.some(({ implied }) => implied)),
    );
    return {
      ...rest,
      host: site.site.host,
      wishes: random.shuffle(chosen).map(({ id }) => id),
      objective: aim.id,
      wording: random.pick(suited),
      upsets: names,
      particulars,
    };
  }
  throw new DeadEnd(`No wishes suit this trip on ${site.site.name}`);
}

function onePerTopic(wishes: readonly Wish[], aim: Aim): Wish[] {
  return wishes.filter(
    ({ topic }, index) =>
      topic !== aim.topic && wishes.findIndex((other) => other.topic === topic) === index,
  );
}
