// Small pieces of a property's page.
import { range } from "../../../../engine/lists.ts";
import { Icon } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { amenities, amenityIds } from "../../world/amenities.ts";
import type { Offer } from "../../world/model.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { todayOf } from "./lookup.ts";
import { Photo } from "./photos.tsx";
import { latestReviews } from "./prose.ts";

interface Props {
  readonly offer: Offer;
}

export function Gallery({ offer, photos }: Props & { readonly photos: number }): Html {
  return (
    <div class="gallery">
      {range(photos).map((index) => (
        <Photo offer={offer} shot={index} size={index === 0 ? "large" : "small"} enlarges />
      ))}
    </div>
  );
}

export function AmenityList({ offer: { property } }: Props): Html {
  return (
    <ul class="amenities">
      {amenityIds
        .filter((id) => property.amenities.includes(id))
        .map((id) => (
          <li>
            <Icon name={amenities[id].icon} />
            {amenities[id].name}
          </li>
        ))}
    </ul>
  );
}

export function Stars({ offer: { property } }: Props): Html {
  return (
    <span class="stars">
      <span aria-hidden="true">{"★".repeat(property.stars ?? 0)}</span>
      <span class="unseen">{`${property.stars} stars`}</span>
    </span>
  );
}

export function Quotations({ visit, offer }: Props & { readonly visit: LodgingVisit }): Html {
  const reviews = latestReviews(visit.world.setting, offer, todayOf(visit)).slice(0, 3);
  return (
    <ul class="quotations">
      {reviews.map(({ author, month, text }) => (
        <li>
          <span>{`“${text}”`}</span>
          <small class="muted">{`${author}, ${month}`}</small>
        </li>
      ))}
    </ul>
  );
}
