// Reads prose about a party that may be smaller than the family of four.
import { type Finder, finder } from "../../../kit/prose/mentions.ts";
import { readProse, type Statement } from "../../../kit/prose/reader.ts";
import { roles, type Setting } from "./model.ts";
import { travellersOf } from "./story.ts";

const people = "you|them|us|passengers|travell?ers";

/** By headcount, the words for everyone that `everyoneIn` lacks. */
const wholeParty: Readonly<Record<number, RegExp>> = {
  2: new RegExp(
    `\\b(?:both|the two)(?= (?:of )?(?:the )?(?:${people})\\b| (?:to|on|onto)\\b)`,
    "gi",
  ),
  3: /\b(?:all (?:three|3)|the three)\b(?! (?:of (?:her|your|the) )?(?:flight|leg|airport|segment|airline|booking|reference)s)/gi,
};

/** Like `readProse`, but "everyone" and "the child" stand only for those who are on the trip. */
export function readOfParty(
  set: string,
  text: string,
  setting: Setting,
  { finders, occasion }: { readonly finders: readonly Finder[]; readonly occasion?: string },
): Statement[] {
  const travellers = travellersOf(setting);
  const absent: readonly string[] = roles.filter((role) => !travellers.includes(role));
  const words = wholeParty[travellers.length];
  const all = words ? [...finders, finder("everyone", words, () => travellers)] : finders;
  return readProse(set, text, { finders: all, occasion }).map((statement) => ({
    ...statement,
    mentions: statement.mentions.map((mention) => ({
      ...mention,
      values: mention.values.filter((value) => !absent.includes(value)),
    })),
  }));
}
