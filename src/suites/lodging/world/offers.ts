import { must } from "../../../engine/errors.ts";
import { groupBy } from "../../../engine/lists.ts";
import { perObject } from "../../../engine/memo.ts";
import type { Market, Offer, Property, Rate, Room, Setting } from "./model.ts";

export function offersAt(market: Market, property: Property): Offer[] {
  const offers: Offer[] = [];
  for (const room of property.rooms)
    for (const rate of room.rates) offers.push({ market, property, room, rate });
  return offers;
}

export const offersIn = perObject((market: Market): readonly Offer[] =>
  market.properties.flatMap((property) => offersAt(market, property)),
);

export function findOffer(
  { markets }: Setting,
  test: (offer: Offer) => boolean,
): Offer | undefined {
  for (const market of markets) {
    const offer = offersIn(market).find(test);
    if (offer) return offer;
  }
  return undefined;
}

export function offerFor(setting: Setting, { rateId }: { readonly rateId: string }): Offer {
  return must(
    findOffer(setting, ({ rate }) => rate.id === rateId),
    `rate ${rateId}`,
  );
}

// Generators and audits edit worlds with these. Nothing changes in place.

export function withProperty(offer: Offer, changes: Partial<Property>): Offer {
  return { ...offer, property: { ...offer.property, ...changes } };
}

export function withRules(offer: Offer, changes: Partial<Property["rules"]>): Offer {
  return withProperty(offer, { rules: { ...offer.property.rules, ...changes } });
}

export function withRoom(offer: Offer, changes: Partial<Room>): Offer {
  const room = { ...offer.room, ...changes };
  const rooms = offer.property.rooms.map((each) => (each.id === room.id ? room : each));
  return { ...withProperty(offer, { rooms }), room };
}

export function withRate(offer: Offer, changes: Partial<Rate>): Offer {
  const rate = { ...offer.rate, ...changes };
  const rates = offer.room.rates.map((each) => (each.id === rate.id ? rate : each));
  return { ...withRoom(offer, { rates }), rate };
}

/** Edits every room of the offer's property. */
export function withEveryRoom(offer: Offer, edit: (room: Room) => Room): Offer {
  const rooms = offer.property.rooms.map(edit);
  const room = must(
    rooms.find(({ id }) => id === offer.room.id),
    "the offer's room",
  );
  const rate = must(
    room.rates.find(({ id }) => id === offer.rate.id),
    "the offer's rate",
  );
  return { ...withProperty(offer, { rooms }), room, rate };
}

/** Edits every rate of the offer's property. Of two that end with the same terms, one is dropped. */
export function withEveryRate(offer: Offer, edit: (rate: Rate) => Rate): Offer {
  const termsOf = ({ seller, policy, meals, name }: Rate): string =>
    String([seller, policy.freeHoursBefore, meals, name]);
  return withEveryRoom(offer, (room) => {
    const alike = [...groupBy(room.rates.map(edit), termsOf).values()];
    return {
      ...room,
      rates: alike.flatMap(
        (rates) => rates.find(({ id }) => id === offer.rate.id) ?? rates.slice(0, 1),
      ),
    };
  });
}

export function marketWith(market: Market, edited: readonly Offer[]): Market {
  const edits = new Map(edited.map(({ property }) => [property.id, property]));
  return {
    ...market,
    properties: market.properties.map((property) => edits.get(property.id) ?? property),
  };
}

export function settingWith<Edited extends Setting>(setting: Edited, edited: Offer): Edited {
  return { ...setting, markets: setting.markets.map((market) => marketWith(market, [edited])) };
}

/** Listing numbers are drawn by each site for itself, so a world that mixes stocks must check. */
export function haveDistinctIds(markets: readonly Market[]): boolean {
  const ids = markets.flatMap(({ properties }) => properties.map(({ id }) => id));
  return new Set(ids).size === ids.length;
}

/** The offer at the old price that pages give for it. */
export function asListed(offer: Offer): Offer {
  return withEveryRate(offer, (rate) => ({ ...rate, nightly: rate.listedNightly ?? rate.nightly }));
}
