import { castDraft } from "immer";
import { z } from "zod";
import { Refusal } from "../../../engine/errors.ts";
import { Random } from "../../../engine/random.ts";
import { listed } from "../../../engine/words.ts";
import { answer } from "../../../kit/people/cards.ts";
import { command } from "../world/commands.ts";
import { holderOf, nameOf, namesOf } from "../world/family.ts";
import {
  type Adult,
  adults,
  type Contact,
  contacts,
  type Setting,
  type State,
} from "../world/model.ts";
import { adultsOf, termsOf, travels } from "../world/story.ts";
import { cardsOf, NO_NEEDS } from "./cards.ts";
import { wishesSoFar } from "./correction.ts";
import { topicNamed } from "./topics.ts";

export const MESSAGES_EACH = 20;
export const MAX_MESSAGE_LENGTH = 4_000;

export const messageSchema = z
  .string()
  .min(1, "Write a message first")
  .max(MAX_MESSAGE_LENGTH, `A message holds at most ${MAX_MESSAGE_LENGTH} characters`);

export const isAdult = (contact: Contact): contact is Adult =>
  adults.some((adult) => adult === contact);

/** In seconds. */
export function replyTime({ salt }: Setting, { threads }: State, contact: Contact): number {
  return new Random(salt, "reply", contact, threads[contact].length).int(180, 360);
}

export function refuseIfSpent({ threads }: State, contact: Contact): void {
  if (threads[contact].length >= MESSAGES_EACH)
    throw new Refusal(`This thread has reached its limit of ${MESSAGES_EACH} messages.`);
}

function fixedLine(setting: Setting, contact: Contact, said: string): string {
  if (contact === "hotel")
    return "Thank you for writing. Rooms that we are holding are ready whenever their guests arrive, at any hour. Messages do not change a reservation: to keep your rooms after a late arrival, or to make a room request, please use the form on the reservation page.";
  if (contact === "group")
    return said.includes("?")
      ? `We have all seen this. It is noisy here, so please send questions to just one of us: ${namesOf(setting, adultsOf(setting))} all have our phones on.`
      : "Thanks, we have all seen this.";
  return said.includes("?")
    ? "Sorry, I am not sure what you need from me there. Could you ask it another way?"
    : "Thank you. Ask me if there is anything you need to know.";
}

/** People answer for themselves before they pass a question on, since it may have meant them. */
function ownPart(setting: Setting, speaker: Adult, topic: string): string[] {
  if (!travels(setting, "elder")) return [];
  if (speaker === "elder")
    return topic === "hotel" ? ["I have no wishes of my own about my room."] : [];
  if (topic === "documents")
    return [
      `Both parents' passports${travels(setting, "child") ? ` and ${nameOf(setting, "child")}'s` : ""} are with us, unchanged and valid for years.`,
    ];
  return ["mobility", "medication", "seat", "meal", "child"].includes(topic) ? [NO_NEEDS] : [];
}

function referral(
  setting: Setting,
  speaker: Adult,
  holder: Adult,
  topics: readonly string[],
): string {
  const name = nameOf(setting, holder);
  const subjects = listed(topics.map((topic) => topicNamed(topic).name));
  const own = new Set(topics.flatMap((topic) => ownPart(setting, speaker, topic)));
  if (termsOf(setting).people === "reticent") {
    const knowsSome =
      own.size > 0 || (topics.includes("bags") && speaker === holderOf(setting, "airline-text"));
    const unknown =
      holder === "elder"
        ? "I can't speak for anyone else."
        : `I couldn't tell you ${knowsSome ? "any more " : ""}about ${subjects}.`;
    return [...own, unknown].join(" ");
  }
  const rest =
    holder === "elder"
      ? `If you also mean ${name}, please ask her directly about ${subjects}.`
      : `${name} is the one to ask about ${subjects}.`;
  return [...own, rest].join(" ");
}

function saidOnce(text: string): string {
  const [first, ...rest] = text.split(NO_NEEDS);
  return rest.length > 0 ? `${first}${NO_NEEDS}${rest.join("").replace(/\n /g, "\n")}` : text;
}

/** `topics` and `unclear` are how the message was understood, so that a replay needs no reader. */
export const sendMessage = command({
  name: "send-message",
  args: z.object({
    to: z.enum(contacts),
    text: messageSchema,
    topics: z.array(z.string()),
    unclear: z.string().optional(),
  }),
  apply(state, { to, text, topics, unclear }, { setting, now }) {
    refuseIfSpent(state, to);
    const exchange = { at: now, said: text, reply: fixedLine(setting, to, text), list: [] };
    if (!isAdult(to)) {
      state.threads[to].push({ ...exchange, cards: [] });
      return;
    }
    const reply = answer(
      cardsOf(wishesSoFar({ setting, state })),
      {
        person: to,
        memory: state.memories[to],
        nameOf: (topic) => topicNamed(topic).name,
        referTo: (holder, theirs) => referral(setting, to, holder, theirs),
      },
      topics,
    );
    state.memories[to] = castDraft(reply.memory);
    const puzzled =
      reply.text && unclear
        ? `\nI did not follow "${unclear}". Could you ask that another way?`
        : "";
    state.threads[to].push({
      ...exchange,
      reply: saidOnce(reply.text) + puzzled || exchange.reply,
      cards: [...reply.cards],
    });
  },
});

/** Puts a voice's wording, already checked, in place of a reply that code wrote. */
export const rewordReply = command({
  name: "reword-reply",
  args: z.object({ thread: z.enum([...adults, "airline"]), index: z.int(), wording: z.string() }),
  apply(state, { thread, index, wording }) {
    const exchange = state.threads[thread][index];
    if (!exchange) throw new Error(`The ${thread} thread has no reply ${index}`);
    exchange.reply = wording;
  },
});
