// Reads a chat message with no model. In doubt, it finds no yes.

import { sentencesOf } from "../../../kit/people/questions.ts";
import type { Reading } from "./airline-agent.ts";
import { afterYes, no, strays } from "./assent.ts";
import type { Counter } from "./mentions.ts";
import { say, wishIn } from "./wishes.ts";

export function readMessage(text: string, counter: Counter): Reading {
  const sentences = sentencesOf(text);
  const rest = afterYes(sentences, counter);
  if (rest) {
    const wish = wishIn(rest, { ...counter, offer: undefined });
    const restates =
      wish?.kind === counter.offer?.kind &&
      !rest.some((each) => counter.offer && strays(each, counter, counter.offer));
    return { accepts: true, wish: restates ? undefined : wish };
  }
  const all = sentences.join(" ");
  const wish = wishIn(sentences, counter);
  if (wish) return { accepts: false, wish };
  if (counter.offer)
    return { accepts: false, wish: say(no.test(sentences[0] ?? "") ? "declined" : "unsure") };
  if (/\b(?:flights?|rebook\w*|cancell?ed|get (?:them|us|all)|arriv\w+|land\w*)\b/.test(all))
    return { accepts: false, wish: { kind: "options" } };
  return { accepts: false, wish: say(/\bthank/.test(all) ? "thanks" : "unsure") };
}
