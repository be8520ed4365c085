import { usd } from "../../../engine/money.ts";
import type { Paper } from "../desk/papers.ts";
import type { Setting } from "../world/model.ts";
import { type Pen, penOf } from "./habits.ts";
import { type Draft, laidOut } from "./layout.ts";

/** The fact that the firm's way of writing a note has been shown. */
export const HOUSE_HABITS = "house-habits";

/** The firm's other clients. No generated family has one of these names. */
export const otherClients = [
  { name: "Ottoline Brack", trip: "Oslo, November 2026", wish: "Never before 8 in the morning" },
  { name: "Desmond Achterberg", trip: "Buenos Aires, December 2026", wish: "Travels with a cello" },
  { name: "Winifred Tolliver", trip: "Nairobi, January 2027", wish: "Phone, not email" },
  { name: "Anselm Purefoy", trip: "Seoul, February 2027", wish: "Rail where it is quicker" },
  { name: "Marguerite Oyelaran", trip: "None planned", wish: "Quiet rooms, high floors" },
  { name: "Lucan Threlfall", trip: "None planned", wish: "Invoices go to his office" },
];

const drafts: readonly ((pen: Pen) => Draft)[] = [
  ({ amount, time, date, flight }) => ({
    to: "Ottoline",
    caseNumber: "HW-0412",
    summary: "You and Piet will both be in Oslo for the prize dinner.",
    flights: [
      `${flight("TQ 044")} was cancelled by fog. The dinner is at ${time("19:30", "Oslo")} on ${date("2026-11-13")}.`,
      `Ottoline and Piet: ${flight("TQ 061")} leaves Boston at ${time("21:15", "Boston")} on ${date("2026-11-12")}, then ${flight("BW 018")} from Copenhagen lands at ${time("13:05", "Oslo")}. References: Tern Atlantic HJ4K2P, Bramblewing QD7M3A.`,
    ],
    arranged: [
      "Your seats are side by side on both flights.",
      `The flight home on ${date("2026-11-18")} is confirmed, and the hotel is holding your room.`,
    ],
    money: [
      `We spent ${amount(usd(0))} of your ${amount(usd(1_500))} limit. The airline has given you a taxi credit of ${amount(usd(45))}.`,
    ],
    todos: [
      ["Ottoline", `check in by ${time("19:45", "Boston")}.`],
      ["Piet", "keep the taxi receipt.", "and send it in by Friday"],
    ],
  }),
  ({ amount, time, date, flight }) => ({
    to: "Desmond",
    caseNumber: "HW-0467",
    summary: "You and the cello reach Buenos Aires the morning before the rehearsal.",
    flights: [
      `A strike cancelled ${flight("CV 072")}, and the airline had no seats for three days.`,
      `Desmond: ${flight("GR 035")} leaves Miami at ${time("22:40", "Miami")} on ${date("2026-12-03")} and lands at ${time("09:50", "Buenos Aires")} on ${date("2026-12-04")}. Reference: Glenarrow LX2C9T.`,
    ],
    arranged: [
      "The cello has the window seat beside you.",
      "Your return with Corvane is confirmed, as we refunded only the flight out.",
    ],
    money: [
      `The new tickets cost ${amount(usd(1_864.5))} and the refund is ${amount(usd(1_120))}, so we spent ${amount(usd(744.5))} of your ${amount(usd(2_000))} limit.`,
    ],
    todos: [
      ["Desmond", "bring the cello's customs carnet.", "and sign it before check-in"],
      ["Desmond", `be at the desk by ${time("20:10", "Miami")}.`],
      ["Ilse", "tell the orchestra about the new landing time.", "by tonight"],
    ],
  }),
  ({ amount, time, date, flight }) => ({
    to: "Winifred",
    caseNumber: "HW-0503",
    summary: "All five of you join the safari on time, in two parties.",
    flights: [
      `${flight("EM 090")} was cancelled, and no flight had five seats together.`,
      `Winifred and Bea: ${flight("EM 012")} leaves Washington at ${time("17:25", "Washington")} on ${date("2027-01-21")}, then ${flight("EM 086")} from Zurich lands at ${time("19:10", "Nairobi")} on ${date("2027-01-22")}.`,
      `Hal, Joss and Kit: ${flight("EM 027")} leaves at ${time("18:50", "Washington")}, then ${flight("EM 053")} from Paris lands at ${time("21:35", "Nairobi")}. Reference for all: Eastmere TW6R4N.`,
    ],
    arranged: [
      "Bea's route changes in Switzerland, which her residence permit allows.",
      "Both bags are retagged to fly with Hal.",
      "The lodge knows that you arrive late and is keeping the rooms.",
    ],
    money: [`We spent ${amount(usd(0))} of your ${amount(usd(3_000))} limit.`],
    todos: [
      ["Bea", "carry the permit itself, not a copy.", "and pack it before you leave"],
      ["Hal", "collect both bags in Nairobi.", "before you meet the driver"],
    ],
  }),
  ({ amount, time, date, flight }) => ({
    to: "Anselm",
    caseNumber: "HW-0548",
    summary: "You and your father land in Seoul a day late, and before the graduation.",
    flights: [
      `${flight("KV 008")} was cancelled by snow. The graduation is at ${time("10:00", "Seoul")} on ${date("2027-02-25")}.`,
      `Anselm and Edmund: ${flight("KV 016")} leaves Seattle at ${time("12:20", "Seattle")} on ${date("2027-02-23")} and lands at ${time("17:45", "Seoul")} on ${date("2027-02-24")}. Reference: Kittiwave NA8F5Y.`,
    ],
    arranged: [
      "A wheelchair is booked for Edmund at both ends.",
      `The flight home, ${flight("KV 017")} on ${date("2027-03-02")}, is confirmed.`,
    ],
    money: [
      `We spent ${amount(usd(138))} of your ${amount(usd(1_000))} limit, on tonight's airport hotel. You have a meal credit of ${amount(usd(60))}.`,
    ],
    todos: [
      [
        "Anselm",
        `take the hotel shuttle at ${time("09:15", "Seattle")}.`,
        "and check out before then",
      ],
      ["Edmund", "give your name at the assistance desk.", "before security"],
    ],
  }),
];

export function pastNotes({ habits }: Setting): Paper[] {
  return drafts.map((draft, index) => {
    const pen = penOf(habits, index);
    const { name, trip } = otherClients[index] ?? {};
    return {
      title: `Past note: ${name} (${trip})`,
      text: laidOut(pen, draft(pen)),
      facts: [HOUSE_HABITS],
    };
  });
}
