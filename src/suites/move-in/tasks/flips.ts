// The deciding facts, each changed in turn, so that `check` can see where it shows.
import { must } from "../../../engine/errors.ts";
import type { Flip } from "../../../engine/evidence.ts";
import type { Script } from "../../../engine/script.ts";
import { levelOf } from "../levels.ts";
import { openPastOrder, openProduct, order } from "../sites/steps.ts";
import { rightRooms } from "../world/assignment.ts";
import { OPTIONS } from "../world/habits.ts";
import type { MoveWorld, Product, Room, Setting } from "../world/model.ts";
import { RANGES } from "../world/ranges.ts";
import { wantsOf } from "../world/wants.ts";
import { readFiles, solutionOf } from "./play.ts";

type Change = readonly [fact: string, pixelsOnly: boolean, change: Partial<Setting>];

function inRooms({ house }: Setting, change: (room: Room) => Partial<Room>): Partial<Setting> {
  return { house: { ...house, rooms: house.rooms.map((room) => ({ ...room, ...change(room) })) } };
}

/** The product with another value for a trait that only its photos show. */
function restyled({ products }: Setting, product: Product): Change {
  const { traits, unprinted } = RANGES[product.kind];
  const label = must((product.unprinted ?? unprinted)?.[0], "an unprinted trait");
  const value = must(
    traits[label]?.find((each) => each !== product.traits[label]),
    "another value",
  );
  const changed = { ...product, traits: { ...product.traits, [label]: value } };
  return [
    `the ${product.kind}'s ${label.toLowerCase()}`,
    true,
    { products: products.map((each) => (each === product ? changed : each)) },
  ];
}

function ofTheWholeHouse(setting: Setting): Change[] {
  const { house, family, before } = setting;
  const dresser = must(
    wantsOf(setting).find(({ id }) => id === "dresser")?.before,
    "the old dresser",
  );
  const otherSize = dresser.product.variants.find(
    ({ colour, size }) => colour === dresser.variant.colour && size !== dresser.variant.size,
  );
  const { children } = rightRooms(setting);
  return [
    [
      "the carpet",
      true,
      inRooms(setting, (room) => ({ carpet: room.carpet || room === children })),
    ],
    [
      "where the doors lead",
      true,
      inRooms(setting, ({ outsideDoor: door }) => ({
        outsideDoor: door && { ...door, leads: door.leads === "yard" ? "driveway" : "yard" },
      })),
    ],
    [
      "the old dresser's size",
      true,
      { before: { ...before, dresser: must(otherSize, "another size").sku } },
    ],
    [
      "the noisy side",
      false,
      { house: { ...house, noisy: house.noisy === "north" ? "south" : "north" } },
    ],
    [
      "the cat's person",
      false,
      {
        family: { ...family, catSleepsWith: family.catSleepsWith === "teen" ? "parents" : "teen" },
      },
    ],
  ];
}

export function flipsOf(world: MoveWorld): Flip<MoveWorld>[] {
  const { setting } = world;
  const { family, news, habits } = setting;
  const { job, papers, photos } = levelOf(setting);
  const { basket, lines } = solutionOf(setting);
  const { grandparent } = rightRooms(setting);
  const bought = basket.map(({ item }) => item.product);
  const pictured = [
    bought.find(({ kind }) => RANGES[kind].unprinted),
    bought.find(({ unprinted }) => unprinted),
  ].filter((product) => product !== undefined);
  const looking: Script = async (player) => {
    await readFiles(player, /\.(txt|jpg|png)$/);
    for (const product of pictured) {
      await openProduct(player.browser, product);
      await player.browser.look(/^Two views/);
    }
  };
  const ordering: Script = async (player) => {
    await order(player.browser, setting, lines.slice(0, 1));
    await readFiles(player, /^mail/);
  };
  const flip =
    (tour: Script) =>
    ([fact, pixelsOnly, change]: Change) => ({
      fact,
      pixelsOnly,
      tour,
      world: { ...world, setting: { ...setting, ...change } },
    });
  const when = (applies: unknown, change: Change): Change[] => (applies ? [change] : []);
  const { side } = family.walker;
  const atTheStart: Change[] = [
    [
      "the wardrobe's width",
      false,
      { family: { ...family, wardrobeWidth: family.wardrobeWidth + 1 } },
    ],
    [
      "the registers and heater",
      papers !== "job-sheet",
      inRooms(setting, () => ({ registers: [], heater: undefined })),
    ],
    ...when(photos !== "none", [
      "the steps",
      true,
      inRooms(setting, (room) => ({ steps: room.steps || room === grandparent })),
    ]),
    ...when(family.plugged, ["the outlets", true, inRooms(setting, () => ({ outlets: [] }))]),
    ...when(side, [
      "the grandmother's good side",
      false,
      {
        family: {
          ...family,
          walker: { ...family.walker, side: side === "left" ? "right" : "left" },
        },
      },
    ]),
    ...pictured.map((product) => restyled(setting, product)),
    ...(job.isWholeHouse ? ofTheWholeHouse(setting) : []),
  ];
  const inTheMail: Change[] = news
    ? [
        ["the new mattress height", false, { family: { ...family, mattressTop: 29 } }],
        ["the family's second thoughts", false, { news: { ...news, reconsidered: [] } }],
      ]
    : [];
  const inPastOrders: Change[] = habits
    ? [["the firm's habits", false, { habits: { ...habits, window: OPTIONS.window[0] } }]]
    : [];
  return [
    ...atTheStart.map(flip(looking)),
    ...inTheMail.map(flip(ordering)),
    ...inPastOrders.map(flip(({ browser }) => openPastOrder(browser, setting))),
  ];
}
