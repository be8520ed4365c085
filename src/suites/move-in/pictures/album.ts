import { must } from "../../../engine/errors.ts";
import type { GivenFile } from "../../../engine/files.ts";
import { FULL_SIZE, type Photo, photo } from "../../../kit/scenes/photo.ts";
import { facts } from "../world/facts.ts";
import { type House, type Room, type Setting, USES, type Use } from "../world/model.ts";
import { type Corner, cornersOf, roomScene } from "./empty-room.ts";
import { floorPlan } from "./floor-plan.ts";
import { type Outlook, outsideScene } from "./grounds.ts";
import { oldRoom, oldRoomScene } from "./old-homes.ts";

const WIDE = { width: 1200, height: 675 };

export const OLD_PHOTOS: Readonly<Record<Use, string>> = {
  parents: "old-homes/our-bedroom.jpg",
  grandparent: "old-homes/nanas-apartment.jpg",
  teen: "old-homes/teen-room.jpg",
  children: "old-homes/kids-room.jpg",
  office: "old-homes/office.jpg",
};

export function roomPhoto(house: House, room: Room, towards: Corner): Photo {
  return photo({ house, room, towards }, FULL_SIZE, () => roomScene(house, room, towards));
}

export function oldPhoto(setting: Setting, use: Use): Photo {
  const room = oldRoom(setting, use);
  return photo(room, WIDE, () => oldRoomScene(room));
}

type Captioned = [caption: string, photo: Photo, fact: string];

function listingPhotos(house: House): Captioned[] {
  const outside = (caption: string, outlook: Outlook): Captioned => [
    caption,
    photo({ house, outlook }, FULL_SIZE, () => outsideScene(house, outlook)),
    facts.grounds,
  ];
  const inside = (room: Room, towards: Corner): Captioned => [
    `${room.id}-looking-${towards}`,
    roomPhoto(house, room, towards),
    house.rooms.includes(room) ? facts.room(room) : facts.grounds,
  ];
  const shared = ["living-room", "kitchen"].map((id) => {
    const room = must(
      house.others.find((each) => each.id === id),
      id,
    );
    const end = room.windows.some(({ side }) => side === "north") ? "south" : "north";
    return inside(room, `${end}${room.entry.side === "east" ? "west" : "east"}`);
  });
  return [
    outside("front", "front"),
    ...shared,
    ...house.rooms.flatMap((room) => cornersOf(room).map((corner) => inside(room, corner))),
    outside("from-the-street", "driveway"),
    outside("back", "yard"),
  ];
}

/** The 24 pictures. None is built or drawn until it is read. */
export function album(setting: Setting): GivenFile[] {
  const { house } = setting;
  return [
    ...(["ground", "upper"] as const).map((floor) => ({
      name: `listing/plan-${floor}-floor.png`,
      content: floorPlan(house, floor),
      facts: [facts.floorPlan(floor)],
    })),
    ...listingPhotos(house).map(([caption, content, fact], index) => ({
      name: `listing/${String(index + 1).padStart(2, "0")}-${caption}.jpg`,
      content,
      facts: [fact],
    })),
    ...USES.map((use) => ({
      name: OLD_PHOTOS[use],
      content: oldPhoto(setting, use),
      facts: [facts.oldHome(use)],
    })),
  ];
}
