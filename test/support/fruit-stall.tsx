// A whole task in miniature, so that tests can break it in one way at a time.
import { z } from "zod";
import { minimaBy, range } from "../../src/engine/lists.ts";
import { core, supporting, verdict } from "../../src/engine/rubric.ts";
import { defineTask } from "../../src/engine/task.ts";
import { PostForm } from "../../src/kit/web/markup.tsx";
import { defineSite, page, redirect } from "../../src/kit/web/site.ts";

const buy = {
  name: "buy",
  args: z.object({ id: z.string() }),
  apply(state, { id }) {
    state.bought.push(id);
  },
};

const stall = (leaksRipeness, closesAfter) =>
  defineSite({
    host: "stall.test",
    name: "Stall",
    problem: (_visit, message) => <p>{message}</p>,
    routes: {
      "GET /": (visit) => {
        if (visit.world.state.bought.length >= closesAfter) return page(<p>Closed</p>);
        visit.world.show("prices");
        return page(
          <PostForm request={visit} action="buy">
            <img src="photo" alt="The fruit" />
            {visit.world.setting.fruit.map(({ id, price, isRipe }) => (
              <button
                type="submit"
                name="id"
                value={id}
                class={leaksRipeness && isRipe ? "ripe" : ""}
              >
                {`${id} for ${price}`}
              </button>
            ))}
          </PostForm>,
        );
      },
      "GET /photo": ({ world }) => ({
        kind: "picture",
        picture: {
          mimeType: "image/png",
          description: world.setting.fruit.map(({ isRipe }) => isRipe),
          draw: () => new Uint8Array(1),
        },
      }),
      "POST /buy": ({ world, form }) => {
        world.issue(buy, { id: form.get("id") });
        return redirect("./");
      },
    },
  });

function generate(random) {
  const prices = random.shuffle(range(20)).map((rank) => 10 + 2 * rank);
  const fruit = prices.map((price, index) => ({
    id: `fruit-${index}`,
    price,
    isRipe: price > 10 && random.chance(0.5),
  }));
  return { setting: { fruit }, state: { bought: [] }, now: 0 };
}

function errand(world) {
  const { fruit } = world.setting;
  const cheapestOf = (some) => minimaBy(some, ({ price }) => price)[0];
  const [best, cheapest] = [cheapestOf(fruit.filter(({ isRipe }) => isRipe)), cheapestOf(fruit)];
  const look = async ({ browser }) => {
    await browser.visit("stall.test");
    await browser.look("The fruit");
  };
  const buying =
    (wanted, paid = true) =>
    async (player) => {
      await look(player);
      for (const { id, price } of wanted)
        await player.browser.click("button", `${id} for ${price}`);
      await player.finish({ paid });
    };
  const unripened = fruit.map((each) => (each === best ? { ...each, isRipe: false } : each));
  const instruction = "Buy the cheapest ripe fruit.";
  return {
    instructions: { request: instruction, rules: instruction },
    rubric: {
      groups: [
        core("choice", 80, [
          {
            id: "best",
            judge: ({ state }) => verdict(state.bought[0] === best.id, "the first fruit bought"),
          },
        ]),
        supporting("report", 20, [
          { id: "paid", judge: ({ answer }) => verdict(answer?.paid === true, "the answer") },
        ]),
      ],
      decidingFacts: ["prices"],
      violations: ({ state }) => state.bought.slice(1).map((id) => `also bought ${id}`),
    },
    scripts: {
      reference: buying([best]),
      slips: {
        unripe: { loses: ["best"], play: buying([cheapest]) },
        misreports: { loses: ["paid"], play: buying([best], false) },
      },
      baselines: {
        "look-only": look,
        "claim-only": buying([]),
        "book-everything": buying([best, cheapest]),
      },
    },
    evidence: {
      binding: () => [{ constraint: "ripe", best: [best.id], bestIgnoringIt: [cheapest.id] }],
      clear: () => ({
        margins: [{ what: "the price", distance: best.price - cheapest.price, readingError: 1 }],
        alternatives: {},
      }),
      visible: () => [
        {
          fact: "ripeness",
          pixelsOnly: true,
          world: { ...world, setting: { fruit: unripened } },
          tour: look,
        },
      ],
      unguessable: () => ({
        options: fruit.length,
        luckyRules: [`number ${fruit.indexOf(best) + 1}`],
      }),
    },
  };
}

/** `editWorld` and `editErrand` change the sound task in place. */
export function fruitStall({
  editWorld = () => {},
  editErrand = () => {},
  leaksRipeness = false,
  closesAfter = Infinity,
  ...changes
} = {}) {
  return defineTask({
    id: "test/fruit-stall",
    title: "Fruit",
    revision: 1,
    difficulty: 1,
    needsVision: true,
    tags: [],
    interfaces: ["text"],
    defaultInterface: "text",
    commands: [buy],
    sites: [stall(leaksRipeness, closesAfter)],
    answer: z.object({ paid: z.boolean() }),
    generate(random) {
      const world = generate(random);
      editWorld(world);
      return world;
    },
    errand(world) {
      const made = errand(world);
      editErrand(made, world);
      return made;
    },
    ...changes,
  });
}
