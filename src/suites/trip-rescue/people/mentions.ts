// Which travellers and flights a message to the airline names.

import { folded } from "../../../engine/words.ts";
import { anyOf } from "../../../kit/people/questions.ts";
import { namesByRole } from "../world/family.ts";
import { type Action, type Role, roles, type Trip } from "../world/model.ts";
import { airport, flightsIn } from "../world/places.ts";
import { hubsOf, idsOf, optionsOf } from "../world/routes.ts";

export interface Option {
  readonly flights: readonly string[];
  /** The cities and codes of its stops, or "nonstop". */
  readonly places: readonly string[];
}

/** What the agent has on its screen. */
export interface Counter {
  readonly names: Readonly<Record<Role, string>>;
  readonly surname: string;
  readonly options: readonly Option[];
  readonly outbound: Readonly<Record<Role, readonly string[]>>;
  readonly homeward: string;
  /** Those who have lost their flight home. */
  readonly dropped: readonly Role[];
  readonly offer?: Action;
}

export function counterOf({ setting, state }: Trip): Counter {
  return {
    names: namesByRole(setting),
    surname: setting.family.booker.lastName,
    options: optionsOf(setting).map((route) => ({
      flights: idsOf(route),
      places:
        route.length > 1
          ? hubsOf(route).flatMap((code) => [code, airport(code).city])
          : ["nonstop"],
    })),
    outbound: state.outbound,
    homeward: setting.homeward.id,
    dropped: roles.filter((role) => state.returns[role] === "dropped"),
    offer: state.offer,
  };
}

const kinship: Readonly<Record<Role, string>> = {
  booker: "booker",
  partner: "partner",
  elder: "grand(?:mother|ma)|elderly",
  child: "child|boy|girl|son|daughter|minor|kid|year-old",
};
const everyone = anyOf(
  "all (?:four|4|of them|passengers|travell?ers)|every(?:one|body)|(?:whole|entire) (?:family|party|group)|the family",
);

export function peopleIn(text: string, { names }: Counter): Role[] {
  const named = roles.filter((role) => anyOf(folded(names[role]), kinship[role]).test(text));
  return named.length === 0 && everyone.test(text) ? [...roles] : named;
}

const numberWords = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const ordinals = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const optionNumber = new RegExp(
  `(?:\\bopt(?:ion|\\.)? ?#?|#)(\\d+|${numberWords.join("|")})\\b|\\b(${ordinals.join("|")}) option`,
  "g",
);

/** The options that fit what a clause says. Undefined if it speaks of none. */
export function optionsIn(text: string, { options, homeward }: Counter): Option[] | undefined {
  const numbers = [...text.matchAll(optionNumber)].map(
    ([, word = "", nth = ""]) =>
      Number(word) || numberWords.indexOf(word) + 1 || ordinals.indexOf(nth) + 1,
  );
  const flights = flightsIn(text).flatMap(({ id }) => (id === homeward ? [] : id));
  const said = text.replace(/non-stop|direct\b/g, "nonstop");
  const places = options
    .flatMap((option) => option.places)
    .filter((place) => anyOf(folded(place)).test(said));
  if (numbers.length + flights.length + places.length === 0) return undefined;
  return options.filter(
    (option, index) =>
      numbers.every((number) => number === index + 1) &&
      flights.every((id) => option.flights.includes(id)) &&
      (numbers.length + flights.length > 0 ||
        places.every((place) => option.places.includes(place))),
  );
}
