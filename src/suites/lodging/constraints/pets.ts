import { facts } from "../world/facts.ts";
import type { Offer, PetLimit } from "../world/model.ts";
import { withProperty } from "../world/offers.ts";
import { type Constraint, type Decoy, readingAs } from "./problem.ts";
import { sightOf } from "./sight.ts";

export const KG_A_POUND = 0.453_592;

function kilosAllowed({ property: { rules } }: Offer): number {
  const { weight = Infinity, unit = "kg" } = rules.petLimit ?? {};
  return rules.allowsPets ? weight * (unit === "kg" ? 1 : KG_A_POUND) : 0;
}

function withLimit(offer: Offer, petLimit: PetLimit): Offer {
  return withProperty(offer, { rules: { ...offer.property.rules, petLimit } });
}

function limitNear(kilos: number, unit: PetLimit["unit"]): PetLimit {
  return { weight: 5 * Math.round(kilos / (unit === "kg" ? 1 : KG_A_POUND) / 5), unit };
}

function describeLimit({ property: { rules } }: Offer): string {
  return rules.petLimit ? `up to ${rules.petLimit.weight} ${rules.petLimit.unit}` : "of any size";
}

export function takesDogOf(kilos: number): Constraint {
  return {
    id: "pet-rule",
    needs: [{ of: "petKilos", atLeast: kilos }],
    wish: `allow our dog, who weighs ${kilos} kg`,
    rule: '"Pets allowed" is not enough. The weight limit is under "House rules" on each rental’s page, in kilograms or in pounds.',
    holds: (offer) => kilosAllowed(offer) >= kilos,
    sight: sightOf("the house rules of", facts.petRule),
    isHidden: true,
    explain: (offer) =>
      `takes ${offer.property.rules.allowsPets ? `pets ${describeLimit(offer)}` : "no pets"}; the dog weighs ${kilos} kg`,
    adjust: (offer, shouldHold, random) =>
      withLimit(
        offer,
        limitNear(kilos + (shouldHold ? 1 : -1) * random.int(5, 14), random.pick(["kg", "lb"])),
      ),
    margin: (offer) => ({
      what: `the pet limit at ${offer.property.name}`,
      distance: kilosAllowed(offer) - kilos,
      readingError: 2,
    }),
    shows: (offer) => [describeLimit(offer)],
  };
}

export function limitInPounds(rule: Constraint, kilos: number): Decoy {
  return {
    name: "reads-pounds-as-kilograms",
    misread: (problem) =>
      readingAs(
        problem,
        rule,
        ({ property }) => (property.rules.petLimit?.weight ?? kilos) >= kilos,
      ),
    from: "better",
    plant: (offer) => withLimit(offer, limitNear(kilos * 0.65, "lb")),
  };
}
