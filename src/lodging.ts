// `errandry/lodging`: what a lodging task of your own is written with. Like the library, it is promised for good.

export { money } from "./engine/money.ts";
export { defineCity } from "./kit/maps/city.ts";
export { totalWithin } from "./suites/lodging/constraints/budgets.ts";
export { defineConstraint } from "./suites/lodging/constraints/define.ts";
export { nearestTo, withinDistance, withinWalk } from "./suites/lodging/constraints/location.ts";
export { hasAmenity } from "./suites/lodging/constraints/property.ts";
export { highestRated } from "./suites/lodging/constraints/reputation.ts";
export { freeToCancel, lowestTotal, withBreakfast } from "./suites/lodging/constraints/terms.ts";
export { bestStayTask } from "./suites/lodging/search/best-stay-task.ts";
export { agency as bedlark } from "./suites/lodging/sites/agency/index.ts";
export { phoneApp as pillowfox } from "./suites/lodging/sites/app/index.ts";
export { corporate as ledgerway } from "./suites/lodging/sites/corporate/index.ts";
export { homeSharing as staywick } from "./suites/lodging/sites/home-sharing/index.ts";
export { rentals as verandio } from "./suites/lodging/sites/rentals/index.ts";
export { type Destination, destinations } from "./suites/lodging/world/destinations.ts";
export { withProperty, withRate, withRules } from "./suites/lodging/world/offers.ts";
export { partyOf } from "./suites/lodging/world/party.ts";
export { drawStay } from "./suites/lodging/world/setup.ts";
