import { listed } from "../../engine/words.ts";

/** People answer this many of a message's questions, and ask for the rest to be sent again. */
const TOPICS_A_REPLY = 4;

/** One thing that one person knows, in their own words. */
export interface Card<Person extends string = string> {
  readonly id: string;
  readonly topic: string;
  readonly holder: Person;
  readonly text: string;
  /** Said in its place the first time, so that the card comes only on a second ask. */
  readonly brushOff?: string;
  /** The card that an earlier reply must have held, so that this one comes only as a follow-up. */
  readonly after?: string;
}

/** What one person has said so far. */
export interface Memory {
  readonly told: readonly string[];
  readonly brushedOff: readonly string[];
  /** The topics on which their last reply held something back. */
  readonly open: readonly string[];
}

export const blankMemory: Memory = { told: [], brushedOff: [], open: [] };

export interface Answer {
  readonly text: string;
  /** The ids of the cards in it. */
  readonly cards: readonly string[];
  readonly memory: Memory;
}

export interface Listener<Person extends string> {
  readonly person: Person;
  readonly memory: Memory;
  /** What to say of the topics that are one other person's. */
  referTo(holder: Person, topics: readonly string[]): string;
  nameOf(topic: string): string;
}

/** Decides what a person says to a message that asks about these topics. */
export function answer<Person extends string>(
  deck: readonly Card<Person>[],
  { person, memory, referTo, nameOf }: Listener<Person>,
  topics: readonly string[],
): Answer {
  const [lines, cards, brushedOff, open]: [string[], string[], string[], string[]] = [
    [],
    [],
    [...memory.brushedOff],
    [],
  ];
  const holderOf = (topic: string): Person | undefined =>
    deck.find((card) => card.topic === topic)?.holder;
  const own = topics.filter((topic) => holderOf(topic) === person);
  for (const topic of own.slice(0, TOPICS_A_REPLY)) {
    const held = deck.filter((card) => card.topic === topic);
    const card = held.findLast(({ after }) => !after || memory.told.includes(after));
    if (!card) continue;
    const brushOff = brushedOff.includes(card.id) ? undefined : card.brushOff;
    const lead = memory.told.includes(card.id) ? "I can't add anything to what I told you. " : "";
    lines.push(brushOff ?? `${lead}${card.text}`);
    (brushOff ? brushedOff : cards).push(card.id);
    if (brushOff || card !== held.at(-1)) open.push(topic);
  }
  for (const holder of new Set(topics.map(holderOf))) {
    const theirs = topics.filter((topic) => holderOf(topic) === holder);
    if (holder && holder !== person) lines.push(referTo(holder, theirs));
  }
  const left = own.slice(TOPICS_A_REPLY).map(nameOf);
  if (left.length > 0) lines.push(`That is a lot at once. Ask me again about ${listed(left)}.`);
  const told = [...new Set([...memory.told, ...cards])];
  return {
    text: lines.join("\n"),
    cards,
    memory: { told, brushedOff, open: lines.length > 0 ? open : [...memory.open] },
  };
}
