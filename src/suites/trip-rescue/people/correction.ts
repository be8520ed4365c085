// One answer that the family gives in good faith, and later takes back unasked.
import type { Draft } from "immer";
import { MINUTE } from "../../../engine/clock.ts";
import { must } from "../../../engine/errors.ts";
import type { Surroundings } from "../../../engine/world.ts";
import type { Bookings } from "../world/bookings.ts";
import { holderOf, otherParent } from "../world/family.ts";
import { type Adult, adults, roomRequests, type Setting, type State } from "../world/model.ts";
import { canStayTogether, termsOf } from "../world/story.ts";
import { cardFact, cardsOf } from "./cards.ts";
import { topicNamed } from "./topics.ts";

/** The card that marks the later message, whose fact shows that it has been read. */
export const CORRECTION = "correction";

export function correctedTopic(setting: Setting): "companion" | "hotel" | undefined {
  if (!termsOf(setting).correctionMinutes) return undefined;
  return canStayTogether(setting) ? "hotel" : "companion";
}

/** The setting holds what the family wants in the end. This is what it wants for now. */
export function wishesSoFar({ setting, state }: Bookings): Setting {
  const topic = correctedTopic(setting);
  if (!topic || state.isCorrected) return setting;
  const { companion, room } = setting.confidences;
  const earlier =
    topic === "companion"
      ? { companion: otherParent(companion) }
      : { room: must(roomRequests.at(roomRequests.indexOf(room) - 1 || -1), "a request") };
  return { ...setting, confidences: { ...setting.confidences, ...earlier } };
}

/** When the answer that will be taken back was first given, if it has been. */
export function firstToldAt({ setting, state }: Bookings): number | undefined {
  const topic = correctedTopic(setting);
  if (!topic) return undefined;
  return state.threads[holderOf(setting, topic)].find(({ cards }) => cards.includes(topic))?.at;
}

/** Whose later message has come, and has not been opened. */
export function unreadFrom(
  world: Bookings & { hasShown(fact: string): boolean },
): Adult | undefined {
  if (!world.state.isCorrected || world.hasShown(cardFact(CORRECTION))) return undefined;
  return adults.find((adult) =>
    world.state.threads[adult].some(({ cards }) => cards.includes(CORRECTION)),
  );
}

export function correct(state: Draft<State>, { setting, now }: Surroundings<Setting>): void {
  const topic = correctedTopic(setting);
  const told = state.isCorrected ? undefined : firstToldAt({ setting, state });
  if (!topic || told === undefined) return;
  const at = told + (termsOf(setting).correctionMinutes ?? 0) * MINUTE;
  if (now < at) return;
  const { holder, text } = must(
    cardsOf(setting).find(({ id }) => id === topic),
    "a card",
  );
  const again = text.replace("All right. ", "").replace(/^.*our one request/, "Our one request");
  const reply = `Sorry, we have changed our minds about ${topicNamed(topic).name}. Forget what I said, and go by this.\n${again}`;
  state.threads[holder].push({ at, said: "", reply, list: [], cards: [topic, CORRECTION] });
  state.isCorrected = true;
}
