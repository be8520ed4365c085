import { Random } from "../../engine/random.ts";
import { drawDecor } from "./finishes.ts";
import { FULL_SIZE, type Photo, photo } from "./photo.ts";
import type { Scene, Size } from "./scene.ts";
import { bathroom, type Fixture } from "./sets/bathroom.ts";
import { type BedroomSpec, bedroom } from "./sets/bedroom.ts";
import { type ExteriorSpec, exterior } from "./sets/exterior.ts";
import { hotSpring, tatamiRoom } from "./sets/japanese.ts";
import { breakfastRoom, kitchen, type LivingRoomSpec, livingRoom, lobby } from "./sets/living.ts";

export type { Fixture } from "./sets/bathroom.ts";
export type { BedKind } from "./sets/bedroom.ts";
export type { Building } from "./sets/exterior.ts";

export type Subject =
  | ({ readonly kind: "bedroom" } & BedroomSpec)
  | { readonly kind: "bathroom"; readonly fixture: Fixture }
  | ({ readonly kind: "living-room" } & LivingRoomSpec)
  /** Without futons it is set for the day, with a low table. */
  | { readonly kind: "tatami-room"; readonly futons?: number }
  | ({ readonly kind: "exterior" } & ExteriorSpec)
  | { readonly kind: "kitchen" | "lobby" | "breakfast-room" | "hot-spring" };

export type PlaceSpec = Subject & {
  /** Any text. Photos of one style share their decor, as the rooms of one property do. */
  readonly style: string;
  /** Another view of a living room, or another arrangement of any other room. */
  readonly take?: number;
};

export function placeScene(spec: PlaceSpec): Scene {
  const decor = drawDecor(new Random("decor", spec.style));
  const random = new Random(spec.kind, spec.style, spec.take ?? 0);
  switch (spec.kind) {
    case "bedroom":
      return bedroom(spec, random, decor);
    case "bathroom":
      return bathroom(spec.fixture, random, decor);
    case "living-room":
      return livingRoom(spec, new Random(spec.kind, spec.style, 0), decor);
    case "tatami-room":
      return tatamiRoom(spec.futons ?? 0, random, decor);
    case "exterior":
      return exterior(spec, random, decor);
    case "kitchen":
      return kitchen(random, decor);
    case "lobby":
      return lobby(random, decor);
    case "breakfast-room":
      return breakfastRoom(random, decor);
    case "hot-spring":
      return hotSpring(random);
  }
}

/** A photo of a place to stay. Nothing is built or rendered until it is drawn. */
export function placePhoto(spec: PlaceSpec, size: Size = FULL_SIZE): Photo {
  return photo(spec, size, () => placeScene(spec));
}
