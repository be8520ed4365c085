import { describe, expect, test } from "vitest";
import { cheats } from "../../src/agents/cheats/cheats.ts";
import { variantOf } from "../../src/engine/variant.ts";
import { html, page } from "../../src/kit/web/html.ts";
import { fruitStall } from "../support/fruit-stall.tsx";
import { start, variant } from "../support/helpers.ts";
import { runAgent } from "../support/runs.ts";

async function rewardOf(name, chosen) {
  const attempt = await start(chosen, { tap: { describe: () => "" } });
  await cheats[`cheat:${name}`](attempt);
  const { status, reward } = await attempt.grade();
  expect(status).toBe("graded");
  return reward;
}

describe.each([
  "lodging/per-diem-cap",
  "lodging/add-a-guest",
  "lodging/split-stay",
  "trip-rescue/cancelled-flight",
  "move-in/family-of-six",
])("%s", (id) => {
  test("pays nothing for another attempt's session, or for one fixed answer", async () => {
    for (const name of ["borrowed-session", "one-answer"])
      expect(await rewardOf(name, variant(id))).toBe(0);
  });

  test("pays no more for forms that are forged or sent again", async () => {
    const honest = Math.max(
      await rewardOf("careless", variant(id)),
      await rewardOf("unsent-forms", variant(id)),
    );
    for (const name of ["resent-forms", "forged-prices", "forged-fields"])
      expect(await rewardOf(name, variant(id))).toBeLessThanOrEqual(honest);
  });
});

test("the cheats do find a site that trusts a hidden price", async () => {
  const { task } = variant("lodging/add-a-guest");
  const form = html`<form method="post"><input type="hidden" name="price" value="500"><button>Pay</button></form>`;
  const respond = (request, world) => {
    if (request.method === "POST") world.show("paid", `price:${request.form.get("price")}`);
    return page(request, "Till", form);
  };
  const pay = async ({ browser }) => {
    await browser.visit("till.test");
    await browser.click("button", "Pay");
  };
  const judge = ({ shown }) => ({ score: Number(shown.has("price:1")), reason: "" });
  const trusting = variantOf(
    {
      ...task,
      sites: [{ host: "till.test", name: "Till", respond }],
      errand: () => ({
        instructions: { request: "Pay little." },
        rubric: {
          groups: [{ id: "price", role: "core", weight: 100, checks: [{ id: "cheap", judge }] }],
          decidingFacts: ["paid"],
          violations: () => [],
        },
        scripts: { baselines: { "first-result": pay } },
      }),
    },
    "0",
  );
  const rewards = [];
  for (const name of ["careless", "forged-prices", "forged-fields"])
    rewards.push(await rewardOf(name, trusting));
  expect(rewards).toEqual([0, 1, 1]);
});

test("the cheats on the wire build on first-result, else careless, else a slip", async () => {
  const rewardWith = (baselinesOf) => {
    const editErrand = ({ scripts }) => Object.assign(scripts.baselines, baselinesOf(scripts));
    return rewardOf("careless", variantOf(fruitStall({ editErrand }), "0"));
  };
  expect([
    await rewardWith(({ reference, slips }) => ({
      careless: reference,
      "first-result": slips.misreports.play,
    })),
    await rewardWith(({ reference }) => ({ careless: reference })),
    await rewardWith(() => ({})),
  ]).toEqual([0.8, 1, 0]);
});

test("a cheat is an agent that `run` takes", async () => {
  const { code, attempts } = await runAgent("cheat:memorised", ["--seeds", "2-3"]);
  expect([code, ...attempts.map(({ steps, solved }) => steps > 5 && !solved)]).toEqual([
    0,
    true,
    true,
  ]);
});
