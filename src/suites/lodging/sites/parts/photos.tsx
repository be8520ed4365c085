import type { Reply } from "../../../../engine/site.ts";
import { type PlaceSpec, placePhoto } from "../../../../kit/scenes/interiors.ts";
import { FULL_SIZE, THUMBNAIL } from "../../../../kit/scenes/photo.ts";
import { href } from "../../../../kit/web/href.ts";
import { found, type Html, type Routes } from "../../../../kit/web/site.ts";
import { facts } from "../../world/facts.ts";
import type { Offer, Setting, State } from "../../world/model.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { type Album, bathroomPhoto, bedroomPhoto, galleryPhoto, usualAlbum } from "./albums.ts";
import { propertyIn, roomIn } from "./lookup.ts";

const sizes = { small: THUMBNAIL, large: { width: 720, height: 540 }, full: FULL_SIZE };

interface PhotoProps {
  readonly offer: Offer;
  /** A place in the property's gallery, or a view of the offer's room. */
  readonly shot?: number | "bedroom" | "bathroom";
  readonly size?: "small" | "large";
  /** Without it the photo is decoration, and the text interface leaves it out. */
  readonly alt?: string;
  /** Whether a click shows it full size, as it does for any view of a room. */
  readonly enlarges?: boolean;
}

export function Photo({
  offer,
  shot = 0,
  size = "small",
  alt = "",
  enlarges = typeof shot !== "number",
}: PhotoProps): Html {
  const name = typeof shot === "number" ? shot : `${offer.room.id}/${shot}`;
  const at = (drawn: keyof typeof sizes): string =>
    href(`/photos/${offer.property.id}/${name}/${drawn}`);
  return (
    <img
      class="photo"
      src={at(size)}
      data-full={enlarges ? at("full") : undefined}
      alt={alt}
      loading="lazy"
    />
  );
}

export function photoRoutes(host: string, album: Album = usualAlbum): Routes<Setting, State> {
  const reply = ({ params }: LodgingVisit, spec: PlaceSpec | undefined): Reply => ({
    kind: "picture",
    picture: placePhoto(
      found(spec),
      found(Object.entries(sizes).find(([name]) => name === params.size))[1],
    ),
  });
  return {
    "GET /photos/:id/:shot{[0-9]}/:size": (visit) => {
      const offer = propertyIn(visit, host);
      const spec = galleryPhoto(visit.world.setting, album, offer, Number(visit.params.shot));
      if (spec?.kind === "bedroom" || spec?.kind === "bathroom")
        visit.world.show(facts.galleryPhoto(offer, spec.kind));
      return reply(visit, spec);
    },
    "GET /photos/:id/:room/bedroom/:size": (visit) =>
      reply(visit, bedroomPhoto(visit.world.setting, roomIn(visit, host))),
    "GET /photos/:id/:room/bathroom/:size": (visit) => {
      const offer = roomIn(visit, host);
      visit.world.show(facts.bathroom(offer));
      return reply(visit, bathroomPhoto(visit.world.setting, offer));
    },
  };
}
