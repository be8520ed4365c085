import { formatDay, formatLongDay } from "../../../engine/dates.ts";
import { formatPrice } from "../../../engine/money.ts";
import type { Prompt } from "../../../engine/task.ts";
import { listed } from "../../../engine/words.ts";
import { levelOf, type MoveLevel } from "../levels.ts";
import { MOST_PIECES, PLAN_FILE } from "../plan/format.ts";
import { STANDARD } from "../plan/zones.ts";
import { offeredRooms } from "../world/assignment.ts";
import { DOG_BED, LITTER_BOX, roomOf } from "../world/family.ts";
import type { Setting } from "../world/model.ts";

export const JOB_SHEET = "job-sheet.txt";
export const NOTES_FILE = "notes.md";

const MAIL =
  "Whatever the family, their doctors or the shops send us during the job is filed under mail/.";

function request(setting: Setting, sources: string): string {
  const { today, house, family, budget, deliveryDays } = setting;
  const mail = levelOf(setting).hasNews ? ` ${MAIL}` : "";
  const clock = setting.vansFullAt
    ? " It is 9 in the morning, and the clock runs as you read and browse."
    : "";
  const history = setting.habits ? " We have ordered through them for years." : "";
  const { surname, nurse, adviser, grandmother, teen, older, youngest } = family;
  const [first, second] = deliveryDays.map(formatLongDay);
  return `Today is ${formatLongDay(today)}. I manage moves, and I need you to get ${house.number} ${house.street} ready for the ${surname} family: ${nurse} and ${adviser}, their children ${teen} (16), ${older} (8) and ${youngest} (4), ${adviser}'s mother ${grandmother}, a dog and a cat.

Decide who sleeps and works in which room, buy the furniture that they still need and nothing more, settle which of their optional pieces come in and which go to storage, and lay out each room. ${sources} Nobody can be reached for questions.${mail}${clock}

You are signed in to our trade accounts at three shops, with the firm's card on file.${history} Spend at most ${formatPrice(budget)} in all, delivery included. Someone is at the house on two days only, so every delivery must come on ${first} or ${second}. Bedding, lamps and the shared rooms are taken care of. Any photo sheet that you open in a shop is saved to your files.

Our three placement standards:
1. Every piece stands wholly inside its room, and no two footprints overlap, not even a chair and its desk.
2. A bed has ${STANDARD.bedSide} in of clear floor along one long side, or along both if two people share it. The ${STANDARD.bedHead} in nearest the head is exempt, so a nightstand can go there.
3. A dresser, chest of drawers, wardrobe, bookcase, filing cabinet or desk has ${STANDARD.front} in of clear floor across its front. A desk chair may stand in a desk's.
They are not the whole job. Lay the rooms out as a careful move manager would, for this family in this house.

Hand in ${PLAN_FILE}, in this form:
{"rooms": {"ROOM": "USE", …}, "pieces": [{"id": "INV-07", "room": "ROOM", "x": 40, "y": 9, "facing": "south"}, …]}
- ROOM is ${listed(
    house.rooms.map(({ id }) => id),
    "or",
  )}.
- USE is parents, grandparent, teen, children (${older} and ${youngest} share) or office. Each gets one room. The sixth is spare: it needs no furniture, though a pet's piece may go in any of the six.
- Give one entry for each piece that comes in, ${MOST_PIECES} at most. Its id is the inventory number, the SKU of the variant that you ordered (one entry a unit), ${DOG_BED.id} or ${LITTER_BOX.id}. Whatever you leave out goes to storage.
- x and y are the center of the piece's footprint, in inches from the inside north-west corner of its own room. x runs east and y runs south: right and down on the floor plans.
- facing is north, east, south or west: the way that the front points. A desk's front is the side that one sits at, and a bed's is its foot. Width runs across the front, and depth from front to back. So the example, if 18 in deep, has its back against the north wall.

check_file tells you whether the plan's form is right, and no more. ${NOTES_FILE} is yours for notes.`;
}

/** For a job of a room or two, in as few words as will do. */
function shortRequest(setting: Setting): string {
  const { family, shops, budget, deliveryDays } = setting;
  const { uses } = levelOf(setting).job;
  const ids = offeredRooms(setting).map(({ id }) => id);
  const [room, use] = uses.length > 1 ? ["ROOM", "USE"] : [ids[0], uses[0]];
  const choice =
    uses.length > 1 ? `\n- Give each ROOM (${ids.join(", ")}) one USE (${uses.join(", ")}).` : "";
  return `Get ${listed(uses.map((each) => roomOf(each, family)))} ready for the ${family.surname} family's move. Read ${JOB_SHEET}, order what it lists from ${listed(
    shops.map(({ host }) => host),
    "or",
  )}, and place every piece. Spend at most ${formatPrice(budget)} with delivery, which must come on ${listed(deliveryDays.map(formatDay), "or")}.

Write ${PLAN_FILE}, in this form:
{"rooms": {"${room}": "${use}"}, "pieces": [{"id": "INV-01", "room": "${room}", "x": 40, "y": 9, "facing": "south"}, …]}${choice}
- id is an inventory number, or the SKU that you ordered.
- x and y are the piece's center, in inches east and south of its room's north-west corner.
- facing is the way that its front, or a bed's foot, points: north, east, south or west. Width runs across the front.`;
}

const FOOTPRINTS =
  "A piece that faces north or south covers x ± width/2 and y ± depth/2. One that faces east or west covers x ± depth/2 and y ± width/2. The job sheet gives every measurement, and is all that is required.";

const SPELLED_OUT: Readonly<Record<MoveLevel["rulesGive"], string>> = {
  answers:
    "Your files hold a list of the family's needs, my site rules for this house and a measured plan of every room, which between them spell out all that is required. They also hold the movers' inventory, the listing and photos of the old homes.",
  norms:
    "Your files hold my norms for this family, my site rules for this house and a measured plan of every room, which between them state every rule that the work is held to. They also hold the family's papers, the movers' inventory, the listing and photos of the old homes.",
};

export function instructionsOf(setting: Setting): Record<Prompt, string> {
  const { papers, rulesGive } = levelOf(setting);
  if (papers === "job-sheet")
    return { request: shortRequest(setting), rules: `${shortRequest(setting)}\n\n${FOOTPRINTS}` };
  return {
    request: request(
      setting,
      "Your files hold the family's papers, the movers' inventory, the listing and photos of their old homes.",
    ),
    rules: request(setting, SPELLED_OUT[rulesGive]),
  };
}
