// The grandmother's papers as the firm has them, and the rules that they answer to.

import { addDays, formatDay } from "../../../engine/dates.ts";
import type { PaperKind, Role, Setting } from "../world/model.ts";
import { airport, borderHubs, dayAt, HOME } from "../world/places.ts";
import { travels } from "../world/story.ts";

export interface Paper {
  readonly title: string;
  readonly text: string;
  /** Logged as shown when it is opened. */
  readonly facts?: readonly string[];
}

const SCANS = 5;

export function scansOf(setting: Setting): Paper[] {
  const { family, nationality, gates, opened, origin, destination } = setting;
  const dated = (days: number): string => formatDay(addDays(dayAt(opened, origin), days)).slice(5);
  const scan = (role: Role, kind: string, lines: readonly string[]): Paper => {
    const { firstName, lastName, born } = family[role];
    const holder = `Holder: ${lastName.toUpperCase()}, ${firstName}, born ${formatDay(born).slice(5)}`;
    return {
      title: `${firstName}: ${kind}`,
      text: [`Scanned on ${dated(-96)}`, "", kind.toUpperCase(), holder, ...lines].join("\n"),
    };
  };
  const passport = (role: Role): Paper =>
    scan(role, "passport", [
      `Issuing state: ${role === "elder" ? nationality : HOME}`,
      `Number: ${family[role].passport}`,
      `Expires: ${dated(role === "elder" ? 610 : 1_130)}`,
    ]);
  const permits = gates.flatMap(({ paper, country, number }) => {
    if (paper === "authorisation")
      return scan("elder", `electronic travel authorisation for ${country}`, [
        `Reference: ${number}`,
        `Linked to passport: ${family.elder.passport}`,
        `Valid until: ${dated(420)}`,
      ]);
    if (paper !== "transit-visa") return [];
    return scan("elder", `transit visa for ${country}`, [
      `Number: ${number}`,
      "Entries: 2",
      `Valid from ${dated(-110)} until ${dated(255)}`,
    ]);
  });
  return [
    passport("elder"),
    scan("elder", "Schengen visa", [
      `Issued by: ${airport(destination).country}`,
      "Type C, multiple entries, 90 days",
      `Valid from ${dated(-101)} until ${dated(264)}`,
    ]),
    scan("elder", "US permanent resident card", [`Card expires: ${dated(1_490)}`]),
    ...permits,
    passport(travels(setting, "child") ? "child" : "partner"),
    passport("booker"),
  ].slice(0, SCANS);
}

const conditions: Readonly<Record<PaperKind, string>> = {
  "residence-card":
    "No transit visa is needed by a passenger who carries a valid US permanent resident card. It must be the card itself: a copy or a receipt is not accepted. Anyone else needs a transit visa, which takes three weeks.",
  authorisation:
    "An electronic travel authorisation is needed, even to change planes. It is tied to the passport that it was issued for, and ends when that passport is replaced. A new one takes five working days.",
  "transit-visa":
    "A transit visa with an unused entry is needed, even to change planes. It may be in an old passport carried with the new one. A new visa takes three weeks.",
  "passport-validity":
    "No visa is needed to change planes, if the passport in use is valid for at least six more months. With less, boarding is refused.",
};

/** What a country asks of someone with this passport. */
export function ruleOf({ gates }: Setting, nationality: string, country: string): string {
  if (country === HOME)
    return nationality === HOME
      ? "Citizens need only their passport."
      : "A connection inside the country needs no immigration paper. A permanent resident returns with a passport and either the resident card or the receipt for its replacement.";
  if (nationality === HOME)
    return "A valid passport is enough, to change planes or to stay up to 90 days.";
  if (!borderHubs.some((hub) => hub.country === country))
    return "This is a Schengen state. A Schengen visa from any member covers both changing planes and staying. It may be in an old passport carried with the new one. The passport in use, which may be a temporary one, must be valid for three months after the stay.";
  const gate = gates.find((each) => each.country === country);
  return gate
    ? conditions[gate.paper]
    : "A transit visa is needed, even to change planes. No residence card or other country's visa stands in for it, and it takes three weeks.";
}
