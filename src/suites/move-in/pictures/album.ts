import { must } from "../../../engine/errors.ts";
import type { GivenFile } from "../../../engine/files.ts";
import { sortBy } from "../../../engine/lists.ts";
import { Random } from "../../../engine/random.ts";
import { FULL_SIZE, type Photo, photo } from "../../../kit/scenes/photo.ts";
import { levelOf, type MoveLevel } from "../levels.ts";
import { offeredRooms } from "../world/assignment.ts";
import { facts } from "../world/facts.ts";
import { type House, type Room, type Setting, USES, type Use } from "../world/model.ts";
import { wantsOf } from "../world/wants.ts";
import { type Corner, cornersOf, entryCorner, roomScene } from "./empty-room.ts";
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

function inside({ captions }: MoveLevel, house: House, room: Room, towards: Corner): Captioned {
  const isOffered = house.rooms.includes(room);
  const floor = room.floor === "upper" ? "upstairs" : "downstairs";
  const caption = {
    "room-and-corner": `${room.id}-looking-${towards}`,
    room: room.id,
    floor: isOffered ? floor : room.id,
  }[captions];
  return [caption, roomPhoto(house, room, towards), isOffered ? facts.room(room) : facts.grounds];
}

/** Two photos of each room. Their order tells no more than their captions do. */
function roomPhotos(level: MoveLevel, house: House): Captioned[] {
  const random = new Random("album", house.number, house.street);
  const rooms =
    level.captions === "floor"
      ? sortBy(random.shuffle(house.rooms), ({ floor }) => floor)
      : house.rooms;
  return rooms.flatMap((room) => {
    const corners =
      level.captions === "room-and-corner" ? cornersOf(room) : random.shuffle(cornersOf(room));
    return corners.map((corner) => inside(level, house, room, corner));
  });
}

function listingPhotos(level: MoveLevel, house: House): Captioned[] {
  const outside = (caption: string, outlook: Outlook): Captioned => [
    caption,
    photo({ house, outlook }, FULL_SIZE, () => outsideScene(house, outlook)),
    facts.grounds,
  ];
  const shared = ["living-room", "kitchen"].map((id) => {
    const room = must(
      house.others.find((each) => each.id === id),
      id,
    );
    const end = room.windows.some(({ side }) => side === "north") ? "south" : "north";
    return inside(level, house, room, `${end}${room.entry.side === "east" ? "west" : "east"}`);
  });
  return [
    outside("front", "front"),
    ...shared,
    ...roomPhotos(level, house),
    outside("from-the-street", "driveway"),
    outside("back", "yard"),
  ];
}

/** The pictures, 24 of them for a whole house. None is built or drawn until it is read. */
export function album(setting: Setting): GivenFile[] {
  const [{ house }, level] = [setting, levelOf(setting)];
  if (level.photos === "none") return [];
  const isListing = level.photos === "listing";
  const photos = isListing
    ? listingPhotos(level, house)
    : offeredRooms(setting).map((room) => inside(level, house, room, entryCorner(room)));
  const remembered = wantsOf(setting).filter(({ before }) => before);
  return [
    ...(isListing ? (["ground", "upper"] as const) : []).map((floor) => ({
      name: `listing/plan-${floor}-floor.png`,
      content: floorPlan(house, floor),
      facts: [facts.floorPlan(floor)],
    })),
    ...photos.map(([caption, content, fact], index) => ({
      name: `listing/${String(index + 1).padStart(2, "0")}-${caption}.jpg`,
      content,
      facts: [fact],
    })),
    ...USES.filter((use) => remembered.some((want) => want.use === use)).map((use) => ({
      name: OLD_PHOTOS[use],
      content: oldPhoto(setting, use),
      facts: [facts.oldHome(use)],
    })),
  ];
}
