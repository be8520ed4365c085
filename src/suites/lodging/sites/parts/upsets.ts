// What may go wrong on any site: a price that is out of date, a home that sells, a payment that times out.

import { perObject } from "../../../../engine/memo.ts";
import type { Reply, Site, SiteRequest } from "../../../../engine/site.ts";
import type { LiveWorld } from "../../../../engine/world.ts";
import { href } from "../../../../kit/web/href.ts";
import { html, page } from "../../../../kit/web/html.ts";
import { facts } from "../../world/facts.ts";
import type { Offer, Setting, State } from "../../world/model.ts";
import { asListed, offersIn, settingWith, withProperty, withRoom } from "../../world/offers.ts";

export const TIMED_OUT = "The payment service did not respond in time";

function editing(
  edit: (offer: Offer, setting: Setting) => Offer | false,
): (setting: Setting) => Setting {
  return perObject((setting: Setting) => {
    const edited = setting.markets.flatMap(offersIn).flatMap((offer) => edit(offer, setting) || []);
    return edited.reduce(settingWith, setting);
  });
}

const atListedPrices = editing(
  (offer) => offer.rate.listedNightly !== undefined && asListed(offer),
);

const afterSellOut = editing(
  (offer, { sellOut }) =>
    sellOut !== undefined &&
    offer.property.isSellingFast === true &&
    withRoom(withProperty(offer, { isSellingFast: false }), {
      taken: [...offer.room.taken, sellOut.stay],
    }),
);

/** The world as pages tell it. Commands still act on the true one. */
function asShown(world: LiveWorld<Setting, State>, isCheckout: boolean): LiveWorld<Setting, State> {
  const current =
    world.now >= (world.setting.sellOut?.at ?? Infinity)
      ? afterSellOut(world.setting)
      : world.setting;
  const setting =
    isCheckout || world.hasShown(facts.newPrice()) ? current : atListedPrices(current);
  if (setting === world.setting) return world;
  return {
    setting,
    get state() {
      return world.state;
    },
    get now() {
      return world.now;
    },
    get files() {
      return world.files;
    },
    issue: (command, args) => world.issue(command, args),
    spend: (seconds) => world.spend(seconds),
    show: (...shown) => world.show(...shown),
    hasShown: (fact) => world.hasShown(fact),
    writeFile: (name, text) => world.writeFile(name, text),
  };
}

/** It comes from the payment service, so it has none of the site's looks. */
function timeoutPage(request: SiteRequest, site: string): Reply {
  const body = html`<main style="max-width: 32em; margin: 15vh auto; padding: 0 20px; font: 17px/1.5 sans-serif"><h1 style="font-size: 26px">Gateway timeout</h1><p>${TIMED_OUT}. We could not confirm the result of your request.</p><p><a href="${href("/")}">Return to ${site}</a></p></main>`;
  const reply = page(request, "Gateway timeout", body);
  return reply.kind === "page" ? { ...reply, status: 504 } : reply;
}

export function withUpsets(site: Site<Setting, State>, checkouts: RegExp): Site<Setting, State> {
  return {
    ...site,
    async respond(request, world) {
      const before = world.state.payments.length;
      const reply = await site.respond(request, asShown(world, checkouts.test(request.path)));
      const wasCharged = world.state.payments.length > before;
      if (!world.setting.paymentTimesOut || !wasCharged || world.hasShown(facts.timeout()))
        return reply;
      world.show(facts.timeout());
      return timeoutPage(request, site.name);
    },
  };
}
