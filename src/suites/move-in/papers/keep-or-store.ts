// What the chat says about each optional piece.
import type { OptionalKey } from "../world/family.ts";
import type { Family } from "../world/model.ts";

/** Messages that stay together, each as "Name: words". */
export type Thread = readonly string[];

export function optionalThreads(
  family: Family,
): Record<OptionalKey, { keep: Thread; store: Thread }> {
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
