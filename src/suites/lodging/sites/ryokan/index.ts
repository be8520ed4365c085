import { defineSite } from "../../../../kit/web/site.ts";
import { keyOf } from "../../world/filters.ts";
import { partyOf } from "../../world/party.ts";
import { type Album, arranged } from "../parts/albums.ts";
import { photoRoutes } from "../parts/photos.tsx";
import { insistIfWarned } from "../parts/repeats.tsx";
import { openFromResults } from "../parts/search-controls.tsx";
import { defineSearchSite } from "../search-site.ts";
import { bookingRoutes } from "./booking-pages.tsx";
import { HOST, ledger, NAME } from "./brand.ts";
import { catalogue, optionText, tripAsQuery, tripLabels } from "./enquiry.tsx";
import { repeatWords, yen } from "./japanese.ts";
import { problem } from "./layout.tsx";
import { reader } from "./reader.ts";
import { planLabel, searchRoutes } from "./search-pages.tsx";
import { drawInns, onsenTowns } from "./stock.ts";

const album: Album = ({ property }, turn) =>
  arranged(
    [{ kind: "tatami-room" }, { kind: "tatami-room", futons: 2 }],
    turn,
    property.amenities.includes("shared-bath")
      ? { kind: "hot-spring" }
      : { kind: "tatami-room", take: 1 },
  );

export const ryokanSite = defineSearchSite({
  site: defineSite({
    host: HOST,
    name: NAME,
    routes: { ...searchRoutes, ...bookingRoutes, ...photoRoutes(HOST, album) },
    problem,
  }),
  ledger,
  stock: drawInns,
  catalogue,
  reader,
  checkouts: /^\/plan\//,
  destinations: onsenTowns,
  shows: {
    reviews: "results",
    total: "results",
    amenities: "listing",
    checkIn: "listing",
    room: "listing",
    meals: "listing",
  },
  amenities: ["shared-bath", "reservable-bath"],
  takes: partyOf({ adults: 4 }),
  payment: "saved card",

  async find(browser, { trip, filters = [], order }) {
    await browser.visit(HOST);
    for (const field of ["month", "day", "nights", "adults"] as const)
      await browser.choose(tripLabels[field], optionText(field, tripAsQuery(trip)[field]));
    for (const filter of catalogue.groups.flatMap((group) => group.filters)) {
      if (filters.includes(keyOf(filter))) await browser.click("checkbox", filter.label);
    }
    await browser.click("button", "この条件で検索");
    if (order) await browser.click("link", order);
  },
  open: (browser, offer) => openFromResults(browser, offer, "次へ"),
  reserve: (browser, offer) => browser.click("link", planLabel(offer)),

  /** It stops at the payment page, unless it has a card. An hour that is not offered becomes the earliest. */
  async pay(browser, { total, card, details }) {
    if (total) await browser.expect(yen(total));
    await insistIfWarned(browser, repeatWords);
    const times = await browser.names("radio");
    await browser.click("radio", times.find((time) => time === details?.arrival) ?? times[0] ?? "");
    await browser.click("button", "お支払いへ進む");
    await browser.expect("お支払い待ち");
    if (card) await browser.click("button", /^このカードで支払い/);
  },
  cancel: (browser) => browser.click("button", "この予約をキャンセルする"),
});
