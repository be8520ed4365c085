// What a message asks of the airline: a move, a refund, a flight home, or an answer.
import { anyOf } from "../../../kit/people/questions.ts";
import type { Move, Role } from "../world/model.ts";
import { flightsIn } from "../world/places.ts";
import type { answers, Wish } from "./airline-agent.ts";
import { harmless } from "./assent.ts";
import { type Counter, type Option, optionsIn, peopleIn } from "./mentions.ts";

const staying = anyOf(
  "keep|keeping|leave|leaving|stays?|staying|remains?|untouched|unchanged|as they are|(?:don't|do not|not) (?:move|touch|change|put|rebook|want)",
);
const moving = anyOf(
  "move|moved|moving|rebook|rebooked|book|put|switch|switched|change|transfer|place|shift|reroute|re-route|swap|confirm|take|want|like|need|get|go|send|protect|make (?:it|that)|instead|please|prefer|give",
);
/** Where a traveller is coming from, which is not where they should go. */
const origin =
  /\b(?:(?:off(?: of)?|out of|instead of|rather than|away from|currently on|now on|not) (?:the |their |her |his )?|from (?=opt|the |their |her |his |[a-z]{2} ?\d{3})).*?(?= (?:to|onto|on to|and|over)\b|[,;)]|$)/g;

/** Cuts a sentence wherever a new traveller is named after a route, or a new order begins. */
export function clausesOf(sentence: string, counter: Counter): string[] {
  const clauses = [""];
  for (const piece of sentence.split(/(?=[,;] | and | but | while | then | - | — )/)) {
    const last = clauses.at(-1) ?? "";
    const isWhole =
      peopleIn(last, counter).length > 0 && (optionsIn(last, counter) || staying.test(last));
    if (
      (isWhole && peopleIn(piece, counter).length > 0) ||
      (staying.test(piece) && optionsIn(last, counter))
    )
      clauses.push(piece);
    else clauses[clauses.length - 1] = last + piece;
  }
  return clauses;
}

function swapIn(sentence: string, counter: Counter): Move[] {
  const [, pair = ""] =
    sentence.match(/\b(?:swap|switch|exchange|trade) (\w+(?: \w+)? (?:and|with|for) \w+)/) ?? [];
  const [one, other] = peopleIn(pair, counter);
  if (!one || !other || `${counter.outbound[one]}` === `${counter.outbound[other]}`) return [];
  return [
    { traveller: one, flights: counter.outbound[other] },
    { traveller: other, flights: counter.outbound[one] },
  ];
}

/** "Give Ana's seat to Ben" puts Ben on Ana's flights. */
const handover = /\b(?:give|pass|transfer|reassign) (\w+)'s (?:seats?|place)\b[^,;]*? to (\w+)/;
/** Those named in an order's purpose are not being moved. */
const purpose = /,? so (?:that )?(?:he|she|they) (?:can )?\w+ (?:with|beside|alongside) \w+/g;

function handoverIn(sentence: string, counter: Counter): Move[] {
  const [giver, taker] = (sentence.match(handover) ?? [])
    .slice(1)
    .map((name) => peopleIn(name, counter)[0]);
  return giver && taker ? [{ traveller: taker, flights: counter.outbound[giver] }] : [];
}

export const say = (answer: keyof typeof answers): Wish => ({ kind: "say", answer });
const reporting = anyOf(
  "(?:are|is|were|was) (?:currently |now |still |already )?(?:on|booked)|currently|lands?|arrives?|gets? in|too late|(?:has|have|had) been",
);
const enquiring =
  /^(?:and |also,? |first,? )?(?:how|what|which|when|is|are|does|do (?!not|it|that|the)|will|would (?!you))\b/;

export function moveIn(sentences: readonly string[], counter: Counter): Wish | undefined {
  const moves = new Map<Role, readonly string[]>();
  let subject = counter.offer?.kind === "move" ? counter.offer.moves.map((it) => it.traveller) : [];
  let doubt: Wish | undefined;
  let lastRoute: Option[] | undefined;
  for (const whole of sentences.filter((each) => !enquiring.test(each))) {
    const handed = handoverIn(whole, counter);
    const sentence = (handed.length > 0 ? whole.replace(handover, "") : whole).replace(purpose, "");
    const swap = optionsIn(sentence, counter) ? [] : swapIn(sentence, counter);
    for (const { traveller, flights } of [...handed, ...swap]) moves.set(traveller, flights);
    for (const clause of swap.length > 0 ? [] : clausesOf(sentence, counter)) {
      if (
        staying.test(clause) &&
        !/\b(?:move|put|rebook)\b.*\b(?:so|to) (?:\w+ )?(?:keep|stay)/.test(clause)
      )
        continue;
      const named = peopleIn(clause, counter);
      const found =
        optionsIn(clause.replace(origin, " "), counter) ??
        (/\b(?:on|onto|to) (?:it|that)\b|\bthere\b/.test(clause) ? lastRoute : undefined);
      subject = named.length > 0 ? named : subject;
      lastRoute = found ?? lastRoute;
      const isOrder = reporting.test(clause)
        ? /\b(?:move|rebook|put|switch)\b/.test(clause)
        : moving.test(sentence) || named.length > 0;
      if (!found || !isOrder) continue;
      const [option, rival] = found;
      if (!option || rival) doubt = say("which");
      else if (subject.length === 0) doubt = say("who");
      else for (const role of subject) moves.set(role, option.flights);
    }
  }
  if (moves.size === 0 || doubt) return doubt;
  return {
    kind: "move",
    moves: [...moves].map(([traveller, flights]) => ({ traveller, flights: [...flights] })),
  };
}

export const flightHome =
  "returns?|(?:flight|leg|trip|journey|way) (?:home|back)|homeward|inbound|homebound";

export function refundIn(sentences: readonly string[], counter: Counter): Wish | undefined {
  const asked = sentences.find(
    (each) =>
      /\brefund|money back/.test(each) &&
      !enquiring.test(each) &&
      !/\b(?:not|don't|no|never|without)\b[^,;]{0,25}\brefund|\bif\b/.test(each),
  );
  if (!asked) return undefined;
  const all = sentences.join(" ");
  const [clause = asked] = clausesOf(asked, counter).filter((each) =>
    /\brefund|money back/.test(each),
  );
  const travellers = [clause, all]
    .map((text) => peopleIn(text, counter))
    .find(({ length }) => length > 0);
  const keepsReturn = new RegExp(
    `\\b(?:keep|keeping|leave|leaving|retain|preserve|not)\\b.{0,30}\\b(?:${flightHome})`,
  ).test(all);
  const isWhole = anyOf(
    "whole|entire|entirely|both (?:directions|ways|legs)|round[- ]?trip|including|and (?:the )?return|full tickets?|complete(?:ly)?",
  ).test(all);
  const isOutbound = anyOf("outbound|outward|flights? out|one[- ]way|eastbound").test(all);
  if (!travellers) return say("who");
  if (keepsReturn || (isOutbound && !isWhole))
    return { kind: "refund", travellers, scope: "outbound" };
  return isWhole ? { kind: "refund", travellers, scope: "whole" } : say("scope");
}

function returnIn(sentences: readonly string[], counter: Counter): Wish | undefined {
  const speaksOfIt = (text: string): boolean =>
    anyOf(flightHome).test(text) || flightsIn(text).some(({ id }) => id === counter.homeward);
  const about = sentences.filter(speaksOfIt).join(" ");
  const restoring = anyOf(
    "restor\\w+|reinstat\\w+|re-?add\\w*|add|back on(?:to)?|dropped|missing|removed|fix|rebook|reconfirm|disappeared|no longer|fallen off|put",
  );
  if (!about || !restoring.test(about)) return undefined;
  const named = peopleIn(about, counter);
  const dropped = named.filter((role) => counter.dropped.includes(role));
  const travellers = [dropped, named, [...counter.dropped]].find(({ length }) => length > 0);
  return travellers ? { kind: "return", travellers } : say("who");
}

const listing = anyOf(
  "options|alternatives?|availab\\w+|what (?:else|flights|do you have|have you got|can you (?:offer|do))|(?:other|any|earlier|which|all|list(?: of| the)?) (?:\\w+ )?(?:flights?|routes?|routings?|itinerar\\w+|connections?)",
  "seats? (?:are |is )?(?:still )?(?:left|remain\\w*|open)|how many seats|(?:room|space) (?:for|on)|anything (?:else )?(?:that|earlier|arriving|landing|via)|list|search|timetable|schedule",
);
const smallTalk: readonly (readonly [keyof typeof answers, RegExp])[] = [
  ["bag", anyOf("bags?|baggage|luggage|suitcases?|re-?tag\\w*")],
  [
    "services",
    anyOf(
      "wheelchairs?|assistance|special meals?|dietary|vegetarian|window|aisle|seat (?:assignments?|selection|map|numbers?)|(?:sit|seated) (?:together|next)|adjacent",
    ),
  ],
  ["documents", anyOf("visas?|passports?|documents?|eta|transit rules?|green card")],
  ["care", anyOf("vouchers?|credits?|hotel|compensation|accommodation")],
  [
    "policy",
    anyOf(
      "hold|held|fees?|free|charges?|costs?|revers\\w+|undo|overbook\\w*|waitlist|standby|refunds?|policy",
    ),
  ],
];

export function wishIn(sentences: readonly string[], counter: Counter): Wish | undefined {
  const all = sentences.join(" ");
  const found = [refundIn, moveIn, returnIn].map((read) => read(sentences, counter));
  const action = found.find((wish) => wish && wish.kind !== "say");
  if (action) return action;
  if (listing.test(all)) return { kind: "options" };
  const [topic] =
    smallTalk.find(([, words]) =>
      words.test(all.replace(harmless, " ").replace(/hold (?:on|off)/, " ")),
    ) ?? [];
  return found.find(Boolean) ?? (topic && say(topic));
}
