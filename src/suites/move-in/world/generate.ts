import { instantAt } from "../../../engine/clock.ts";
import { addDays } from "../../../engine/dates.ts";
import { range } from "../../../engine/lists.ts";
import { plus, roundedTo, usd } from "../../../engine/money.ts";
import type { Random } from "../../../engine/random.ts";
import { firstSound } from "../../../engine/variant.ts";
import { carefulLayout } from "../plan/furnish.ts";
import { assignments, roomRules } from "./assignment.ts";
import { drawFamily, drawInventory } from "./family.ts";
import { drawHouse, withHeater } from "./house.ts";
import { costOf, drawProducts, drawShops } from "./market.ts";
import { type MoveWorld, type Setting, USES } from "./model.ts";
import {
  AS_BEFORE,
  cheapestBasket,
  dearestBasket,
  isInTime,
  linesOf,
  optionsFor,
  type Purchase,
  ruledOutBy,
  timelyOptions,
  wantsOf,
} from "./wants.ts";

const A_MONDAY = "2027-01-04";
/** Enough for a second-best choice or two, or one more delivery. */
const SPARE = usd(175);
const HOUSES_PER_FAMILY = 12;

type Household = Pick<Setting, "house" | "family" | "inventory">;

function drawHousehold(
  random: Random,
  { family, inventory }: Omit<Household, "house">,
): Household | undefined {
  const house = drawHouse(random);
  const [rooms, another] = assignments(house.rooms, roomRules({ house, family }));
  if (!rooms || another || house.rooms.some(({ windows }) => windows.length === 0)) return;
  const heated = withHeater(random, rooms[random.pick(USES)]);
  if (!heated || house.rooms.some(({ registers }) => registers.length === 0)) return;
  return {
    house: { ...house, rooms: house.rooms.map((room) => (room.id === heated.id ? heated : room)) },
    family,
    inventory,
  };
}

/** Shops in which the days rule out the cheapest basket, the budget the dearest, and each requirement some item. */
function drawShopping(random: Random, household: Household): Setting | undefined {
  const today = addDays(A_MONDAY, 7 * random.int(12, 36) + random.int(0, 2));
  const first = addDays(today, 7 + random.int(0, 1));
  const deliveryDays = [first, addDays(first, random.pick([2, 8, 9]))] as const;
  const [shops, products] = [
    drawShops(random, deliveryDays),
    drawProducts(random, today, deliveryDays),
  ];
  const market = { ...household, today, deliveryDays, shops, products };
  const unused = random.shuffle(products.filter((product) => isInTime(market, product)));
  const before: Record<string, string> = {};
  for (const [id, { kind }] of Object.entries(AS_BEFORE)) {
    const product = unused.find((each) => each.kind === kind);
    if (!product) return;
    unused.splice(unused.indexOf(product), 1);
    before[id] = random.pick(product.variants).sku;
  }
  const shopping = { ...market, before: before as Setting["before"] };
  if (wantsOf(shopping).some((want) => timelyOptions(shopping, want).length === 0)) return;
  const cost = (basket: readonly Purchase[]) => costOf(shopping, linesOf(basket));
  const least = cost(cheapestBasket(shopping));
  const budget = roundedTo(plus(least, SPARE), 5_000);
  const daysBite = cost(cheapestBasket(shopping, optionsFor)).minor < least.minor;
  if (!daysBite || cost(dearestBasket(shopping)).minor <= budget.minor) return;
  const allBite = wantsOf(shopping).every((want) =>
    want.requirements.every((requirement) => ruledOutBy(shopping, want, requirement).length > 0),
  );
  return allBite ? { ...shopping, budget } : undefined;
}

export function generate(random: Random, seed: string): MoveWorld {
  const isDrummer = seed === "0" || (seed !== "1" && random.chance(0.5));
  const setting = firstSound(random, (round) => {
    // Drawing the family again with each house would favour those who store their bulky pieces.
    const family = drawFamily(round, isDrummer ? "drummer" : "grounded");
    const inventory = drawInventory(round, family);
    for (const house of range(HOUSES_PER_FAMILY)) {
      const household = drawHousehold(round.for("house", house), { family, inventory });
      if (!household) continue;
      const drawn = firstSound(round.for("shops", house), (each) => drawShopping(each, household));
      if (carefulLayout(drawn)) return drawn;
    }
    return undefined;
  });
  const now = instantAt({ day: setting.today, time: "09:00" }, "America/Chicago");
  return { setting, state: { cart: [], orders: [] }, now };
}
