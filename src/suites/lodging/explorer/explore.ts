// An agent that is told what the client needs, and learns all else from the pages.

import { must } from "../../../engine/errors.ts";
import { sortBy } from "../../../engine/lists.ts";
import type { Searcher } from "../../../engine/script.ts";
import { listed } from "../../../engine/words.ts";
import { openFile } from "../../../kit/documents/steps.ts";
import { type Need, takesTime } from "../constraints/needs.ts";
import type { SearchSite } from "../sites/search-site.ts";
import { type Amenity, amenities, amenityIds } from "../world/amenities.ts";
import { amenityFilter, keyOf } from "../world/filters.ts";
import type { Brief } from "./brief.ts";
import { Browsing } from "./browsing.ts";
import { type Candidate, missedNeed, mostPromising } from "./candidates.ts";

export async function exploreStays(
  sites: readonly SearchSite[],
  brief: Brief,
  searcher: Searcher,
): Promise<void> {
  const site = must(
    sites.find((each) => each.site.host === brief.host),
    brief.host,
  );
  for (const paper of brief.papers) await openFile(searcher.browser, paper);
  const habits = brief.hasHabits ? await habitsOf(site, searcher) : [];
  const needs = [...brief.needs, ...habits.map((has): Need => ({ of: "amenities", has }))];
  const browsing = new Browsing(site, brief, searcher);
  const found = await browsing.search([
    ...brief.filters,
    ...habits.map((id) => keyOf(amenityFilter(id))),
  ]);
  const exploration = new Exploration(browsing, found, needs, brief.by, searcher.say);

  const held = needs.some(takesTime) ? await exploration.holdWhatIsSelling() : [];
  const booked = await exploration.bookTheBest();
  for (const spare of held.filter((each) => each !== booked))
    await browsing.cancel(must(spare.heldAt, "a hold"));
  await searcher.finish({
    note: booked ? `I booked ${booked.listing}.` : "Nothing meets every need.",
  });
}

/** The amenities that the client has told hosts they always need. */
async function habitsOf(site: SearchSite, { browser, say }: Searcher): Promise<Amenity[]> {
  const sent = (await site.readSentMessages?.(browser)) ?? [];
  const standing = sent
    .filter((message) => /\b(always|never)\b/.test(message))
    .join(" ")
    .toLowerCase();
  const habits = amenityIds.filter((id) => standing.includes(amenities[id].name.toLowerCase()));
  say(`Going by their messages to earlier hosts, the client always needs: ${listed(habits)}.`);
  return habits;
}

class Exploration {
  constructor(
    private readonly browsing: Browsing,
    private candidates: readonly Candidate[],
    private readonly needs: readonly Need[],
    private readonly by: Brief["by"],
    private readonly say: Searcher["say"],
  ) {}

  /** Books whatever might do, would be gone by the time a host replies, and is free to cancel. */
  async holdWhatIsSelling(): Promise<Candidate[]> {
    const quick = this.needs.filter((need) => !takesTime(need));
    const held: Candidate[] = [];
    for (;;) {
      const next = this.leader(({ notes, heldAt }) =>
        Boolean(notes.isSellingFast && notes.refundable && !heldAt),
      );
      if (!next) return held;
      if (await this.learnMore(next, quick)) continue;
      this.say(
        `${next.listing} may do, and is selling fast. It is free to cancel, so I’ll hold it before I ask any host.`,
      );
      await this.browsing.toCheckout(next);
      next.heldAt = await this.browsing.pay();
      held.push(next);
    }
  }

  /** Works on whichever candidate could still be the best, until nothing about that one is unknown. */
  async bookTheBest(): Promise<Candidate | undefined> {
    const quickFirst = sortBy(this.needs, (need) => Number(takesTime(need)));
    for (;;) {
      const leader = this.leader();
      if (!leader) return undefined;
      if (await this.learnMore(leader, quickFirst)) continue;
      // Only the checkout's total is certain.
      if (!leader.heldAt)
        leader.notes = { ...leader.notes, total: await this.browsing.toCheckout(leader) };
      if (this.leader() !== leader) {
        this.say(`At the checkout’s total, ${leader.listing} is no longer the one to take.`);
        continue;
      }
      this.say(`${leader.listing} meets every need, and nothing left can beat it.`);
      if (!leader.heldAt) await this.browsing.pay();
      return leader;
    }
  }

  private leader(isEligible = (_candidate: Candidate) => true): Candidate | undefined {
    const left = this.candidates.filter((each) => isEligible(each) && !this.missedBy(each));
    return mostPromising(left, this.by, this.browsing.bill);
  }

  private missedBy(candidate: Candidate): Need | undefined {
    return missedNeed(candidate, this.needs, this.browsing.bill);
  }

  /** Opens its listing, or looks closer for one need. False if there was nothing left to learn. */
  private async learnMore(candidate: Candidate, needs: readonly Need[]): Promise<boolean> {
    const { listing, choice, notes } = candidate;
    const unknown = needs.find(({ of }) => of !== "total" && notes[of] === undefined);
    const ways = (): Candidate[] => this.candidates.filter((each) => each.listing === listing);
    if (!choice) {
      this.say(`${listing} could be the best of those left.`);
      const opened = await this.browsing.open(candidate);
      this.candidates = this.candidates.flatMap((each) => (each === candidate ? opened : each));
    } else if (unknown) {
      const learnt = await this.browsing.lookCloser(candidate, unknown);
      must(learnt[unknown.of], `${unknown.of} at ${listing}`);
      // A bathroom belongs to one kind of room. All else belongs to the whole listing.
      for (const each of ways())
        if (unknown.of !== "fixture" || each.notes.room === notes.room)
          each.notes = { ...each.notes, ...learnt };
    } else return false;
    const missed = ways().map((each) => this.missedBy(each));
    if (missed[0] && missed.every(Boolean))
      this.say(`${listing} is out, on its ${missed[0].has ?? missed[0].of}.`);
    return true;
  }
}
