// The four offers for one room that `direct-or-agency` compares.
import { must } from "../../../../engine/errors.ts";
import { roundedTo, times } from "../../../../engine/money.ts";
import type { Random } from "../../../../engine/random.ts";
import { isRefundable } from "../../constraints/terms.ts";
import { agency } from "../../sites/agency/index.ts";
import { direct } from "../../sites/direct/index.ts";
import { plainRate } from "../../world/hotels.ts";
import type { Market, Offer, Rate, Room, Trip } from "../../world/model.ts";
import { offersIn, withEveryRoom } from "../../world/offers.ts";
import { policies } from "../../world/policies.ts";
import { totalOf } from "../../world/pricing.ts";
import { nightCount } from "../../world/stay.ts";
import type { Seller } from "./comparison-file.ts";

/** One room's rates. `agency` and `direct` are the pair with the same terms. */
type Rivals = Readonly<Record<Seller | "saver" | "public", Offer>>;

export function rivalsIn(market: Market, roomId: string): Rivals {
  const find = (host: string, test: (rate: Rate) => boolean): Offer =>
    must(
      offersIn(market).find(
        ({ room, rate }) => room.id === roomId && rate.seller === host && !rate.meals && test(rate),
      ),
      "a rate",
    );
  return {
    agency: find(agency.site.host, isRefundable),
    saver: find(agency.site.host, (rate) => !isRefundable(rate)),
    direct: find(direct.site.host, (rate) => isRefundable(rate) && rate.isForMembers === true),
    public: find(direct.site.host, (rate) => !rate.isForMembers),
  };
}

/** The hotel's own nightly rates, in percent of the agency's. */
type OwnPercents = readonly [anyone: number, members: number];

export function drawOwnPercents(random: Random): OwnPercents {
  return [random.int(101, 106), random.int(88, 95)];
}

/** Members always pay less a night. Whether they pay less in all depends on the hotel's fee. */
export function withOwnSite(
  offer: Offer,
  { stay }: Trip,
  [publicPercent, memberPercent]: OwnPercents,
  random: Random,
): Offer {
  const cleaningFee = roundedTo(
    times(offer.rate.nightly, nightCount(stay) * random.int(1, 18), 100),
    100,
  );
  return withEveryRoom(offer, (room): Room => {
    const { nightly, policy } = must(room.rates.find(isRefundable), "a flexible rate");
    const own = (letter: string, name: string, percent: number, terms = policy): Rate => ({
      ...plainRate(
        `${room.id}${letter}`,
        direct.site.host,
        roundedTo(times(nightly, percent, 100), 100),
        terms,
      ),
      name,
      cleaningFee,
      isForMembers: name.startsWith("Member"),
    });
    const rates = [
      own("p", "Flexible rate", publicPercent),
      own("m", "Member flexible rate", memberPercent),
      own("n", "Member advance purchase", memberPercent - 7, policies.nonRefundable),
    ];
    return { ...room, rates: [...room.rates, ...rates] };
  });
}

export function cheaperOf(rivals: Rivals, trip: Trip): Seller {
  return totalOf(rivals.direct, trip).minor < totalOf(rivals.agency, trip).minor
    ? "direct"
    : "agency";
}
