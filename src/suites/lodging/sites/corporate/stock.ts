import type { Random } from "../../../../engine/random.ts";
import { localPrice } from "../../world/destinations.ts";
import { drawHotels } from "../../world/hotels.ts";
import type { Property } from "../../world/model.ts";
import { dearer, type Locality } from "../../world/stock.ts";
import { HOST } from "./brand.ts";

const BUSINESS_PRICE_PERCENT = 155;

/** Most add a facility fee of their own to a stay, so one hotel's extras say nothing of the next's. */
export function drawBusinessHotels(locality: Locality, random: Random): Property[] {
  return drawHotels(dearer(locality, BUSINESS_PRICE_PERCENT), HOST, random).map((hotel) => {
    const dollars = random.chance(0.2) ? 0 : random.int(10, 120);
    const cleaningFee = localPrice(dollars, locality.destination.currency);
    const rooms = hotel.rooms.map((room) => ({
      ...room,
      rates: room.rates.map((rate) => ({ ...rate, cleaningFee })),
    }));
    return { ...hotel, rooms };
  });
}
