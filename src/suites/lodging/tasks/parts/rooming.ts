// The solver for housing a group in several places.
import { groupBy, minimaBy, range } from "../../../../engine/lists.ts";
import { isAccessible } from "../../constraints/rooms.ts";
import { isBookable } from "../../world/availability.ts";
import type { Offer, Room } from "../../world/model.ts";
import { partyOf } from "../../world/party.ts";
import { totalOf } from "../../world/pricing.ts";
import type { Stay } from "../../world/stay.ts";

export interface Needs {
  readonly stay: Stay;
  readonly people: number;
  readonly accessibleRooms: number;
  readonly mostProperties: number;
  /** How many one home or hotel room takes. Unless given, one to a bedroom. */
  capacityOf?(room: Room): number;
  /** Finds the dearest rooming, not the cheapest. */
  readonly isLavish?: boolean;
}

/** One home, or one hotel room. */
export interface Unit {
  readonly offer: Offer;
  readonly adults: number;
}

export interface Rooming {
  /** A hotel's rooms are in the order of its table. */
  readonly units: readonly Unit[];
  readonly people: number;
  /** Counted no higher than the need. */
  readonly accessibleRooms: number;
  readonly properties: number;
  /** In minor units. */
  readonly cost: number;
}

const nobody: Rooming = { units: [], people: 0, accessibleRooms: 0, properties: 0, cost: 0 };

/** Each of `sofar`, alone or with one of `choices`. Of those that are alike but for cost, the best is kept. */
function joined(sofar: readonly Rooming[], choices: readonly Rooming[], needs: Needs): Rooming[] {
  const sign = needs.isLavish ? -1 : 1;
  const kept = new Map<number, Rooming>();
  for (const a of sofar) {
    for (const b of [nobody, ...choices]) {
      const [people, properties, cost] = [
        a.people + b.people,
        a.properties + b.properties,
        a.cost + b.cost,
      ];
      if (people > needs.people || properties > needs.mostProperties) continue;
      const accessibleRooms = Math.min(
        needs.accessibleRooms,
        a.accessibleRooms + b.accessibleRooms,
      );
      const kind = (people * 100 + properties) * 100 + accessibleRooms;
      const rival = kept.get(kind);
      if (!rival || sign * cost < sign * rival.cost)
        kept.set(kind, {
          units: [...a.units, ...b.units],
          people,
          accessibleRooms,
          properties,
          cost,
        });
    }
  }
  return [...kept.values()];
}

function roomingsAt(offers: readonly Offer[], needs: Needs): Rooming[] {
  const { stay, capacityOf = (room) => room.bedrooms.length } = needs;
  let roomings = [nobody];
  for (const [room, rates] of groupBy(offers, (offer) => offer.room)) {
    const choices = rates.flatMap((offer) =>
      range(capacityOf(room)).flatMap((index): Rooming[] => {
        const trip = { stay, party: partyOf({ adults: index + 1 }) };
        if (!isBookable(offer, trip)) return [];
        const { adults } = trip.party;
        return [
          {
            units: [{ offer, adults }],
            people: adults,
            accessibleRooms: Number(isAccessible(offer)),
            properties: 0,
            cost: totalOf(offer, trip).minor,
          },
        ];
      }),
    );
    for (let unit = 0; unit < room.units; unit++) roomings = joined(roomings, choices, needs);
  }
  return roomings
    .filter(({ people }) => people > 0)
    .map((rooming) => ({ ...rooming, properties: 1 }));
}

export function bestRooming(offers: readonly Offer[], needs: Needs): Rooming | undefined {
  const complete = [...groupBy(offers, ({ property }) => property).values()]
    .reduce((sofar, each) => joined(sofar, roomingsAt(each, needs), needs), [nobody])
    .filter(
      ({ people, accessibleRooms }) =>
        people === needs.people && accessibleRooms === needs.accessibleRooms,
    );
  return minimaBy(complete, ({ cost }) => (needs.isLavish ? -cost : cost))[0];
}
