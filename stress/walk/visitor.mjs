// A person's hands and eyes on one tab: real clicks and keys, and a look at every page that loads.
import { isDeepStrictEqual } from "node:util";
import { formatLongDay, monthStart } from "../../dist/engine/dates.js";
import { partyKinds } from "../../dist/suites/lodging/world/party.js";
import { checkCheckout, Finding, fieldsFor, tripIn } from "./checks.mjs";

export class Visitor {
  /** The trip last asked for. */
  asked;
  /** What `probe.look` last saw. */
  sight;
  trail = [];
  findings = [];
  tally = { pages: 0, controls: 0, checkouts: 0, bookings: 0, warnings: 0 };
  /** What was asked and shown at each entry of the tab's history, by its id. */
  #entries = new Map();
  #entry;

  constructor(parts) {
    Object.assign(this, parts);
  }

  note({ kind = "page", message }) {
    this.findings.push({ kind, message, trail: [...this.trail] });
  }

  /** Playwright's `evaluate` would first install a script of its own in every page. */
  async probe(method, argument) {
    const { result, exceptionDetails } = await this.session.send("Runtime.evaluate", {
      expression: `probe.${method}(${JSON.stringify(argument) ?? ""})`,
      returnByValue: true,
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Finding("page", `${this.page.url()}: ${result.description}`);
    return result.value;
  }

  async has(target) {
    return (await this.probe("count", target)) > 0;
  }

  async click(target) {
    const spot = await this.probe("spot", target);
    if (!spot) throw new Finding("page", `${this.sight.path} has no ${JSON.stringify(target)}`);
    if (spot.obstacle) throw new Finding("reach", `“${spot.name}” ${spot.obstacle}`);
    const press = { x: spot.at[0], y: spot.at[1], button: "left", clickCount: 1 };
    await Promise.all(
      ["mousePressed", "mouseReleased"].map((type) =>
        this.session.send("Input.dispatchMouseEvent", { type, ...press }),
      ),
    );
    return spot.name;
  }

  async fill(css, text) {
    await this.click({ css });
    await this.probe("selectAll");
    await this.page.keyboard.insertText(text);
  }

  async survey(scope) {
    const { controls, faults } = await this.probe("survey", scope);
    this.tally.controls += controls;
    if (controls === 0)
      throw new Finding("page", `${this.sight.path} shows no control in ${scope}`);
    const more = faults.length > 1 ? `, and ${faults.length - 1} more` : "";
    const route = this.sight.path.replace(/[^/]*\d[^/]*/g, "…");
    if (faults.length > 0)
      this.note({ kind: "reach", message: `in ${scope} on ${route}, ${faults[0]}${more}` });
  }

  /** Changes the page's dates and guests, and sends nothing. */
  async enter(trip) {
    const fields = fieldsFor(trip, this.sight.fields);
    await this.click({ css: "[name=checkin]" });
    await this.survey(".calendar");
    for (const day of [fields.checkin, fields.checkout]) {
      for (;;) {
        const month = await this.probe("month");
        if (day >= month && day < monthStart(month, 2)) break;
        await this.click({
          css: ".calendar button",
          name: day < month ? "Previous month" : "Next month",
        });
      }
      await this.click({ css: ".calendar button", name: formatLongDay(day) });
    }
    const before = (await this.probe("look")).fields;
    const counts = Object.keys(fields).filter(
      (name) => fields[name] !== before[name] && !name.startsWith("check"),
    );
    if (counts.length > 0) {
      await this.click({ css: ".counters-toggle" });
      await this.survey(".counters-panel");
      for (const name of counts) {
        const change = fields[name] - before[name];
        const stepper = `^${change > 0 ? "In" : "De"}crease ${partyKinds[name]?.label ?? "Rooms"}$`;
        for (let step = 0; step < Math.abs(change); step++)
          await this.click({ css: ".step", name: stepper });
      }
      await this.click({ css: ".counters-done" });
    }
    this.asked = trip;
    this.sight = await this.probe("look");
    this.#expectFields([fields], "after they were picked");
  }

  /** Presses something that leads to a page. Unless it `resets` them, the trip's fields follow. */
  async follow(target, { resets } = {}) {
    await this.#load(() => this.click(target));
    const { fields } = this.sight;
    if (resets) this.asked = fields ? tripIn(fields) : this.asked;
    else if (fields && this.asked)
      this.#expectFields([fieldsFor(this.asked, fields)], "after a click");
    await this.#arrive();
  }

  async open(url) {
    await this.#load(() => this.page.goto(url));
    this.asked = undefined;
    if (!this.#entry) await this.session.send("Page.resetNavigationHistory");
    await this.#arrive();
  }

  async canGoBack() {
    return (await this.session.send("Page.getNavigationHistory")).currentIndex > 0;
  }

  /** By Back or reload. A form may be as it was sent or as it was left, but no mixture. */
  async revisit(how) {
    await this.#load(() => this.page[how]());
    const { asked, sent, left } = this.#entries.get(await this.#entryId()) ?? this.#entry;
    const { fields } = this.sight;
    // A checkout that can no longer be had sends the visitor on to a form, with its trip.
    if (fields)
      this.#expectFields(sent ? [sent, left] : [fieldsFor(asked, fields)], `after ${how}`);
    this.asked = fields ? tripIn(fields) : asked;
    await this.#arrive(sent);
  }

  async #entryId() {
    const { entries, currentIndex } = await this.session.send("Page.getNavigationHistory");
    return entries[currentIndex].id;
  }

  async #load(act) {
    if (this.#entry) this.#entry.left = this.sight.fields;
    await Promise.all([this.page.waitForEvent("load"), act()]);
    this.sight = await this.probe("look");
    this.tally.pages++;
  }

  async #arrive(sent = this.sight.fields) {
    const id = await this.#entryId();
    this.#entry = { asked: this.asked, sent };
    this.#entries.set(id, this.#entry);
    if (this.sight.isCheckout) checkCheckout(this);
    await this.survey("body");
  }

  #expectFields(choices, when) {
    const { fields, path } = this.sight;
    if (choices.some((choice) => isDeepStrictEqual(choice, fields))) return;
    const [got, wanted] = [fields, choices.at(-1)].map((each) =>
      Object.values(each ?? {}).join(" "),
    );
    throw new Finding("trip", `${when}, the fields on ${path} read “${got}”, not “${wanted}”`);
  }
}
