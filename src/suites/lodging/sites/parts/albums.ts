// What a property's photos show.
import type { BedKind, PlaceSpec, Subject } from "../../../../kit/scenes/interiors.ts";
import type { Bed } from "../../world/beds.ts";
import type { Offer, Property, Setting } from "../../world/model.ts";

type Shot = Subject & { readonly take?: number };

/** A property's gallery. The first is its cover, which results pages show. */
export type Album = (offer: Offer, turn: number) => readonly Shot[];

export function bedroomOf(beds: readonly Bed[] = []): Subject & { readonly kind: "bedroom" } {
  const drawnAs = (bed: Bed): BedKind =>
    bed === "sofa" ? "sofa-bed" : bed === "air" ? "air-mattress" : bed;
  return { kind: "bedroom", beds: beds.map(drawnAs) };
}

/** Puts the shots in a turned order, with one of them always second. */
export function arranged(common: readonly Shot[], turn: number, second: Shot): Shot[] {
  const cover = turn % common.length;
  return [...common.slice(cover), ...common.slice(0, cover)].toSpliced(1, 0, second);
}

const homeAlbum: Album = ({ property: { kind, amenities }, room }, turn) => {
  const living = { kind: "living-room", tv: amenities.includes("tv") } as const;
  const common: Shot[] = [
    living,
    kind === "house"
      ? { kind: "exterior", building: "house", balcony: amenities.includes("balcony") }
      : { kind: "exterior", building: "apartments" },
    amenities.includes("kitchen") ? { kind: "kitchen" } : { ...living, take: 2 },
    { ...living, take: 1 },
  ];
  const bedroom = {
    ...bedroomOf(room.bedrooms[0]),
    crib: amenities.includes("crib"),
    desk: room.hasDesk ?? amenities.includes("workspace"),
  };
  return arranged(common, turn, bedroom).with(-1, { kind: "bathroom", fixture: room.fixture });
};

/** No bathroom is in it: each kind of room has a photo of its own. */
const hotelAlbum: Album = ({ property }, turn) =>
  arranged(
    [{ kind: "exterior", building: "hotel" }, { kind: "lobby" }, { kind: "breakfast-room" }],
    turn,
    bedroomOf(property.rooms[0]?.bedrooms[0]),
  );

export const usualAlbum: Album = (offer, turn) =>
  (offer.property.kind === "hotel" ? hotelAlbum : homeAlbum)(offer, turn);

/**
 * The nth home or hotel of every world has the same decor, so that a photo which decides nothing
 * is rendered only once, and no two places in one world share any.
 */
function placeInPool({ markets }: Setting, { property }: Offer): { style: string; turn: number } {
  const pool = ({ kind }: Property): string => (kind === "hotel" ? "hotel" : "home");
  const turn = markets
    .flatMap(({ properties }) => properties)
    .filter((other) => pool(other) === pool(property))
    .findIndex(({ id }) => id === property.id);
  return { style: `${pool(property)}-${turn}`, turn };
}

export function galleryPhoto(
  setting: Setting,
  album: Album,
  offer: Offer,
  index: number,
): PlaceSpec | undefined {
  const { style, turn } = placeInPool(setting, offer);
  const subject = album(offer, turn)[index];
  return subject && { ...subject, style };
}

/** The first room is the one in the gallery. Each of the others has decor of its own. */
export function bedroomPhoto(setting: Setting, offer: Offer): PlaceSpec {
  const { style } = placeInPool(setting, offer);
  const number = offer.property.rooms.findIndex(({ id }) => id === offer.room.id);
  return { ...bedroomOf(offer.room.bedrooms[0]), style: number > 0 ? `${style}-${number}` : style };
}

/** It can decide a task, so it is drawn anew for each seed and cannot be learned by heart. */
export function bathroomPhoto({ flavour }: Setting, { room }: Offer): PlaceSpec {
  return { kind: "bathroom", fixture: room.fixture, style: `${flavour}-${room.id}` };
}
