import { must } from "../../../engine/errors.ts";
import type { Pilot, Searcher } from "../../../engine/script.ts";
import { type Need, takesTime } from "../constraints/needs.ts";
import { cancelStay } from "../sites/booking-site.ts";
import { addressIn, type Bill, type Notes } from "../sites/parts/reading.ts";
import type { SearchSite } from "../sites/search-site.ts";
import type { Brief } from "./brief.ts";
import type { Candidate } from "./candidates.ts";

/** The explorer's moves on one site. It remembers which page is on show, and loads none twice running. */
export class Browsing {
  /** The latest that it has seen. */
  bill: Bill | undefined;
  private at: string | undefined;

  constructor(
    private readonly site: SearchSite,
    private readonly brief: Brief,
    private readonly searcher: Searcher,
  ) {}

  private get browser(): Pilot {
    return this.searcher.browser;
  }

  /** Every page of the filtered results. */
  async search(needed: readonly string[]): Promise<Candidate[]> {
    const { site, browser } = this;
    const { city, trip, near } = this.brief;
    await site.find(browser, {
      city,
      trip,
      filters: needed,
      near: near ? { name: near } : undefined,
    });
    const found: Candidate[] = [];
    for (;;) {
      const [page, url] = await this.arrive();
      found.push(
        ...site.reader
          .results(page, trip)
          .map(({ name, notes }) => ({ listing: name, url, notes })),
      );
      if (!page.includes(`[link: ${site.reader.next}]`)) return found;
      await browser.click("link", site.reader.next);
    }
  }

  /** From a listing in the results to the ways of booking it. */
  async open({ listing, url: results, notes: onCard }: Candidate): Promise<Candidate[]> {
    if (!(await this.browser.followFrom?.(results, listing))) {
      await this.goTo(results);
      // As others are booked, it moves towards the front of the results.
      while (!(await this.read()).includes(`[link: ${listing}]`))
        await this.browser.click("link", "Previous");
      await this.browser.click("link", listing);
    }
    const [page, url] = await this.arrive();
    const entries = this.site.reader.listing(page, this.brief.trip);
    if (page.includes("| Total (")) this.bill = this.site.reader.bill(page);
    return entries.map(({ name, notes }) => ({
      listing,
      url,
      choice: name,
      notes: { ...onCard, ...notes },
    }));
  }

  async lookCloser({ url, notes: { room = "" } }: Candidate, need: Need): Promise<Notes> {
    const { closerLooks, reader, site } = this.site;
    const what = `a way to read ${need.of} on ${site.name}`;
    await this.goTo(url);
    await must(closerLooks?.[need.of], what)(this.browser, { room, need });
    const page = await this.read();
    if (takesTime(need)) this.at = addressIn(page);
    return must(reader.afterLook?.[need.of], what)({ page, picture: this.searcher.picture });
  }

  /** Returns the total that the checkout asks for. */
  async toCheckout({ url, choice }: Candidate): Promise<number> {
    await this.goTo(url);
    await this.site.reader.choose(this.browser, must(choice, "a choice"));
    const [page] = await this.arrive();
    this.bill = this.site.reader.bill(page);
    return this.bill.total;
  }

  /** From the checkout. Returns the address of the booking. */
  async pay(): Promise<string> {
    const { checkout, trip } = this.brief;
    await this.site.pay(this.browser, { ...checkout, party: trip.party });
    const [, url] = await this.arrive();
    return url;
  }

  async cancel(booking: string): Promise<void> {
    await this.goTo(booking);
    await cancelStay(this.site, this.browser);
    await this.arrive();
  }

  private async goTo(url: string): Promise<void> {
    if (this.at !== url) await this.browser.open(url);
    this.at = url;
  }

  private async arrive(): Promise<[page: string, url: string]> {
    const page = await this.read();
    this.at = addressIn(page);
    return [page, this.at];
  }

  private async read(): Promise<string> {
    return (await this.browser.read()).replace(/\[\d+ /g, "[");
  }
}
