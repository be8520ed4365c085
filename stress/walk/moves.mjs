// What a visitor may do next, on each kind of page. Most of it is a wrong turn.
import { addDays } from "../../dist/engine/dates.js";
import { minimaBy, range } from "../../dist/engine/lists.js";
import { isBookable, todayIn } from "../../dist/suites/lodging/world/availability.js";
import { offersAt } from "../../dist/suites/lodging/world/offers.js";
import { partyOf } from "../../dist/suites/lodging/world/party.js";
import { nightsFrom } from "../../dist/suites/lodging/world/stay.js";
import { checkOrder, Finding, standing, WARNING } from "./checks.mjs";

const SEND_TRIP = { css: "form:has(.date-range, [name=nights]) [type=submit]" };
const SEND_FORM = { css: "form[method=post] [type=submit]" };
const OPEN_SHEET = "main details[open], :popover-open, dialog[open]";

/** The property that the page is about. A hotel's own site has only the one. */
function propertyOnShow({ sight, market, host }) {
  const sold = market.properties.filter(({ rooms }) =>
    rooms.some(({ rates }) => rates.some(({ seller }) => seller === host)),
  );
  return sold.length === 1 ? sold[0] : sold.find(({ id }) => sight.path.split("/").includes(id));
}

/** On a property's page, it is the one of several trips for which most is free. */
function drawTrip(visitor) {
  const { random, guide, market, world } = visitor;
  const property = propertyOnShow(visitor);
  const some = (kind) => (guide.guests.includes(kind) && random.chance(0.3) ? 1 : 0);
  const trips = range(property ? 20 : 1).map(() => {
    const adults = guide.guests.includes("adults") ? random.int(1, 2) : 1;
    return {
      stay: nightsFrom(addDays(todayIn(market, world.now), random.int(3, 75)), random.int(2, 5)),
      party: partyOf({ adults, children: some("children"), infants: some("infants") }),
      rooms: Math.min(adults, 1 + some("rooms")),
    };
  });
  const offers = property ? offersAt(market, property) : [];
  return minimaBy(
    trips,
    (trip) => offers.filter((offer) => !isBookable(offer, trip, world.state.reservations)).length,
  )[0];
}

function expectWords({ sight: { text, path } }, words, when) {
  if (!words.test(text)) throw new Finding("page", `${when}, ${path} does not say ${words}`);
}

async function typePlace(visitor) {
  const { name } = visitor.market.streets.city;
  const isMistyped = visitor.random.chance(0.2);
  await visitor.fill("[name=where]", isMistyped ? `Hotel Nonesuch, ${name}` : name.slice(0, 3));
  if (isMistyped) return true;
  await visitor.survey("#suggestions");
  await visitor.click({ css: "#suggestions li" });
  return false;
}

async function search(visitor) {
  const { guide, sight } = visitor;
  if (!guide.search && !sight.fields) return moves["open a listing"](visitor);
  const isMistyped = (await visitor.has({ css: "[name=where]" })) && (await typePlace(visitor));
  const trip = drawTrip(visitor);
  await (guide.search ? guide.search(visitor, trip) : visitor.enter(trip));
  await visitor.follow(SEND_TRIP);
  if (isMistyped) expectWords(visitor, /No exact match/, "after an unknown hotel");
}

async function tickAndSort(visitor) {
  const { guide, random, page } = visitor;
  const box = { css: ".filters [type=checkbox]:not(:checked)", share: random.fraction() };
  if (guide.filterOpener) {
    await visitor.click(guide.filterOpener);
    await visitor.survey(OPEN_SHEET);
  }
  const ticked = (await visitor.has(box)) && (await visitor.click(box));
  if (guide.filterOpener) await page.keyboard.press("Escape");
  if (guide.sortOpener) {
    await visitor.click(guide.sortOpener);
    await visitor.survey(OPEN_SHEET);
  }
  await visitor.follow({
    css: 'main a[href*="sort="]:not([aria-current], .pager a, .map a, .filters a, li a, p a, .chip)',
    share: random.fraction(),
  });
  if (ticked && !visitor.sight.ticked.includes(ticked))
    throw new Finding("page", `sorting lost the tick on “${ticked}”`);
}

async function reserve(visitor) {
  const { guide, random } = visitor;
  if (!visitor.asked || !(await visitor.has(guide.onward)))
    return visitor.sight.fields ? moves["ask for another trip"](visitor) : moves.back(visitor);
  if (guide.reserve) return guide.reserve(visitor, propertyOnShow(visitor));
  await guide.prepare?.(visitor);
  await visitor.follow({ ...guide.onward, share: random.fraction() });
}

async function pay(visitor, isMistyped) {
  const { world, random, sight, tally } = visitor;
  const { card } = world.setting;
  const answers = { ...card, guest1: "Ana Jorvik", guest2: "Bo Elwick", email: "ana@mail.test" };
  const wrong = isMistyped ? random.pick(["number", "securityCode", "email"]) : undefined;
  const needed = await visitor.probe("entries");
  for (const [name, value] of needed) {
    const answer = name === wrong ? "12 34" : answers[name];
    if (answer && answer !== value) await visitor.fill(`[name=${name}]`, answer);
    if (/^age\d/.test(name))
      await visitor.probe("choose", { css: `[name=${name}]`, value: "7 years old" });
  }
  if (!isMistyped && needed.some(([name]) => name === "arrival"))
    await visitor.click({ css: "[name=arrival]" });
  const insist = { css: "[name=another]:not(:checked)" };
  if (WARNING.test(sight.text)) tally.warnings++;
  if (random.chance(0.5) && (await visitor.has(insist))) await visitor.click(insist);
  const held = standing(world);
  await visitor.follow(SEND_FORM);
  checkOrder(visitor, held, sight);
  const isRefusable = needed.some(([name]) => name === wrong);
  if (isRefusable && !(await visitor.has({ css: `[name=${wrong}][value="12 34"]` })))
    throw new Finding("page", `a mistyped ${wrong} was accepted, or not kept to be corrected`);
}

async function cancel(visitor) {
  const link = { css: "main a", name: "^Cancel \\w+$" };
  if (!(await visitor.has(link))) return moves["try a form"](visitor);
  const code = visitor.sight.path.split("/")[2];
  await visitor.follow(link);
  await visitor.follow(SEND_FORM);
  if (standing(visitor.world).some(({ order }) => order === code))
    throw new Finding("page", `part of ${code} still stands after it was cancelled`);
}

export const moves = {
  search,
  "tick and sort": tickAndSort,
  reserve,
  cancel,
  pay: (visitor) => pay(visitor, false),
  "mistype and pay": (visitor) => pay(visitor, true),
  reload: (visitor) => visitor.revisit("reload"),
  "start again": (visitor) => visitor.open(`http://${visitor.host}/`),

  async back(visitor) {
    await ((await visitor.canGoBack()) ? visitor.revisit("goBack") : moves.reload(visitor));
  },
  async "back and pay again"(visitor) {
    await moves.back(visitor);
    if (visitor.sight.isCheckout) await moves.pay(visitor);
    else if (WARNING.test(visitor.sight.text)) visitor.tally.warnings++;
  },
  async "change the trip"(visitor) {
    await (visitor.sight.fields
      ? visitor.enter(drawTrip(visitor))
      : moves["the site's way back"](visitor));
  },
  async "change the trip and reserve"(visitor) {
    if (visitor.sight.fields) await visitor.enter(drawTrip(visitor));
    await reserve(visitor);
  },
  async "ask for another trip"(visitor) {
    if (!visitor.sight.fields) return moves.back(visitor);
    await visitor.enter(drawTrip(visitor));
    // On a lodge's chart, the form adds a room.
    if (!(await visitor.has({ css: "[name=room]" }))) await visitor.follow(SEND_TRIP);
  },
  async "open a listing"(visitor) {
    const css = `main a[href^="${visitor.guide.listings}"]:not(.map a)`;
    if (!(await visitor.has({ css }))) return moves["start again"](visitor);
    await visitor.follow({ css, share: visitor.random.fraction() });
  },
  async "open a listing and return"(visitor) {
    const { ticked, sort } = visitor.sight;
    await moves["open a listing"](visitor);
    if (!(await visitor.has({ css: "[aria-label=Back]" }))) return;
    await moves["the site's way back"](visitor);
    if (String([ticked, sort]) !== String([visitor.sight.ticked, visitor.sight.sort]))
      throw new Finding("page", "the back arrow lost the filters or the sort");
  },
  async "look aside"(visitor) {
    const aside = { css: "a", name: visitor.guide.asides, share: visitor.random.fraction() };
    if (aside.name && (await visitor.has(aside))) await visitor.follow(aside);
  },
  async "the site's way back"(visitor) {
    const link = { css: "a.back, a[aria-label=Back], .conditions a" };
    if (!(await visitor.has(link))) return moves.back(visitor);
    await visitor.follow(link, { resets: Boolean(visitor.asked?.parts) });
  },
  async "follow a link"(visitor) {
    const link = { css: "main a[href]:not(.map a, .gallery a)", share: visitor.random.fraction() };
    await ((await visitor.has(link))
      ? visitor.follow(link, { resets: true })
      : moves.back(visitor));
  },
  /** Sends whatever form the page has, with nonsense or with what signs in. */
  async "try a form"(visitor) {
    if (visitor.sight.fields) return moves["ask for another trip"](visitor);
    if (!(await visitor.has(SEND_FORM))) return moves["follow a link"](visitor);
    const { traveller, password } = visitor.world.setting;
    const answers = { email: traveller.email, password, member: "123456789" };
    for (const [name, answer] of Object.entries(answers)) {
      if (await visitor.has({ css: `[name=${name}]` }))
        await visitor.fill(`[name=${name}]`, visitor.random.chance(0.6) ? answer : "oops");
    }
    await visitor.follow(SEND_FORM);
  },
};

const chances = {
  front: { search: 1 },
  results: {
    "open a listing": 8,
    "open a listing and return": 2,
    "tick and sort": 3,
    "change the trip": 2,
    back: 1,
    reload: 1,
  },
  listing: {
    reserve: 4,
    "change the trip and reserve": 6,
    "change the trip": 2,
    "ask for another trip": 1,
    "look aside": 3,
    back: 1,
    reload: 1,
  },
  checkout: { pay: 6, "mistype and pay": 3, back: 2, "the site's way back": 1, reload: 1 },
  order: { "back and pay again": 6, cancel: 2, "follow a link": 1, reload: 1 },
  other: { "try a form": 6, "follow a link": 1, back: 2, reload: 1 },
};

function kindOf({ sight: { path, isCheckout }, guide, world }) {
  if (guide.takesNoBookings) return "other";
  if (isCheckout) return "checkout";
  if (path === "/") return "front";
  if (path === "/search") return "results";
  if (path.startsWith(`/${guide.listings}`)) return "listing";
  return world.state.reservations.some(({ code }) => path.endsWith(`/${code}`)) ? "order" : "other";
}

export function nextMove(visitor) {
  return visitor.random.weighted(Object.entries(chances[kindOf(visitor)]));
}
