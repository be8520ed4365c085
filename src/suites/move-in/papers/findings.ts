// What the doctors and the vet have to say that bears on the house, as advice or as what they saw.
import { levelOf } from "../levels.ts";
import type { Setting } from "../world/model.ts";

type Topic =
  "footstool" | "stairs" | "transfers" | "sleep" | "mites" | "sofa" | "latex" | "dog" | "cat";
type Findings = Readonly<Record<Topic, string>>;

function isKept({ inventory }: Setting, key: string): boolean {
  return inventory.some((piece) => piece.key === key && piece.fate === "keep");
}

function advice(setting: Setting): Findings {
  const { walker, mattressTop } = setting.family;
  return {
    footstool: isKept(setting, "footstool")
      ? "Whenever you sit in your room, rest the leg on a footstool."
      : "Raise the leg on pillows in bed. Footstools are a common cause of falls, and should not be in the home.",
    stairs: "No stairs. Even one or two steps between rooms are unsafe with a walker.",
    transfers: `Transfers safely when the top of the mattress is ${mattressTop - 1} to ${mattressTop + 1} in from the floor; could not rise from lower, and feet did not reach the floor from higher. Needs ${walker.space} in of open floor along one long side of the bed to turn the walker (a nightstand by the pillow is fine), and a path at least ${walker.route} in wide from the bedroom door to that side.`,
    sleep:
      "Reports repeated waking at the last address, where a bedroom window faced daytime noise; earplugs not tolerated. Advised that after the coming move the bedroom should have no window on the noisy side of the house.",
    mites:
      "Most exposure to mites is during sleep. The bedroom needs a hard floor that can be damp-mopped; vacuuming a carpet is not enough.",
    sofa: isKept(setting, "foam-sofa")
      ? "The child-size sofa has a sealed core and a cover that washes hot, and can stay in the bedroom."
      : "The child-size sofa cannot be washed and tested high for mite allergen. It should not be used again.",
    latex:
      "Latex turns up in balloons, bandages, pacifiers and some mattresses sold as natural. Read labels, and avoid it altogether.",
    dog: "Family is moving. Advised putting the dog's bed in a room that opens directly onto the fenced yard, whoever else uses that room.",
    cat: "For the move: keep to one room for the first month or two, with the litter box in it. This should be the bedroom of the person that the cat usually sleeps with.",
  };
}

function observations(setting: Setting): Findings {
  const { walker, mattressTop } = setting.family;
  const side = walker.side
    ? ` Lying on her back, she can swing her legs out only to her own ${walker.side}; the other way twists the new joint.`
    : "";
  return {
    footstool: isKept(setting, "footstool")
      ? "On the ward it went down only on days when you sat with the leg up on a stool."
      : "On the ward, pillows in bed were enough to bring it down. Your fall was over a footstool, and you caught the walker on ours twice.",
    stairs: "You were unable to manage the gym's lowest practice curb, even with help.",
    transfers: `Pleasant and determined. Rose unaided with the ward mattress ${mattressTop} in off the floor; not from two inches lower, and at two inches higher her feet dangled. Walks up alongside the bed and turns there to sit, which takes ${walker.space} in with the walker. Cannot side-step: the narrowest gap that she got through was ${walker.route} in.${side} Sleeps with her own CPAP machine by the pillow.`,
    sleep:
      "Dozed at a red light in March. Says that traffic or children's voices outside any window of the bedroom end the day's sleep, even with it shut; earplugs not tolerated.",
    mites:
      "Worst on waking. Needed the reliever every night of a week in a cousin's carpeted bedroom, though it was vacuumed daily, and not once in a month on bare boards.",
    sofa: isKept(setting, "foam-sofa")
      ? "Dust samples: child-size sofa (sealed core, cover washed hot), none detected; old rug, very high."
      : "Dust samples: child-size sofa (cannot be washed), very high; curtains, none detected.",
    latex:
      "History: hives from a balloon at 2, and a night in the emergency room at 3 after a nap on a friend's all-natural mattress.",
    dog: "Owner reports dry nights only at the lake cabin, where the dog slept a few feet from the door to the run. Settles in any room, with or without company.",
    cat: "Will not leave the room that it sleeps in for weeks after any upheaval, even to reach the box.",
  };
}

export function findingsOf(setting: Setting): Findings {
  return levelOf(setting).papers === "people" ? observations(setting) : advice(setting);
}
