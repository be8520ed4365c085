import type { Pilot } from "../../../engine/script.ts";
import { UNREAD } from "../sites/desk-menu.tsx";
import { firm } from "../world/brands.ts";

/** Three replies take at least as long as the family does to change its mind. */
const MESSAGES_TO_WAIT = 3;

/** A script's eye on the desk's menu, where mail and messages are marked as they come. */
export class Lookout {
  hasMended = false;
  private hasReadMessage = false;

  constructor(
    private readonly browser: Pilot,
    private readonly mend: () => Promise<void>,
  ) {}

  /** Starts and ends on the desk. Returns whether there was anything new to see to. */
  async attend(): Promise<boolean> {
    const { browser } = this;
    const marked = (await browser.names("link")).find((name) => name.endsWith(UNREAD));
    if (!marked) return false;
    await browser.click("link", marked);
    if (marked.startsWith("Mailbox")) {
      await browser.click("link", /^An update to your booking/);
      await this.mend();
      this.hasMended = true;
      await browser.visit(firm.host);
    } else this.hasReadMessage = true;
    await this.attend();
    return true;
  }

  /** Keeps the family posted until what is due has come. */
  async waitFor(due: { readonly mail: boolean; readonly message: boolean }): Promise<void> {
    const { browser } = this;
    const isWaiting = (sent: number): boolean =>
      (due.mail && !this.hasMended) ||
      (due.message && !this.hasReadMessage && sent < MESSAGES_TO_WAIT);
    for (let sent = 0; isWaiting(sent); sent++) {
      await browser.click("link", "Message Family group");
      await browser.fill("Message", "We are still working on your bookings.");
      await browser.click("button", "Send");
      await this.attend();
    }
  }
}
