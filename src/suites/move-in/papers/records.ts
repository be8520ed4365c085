import { addDays, formatDay } from "../../../engine/dates.ts";
import { range } from "../../../engine/lists.ts";
import { listed } from "../../../engine/words.ts";
import { levelOf, type MoveLevel } from "../levels.ts";
import { feetAndInches } from "../pictures/floor-plan.ts";
import { petsPieces, roomOf } from "../world/family.ts";
import type { Setting } from "../world/model.ts";
import { findingsOf } from "./findings.ts";

export function discharge(setting: Setting): string {
  const { family, today } = setting;
  const { footstool, stairs, transfers } = findingsOf(setting);
  return `ST. ODILE ORTHOPEDIC CENTER
Discharge instructions

Patient: ${family.grandmother} ${family.surname}, 78
Procedure: total hip replacement, ${formatDay(addDays(today, -9))}
Going to: inpatient rehabilitation, then family's home

MEDICINES
Acetaminophen 650 mg every 6 hours as needed. Aspirin 81 mg twice daily for 5 weeks. Continue your blood pressure tablet.

WOUND
Keep the dressing dry. No baths until cleared. Swelling is normal for some months. ${footstool}

ACTIVITY
Use your front-wheeled walker at all times, indoors and out. Given your balance, expect to need it long term. Do not bend the hip past 90 degrees or cross your legs. Walk for five minutes in every waking hour. ${stairs}

OCCUPATIONAL THERAPY NOTE
${transfers} Reacher and sock aid issued. Night light advised.

CALL US for fever over 101°F, calf pain, or drainage from the wound. For chest pain, call emergency services.
Follow-up: ${formatDay(addDays(today, 32))}, 10:20 AM.
`;
}

export function schedule(setting: Setting): string {
  const { family, today } = setting;
  const shifts = range(14).map(
    (day) =>
      `${formatDay(addDays(today, day + 14))}   ${[0, 1, 3, 4, 7, 8, 9, 12].includes(day) ? "19:00–07:30  4 West" : "off"}`,
  );
  return `LAKEMONT GENERAL HOSPITAL, NURSING ROSTER
${family.nurse} ${family.surname}, RN. Permanent nights.

${shifts.join("\n")}

Swaps need the charge nurse's approval 72 hours ahead. Badge parking has moved to Deck C.

Occupational health, annual fatigue review: Sleeps 09:00 to 16:30 after shifts. ${findingsOf(setting).sleep} Caffeine cut-off 03:00. Review in 12 months.
`;
}

export function allergyPlan(setting: Setting): string {
  const { family, today } = setting;
  const { mites, sofa, latex } = findingsOf(setting);
  return `BRIGHTWATER PEDIATRIC ALLERGY
Allergy and asthma plan for ${family.youngest} ${family.surname}, age 4
Reviewed ${formatDay(addDays(today, -40))}

Skin tests: house dust mite 9 mm (positive). Natural rubber latex 6 mm (positive). Cat, dog, egg, peanut, birch: negative.

Every day: controller inhaler, 1 puff morning and night, with spacer. Cetirizine 2.5 mL at bedtime.
Cough or wheeze: reliever, 2 puffs every 4 hours. Call us if needed for more than a day.
Hives with swelling or trouble breathing: use the auto-injector and call emergency services.

At home: ${mites} Wash bedding weekly at 130°F, and keep to two soft toys. ${sofa} Keep humidity under 50%.

${latex}

A copy has gone to the preschool.
`;
}

export function dogRecord(setting: Setting): string {
  const { family, today } = setting;
  return `TWO RIVERS VETERINARY CLINIC
${family.dog} (${family.surname}). Dog, retriever mix, 12 years, 58 lb.
Seen ${formatDay(addDays(today, -21))}

Rabies and distemper boosters given. Moderate tartar. Kidney values mildly raised and stable; continue renal diet.
Drinks heavily, and must go out once or twice a night with little warning. Has had accidents when crossing the house to reach a door. Nearly deaf and has no road sense: never to be let out on an unfenced side.
${findingsOf(setting).dog}
Recheck bloodwork in 6 months.
`;
}

export function catRecord(setting: Setting): string {
  const { family, today } = setting;
  return `TWO RIVERS VETERINARY CLINIC
${family.cat} (${family.surname}). Cat, domestic shorthair, 6 years, 10 lb. Indoor only.
Seen ${formatDay(addDays(today, -21))}

Vaccines current. Microchip read; owner to update the address. Weight steady on wet food.
Two bouts of stress cystitis, the last after the flood, with soiling outside the box.
${findingsOf(setting).cat} Pheromone diffuser dispensed.
Straining with no urine is an emergency.
`;
}

const ABOUT_PHOTOS: Readonly<Record<MoveLevel["captions"], string>> = {
  "room-and-corner":
    "Each photo of a room was taken from a corner with a wide lens, and is named for the corner that it looks toward. Looking northeast, for instance, the north wall is on the left and the east wall is on the right.",
  room: "Each of these six rooms has two photos, taken from opposite corners with a wide lens.",
  floor:
    "Each of these six rooms has two photos, one after the other, taken from opposite corners with a wide lens. The rooms come in no particular order.",
};

export function listing(setting: Setting): string {
  const { house } = setting;
  const surroundings =
    house.noisy === "south"
      ? `A commuter's dream: the express bus stops on ${house.street}, right out front, every ten minutes from six to six. Behind the house there is nothing but woods.`
      : `${house.street} is a sleepy dead end, and the walk to school could not be shorter: the elementary school's playground is just behind the back fence.`;
  const sizes = house.rooms.map(
    ({ name, floor, width, depth }) =>
      `${name} (${floor} floor): ${feetAndInches(width)} × ${feetAndInches(depth)}`,
  );
  return `${house.number} ${house.street}. SOLD.

Room for everyone! This south-facing center-hall home has three bedrooms upstairs, and the ${listed(house.rooms.slice(0, 3).map(({ name }) => name.toLowerCase()))} downstairs would each make a bedroom or an office. Two full baths, an updated kitchen, upstairs laundry and fresh paint throughout. Forced-air heat, a six-year-old roof, off-street parking and a fully fenced yard.

${surroundings}

${sizes.join("\n")}

${ABOUT_PHOTOS[levelOf(setting).captions]}
Vacant. Offered by Larkspur & Dunn Realty.
`;
}

export function inventoryList(setting: Setting): string {
  const { inventory, family } = setting;
  const rows = [
    ...inventory.map(
      (piece) =>
        [
          piece,
          roomOf(piece.owner, family),
          piece.fate === "required" ? "comes in" : "optional: in, or storage",
        ] as const,
    ),
    ...petsPieces(setting).map((piece) => [piece, "rides with the family", "comes in"] as const),
  ].map(([{ id, name, width, depth, height }, from, status]) =>
    [id, name, from, width, depth, height, status].join(" | "),
  );
  return `CARRYWELL MOVERS: measured inventory for ${family.surname}
Bedrooms and office only. Outside dimensions, in inches. Beds include their mattresses, and a bed's height is its headboard's.

No. | Piece | From | Width | Depth | Height | Status
${rows.join("\n")}
`;
}
