// The people, places and flights of a case, as the prose reader finds them.
import {
  type Finder,
  finder,
  named,
  numberIn,
  numberWord,
  ordinals,
} from "../../../kit/prose/mentions.ts";
import { type Role, roles } from "./model.ts";
import { allAirports, flightsIn } from "./places.ts";

const each = (names: string, values: readonly string[]): Record<string, readonly string[]> =>
  Object.fromEntries(names.split(", ").map((name) => [name, values]));

const whose = (owners: string, kin: string): string =>
  owners
    .split(" ")
    .flatMap((owner) => kin.split(" ").map((word) => `${owner} ${word}`))
    .join(", ");

const kin = named("person", {
  ...each(`grandmother, grandma, granny, gran, nana, ${whose("your", "mother mum mom")}`, [
    "elder",
  ]),
  ...each(whose("the your his her their", "child kid kiddo son daughter boy girl"), ["child"]),
  ...each("little one, little boy, little girl", ["child"]),
  ...each("the parents, both parents", ["booker", "partner"]),
});

/** A person's values are roles. */
export function peopleFinders(names: Readonly<Record<Role, string>>): Finder[] {
  const titled = each(`Grandma ${names.elder}, Grandmother ${names.elder}`, ["elder"]);
  return [
    named("person", {
      ...titled,
      ...Object.fromEntries(roles.map((role) => [names[role], [role]])),
    }),
    kin,
  ];
}

export const everyoneIn = named(
  "everyone",
  each(
    "all four, all 4, the four, all of you, all of them, everyone, everybody, whole family, entire family, whole party, entire party, whole group, the family, all passengers",
    roles,
  ),
);

/** A note is written to the booker. */
export const youIn = named("you", each("you, yourself", ["booker"]));

const otherNames: Readonly<Record<string, readonly string[]>> = {
  ...each("UK, Britain, British, England, Heathrow", ["LHR"]),
  ...each("Turkey, Turkish", ["IST"]),
  ...each("Holland, Dutch, Schiphol", ["AMS"]),
  ...each("Bavaria, Bavarian", ["MUC"]),
  Irish: ["DUB"],
  Canadian: ["YYZ"],
  Serbian: ["BEG"],
  German: ["FRA", "MUC"],
  French: ["CDG"],
  Swiss: ["ZRH"],
  Spanish: ["MAD"],
  Danish: ["CPH"],
  Belgian: ["BRU"],
};

const placeNames = named("place", {
  ...Object.fromEntries(
    allAirports.flatMap(({ code, city }) => [code, city].map((name) => [name, [code]])),
  ),
  ...Object.fromEntries(
    allAirports.map(({ country }) => [
      country,
      allAirports.filter((it) => it.country === country).map(({ code }) => code),
    ]),
  ),
  ...otherNames,
});

/** A place's values are airports. "nap" and "beg" are only words, and "FRA56021" a reference. */
export const placesIn: Finder = (text) =>
  placeNames(text).filter(
    ({ written, index }) =>
      !/^\p{L}\p{Ll}{2}$/u.test(written) &&
      !/\d/.test(text.charAt(index - 1) + text.charAt(index + written.length)),
  );

export const flightNumbersIn: Finder = (text) =>
  flightsIn(text).map(({ id, index, written }) => ({
    kind: "flight",
    written,
    index,
    values: [id],
  }));

/** A number alone, as in "Seven it is", "make it four" or "go ahead with 8". */
const bareNumber = [
  `(?<=^|[.!,] |\\b(?:go with|make it|prefer) )(?:\\d\\d?|${numberWord})(?=,? (?:it is|please|then|instead)\\b|[.!]?$)`,
  "(?<=\\b(?:with|take|book|confirm|do|on|to|onto|for) (?:the )?)\\d\\d?(?= (?:please|then|instead|for)\\b|[.!,](?:\\s|$)|$)",
  `(?<=\\b(?:on|onto) )(?!one)(?:${numberWord})(?= (?:please|instead)\\b|[.!,](?:\\s|$)|$)`,
].join("|");

/** An option's value is its number, or "nonstop". */
export const optionsIn = finder(
  "option",
  new RegExp(
    `(?:\\b(?:opt(?:ion|\\.)?|number) ?#?|#)(?:\\d+|${numberWord})\\b|\\b(?:${ordinals.join("|")}) option|\\b(?:non-?stop|direct)\\b|${bareNumber}`,
    "gi",
  ),
  (written) => [
    String(
      numberIn(written) ||
        ordinals.indexOf(written.toLowerCase().split(" ")[0] ?? "") + 1 ||
        "nonstop",
    ),
  ],
);

/** The travellers that these mentions stand for, each once. */
export function rolesIn(mentions: readonly { readonly values: readonly string[] }[]): Role[] {
  return roles.filter((role) => mentions.some(({ values }) => values.includes(role)));
}
