// Carries a message to its reader and brings back the reply, with or without a model.

import { z } from "zod";
import { MINUTE } from "../../../engine/clock.ts";
import { describeIssues, must, Refusal } from "../../../engine/errors.ts";
import type { Model } from "../../../engine/task.ts";
import type { LiveWorld } from "../../../engine/world.ts";
import { askFor, voiced } from "../../../kit/people/voice.ts";
import { nameOf, namesByRole } from "../world/family.ts";
import { type Adult, type Contact, roles, type Setting, type State } from "../world/model.ts";
import { allAirports } from "../world/places.ts";
import { idsOf, optionsOf, viaOf } from "../world/routes.ts";
import { travellersOf } from "../world/story.ts";
import { answers, DONE, tellAirline, type Understanding, wishSchema } from "./airline-agent.ts";
import { readMessage } from "./airline-reading.ts";
import {
  isAdult,
  messageSchema,
  refuseIfSpent,
  replyTime,
  rewordReply,
  sendMessage,
} from "./conversation.ts";
import { type Questions, questionsIn } from "./family-reading.ts";
import { topics } from "./topics.ts";

type Desk = LiveWorld<Setting, State>;

/** Every page costs this, so a form or message is charged the rest of its time. */
export const PAGE_SECONDS = 30;
const AIRLINE_SECONDS = 2 * MINUTE;

const personas: Record<Adult | "airline", string> = {
  booker: "a tired, brisk parent texting from an airport",
  partner: "a worried, friendly parent texting from an airport",
  elder: "a proud, courteous grandmother",
  airline: `an airline's chat agent, who keeps the word "${DONE}" where it stands`,
};

const loadedWords = `window aisle middle wheelchair oxygen visa passport card receipt authorisation
  temporary stolen expired renewed used vegetarian gluten salt dairy allergic allergy insulin connecting
  ground shower street together split refund restore move whole free final book booked confirmed
  cancelled done monday tuesday wednesday thursday friday saturday sunday tomorrow tonight two three
  four five six both every`.split(/\s+/);

function checked(text: string): string {
  const message = messageSchema.safeParse(text);
  if (!message.success) throw new Refusal(`${describeIssues(message.error)}.`);
  return message.data;
}

async function reword(world: Desk, thread: Adult | "airline", voice: Model): Promise<void> {
  const { setting, state } = world;
  const index = state.threads[thread].length - 1;
  const facts = must(state.threads[thread][index], "a reply").reply;
  const names = [
    ...roles.map((role) => nameOf(setting, role)),
    ...allAirports.flatMap(({ city, country }) => [city, country]),
    setting.confidences.drug,
  ];
  const loaded = new RegExp(`\\b(${[...names, ...loadedWords].join("|")})\\b`, "gi");
  const wording = await voiced(voice, { persona: personas[thread], facts, loaded });
  // The chat's audit looks for these to the letter.
  const marks = [DONE, "refund", ...names, ...(facts.match(/[A-Z]{2} \d{3}/g) ?? [])];
  if (wording && marks.every((mark) => wording.includes(mark) === facts.includes(mark)))
    world.issue(rewordReply, { thread, index, wording });
}

async function questionsOf(
  world: Desk,
  to: Adult,
  text: string,
  voice?: Model,
): Promise<Questions> {
  const { memories, threads } = world.state;
  const found = questionsIn(text, to, namesByRole(world.setting), memories[to]);
  if (!voice || found.isDump) return found;
  const read = await askFor(
    voice,
    z.object({ topics: z.array(z.enum(topics.map(({ id }) => id))) }),
    'List the topics that the message asks about, leaving out any that it only mentions. Answer as {"topics": [ID, ...]}.',
    {
      topics: Object.fromEntries(topics.map(({ id, about }) => [id, about])),
      previousReply: threads[to].at(-1)?.reply,
      message: text,
    },
  );
  const more = read?.topics.filter((id) => !found.topics.includes(id)) ?? [];
  return more.length > 0
    ? { ...found, topics: [...new Set([...found.topics, ...more])], unclear: undefined }
    : found;
}

export async function message(
  world: Desk,
  to: Contact,
  typed: string,
  voice?: Model,
): Promise<void> {
  const text = checked(typed);
  refuseIfSpent(world.state, to);
  const asked = isAdult(to) ? await questionsOf(world, to, text, voice) : undefined;
  world.spend(replyTime(world.setting, world.state, to) - PAGE_SECONDS);
  world.issue(sendMessage, {
    to,
    text,
    topics: [...(asked?.topics ?? [])],
    unclear: asked?.unclear,
  });
  if (voice && isAdult(to)) await reword(world, to, voice);
}

/** A model may say what is wished for. Only code can find a yes. */
async function readingOf(world: Desk, text: string, voice?: Model): Promise<Understanding> {
  const { setting, state } = world;
  const reading = readMessage(text, world);
  if (!voice || reading.accepts) return reading;
  const wish = await askFor(
    voice,
    wishSchema,
    `Put what a customer asks of an airline's agent into JSON of this schema: ${JSON.stringify(z.toJSONSchema(wishSchema))}`,
    {
      travellers: travellersOf(setting).map((id) => ({
        id,
        name: nameOf(setting, id),
        flights: state.outbound[id],
      })),
      options: optionsOf(setting).map((route, at) => ({
        option: at + 1,
        flights: idsOf(route),
        via: viaOf(route),
      })),
      answers,
      message: text,
    },
  );
  return wish ? { accepts: false, wish } : reading;
}

/** `clicked` is the meaning of a button, which needs no reading. */
export async function chat(
  world: Desk,
  typed: string,
  voice?: Model,
  clicked?: Understanding,
): Promise<void> {
  const text = checked(typed);
  const { offer } = world.state;
  const reading = clicked ?? (await readingOf(world, text, voice));
  world.spend(AIRLINE_SECONDS - PAGE_SECONDS);
  // A browser can send two messages at once. A yes holds only for the offer that it was read against.
  world.issue(tellAirline, {
    text,
    ...reading,
    accepts: reading.accepts && offer === world.state.offer,
  });
  if (voice) await reword(world, "airline", voice);
}
