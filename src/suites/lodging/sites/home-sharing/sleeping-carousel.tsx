import { Icon } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { type Bed, bedKinds, formatBeds, sleepingAreas } from "../../world/beds.ts";
import type { Room } from "../../world/model.ts";

function BedIcon({ bed }: { readonly bed: Bed }): Html {
  return (
    <Icon
      name={bed === "sofa" ? "sofa" : bedKinds[bed].sleeps === 1 ? "bed-single" : "bed-double"}
    />
  );
}

/** The only place that says which beds a home has. */
export function SleepingCarousel({ room }: { readonly room: Room }): Html {
  return (
    <section class="carousel" data-widget="carousel">
      <h2>Where you’ll sleep</h2>
      <ul>
        {sleepingAreas(room).map(({ name, beds }) => (
          <li>
            <span>
              {beds.map((bed) => (
                <BedIcon bed={bed} />
              ))}
            </span>
            <b>{name}:</b>
            <span>{formatBeds(beds)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
