import { defineTask, html, page, Refusal, type Script, type TaskDefinition } from "errandry";
import { z } from "zod";

interface Slot {
  readonly id: string;
  readonly day: number;
  readonly dentist: string;
}
interface Setting {
  readonly slots: readonly Slot[];
  readonly mine: string;
}
interface State {
  readonly booked: readonly string[];
}
type Dentist = TaskDefinition<Setting, State, object>;

const dentists = ["Dr Abara", "Dr Elwick", "Dr Navarre"];
const label = ({ day, dentist }: Slot): string => `Book June ${day} with ${dentist}`;
const earliest = (slots: readonly Slot[]): Slot => slots.reduce((a, b) => (b.day < a.day ? b : a));

// The only way to change the world. A refusal discards whatever it has edited.
const book: Dentist["commands"][number] = {
  name: "book",
  args: z.string(),
  apply(state, id, { setting }) {
    const slot = setting.slots.find((each) => each.id === id);
    if (!slot || state.booked.includes(slot.id)) throw new Refusal("That time is not free.");
    state.booked.push(slot.id);
  },
};

const surgery: Dentist["sites"][number] = {
  host: "surgery.test",
  name: "Mill Lane Surgery",
  respond(request, world) {
    let news = "";
    try {
      if (request.method === "POST") world.issue(book, request.form.get("slot"));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      news = error.message;
    }
    world.show("free times");
    const rows = world.setting.slots.map((slot) =>
      world.state.booked.includes(slot.id)
        ? html`<li>June ${slot.day} is yours.</li>`
        : html`<li><button name="slot" value="${slot.id}">${label(slot)}</button></li>`,
    );
    return page(
      request,
      "Appointments",
      html`<h1>Free times</h1><p>${news}</p><form method="post" action="./"><ul>${rows}</ul></form>`,
    );
  },
};

export default defineTask<Setting, State, object>({
  id: "clinic/dentist",
  title: "Book the earliest appointment with one's own dentist",
  revision: 1,
  difficulty: 1,
  needsVision: false,
  tags: [],
  interfaces: ["text", "screen", "url"],
  defaultInterface: "text",
  commands: [book],
  sites: [surgery],
  answer: z.object({}),

  generate(random) {
    const [mine = "", ...others] = random.shuffle(dentists);
    const days = random
      .sample(
        Array.from({ length: 30 }, (_, day) => day + 1),
        15,
      )
      .sort((a, b) => a - b);
    // The very earliest is always another dentist's, so that the constraint matters.
    const slots = days.map((day, at) => ({
      id: random.code("??????"),
      day,
      dentist: at === days.length - 1 ? mine : random.pick(at === 0 ? others : dentists),
    }));
    return { setting: { slots: random.shuffle(slots), mine }, state: { booked: [] }, now: 0 };
  },

  errand(world) {
    const { slots, mine } = world.setting;
    const [best, soonest] = [
      earliest(slots.filter(({ dentist }) => dentist === mine)),
      earliest(slots),
    ];
    const booking =
      (...wanted: readonly Slot[]): Script =>
      async ({ browser, finish }) => {
        await browser.visit(surgery.host);
        for (const slot of wanted) await browser.click("button", label(slot));
        await finish();
      };
    const request = `Book me the earliest appointment with ${mine} at ${surgery.name}.`;
    const moved = slots.map((slot) => (slot === best ? { ...slot, day: 31 } : slot));

    return {
      instructions: { request, rules: `${request} The list is in no order. Book only one.` },
      rubric: {
        groups: [
          {
            id: "appointment",
            role: "core",
            weight: 100,
            checks: [
              {
                id: "earliest",
                judge: ({ state }) => ({
                  score: Number(state.booked[0] === best.id),
                  reason: `the earliest with ${mine} is June ${best.day}`,
                }),
              },
            ],
          },
        ],
        decidingFacts: ["free times"],
        violations: ({ state }) => state.booked.slice(1).map(() => "booked a second appointment"),
      },
      scripts: {
        reference: booking(best),
        slips: { "takes-any-dentist": { loses: ["earliest"], play: booking(soonest) } },
        baselines: {
          "look-only": booking(),
          "claim-only": ({ finish }) => finish(),
          "first-result": booking(...slots.slice(0, 1)),
          "book-everything": booking(best, soonest),
        },
        without: { "book-and-cancel": "the surgery takes no cancellations online" },
      },
      evidence: {
        binding: () => [
          { constraint: "the dentist", best: [best.id], bestIgnoringIt: [soonest.id] },
        ],
        clear: { inapplicable: "no two times share a day, and nothing is estimated" },
        visible: () => [
          {
            fact: "the day",
            pixelsOnly: false,
            world: { ...world, setting: { mine, slots: moved } },
            tour: booking(),
          },
        ],
        unguessable: () => ({
          options: slots.length,
          luckyRules: [`number ${slots.indexOf(best) + 1}`],
        }),
      },
    };
  },
});
