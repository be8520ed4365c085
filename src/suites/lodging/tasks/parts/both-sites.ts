// For tasks that may use the hotel agency or the home-sharing site.
import type { Random } from "../../../../engine/random.ts";
import { agency } from "../../sites/agency/index.ts";
import type { BookingSite } from "../../sites/booking-site.ts";
import { homeSharing } from "../../sites/home-sharing/index.ts";
import type { Offer, Property } from "../../world/model.ts";
import type { Locality } from "../../world/stock.ts";

export const bothSites = [agency, homeSharing] as const;

export function stockOfBoth(locality: Locality, random: Random): Property[] {
  return bothSites.flatMap(({ site, stock }) => stock(locality, random.for(site.host)));
}

export function siteOf({ rate }: Offer): BookingSite {
  return rate.seller === agency.site.host ? agency : homeSharing;
}
