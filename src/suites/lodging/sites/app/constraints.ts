import type { Constraint } from "../../constraints/problem.ts";
import { refitted } from "../../constraints/rooms.ts";
import { sightOf } from "../../constraints/sight.ts";
import { sleepingIn } from "../../world/beds.ts";
import { facts } from "../../world/facts.ts";
import type { Room } from "../../world/model.ts";
import { connectingRooms, familyRoom, separateRooms } from "./catalogue.ts";

function keepsUsTogether({ features }: Room): boolean {
  return features.includes("family") || features.includes("connecting");
}

export const together: Constraint = {
  id: "rooms",
  needs: [{ of: "room", matches: "Family Room|Two Connecting Rooms" }],
  wish: "be a family room or two connecting rooms",
  rule: "A hotel’s cheapest way to sleep four is often two rooms that do not connect, and that is the price which the results show.",
  holds: ({ room }) => keepsUsTogether(room),
  sight: sightOf("the kind of room at", facts.room),
  isHidden: true,
  explain: ({ room }) =>
    keepsUsTogether(room)
      ? "keeps the family together"
      : "is neither a family room nor connecting rooms",
  adjust(offer, shouldHold, random) {
    const { name, beds, features } = shouldHold
      ? random.pick([familyRoom, connectingRooms])
      : separateRooms;
    return refitted(
      offer,
      { name, features, ...sleepingIn([beds]) },
      (room) => !shouldHold && keepsUsTogether(room),
    );
  },
  shows: ({ room }) => [room.name],
};
