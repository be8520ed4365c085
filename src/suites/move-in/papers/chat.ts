import { addDays, formatDay } from "../../../engine/dates.ts";
import { Random } from "../../../engine/random.ts";
import { OLD_PHOTOS } from "../pictures/album.ts";
import type { OptionalKey } from "../world/family.ts";
import type { Family, Setting } from "../world/model.ts";

/** Messages that stay together, each as "Name: words". */
type Thread = readonly string[];

function optionalThreads(family: Family): Record<OptionalKey, { keep: Thread; store: Thread }> {
  const { nurse: n, adviser: a, grandmother: g, teen: t, older, youngest } = family;
  const fork = (opening: string, keep: Thread, store: Thread) => ({
    keep: [opening, ...keep],
    store: [opening, ...store],
  });
  return {
    bench: fork(
      `${a}: Do we still want the blanket bench in our room? It mostly holds laundry`,
      [
        `${n}: It's where I sit to get my compression socks on. Every single shift`,
        `${a}: Withdrawn`,
      ],
      [`${n}: And my shins have had enough of it. My cousin can collect it from the storage unit`],
    ),
    mirror: fork(
      `${n}: The standing mirror made it through the flood, amazingly`,
      [`${a}: Good. I'm not meeting clients without a look at myself before I leave our bedroom`],
      [
        `${a}: The glass did. The stand split, and it falls over if you breathe. Not in the house until it's mended, and that won't be this year`,
      ],
    ),
    bike: fork(
      `${a}: Proposal: the exercise bike goes to storage`,
      [
        `${n}: Fine`,
        `${n}: Actually no. I just canceled the gym, so it's the bike next to our bed or nothing`,
      ],
      [
        `${n}: No! I'll use it, I swear`,
        `${n}: OK, I looked. Last ride was 14 months ago. You win`,
      ],
    ),
    "sewing-table": fork(
      `${n}: ${g}, are you still doing the quilt for the fair?`,
      [
        `${g}: Of course. I can sew sitting down, and I want my table where I can get at it when I can't sleep`,
      ],
      [
        `${g}: Not with these eyes, dear. I gave the machine to Doris, so there is no sense in its table taking up my floor`,
      ],
    ),
    // The discharge instructions decide this one.
    footstool: fork(
      `${g}: What about my little footstool?`,
      [`${n}: We'll do whatever the hospital's sheet says`],
      [`${n}: We'll do whatever the hospital's sheet says`],
    ),
    beanbag: fork(
      `${n}: ${t}, beanbag: yes or no`,
      [`${t}: its literally the only place i can read`],
      [`${t}: yes`, `${t}: wait is that the one ${family.cat} peed on. no. absolutely not`],
    ),
    "record-stand": fork(
      `${a}: ${t}, didn't you sell the record player?`,
      [`${t}: the guy never showed. and i just got 3 new records so im glad. needs its stand obv`],
      [`${t}: yeah 60 bucks. he didnt want the stand and neither do i`],
    ),
    "play-kitchen": fork(
      `${a}: Is the play kitchen outgrown yet?`,
      [
        `${n}: ${older} is over it, but ${youngest} served me wooden soup at bedtime four nights running. It stays with them`,
      ],
      [`${n}: Neither of them has touched it since last summer. Let's not give it floor space`],
    ),
    // The allergy plan decides this one.
    "foam-sofa": fork(
      `${a}: ${youngest} is asking whether the little sofa is coming`,
      [
        `${n}: In their room if the allergist allows it, otherwise not at all. It's in the plan somewhere`,
      ],
      [
        `${n}: In their room if the allergist allows it, otherwise not at all. It's in the plan somewhere`,
      ],
    ),
    "printer-stand": fork(
      `${n}: Weren't you going paperless?`,
      [
        `${a}: Tell that to my clients. I printed 400 pages last week. The printer and its stand stay within reach`,
      ],
      [`${a}: Went. The printer's back with the leasing company, so its stand has nothing to hold`],
    ),
    "side-table": fork(
      `${n}: The movers are asking about the round side table from your office`,
      [`${a}: Clients need somewhere to put down a coffee that isn't their own paperwork`],
      [`${a}: Three legs, and three coffees spilled on tax returns. Never again`],
    ),
  };
}

function needThreads(family: Family): Thread[] {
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
      `${a}: First clients are booked for the week after we move. They park in the driveway and come straight into the office. No more strangers walking through the house past the cereal bowls`,
      `${a}: And after six years facing a wall, my desk goes right up against a window`,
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
          `${n}: Then you are not doing it on the same floor as my pillow`,
        ]
      : [
          `${t}: can i have one of the downstairs rooms`,
          `${n}: After the 2 a.m. exit through a ground-floor window? You'll be at the top of the creaky stairs until you're thirty`,
        ],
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
      `${a}: In the new room there will be nothing anywhere near a window to climb on. Not one thing`,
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

export function groupChat({ family, inventory, today }: Setting): string {
  const optional: Record<string, { keep: Thread; store: Thread }> = optionalThreads(family);
  const settled = inventory.flatMap(({ key, fate }) =>
    fate === "required" ? [] : [optional[key]?.[fate] ?? []],
  );
  const random = new Random("chat", family.surname, today);
  const opening = [
    `${family.adviser}: Insurance paid out for the flood, so we can replace what we lost. I'm sending this whole chat to the move manager, so say here what you need`,
  ];
  const threads = [opening, ...random.shuffle([...needThreads(family), ...settled])];
  const body = threads.map((thread, index) => {
    const day = index % 3 === 0 ? [`— ${formatDay(addDays(today, index / 3 - 11))} —`] : [];
    const [hour, minute] = [8 + (index % 3) * 5 + random.int(0, 2), random.int(10, 40)];
    return [...day, ...thread.map((message, at) => `[${hour}:${minute + at * 3}] ${message}`)].join(
      "\n",
    );
  });
  return `Chat export: "${family.surname} HQ"\n\n${body.join("\n\n")}\n`;
}
