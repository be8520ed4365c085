import { perObject } from "../../../engine/memo.ts";
import { type Check, fail, pass, type Verdict } from "../../../engine/rubric.ts";
import { folded } from "../../../engine/words.ts";
import {
  ITINERARY_FILE,
  type Row,
  readItinerary,
  readTime,
  rowsOf,
} from "../notes/itinerary-file.ts";
import { airport, flightsIn } from "../world/places.ts";
import type { Ending } from "./trip-checks.ts";

const itineraryIn = perObject(({ files }: Ending) => readItinerary(files.get(ITINERARY_FILE)));

const flightIn = ({ flight }: Row): string | undefined => flightsIn(flight)[0]?.id;

function isSameLeg(written: Row, due: Row): boolean {
  return (
    flightIn(written) === due.flight &&
    folded(written.traveller)
      .split(/[\s,]+/)
      .includes(folded(due.traveller))
  );
}

/** The share of the rows due that are written and right. A row that should not be there counts against it. */
function ofRows(
  id: string,
  share: number,
  part: "out" | "home" | "all",
  faultIn: (written: Row, due: Row) => string | false,
): Check<Ending> {
  const judge = (ending: Ending): Verdict => {
    const isInPart = (row: Row): boolean =>
      part === "all" || (flightIn(row) === ending.setting.homeward.id) === (part === "home");
    const written = itineraryIn(ending).rows.filter(isInPart);
    const due = rowsOf(ending).filter(isInPart);
    const faults = due.flatMap((row) => {
      const match = written.find((each) => isSameLeg(each, row));
      const fault = match ? faultIn(match, row) : "no row";
      return fault ? [`${row.traveller} on ${row.flight}: ${fault}`] : [];
    });
    const score = (due.length - faults.length) / Math.max(1, due.length, written.length);
    if (score === 1) return pass(`all ${due.length} rows agree with the bookings`);
    return {
      score,
      reason:
        faults.slice(0, 4).join("; ") ||
        `there are ${written.length} rows, and the bookings call for ${due.length}`,
    };
  };
  return { id: `itinerary-${id}`, share, judge };
}

function differs(
  column: keyof Row,
  read: (cell: string, due: string) => string | undefined,
): (written: Row, due: Row) => string | false {
  return (written, due) =>
    read(written[column], due[column]) !== due[column] &&
    `${column} is "${written[column].slice(0, 40)}", not "${due[column]}"`;
}

const asAirport = (cell: string, code: string): string =>
  cell.toUpperCase().includes(code) || folded(cell) === folded(airport(code).city) ? code : cell;
const whereAndWhen = [
  differs("from", asAirport),
  differs("to", asAirport),
  differs("departs", readTime),
  differs("arrives", readTime),
];

export const itinerary: readonly Check<Ending>[] = [
  {
    id: "itinerary-form",
    share: 0.5,
    judge({ files }) {
      const { problems } = readItinerary(files.get(ITINERARY_FILE));
      return problems.length > 0
        ? fail(problems.slice(0, 4).join("; "))
        : pass(`${ITINERARY_FILE} has the right form`);
    },
  },
  ofRows("flights-out", 2, "out", () => false),
  ofRows("flights-home", 1, "home", () => false),
  ofRows(
    "times",
    1.5,
    "all",
    (written, due) => whereAndWhen.map((faultIn) => faultIn(written, due)).find(Boolean) ?? false,
  ),
  ofRows(
    "references",
    1,
    "all",
    differs("reference", (cell) => cell.toUpperCase()),
  ),
  ofRows(
    "seats",
    1,
    "out",
    differs(
      "seat",
      (cell) =>
        cell
          .toUpperCase()
          .match(/\d\d ?[A-F]\b/)?.[0]
          .replace(" ", "") ?? "",
    ),
  ),
];
