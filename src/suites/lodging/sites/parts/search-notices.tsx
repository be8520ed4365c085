// What a page of results owes a visitor who did not get what they asked for.
import { count } from "../../../../engine/words.ts";
import type { Html } from "../../../../kit/web/site.ts";
import { guestCount, partyOf } from "../../world/party.ts";
import { likelyMeant, measuresFromPlaces } from "./places.ts";
import { resultsOf, searchHref } from "./search.ts";
import type { Finding, Searching } from "./search-routes.tsx";
import { fullestShare } from "./vacancy.ts";

/** Says so when the results are not for the place that was typed. */
export function PlaceNotice({ visit, search, market }: Finding): Html | false {
  const { where, near, isGuess, catalogue } = search;
  const [city, measures] = [market.streets.city.name, measuresFromPlaces(catalogue)];
  if (!isGuess && (!near || measures)) return false;
  const meant = isGuess && likelyMeant(visit.world.setting, search);
  const reason = isGuess
    ? `No exact match for “${where}”.`
    : `We can’t narrow a search to ${near?.name}.`;
  const distances = near && measures ? `, with distances from ${near.name}` : "";
  return (
    <div class="caution" role="status">
      <p>
        {`${reason} These results are for all of ${city}${distances}. `}
        {meant && meant !== near?.name && (
          <a href={searchHref(search, { where: meant })}>{`Did you mean ${meant}?`}</a>
        )}
      </p>
    </div>
  );
}

/** Whether there would be results for a smaller party. */
export function isTooLargeAParty({ visit, search }: Searching): boolean {
  const wish = { ...search.wish, party: partyOf({ pets: search.wish.party.pets }) };
  return resultsOf(visit.world, { ...search, wish, rooms: 1 }).found > 0;
}

/** For a search with no results. `children` is the site's advice when the party is not the cause. */
export function NoResults(props: Searching & { readonly children: string }): Html {
  const { wish, rooms, catalogue } = props.search;
  const guests = count(guestCount(fullestShare(wish.party, rooms)), "guest");
  const reason =
    rooms > 1
      ? `Nothing that matches has ${rooms} rooms left for ${guests} each.`
      : `Nothing that matches sleeps ${guests}. Try ${catalogue.countsRooms ? "more rooms" : "booking for fewer at a time"}.`;
  return <p class="empty">{isTooLargeAParty(props) ? reason : props.children}</p>;
}
