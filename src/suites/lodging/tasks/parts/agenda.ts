// The conference in `two-venues`, and its agenda.

import { formatDays, formatLongDay } from "../../../../engine/dates.ts";
import { range } from "../../../../engine/lists.ts";
import type { Random } from "../../../../engine/random.ts";
import type { Pdf } from "../../../../engine/site.ts";
import { type Block, pdfOf } from "../../../../kit/documents/pdf.ts";
import { plotNear, streetAddresses } from "../../../../kit/maps/addresses.ts";
import { distance, type Point } from "../../../../kit/maps/geometry.ts";
import type { Streets } from "../../../../kit/maps/streets.ts";
import type { Destination as Venue } from "../../../../kit/maps/transit/places.ts";
import { nightsOf, type Stay } from "../../world/stay.ts";

export interface Conference {
  readonly title: string;
  /** Where the sessions are, on alternate days. */
  readonly venues: readonly [Venue, Venue];
  /** Places of the same kind that do not matter. The first holds an optional evening. */
  readonly others: readonly Venue[];
}

/** Above any hotel's house number. */
const LOWEST_VENUE_NUMBER = 240;

const titles = [
  "Open Logistics Forum",
  "Applied Acoustics Week",
  "Urban Water Summit",
  "Archive Futures",
  "Cold Chain Congress",
];
const halls = [
  "Auden Hall",
  "The Turbine Rooms",
  "Meridian Forum",
  "Foundry Exchange",
  "Corvid Auditorium",
  "The Glassworks",
  "Atlas Pavilion",
];
const sessions = [
  "Opening keynote",
  "Case studies",
  "Hands-on workshops",
  "Standards round table",
  "Lightning talks",
  "Poster session",
  "Working groups",
  "Panel: the next five years",
];

export function drawConference(streets: Streets, random: Random): Conference {
  const names = random.shuffle(halls);
  const first = plotNear(streets, random, [0, 0], [700, 1_900]);
  const second = plotNear(
    streets,
    random,
    [0, 0],
    [700, 1_900],
    (at) => distance(at, first) > 1_800,
  );
  const title = random.pick(titles);
  const others = range(3).map(() => plotNear(streets, random, [0, 0], [300, 1_900]));
  const addresses = streetAddresses(streets, [first, second, ...others], LOWEST_VENUE_NUMBER);
  const venueAt = (at: Point, index: number): Venue => ({
    name: names[index] ?? "",
    at,
    kind: "Venue",
    address: addresses[index] ?? "",
  });
  return {
    title,
    venues: [venueAt(first, 0), venueAt(second, 1)],
    others: others.map((at, index) => venueAt(at, index + 2)),
  };
}

export function agendaOf({ title, venues, others }: Conference, stay: Stay, city: string): Pdf {
  const days = nightsOf(stay).map((day, index) => [
    formatLongDay(day),
    [0, 1].map((slot) => sessions[(2 * index + slot) % sessions.length]).join("; "),
    venues[index % 2]?.name ?? "",
  ]);
  const evening = others.slice(0, 1);
  const programme: Block[] = [
    { heading: "Programme" },
    {
      paragraph:
        "Sessions run from 9:00 to 17:30. We change venue each day, so please check where you are due. The addresses are overleaf.",
    },
    { rows: [["Day", "Sessions", "Venue"], ...days], widths: [3, 4, 2.4] },
    { heading: "Evenings" },
    ...evening.map(({ name }) => ({
      paragraph: `An optional reception is held on the second evening at ${name}. It has no sessions, and a coach takes everyone there and back.`,
    })),
  ];
  const addresses: Block[] = [
    { heading: "Addresses" },
    {
      rows: [
        ["Place", "Address"],
        ...[...evening, ...venues].map(({ name, address }) => [name, `${address}, ${city}`]),
      ],
      widths: [2, 3],
    },
    {
      paragraph:
        "Your badge is also a ticket for the metro, trams and buses. There is no parking at either venue.",
    },
  ];
  return pdfOf({
    title,
    subtitle: `${city} · ${formatDays(stay.checkIn, stay.checkOut)}`,
    accent: "#27496d",
    pages: [programme, addresses],
  });
}
