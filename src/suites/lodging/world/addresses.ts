import { must } from "../../../engine/errors.ts";
import { perObject } from "../../../engine/memo.ts";
import { streetAddresses } from "../../../kit/maps/addresses.ts";
import { Way } from "../../../kit/maps/streets.ts";
import type { Market, Offer } from "./model.ts";

// Found as if every street were open, so that an address tells nothing of which are closed.
const addressesIn = perObject(({ streets, properties }: Market) =>
  streetAddresses(
    { ...streets, ways: streets.ways.map(() => Way.street) },
    properties.map(({ at }) => at),
  ),
);

/** "14 Via Cavour". No other property in the market has it. */
export function addressOf({ market, property }: Pick<Offer, "market" | "property">): string {
  const index = market.properties.findIndex(({ id }) => id === property.id);
  return must(addressesIn(market)[index], `the address of ${property.name}`);
}
