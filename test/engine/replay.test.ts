import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { Refusal } from "../../src/engine/errors.ts";
import { Simulation } from "../../src/engine/simulation.ts";
import { seeded } from "../support/helpers.ts";

const take = {
  name: "take",
  args: z.object({ seats: z.int().min(1) }),
  apply(state, { seats }, { now }) {
    state.taken.push(now);
    state.left -= seats;
    if (state.left < 0) throw new Refusal("Sold out");
  },
};
const physics = {
  commands: [take],
  tick(state, { now }) {
    if (now >= 100) state.left = Math.min(state.left, 2);
  },
};
const start = { setting: {}, state: { left: 12, taken: [] }, now: 0 };

const moves = fc.array(
  fc.oneof(
    fc.integer({ min: 0, max: 6 }).map((seats) => (world) => world.issue(take, { seats })),
    fc.nat(40).map((seconds) => (world) => world.spend(seconds)),
    fc.constantFrom("a", "b", "c").map((fact) => (world) => world.show(fact)),
    fc.string().map((text) => (world) => world.writeFile("note", text)),
  ),
  { maxLength: 25 },
);

function after(someMoves, world = new Simulation(physics, start)) {
  for (const move of someMoves) {
    const before = world.outcome();
    try {
      move(world);
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
      expect(world.outcome()).toEqual(before);
    }
  }
  return world;
}

test("a log replays to the same outcome, and a refused command leaves no trace", () => {
  fc.assert(
    fc.property(moves, (someMoves) => {
      const outcome = after(someMoves).outcome();
      expect(
        Simulation.replay(physics, start, JSON.parse(JSON.stringify(outcome.log))).outcome(),
      ).toEqual(outcome);
    }),
    seeded,
  );
});

test("a fork and its parent each end as if they had run alone", () => {
  fc.assert(
    fc.property(moves, moves, moves, (past, left, right) => {
      const parent = after(past);
      const fork = after(right, parent.fork());
      expect(after(left, parent).outcome()).toEqual(after([...past, ...left]).outcome());
      expect(fork.outcome()).toEqual(after([...past, ...right]).outcome());
    }),
    seeded,
  );
});
