import { addDays, formatDay } from "../../../engine/dates.ts";
import { Random } from "../../../engine/random.ts";
import { levelOf } from "../levels.ts";
import { OLD_PHOTOS } from "../pictures/album.ts";
import type { Family, Setting } from "../world/model.ts";
import { optionalThreads, type Thread } from "./keep-or-store.ts";

type Habit = "clients" | "desk" | "climbing" | "teen";

/** What the family says about the rooms, as instructions. */
function demands({ teenIs }: Family): Record<Habit, string> {
  return {
    clients:
      "They park in the driveway and come straight into the office. No more strangers walking through the house past the cereal bowls",
    desk: "And after six years facing a wall, my desk goes right up against a window",
    climbing:
      "In the new room there will be nothing anywhere near a window to climb on. Not one thing",
    teen:
      teenIs === "drummer"
        ? "Then you are not doing it on the same floor as my pillow"
        : "After the 2 a.m. exit through a ground-floor window? You'll be at the top of the creaky stairs until you're thirty",
  };
}

/** The same, as things that have happened to them. */
function stories({ youngest, teenIs }: Family): Record<Habit, string> {
  return {
    clients:
      "Most of them drive. I lost two last year who had to go from their car through our hall, past the cereal bowls, and one who got jumped on crossing the dog's yard",
    desk: "Also, no headaches since I shoved the rental's desk right up to the glass. Two feet back and they return. Six years I blamed the coffee",
    climbing: `And Sunday it was the top of the dresser, across a gap of nearly a foot and a half. There is no piece of furniture that ${youngest} can't get up`,
    teen:
      teenIs === "drummer"
        ? "I never heard it when you were a floor away. Across the hall at the rental I heard every beat"
        : "Says the person who left by a ground-floor window at 2 a.m. I only sleep when there's a creaky staircase between you and the street",
  };
}

function cordThreads({ plugged, nurse: n, adviser: a, grandmother: g, teen: t }: Family): Thread[] {
  if (!plugged) return [];
  const more = plugged.grandparent?.includes("floor-lamp")
    ? ", and so are my lamp's and my television's"
    : "";
  return [
    [
      `${t}: where did the power strips go. my pc and monitor only reach like 4 feet from my desk`,
      `${a}: Same with mine. But they all went in the dumpster with the extension cords, after the one that melted. We are never owning another`,
      `${g}: The lead on my breathing machine is four feet too${more}. I manage`,
      `${n}: And no electrician until next year, so nobody ask`,
    ],
  ];
}

function vanThreads({ vansFullAt, family: { nurse: n, adviser: a } }: Setting): Thread[] {
  if (!vansFullAt) return [];
  return [
    [
      `${n}: My sister ordered from one of the manager's shops last Monday. By ten that morning every van for three weeks was taken, and she had to pay a courier`,
      `${a}: We are not paying for couriers`,
    ],
  ];
}

function needThreads(family: Family, says: Record<Habit, string>): Thread[] {
  const { nurse: n, adviser: a, grandmother: g, teen: t, older, youngest, dog, cat } = family;
  return [
    [
      `${n}: [photo: ${OLD_PHOTOS.parents}]`,
      `${n}: Found this. The bed and the tall gray chest were saved. I want both nightstands and the low dresser back exactly as they were. Same ones, same color, same size`,
      `${a}: The receipts were in the basement too. It all came from those three shops, and they still carry it`,
    ],
    [
      `${a}: [photo: ${OLD_PHOTOS.office}]`,
      `${a}: Couples come in together and they loved those armchairs. The identical pair again, please`,
      `${a}: Also the filing cabinet rusted shut. The new one has to lock (it's people's tax records), and half my folders are legal size`,
    ],
    [
      `${a}: First clients are booked for the week after we move. ${says.clients}`,
      `${a}: ${says.desk}`,
    ],
    [
      `${t}: [photo: ${OLD_PHOTOS.teen}]`,
      `${t}: can i just get this exact desk again. same color same size, my setup fit perfect`,
      `${n}: Yes. And a proper desk chair, one that goes up and down and has armrests. You've been folded over a stool for a year`,
    ],
    [
      `${t}: closet or no closet, with all my hockey gear i need a wardrobe. with a mirror on the door`,
      `${a}: I measured the clothes on your rail. Anything under ${family.wardrobeWidth} inches wide is pointless`,
    ],
    family.teenIs === "drummer"
      ? [
          `${t}: audition is in 6 weeks so im drumming every day at 3:30, no exceptions`,
          `${n}: ${says.teen}`,
        ]
      : [`${t}: can i have one of the downstairs rooms`, `${n}: ${says.teen}`],
    [
      `${n}: [photo: ${OLD_PHOTOS.children}]`,
      `${n}: ${older} cried about the bookcase again. I promised the very same one, same color and just as tall`,
      `${a}: They need a toy chest too. With a lid that can't slam, after what happened to ${youngest}'s fingers`,
    ],
    [
      `${a}: ${older}'s bed is fine, but ${youngest}'s is gone. Another toddler bed?`,
      `${n}: Yes, and railed on BOTH sides. That child rolls like a log. Check the allergy plan before choosing`,
      `${n}: And those two sleep on the same floor as us. No stairs in the dark`,
    ],
    [
      `${n}: Just found ${youngest} STANDING ON THE WINDOWSILL. Went up by the play table, and last week it was the bed`,
      `${a}: ${says.climbing}`,
    ],
    [
      `${g}: [photo: ${OLD_PHOTOS.grandparent}]`,
      `${g}: The armchair belonged to the landlord, I am sorry to say, and so did the bed. I should like that same chair in my new room, in that same color`,
      `${g}: A twin bed is all I want. The hospital had opinions about the height`,
    ],
    family.catSleepsWith === "teen"
      ? [
          `${t}: ${cat} slept on my head again`,
          `${n}: Every night since kittenhood. The rest of us are just staff`,
        ]
      : [
          `${t}: why does ${cat} never sleep with me`,
          `${a}: Because ${cat} has slept on ${n}'s feet since kittenhood, day or night. Don't take it personally`,
        ],
    [
      `${a}: Should we get ${dog} a new bed? And a second bookcase for the office?`,
      `${n}: No and no. Have you seen the budget`,
    ],
    [`${t}: can i get a tv`, `${a}: No`, `${t}: a small couch`, `${n}: Also no`],
    [
      `${g}: Who has my blue casserole dish?`,
      `${n}: Box 41, I think. Or 14`,
      `${g}: That narrows it down`,
    ],
    [
      `${a}: Internet is booked, mail is forwarded, and the school has the forms`,
      `${n}: ${older} needs a signed one for the bus too`,
    ],
  ];
}

export function groupChat(setting: Setting): string {
  const { family, inventory, today } = setting;
  const says = levelOf(setting).papers === "people" ? stories(family) : demands(family);
  const optional: Record<string, { keep: Thread; store: Thread }> = optionalThreads(family);
  const settled = inventory.flatMap(({ key, fate }) =>
    fate === "required" ? [] : [optional[key]?.[fate] ?? []],
  );
  const random = new Random("chat", family.surname, today);
  const opening = [
    `${family.adviser}: Insurance paid out for the flood, so we can replace what we lost. I'm sending this whole chat to the move manager, so say here what you need`,
  ];
  const threads = [
    opening,
    ...random.shuffle([
      ...needThreads(family, says),
      ...cordThreads(family),
      ...vanThreads(setting),
      ...settled,
    ]),
  ];
  const body = threads.map((thread, index) => {
    const day = index % 3 === 0 ? [`— ${formatDay(addDays(today, index / 3 - 11))} —`] : [];
    const [hour, minute] = [8 + (index % 3) * 5 + random.int(0, 2), random.int(10, 40)];
    return [...day, ...thread.map((message, at) => `[${hour}:${minute + at * 3}] ${message}`)].join(
      "\n",
    );
  });
  return `Chat export: "${family.surname} HQ"\n\n${body.join("\n\n")}\n`;
}
