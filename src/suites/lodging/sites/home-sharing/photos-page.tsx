import { range } from "../../../../engine/lists.ts";
import { Random } from "../../../../engine/random.ts";
import { href } from "../../../../kit/web/href.ts";
import type { Html } from "../../../../kit/web/site.ts";
import type { Offer } from "../../world/model.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { todayOf } from "../parts/lookup.ts";
import { Photo } from "../parts/photos.tsx";
import { readTripWish, tripQuery } from "../parts/trip-fields.tsx";
import { BackLink, Layout } from "./layout.tsx";

export const PHOTOS = 5;

export function photoLabel(index: number): string {
  return `Photo ${index + 1} of ${PHOTOS}`;
}

/** Neither a photo's label nor its place says what it is of. */
export function PhotosPage({
  visit,
  offer,
}: {
  readonly visit: LodgingVisit;
  readonly offer: Offer;
}): Html {
  const { id, name } = offer.property;
  const shots = new Random(visit.world.setting.flavour, "photos", id).shuffle(range(PHOTOS));
  return (
    <Layout visit={visit} title={`Photos of ${name}`}>
      <BackLink to={href(`/rooms/${id}`, tripQuery(readTripWish(visit.query, todayOf(visit))))}>
        Back to the listing
      </BackLink>
      <h1>{name}</h1>
      {offer.room.bedrooms.length > 1 && (
        <p class="muted">Of the bedrooms, only the main one is shown.</p>
      )}
      <div class="all-photos">
        {shots.map((shot, index) => (
          <Photo offer={offer} shot={shot} size="large" alt={photoLabel(index)} enlarges />
        ))}
      </div>
    </Layout>
  );
}
