import type { Pilot } from "../../../../engine/script.ts";
import { defineSite, page } from "../../../../kit/web/site.ts";
import type { Details, Offer, Setting, State } from "../../world/model.ts";
import { enterDetails } from "../parts/detail-fields.tsx";
import { problemPage } from "../parts/manage.tsx";
import { manageRoutes } from "../parts/order-pages.tsx";
import { photoRoutes } from "../parts/photos.tsx";
import { HOST, ledger, NAME } from "./brand.ts";
import { FrontPage, Layout } from "./layout.tsx";
import { choiceLabel, memberField, requestFields, stayExtras, stayRoutes } from "./stay-pages.tsx";
import { drawChainHotels } from "./stock.ts";

async function edit(browser: Pilot, link: string, change: () => Promise<void>): Promise<void> {
  await browser.click("link", link);
  await change();
  await browser.click("button", "Save changes");
  await browser.expect("Your changes have been saved");
}

/** A chain's guest portal. It takes no new bookings. Each edit starts and ends on the stay's page. */
export const chain = {
  site: defineSite<Setting, State>({
    host: HOST,
    name: NAME,
    routes: {
      "GET /": (visit) => page(FrontPage({ visit })),
      ...manageRoutes({
        ...ledger,
        host: HOST,
        noun: "reservation",
        listTitle: "My stays",
        Layout,
        extras: stayExtras,
      }),
      ...stayRoutes,
      ...photoRoutes(HOST),
    },
    problem: problemPage(Layout, "Guest services"),
  }),
  ledger,
  stock: drawChainHotels,

  async openStay(browser: Pilot, code: string): Promise<void> {
    await browser.visit(HOST);
    await browser.click("link", "My stays");
    await browser.click("link", `View ${code}`);
  },
  addMember: (browser: Pilot, number: string): Promise<void> =>
    edit(browser, "Edit membership", () => browser.fill(memberField.label, number)),
  request: (browser: Pilot, requests: Details): Promise<void> =>
    edit(browser, "Edit requests", () => enterDetails(browser, requestFields, requests)),
  moveTo: (browser: Pilot, offer: Offer): Promise<void> =>
    edit(browser, "Change room", () => browser.click("radio", choiceLabel(offer))),
};
