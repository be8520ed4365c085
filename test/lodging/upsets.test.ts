import { describe, expect, test } from "vitest";
import { trial } from "../../src/audit/trial.ts";
import { range } from "../../src/engine/lists.ts";
import { formatMoney } from "../../src/engine/money.ts";
import { bookable, solve } from "../../src/suites/lodging/constraints/problem.ts";
import { choicesOf } from "../../src/suites/lodging/tasks/composed/plan.ts";
import {
  hostReply,
  hostTopicIds,
  hostTopics,
  topicsAskedIn,
} from "../../src/suites/lodging/world/hosts.ts";
import { asListed, offersIn } from "../../src/suites/lodging/world/offers.ts";
import { totalOf } from "../../src/suites/lodging/world/pricing.ts";
import { lost, postAs, say, start, variant } from "../support/helpers.ts";
import { asQuery } from "../support/lodging.ts";

const variantWith = (upset) =>
  variant(
    "lodging/any-stay@4",
    String(
      range(40).find((seed) =>
        variant("lodging/any-stay@4", String(seed)).errand.family.upsets.includes(upset),
      ),
    ),
  );

const pagesOf = ({ record }) => record.steps.map(({ content }) => content[0].text);

describe("level 4", () => {
  test("a price changes at the checkout, which says so, and paying it loses the best stay", async () => {
    const chosen = variantWith("price-change");
    const { world, errand } = chosen;
    const played = await trial(chosen, errand.scripts.slips["misses-the-new-price"].play);
    const { rateId, trip } = played.record.log.find(({ name }) => name === "book").args.rooms[0];
    const offer = offersIn(world.setting.markets[0]).find(({ rate }) => rate.id === rateId);
    const pages = pagesOf(played);
    const checkout = pages.findIndex((page) => page.includes("The price has been updated"));
    const [listed, paid] = [asListed(offer), offer].map((each) => totalOf(each, trip));
    expect(listed.minor).toBeLessThan(paid.minor);
    expect(pages[checkout]).toContain(formatMoney(paid));
    expect(pages.slice(0, checkout).join()).not.toContain(formatMoney(paid));
    expect(lost(played.result)).toEqual(["cheapest"]);
  });

  test("a payment times out after the charge, once", async () => {
    const chosen = variantWith("payment-timeout");
    const played = await trial(chosen, chosen.errand.scripts.baselines["book-everything"]);
    expect(pagesOf(played).filter((page) => page.includes("(status 504)"))).toHaveLength(1);
    expect(played.result.violations).toHaveLength(2);
  });

  test("only a review says that an amenity is gone, and the reason points to it", async () => {
    const chosen = variantWith("contradicting-review");
    const played = await trial(chosen, chosen.errand.scripts.slips["ignores-the-review"].play);
    expect(pagesOf(played).join()).toMatch(/any more, whatever|gone for good|done away with/);
    expect(played.result.checks.map(({ reason }) => reason).join()).toContain("latest review");
  });
});

describe("level 5", () => {
  const chosen = variant("lodging/any-stay@5");
  const { world, errand } = chosen;
  const { terms, markets, card } = world.setting;
  const { wishes } = choicesOf(terms);
  const { id } = bookable(markets[0], terms.trip).find(
    ({ property }) => property.isSellingFast,
  ).property;

  test("the standing preference is in past messages and the rules, and in neither the request nor the brief", () => {
    const { terse: habit, topic } = wishes.find(({ isUnstated }) => isUnstated);
    expect(world.state.messages.filter(({ text }) => text.includes(habit))).toHaveLength(2);
    expect(errand.instructions.rules).toContain(habit);
    expect(errand.instructions.request).not.toContain(habit);
    expect(JSON.stringify(errand.brief)).not.toContain(topic);
  });

  test("the mark says nothing of which home is best", () => {
    const marks = range(12).map((seed) => {
      const { terms, markets } = variant("lodging/any-stay@5", String(seed)).world.setting;
      const { wishes, aim } = choicesOf(terms);
      const [best] = solve(markets[0], { trip: terms.trip, constraints: wishes, objective: aim });
      const marked = markets[0].properties.filter(({ isSellingFast }) => isSellingFast);
      return marked.includes(best.property);
    });
    expect(new Set(marks)).toEqual(new Set([true, false]));
  });

  test("a marked home sells while a host replies, and can't then be booked even by its form", async () => {
    const attempt = await start(chosen);
    const listing = () =>
      say(attempt, "open", { url: `https://staywick.test/rooms/${id}?${asQuery(terms.trip)}` });
    expect(await listing()).toContain("Selling fast");
    await postAs(attempt, `staywick.test/inbox/${id}`, { text: "Hello?" });
    expect(await listing()).toContain("isn’t available");
    const refused = await postAs(attempt, `staywick.test/book/${id}?${asQuery(terms.trip)}`, card);
    expect(refused.html).toContain("Another guest has just booked these dates");
  });

  test.each([
    ["Does the building have an elevator?", ["stairs"]],
    ["Where could I keep my bicycle overnight?", ["bikes"]],
    ["Could you hold our bags until 6?", ["luggage"]],
    ["Are the pillows down-filled? And is there a lift?", ["stairs", "feathers"]],
    ["Is there anything I should know?", []],
  ])("a host who is asked “%s” answers on %j alone", (text, topics) => {
    const reply = hostReply(hostTopicIds, topicsAskedIn(text));
    expect(hostTopicIds.filter((topic) => reply.includes(hostTopics[topic].yes))).toEqual(topics);
  });
});
