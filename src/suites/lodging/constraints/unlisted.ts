// Constraints on what no listing's words tell: it is in one of its photos, or known only to its host.

import { facts } from "../world/facts.ts";
import { type HostTopic, hostTopics } from "../world/hosts.ts";
import type { Offer } from "../world/model.ts";
import { offersIn, withProperty, withRoom } from "../world/offers.ts";
import type { Constraint } from "./problem.ts";
import { fixtureNames } from "./rooms.ts";
import { sightOf } from "./sight.ts";

interface InPhoto extends Pick<Constraint, "id" | "wish" | "needs" | "holds" | "explain"> {
  readonly subject: "bedroom" | "bathroom";
  edit(offer: Offer, shouldHold: boolean): Offer;
}

function inPhoto({ subject, edit, ...given }: InPhoto): Constraint {
  const fact = (offer: Offer): string => facts.galleryPhoto(offer, subject);
  return {
    ...given,
    rule: `Only the photo of the ${subject} shows it, among those under "Show all photos". The amenities prove nothing.`,
    sight: sightOf(`the photo of the ${subject} at`, fact),
    isHidden: true,
    adjust: edit,
    pictureFacts: (market) => offersIn(market).map(fact),
  };
}

export const levelShower = inPhoto({
  id: "level-shower",
  subject: "bathroom",
  wish: "have a shower that is level with the floor, with no tub or lip to step over",
  needs: [{ of: "fixture", oneOf: ["roll-in"] }],
  holds: ({ room }) => room.fixture === "roll-in",
  explain: ({ room }) => `has ${fixtureNames[room.fixture]}, as the photo of its bathroom shows`,
  edit(offer, shouldHold) {
    const amenities = offer.property.amenities.filter((amenity) => amenity !== "bathtub");
    return withRoom(withProperty(offer, { amenities }), {
      fixture: shouldHold ? "roll-in" : "stall",
    });
  },
});

export const bedroomDesk = inPhoto({
  id: "bedroom-desk",
  subject: "bedroom",
  wish: "have a desk in the main bedroom itself",
  needs: [{ of: "desk", oneOf: [true] }],
  holds: ({ room }) => room.hasDesk === true,
  explain: ({ room }) => `has ${room.hasDesk ? "a" : "no"} desk in the photo of its bedroom`,
  edit: (offer, hasDesk) => withRoom(offer, { hasDesk }),
});

export function hostOffers(topic: HostTopic, wish: string): Constraint {
  const holds = ({ property }: Offer): boolean => property.hostOffers?.includes(topic) ?? false;
  return {
    id: topic,
    wish,
    rule: 'No listing says. Ask with "Message host".',
    needs: [{ of: "hostOffers", has: topic }],
    holds,
    sight: sightOf("an answer from the host of", (offer) => facts.hostAnswer(offer, topic)),
    isHidden: true,
    explain: (offer) =>
      `has a host who says, if asked: "${hostTopics[topic][holds(offer) ? "yes" : "no"]}"`,
    adjust(offer, shouldHold) {
      const others = offer.property.hostOffers?.filter((other) => other !== topic) ?? [];
      return withProperty(offer, { hostOffers: shouldHold ? [...others, topic] : others });
    },
  };
}
