import { instantAt, MINUTE } from "../../../engine/clock.ts";
import { addDays } from "../../../engine/dates.ts";
import { STANDARD_LEVEL } from "../../../engine/ids.ts";
import { range } from "../../../engine/lists.ts";
import { plus, roundedTo, usd } from "../../../engine/money.ts";
import type { Random } from "../../../engine/random.ts";
import { firstSound } from "../../../engine/variant.ts";
import { includes, levelOf, type MoveLevel } from "../levels.ts";
import { assignments, roomRules } from "./assignment.ts";
import { drawFamily, drawInventory } from "./family.ts";
import { canBeRead, furnishable } from "./fit.ts";
import { drawHabits } from "./habits.ts";
import { drawHouse } from "./house.ts";
import { costOf, drawProducts, drawShops } from "./market.ts";
import { type MoveWorld, type Setting, USES } from "./model.ts";
import { asFirstTold, drawNews } from "./news.ts";
import { ZONE } from "./vans.ts";
import { withHeater } from "./walls.ts";
import {
  AS_BEFORE,
  cheapestBasket,
  dearestBasket,
  isInTime,
  kindsSold,
  linesOf,
  optionsFor,
  type Purchase,
  ruledOutBy,
  type Shopping,
  timelyOptions,
  wantsOf,
} from "./wants.ts";

const A_MONDAY = "2027-01-04";
/** Enough for a second-best choice or two, or one more delivery. */
const SPARE = usd(175);
const HOUSES_PER_FAMILY = 12;

type Household = Pick<Setting, "level" | "house" | "family" | "inventory">;

function drawHousehold(random: Random, people: Omit<Household, "house">): Household | undefined {
  const [{ family }, level] = [people, levelOf(people)];
  const house = drawHouse(random, level.building);
  const [rooms, another] = assignments(house.rooms, roomRules({ house, family }));
  if (!rooms || another || !canBeRead(level, house.rooms)) return;
  const heated = withHeater(random, rooms[random.pick(USES)]);
  if (!heated) return;
  const { uses, isWholeHouse } = level.job;
  return {
    ...people,
    house: {
      ...house,
      rooms: house.rooms.map((room) => (room.id === heated.id ? heated : room)),
      offered: isWholeHouse ? undefined : uses.map((use) => rooms[use].id),
    },
  };
}

function canBeBought(shopping: Shopping): boolean {
  return wantsOf(shopping).every((want) => timelyOptions(shopping, want).length > 0);
}

/** Shops in which the days rule out the cheapest basket, the budget the dearest, and each requirement some item. */
function drawShopping(random: Random, household: Household): Setting | undefined {
  const level = levelOf(household);
  const today = addDays(A_MONDAY, 7 * random.int(12, 36) + random.int(0, 2));
  const first = addDays(today, 7 + random.int(0, 1));
  const deliveryDays = [first, addDays(first, random.pick([2, 8, 9]))] as const;
  const [shops, products] = [
    drawShops(random, deliveryDays).slice(0, level.market.shops),
    drawProducts(random, today, deliveryDays, level.market, kindsSold(level)),
  ];
  const market = { ...household, today, deliveryDays, shops, products };
  const unused = random.shuffle(products.filter((product) => isInTime(market, product)));
  const before: Record<string, string> = {};
  for (const [id, { kind }] of Object.entries(AS_BEFORE)) {
    if (!includes(level.job.purchases, id)) continue;
    const product = unused.find((each) => each.kind === kind);
    if (!product) return;
    unused.splice(unused.indexOf(product), 1);
    before[id] = random.pick(product.variants).sku;
  }
  const stocked = { ...market, before };
  if (!canBeBought(stocked)) return;
  const shopping = { ...stocked, news: level.hasNews ? drawNews(random, stocked) : undefined };
  if (shopping.news && ![shopping, asFirstTold(shopping)].every(canBeBought)) return;
  const cost = (basket: readonly Purchase[]) => costOf(shopping, linesOf(basket));
  const least = cost(cheapestBasket(shopping));
  const budget = roundedTo(plus(least, SPARE), 5_000);
  // The job must look possible before the news, too.
  if (shopping.news && cost(cheapestBasket(asFirstTold(shopping))).minor > budget.minor) return;
  const daysBite = cost(cheapestBasket(shopping, optionsFor)).minor < least.minor;
  if (!daysBite || cost(dearestBasket(shopping)).minor <= budget.minor) return;
  const allBite = wantsOf(shopping).every((want) =>
    want.requirements.every((requirement) => ruledOutBy(shopping, want, requirement).length > 0),
  );
  return allBite ? { ...shopping, budget } : undefined;
}

export function generate(row: MoveLevel, random: Random, seed: string): MoveWorld {
  const isDrummer = seed === "0" || (seed !== "1" && random.chance(0.5));
  const teenIs = row.job.teenIs ?? (isDrummer ? "drummer" : "grounded");
  const level = row.level === STANDARD_LEVEL ? undefined : row.level;
  const setting = firstSound(random, (round) => {
    // Drawing the family again with each house would favour those who store their bulky pieces.
    const family = drawFamily(round, row, teenIs);
    const inventory = drawInventory(round, row, family);
    for (const house of range(HOUSES_PER_FAMILY)) {
      const household = drawHousehold(round.for("house", house), { level, family, inventory });
      if (!household) continue;
      const drawn = firstSound(round.for("shops", house), (each) => drawShopping(each, household));
      const fitted = furnishable(round.for("fittings", house), drawn);
      if (fitted) return fitted;
    }
    return undefined;
  });
  const now = instantAt({ day: setting.today, time: "09:00" }, ZONE);
  const habits = row.weights.habits > 0 && { habits: drawHabits(random.for("habits")) };
  const minutes = row.vansFill && random.for("vans").int(...row.vansFill);
  const vans = minutes && { vansFullAt: now + minutes * MINUTE };
  return { setting: { ...setting, ...habits, ...vans }, state: { cart: [], orders: [] }, now };
}
