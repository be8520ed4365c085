// Papers that state every rule and measurement, and leave each choice to the agent.
import { listed } from "../../../engine/words.ts";
import { levelOf } from "../levels.ts";
import { OLD_PHOTOS } from "../pictures/album.ts";
import { CARE, FITTING, STANDARD } from "../plan/zones.ts";
import { jobRules, offeredRooms } from "../world/assignment.ts";
import { roomOf } from "../world/family.ts";
import { DETAILS, detailIds, usualDetails } from "../world/habits.ts";
import { DOOR_WIDTH } from "../world/house.ts";
import { type Setting, USES } from "../world/model.ts";
import { RANGES } from "../world/ranges.ts";
import { type Want, wantsOf } from "../world/wants.ts";
import { bullets, measured, needsInRooms, SITE_RULES, specification } from "./spelled-out.ts";

function purchases({ family }: Setting, wants: readonly Want[]): string[] {
  return wants.map((want) => {
    const { name, use, kind, quantity, before } = want;
    const details = listed(Object.keys(RANGES[kind].traits).map((label) => label.toLowerCase()));
    const what = before
      ? `the one in ${OLD_PHOTOS[use]}, ${before.variant.width} in wide and ${before.variant.height} in high. Compare its color, ${details} with the shops' photos`
      : specification(want);
    return `${name}, for ${roomOf(use, family)}: ${quantity} × ${what}`;
  });
}

function cords({ family, inventory }: Setting): string[] {
  return USES.flatMap((use) =>
    (family.plugged?.[use] ?? []).map((name) => {
      const own = inventory.find(({ key }) => key === name);
      const what = own
        ? `${own.name} (${own.id})`
        : name === "bed"
          ? "the bed's headboard"
          : `the ${name}`;
      return `in ${roomOf(use, family)}, some part of ${what} is within ${CARE.cord} in of an outlet, in a straight line`;
    }),
  );
}

function checkoutHabits(setting: Setting): string {
  const usual = usualDetails(setting);
  if (!usual) return "";
  return `\nAt every checkout\n${bullets(detailIds.map((id) => `${DETAILS[id]}: "${usual[id]}"`))}\n`;
}

function vans(setting: Setting): string {
  const [soonest] = levelOf(setting).vansFill ?? [];
  if (!soonest) return "";
  const rule = `a file takes two minutes and a page of a shop one, and the vans fill as soon as ${soonest} minutes in. Before you open another file, hold one for each of our two days on every shop's Delivery page. Never pay for a courier`;
  return `\nTime\n${bullets([rule])}\n`;
}

export function norms(setting: Setting): string {
  const mail =
    "mail comes once an order is placed, and overrides these papers. List your files again and read all of mail/ after you order. A product may sell out as you order it. Cancelling an order is free";
  return `NORMS
${vans(setting)}
Rooms
${bullets(jobRules(setting).map(({ says }) => says))}

To buy, and nothing else. What a shop does not put into words shows in its photos
${bullets(purchases(setting, wantsOf(setting)))}

The family's own pieces
${bullets([
  "each piece that comes in goes in its owner's room",
  "the chat says which optional pieces are wanted. The footstool comes in only if the discharge instructions show that it helps, and the child's sofa only if the allergy plan found no mites in it",
])}

In the rooms
${bullets([
  ...needsInRooms(setting),
  ...cords(setting),
  "the dog's bed goes in the room with a door to the yard",
  "the litter box goes in the bedroom of the person that the cat sleeps with",
])}
${checkoutHabits(setting)}${levelOf(setting).hasNews ? `\nChanges\n${bullets([mail])}\n` : ""}`;
}

/** The one paper of a small job. */
export function jobSheet(setting: Setting, givesSteps: boolean): string {
  const { family, inventory, house } = setting;
  const steps = `steps, where a room's photo shows them, cover the floor ${DOOR_WIDTH + FITTING.tread} in out from its hall door and ${FITTING.stepsWider} in to each side`;
  const sections = {
    "Who sleeps where": jobRules(setting).map(({ says }) => says),
    "To buy": purchases(setting, wantsOf(setting)),
    "They bring (width × depth × height, in inches)": inventory.map(
      ({ id, name, owner, width, depth, height }) =>
        `${id}, ${name}, ${width} × ${depth} × ${height}, for ${roomOf(owner, family)}`,
    ),
    Placing: [
      "pieces stay inside the walls and do not overlap",
      `a bed has ${STANDARD.bedSide} in clear along one long side`,
      `a dresser, chest of drawers or wardrobe has ${STANDARD.front} in clear in front`,
      ...needsInRooms(setting),
      ...(givesSteps ? [] : [steps]),
    ],
  };
  const lists = Object.entries(sections).flatMap(([title, lines]) =>
    lines.length > 0 ? `${title}\n${bullets(lines)}` : [],
  );
  const rooms = offeredRooms(setting).map((room) =>
    measured({ ...room, steps: givesSteps && room.steps }, house),
  );
  return `${[...lists, SITE_RULES.trim(), ...rooms].join("\n\n")}\n`;
}
