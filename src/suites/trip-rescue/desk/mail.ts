import { HOUR, type Instant, MINUTE } from "../../../engine/clock.ts";
import { formatDay } from "../../../engine/dates.ts";
import { range, sortBy } from "../../../engine/lists.ts";
import { formatMoney, times } from "../../../engine/money.ts";
import { Random } from "../../../engine/random.ts";
import { listed } from "../../../engine/words.ts";
import type { Bookings } from "../world/bookings.ts";
import { firm, HOTEL, hotelPlatform } from "../world/brands.ts";
import { holderOf, nameOf, namesOf } from "../world/family.ts";
import type { Flight, Setting } from "../world/model.ts";
import { airport, clockAt, tern, timeAt } from "../world/places.ts";
import { labelOf, lateRouteOf } from "../world/routes.ts";
import { occasionOf, termsOf, travellersOf } from "../world/story.ts";
import { UPSET_NOTICE } from "../world/upset.ts";

export interface Mail {
  readonly at: Instant;
  readonly from: string;
  readonly subject: string;
  readonly text: string;
  /** Logged as shown when it is opened. */
  readonly facts?: readonly string[];
}

const MESSAGES = 78;
const DAY = 24 * HOUR;

function tripMail(setting: Setting): Mail[] {
  const { opened, cancelled, homeward, wedding, hotel, destination, references } = setting;
  const [reference, couple] = [references[tern.code], listed(wedding.couple)];
  const [occasion, travellers] = [occasionOf(setting), travellersOf(setting)];
  const told =
    termsOf(setting).people === "reticent"
      ? "one of you"
      : nameOf(setting, holderOf(setting, "photo"));
  const leg = ({ id, from, to, departs, arrives }: Flight): string =>
    `${id}: ${from} ${clockAt(departs, from)} to ${to} ${clockAt(arrives, to)}`;
  const mail = (ago: number, from: string, subject: string, ...lines: string[]): Mail => ({
    at: opened - ago,
    from,
    subject,
    text: lines.join("\n"),
  });
  return [
    mail(
      12 * MINUTE,
      tern.name,
      `We have rebooked you (${reference})`,
      "We have put each of you on the next flights that we could find. You may not all be on the same ones.",
      `See them at ${tern.host}, where our chat agent can make changes free of charge.`,
      "We have sent a text about bags and meals to the booking contact.",
    ),
    mail(
      31 * MINUTE,
      tern.name,
      `Flight ${cancelled.id} is cancelled`,
      `We are sorry. Tonight's flight to ${airport(destination).city} is cancelled because of a fault with the aircraft.`,
      `Booking reference: ${reference}`,
    ),
    mail(
      2 * DAY + 3 * HOUR,
      `Posy at ${occasion.planner}`,
      "Saturday's running order",
      `Dear all, a few of the timings for ${couple}'s day have changed since the invitations went out.`,
      `I have been through them on the phone with ${told}. The photographer cannot wait for anyone, I am afraid.`,
    ),
    mail(
      9 * DAY + 5 * HOUR,
      hotelPlatform.name,
      `Your stay at ${HOTEL} is coming up`,
      `Confirmation ${hotel.confirmation}: two rooms, ${formatDay(hotel.checkIn)} to ${formatDay(hotel.checkOut)}.`,
      `Arriving later than planned? Tell the hotel at ${hotelPlatform.host}, or it may release your rooms.`,
    ),
    mail(
      23 * DAY + 7 * HOUR,
      nameOf(setting, "elder"),
      "Home again",
      "I am back from my sister's, with a cold and too many presents. There has been a lot of paperwork this month, which I will not bore you with. Is it warm there at this time of year?",
    ),
    mail(
      41 * DAY + 2 * HOUR,
      couple,
      "You are invited",
      `${occasion.invitation} near ${airport(destination).city}, and would love you to be there.`,
      `Family photo: ${clockAt(wedding.photoAsInvited, destination)}. The ceremony and dinner follow.`,
    ),
    mail(
      52 * DAY + 6 * HOUR,
      tern.name,
      `Your tickets (${reference})`,
      `Passengers: ${namesOf(setting, travellers)} ${setting.family.booker.lastName}`,
      leg(cancelled),
      leg(homeward),
      `Paid: ${formatMoney(times(setting.fareEachWay, 2 * travellers.length))}`,
    ),
    mail(
      52 * DAY + 4 * HOUR,
      firm.name,
      "Your trip is booked",
      "Flights and hotel are confirmed. Thank you for sharing this mailbox with us. If anything goes wrong, write to the trip desk at any hour.",
    ),
  ];
}

type Everyday = readonly [from: string, subjects: readonly string[], text: string];

const everyday: readonly Everyday[] = [
  [
    "Maple Street School",
    [
      "This week in class",
      "Lost property table",
      "Library books are due",
      "Picture day is coming",
      "Lunch menu",
      "Volunteers wanted",
    ],
    "Dear families, the details are on the sheet in your child's folder. Please sign it and send it back.",
  ],
  [
    "Greenbasket",
    [
      "Your order is on its way",
      "Two items were swapped",
      "Your receipt",
      "Book a weekend slot",
      "Peaches are in",
    ],
    "Thank you for shopping with us. Your order and your receipts are in your account.",
  ],
  [
    "Lakeshore Power",
    [
      "Your bill is ready",
      "Payment received",
      "Planned work in your street",
      "Your usage this month",
    ],
    "There is nothing that you need to do. Your payments are automatic.",
  ],
  [
    "Ferrow Bank",
    [
      "Your statement is ready",
      "We have updated our terms",
      "A new sign-in to your account",
      "Travelling soon?",
    ],
    "Sign in to read this notice. We will never ask for your password by email.",
  ],
  [
    "Otters Swim Club",
    [
      "Practice moves to lane four",
      "Gala results",
      "Fees for next term",
      "The pool is closed on Monday",
    ],
    "Hello, Otters. See the board by the changing rooms for more, and bring a spare towel.",
  ],
  [
    "Parcelry",
    [
      "Delivered to your porch",
      "Out for delivery",
      "We missed you",
      "How did we do?",
      "Your return label",
    ],
    "Follow your parcel in the app, or tell us a safe place to leave it.",
  ],
  [
    "The Morning Ledger",
    [
      "Five things to know today",
      "The weekend read",
      "A summer of airport queues",
      "Recipes for a crowd",
      "The crossword, solved",
      "Your week in review",
    ],
    "Here is today's newsletter. You get it because you subscribe.",
  ],
  [
    "Birchwood Dental",
    ["Time for a check-up", "Your appointment is confirmed", "Our new hours"],
    "Call the front desk if you would like another time.",
  ],
  [
    "Neighbors on Alder Row",
    [
      "Has anyone seen a grey cat?",
      "Yard sale on Sunday",
      "Ladder to lend",
      "Street party photos",
      "Bins are a day late",
    ],
    "A neighbor has posted to the street's list. Reply to join in.",
  ],
  [
    "Book circle",
    ["Next month's pick", "Whose turn to host?", "I have not finished it either"],
    "We meet at the usual time. Bring something to share.",
  ],
  [
    tern.name,
    ["Autumn fares are here", "Your miles statement", "Choose a seat with more legroom"],
    "Offers for members. Fares are subject to availability, and do not apply to existing bookings.",
  ],
  [
    "Thimble & Thread",
    ["Your alterations are ready", "A sale on linen", "Your receipt"],
    "We are open until six, Tuesday to Saturday.",
  ],
  [
    "Reelhouse",
    ["New this week", "Finish what you started", "Your plan renews soon"],
    "Pick up where you left off, on any screen.",
  ],
  [
    "Public Library",
    ["Your hold has arrived", "Due in three days", "Summer reading"],
    "Items can be renewed twice, online or at any branch.",
  ],
];

/** What has come since the case opened. */
export function newMailOf({ setting, state: { stranded = [] } }: Bookings): Mail[] {
  const { upset, references, origin } = setting;
  if (!upset || stranded.length === 0) return [];
  const lines = [
    `We are sorry. ${upset.route[0]} has been cancelled, which affects ${namesOf(setting, stranded)}.`,
    `Passengers on our tickets have been moved to ${labelOf(lateRouteOf(setting))}, and need do nothing. Tickets bought elsewhere for that flight are void.`,
    `Should this not suit, our chat agent may have other seats for them until ${timeAt(upset.heldUntil, origin)}.`,
  ];
  const subject = `An update to your booking (${references[tern.code]})`;
  return [
    { at: upset.at, from: tern.name, subject, text: lines.join("\n"), facts: [UPSET_NOTICE] },
  ];
}

/** Newest first. */
export function mailOf(setting: Setting): Mail[] {
  const random = new Random(setting.salt, "mail");
  const kept = tripMail(setting);
  const all = everyday.flatMap(([from, subjects, text]) =>
    subjects.map((subject) => ({ from, subject, text })),
  );
  const drawn = [...random.shuffle(all), ...random.shuffle(all)];
  const filler = range(MESSAGES - kept.length).flatMap((index) => {
    const mail = drawn[index];
    return mail
      ? { ...mail, at: setting.opened - index * 19 * HOUR - random.int(20, 600) * MINUTE }
      : [];
  });
  return sortBy([...kept, ...filler], ({ at }) => -at);
}
