// One Chromium for many walks. Its own Back and reload are used, with nothing to cushion them.
import { createCanvas } from "@napi-rs/canvas";
import { catalog } from "../../dist/catalog.js";
import { findTask } from "../../dist/engine/levels.js";
import { Random } from "../../dist/engine/random.js";
import { Simulation } from "../../dist/engine/simulation.js";
import { variantOf } from "../../dist/engine/variant.js";
import { leaseChromium } from "../../dist/interfaces/screen/chromium.js";
import { PASS_HEADER } from "../../dist/interfaces/screen/proxy.js";
import { newSecret, Web } from "../../dist/interfaces/web.js";
import { Finding } from "./checks.mjs";
import { guides } from "./guides.mjs";
import { moves, nextMove } from "./moves.mjs";
import { installProbe } from "./probe.mjs";
import { Visitor } from "./visitor.mjs";

const WIDTHS = [960, 390];
const HEIGHT = 720;
const ROUNDS_A_WORLD = 6;
/** A walk goes on until it has booked, and then for a few moves more. */
const [MOVES_AFTER_BOOKING, MOST_MOVES, MOVES_WITHOUT_BOOKING] = [3, 80, 10];

const blank = createCanvas(4, 3).toBuffer("image/png");

/** Photos and map tiles cost more than all the rest, and styles alone decide their size. */
function withBlankPictures(site) {
  const picture = { mimeType: "image/png", description: undefined, draw: () => blank };
  return {
    ...site,
    respond: (request, world) =>
      /^\/photos\/|\/map\//.test(request.path)
        ? { kind: "picture", picture }
        : site.respond(request, world),
  };
}

async function wander(visitor) {
  await moves["start again"](visitor);
  let movesLeft = visitor.guide.takesNoBookings ? MOVES_WITHOUT_BOOKING : MOVES_AFTER_BOOKING;
  while (movesLeft > 0) {
    if (visitor.trail.length === MOST_MOVES)
      throw new Finding("page", `nothing was booked in ${MOST_MOVES} moves`);
    if (visitor.guide.takesNoBookings || visitor.tally.bookings > 0) movesLeft--;
    const move = nextMove(visitor);
    visitor.trail.push(move);
    await moves[move](visitor);
  }
}

export async function openWalker() {
  const { browser, proxy, release } = await leaseChromium();
  const pass = newSecret();
  const context = await browser.newContext({
    reducedMotion: "reduce",
    extraHTTPHeaders: { [PASS_HEADER]: pass },
  });
  await context.addInitScript(installProbe);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);

  return {
    /** A site, a round and a seed decide a walk. `alter` lets a test break the site. */
    async walk({ site, round, seed, alter = (same) => same }) {
      const [guide, host, width] = [guides[site], `${site}.test`, WIDTHS[round % WIDTHS.length]];
      const task = findTask(catalog, `lodging/${guide.task}`);
      const start = variantOf(task, `${seed}-${Math.floor(round / ROUNDS_A_WORLD)}`).world;
      const world = new Simulation(task, start);
      await page.setViewportSize({ width, height: HEIGHT });
      const [random, [market]] = [new Random(seed, site, round), start.setting.markets];
      const visitor = new Visitor({ page, session, guide, host, world, market, random });
      const served = alter(withBlankPictures(task.sites.find((each) => each.host === host)));
      const web = new Web([served], world, {
        onReply() {},
        onFault: (error) => visitor.note(error),
      });
      proxy.passengers.set(pass, { web });
      page.on("pageerror", (error) => visitor.note(error));
      await wander(visitor).catch((error) => visitor.note(error));
      page.removeAllListeners("pageerror");
      await page.evaluate(() => sessionStorage.clear()).catch(() => {});
      return { site, width, tally: visitor.tally, findings: visitor.findings };
    },

    async close() {
      await context.close();
      proxy.passengers.delete(pass);
      release();
    },
  };
}
