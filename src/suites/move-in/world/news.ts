import type { Random } from "../../../engine/random.ts";
import { MATTRESS_TOPS, SETTLED_BY } from "./family.ts";
import type { Belonging, News } from "./model.ts";
import { cheapestBasket, type Shopping } from "./wants.ts";

/** What sells out is what a thrifty buyer would choose, and never a piece that has no substitute. */
export function drawNews(random: Random, shopping: Shopping): News {
  const { family, inventory } = shopping;
  const replaceable = cheapestBasket(shopping).filter(
    ({ want }) => !want.before && want.kind !== "bed",
  );
  const oneTo = (fate: Belonging["fate"]): string =>
    random.pick(inventory.filter((piece) => piece.fate === fate && !SETTLED_BY[piece.key])).key;
  return {
    soldOut: random.pick(replaceable).item.product.id,
    mattressTopWas: random.pick(MATTRESS_TOPS.filter((top) => top !== family.mattressTop)),
    reconsidered: random.shuffle([oneTo("keep"), oneTo("store")]),
  };
}

/** The job as the papers have it at the start, before any news. */
export function asFirstTold<Told extends Shopping>(setting: Told): Told {
  const { news, family, inventory } = setting;
  if (!news) return setting;
  return {
    ...setting,
    news: undefined,
    family: { ...family, mattressTop: news.mattressTopWas },
    inventory: inventory.map((piece) =>
      news.reconsidered.includes(piece.key)
        ? { ...piece, fate: piece.fate === "keep" ? "store" : "keep" }
        : piece,
    ),
  };
}
