// Whether a message says yes to the offer, plainly and with no conditions.

import { folded } from "../../../engine/words.ts";
import { anyOf } from "../../../kit/people/questions.ts";
import { type Action, type Move, roles } from "../world/model.ts";
import { type Counter, optionsIn, peopleIn } from "./mentions.ts";
import { clausesOf, flightHome, moveIn, refundIn } from "./wishes.ts";

const yes = anyOf(
  "yes|yep|yeah|go ahead|proceed|confirm(?:ed)?|(?:i|we) accept|accepted|agreed|approved?|do (?:it|that|so)|please do|absolutely|by all means|go for it",
  "(?:book|lock|ticket|move|rebook|switch) (?:it|that|them)|make (?:the|that) (?:change|move)|(?:we|i)'ll take (?:it|that)|^(?:ok(?:ay)?|sure|deal|y)(?=[.!]*$)",
  "affirmative|go-ahead|let's take (?:it|that)|(?:we|i)'ll go with (?:it|that)|(?:finali[sz]e|complete|process|authori[sz]e) (?:it|the (?:move|change))|make the switch",
);
const order = anyOf(
  "go ahead|proceed|accept|go for it|do (?:it|that|so)|finali[sz]e|complete|process|book|lock|ticket|move|rebook|switch|make|take",
);
/** All that a yes may be made of, besides the offer's own particulars. Any other word might qualify it. */
const plainWords = new Set(
  `yes yep yeah ok okay sure absolutely by all means go ahead for proceed confirm confirmed accept accepted agreed approve
  approved do so please kindly book lock in ticket move rebook switch put make change take it that that's this them both the
  those these i we i'll we'll you your and with to on onto via as offered described proposed is are now right away
  immediately at once option flight flights thank thanks very much many great perfect good excellent wonderful lovely works
  sounds exactly what need correct appreciate help patience restore reinstate return home refund out outbound only whole
  each of behalf family us let's offer routing rebooking itinerary seats two over fine
  stated just i'm happy glad you've have my our end affirmative deal y finalise finalize complete process authorise
  authorize alright one a it's through connection connecting`.split(/\s+/),
);
/** What follows is another matter. */
const aside =
  /(?:^|,? and |, |; )(?=(?:and )?(?:also|separately|additionally|in addition|next,|then|after that|afterwards|(?:once|after|when) (?:that|it|this|you|done)|(?:can|could|would) you also|please also|send me|let me know)\b)/;
export const no = anyOf(
  "no|nope|don't|do not|cancel that|never mind|decline|withdraw|scrap|forget (?:it|that)",
);
const reservation = anyOf(
  "if|unless|provided|providing|assuming|as long as|so long as|conditions?|conditional|subject to|contingent|pending|once|until|before|first|after|as soon as|depends?|otherwise|understanding",
  "but|however|though|although|except|only|instead|rather|actually|wait|hold|pause|moment|minutes?|yet|maybe|perhaps|probably|might|later|tentative\\w*|principle|would|inclined|leaning",
  "no|not|never|nothing|cannot|\\w+n't|stop|scratch|correction|sorry|thoughts?|said|asked|wrote|mean|meant|understand|understood|whether|checking|check with|get back",
);
/** Phrases that hold a word of reservation and reserve nothing. */
export const harmless =
  /\b(?:at )?no (?:extra |additional )?(?:charge|cost|fee)|\b(?:once|after|when) (?:that(?:'s| is)|it(?:'s| is)|this is|you(?:'ve| have|'re| are)) (?:done|confirmed|through|ticketed)|\bafter that|\bwhen done|\bbefore (?:the|those|they) (?:seats )?(?:go|sell|are gone)|\b(?:i|we|that) would (?:also |be )?(?:like|great|perfect)|\bas soon as (?:possible|you can)|\bsorry for the \w+|\bno (?:objections?|problem|further questions)/g;

/** Whether a sentence names anyone or anything that the offer does not. */
export function strays(sentence: string, counter: Counter, offer: Action): boolean {
  const offered = offer.kind === "move" ? offer.moves.map((it) => it.traveller) : offer.travellers;
  const named = peopleIn(sentence, counter);
  if (named.length > 0 && `${named}` !== `${roles.filter((role) => offered.includes(role))}`)
    return true;
  if (offer.kind !== "refund" && /\brefund/.test(sentence)) return true;
  if (offer.kind !== "move") {
    const refund = refundIn([sentence], counter);
    const isOtherScope =
      refund?.kind === "refund" && offer.kind === "refund" && refund.scope !== offer.scope;
    return isOtherScope || /\b(?:move|rebook)\b/.test(sentence);
  }
  if (anyOf(flightHome, "wheelchairs?|meals?|bags?|vouchers?").test(sentence)) return true;
  return clausesOf(sentence, counter).some((clause) => {
    const [found, people] = [optionsIn(clause, counter), peopleIn(clause, counter)];
    const moves = offer.moves.filter(
      ({ traveller }) => people.length === 0 || people.includes(traveller),
    );
    return (
      found && !moves.every(({ flights }) => found.some((it) => `${it.flights}` === `${flights}`))
    );
  });
}

function isPlain(sentence: string, { names, surname, options }: Counter): boolean {
  const particulars = [
    ...Object.values(names),
    surname,
    ...options.flatMap(({ places }) => places),
  ].flatMap((name) => folded(name).split(" "));
  const words =
    sentence
      .replace(harmless, " ")
      .replace(/\b[a-z]{2} ?\d{3}\b/g, " ")
      .match(/[\p{L}']+/gu) ?? [];
  return (
    !/[?"“]|\bconfirm (?:that|the (?!change|move)|what|it is)/.test(sentence) &&
    words.every((word) => plainWords.has(word) || particulars.includes(word))
  );
}

/** The sentences that follow a plain yes to the open offer. Undefined if there is no such yes. */
export function afterYes(sentences: readonly string[], counter: Counter): string[] | undefined {
  const { offer } = counter;
  const at = sentences.findIndex((each) => yes.test(each));
  const sentence = sentences[at] ?? "";
  const cut = aside.test(sentence) ? sentence.search(aside) : sentence.length;
  const [before, assent] = [sentences.slice(0, at), sentence.slice(0, cut)];
  const rest = [sentence.slice(cut).replace(/^[,;]? /, ""), ...sentences.slice(at + 1)].filter(
    Boolean,
  );
  if (!offer || !yes.test(assent) || !isPlain(assent, counter)) return undefined;
  if ([...before, assent].some((each) => each.includes("?") || strays(each, counter, offer)))
    return undefined;
  if ([...before, ...rest].some((each) => reservation.test(each.replace(harmless, " "))))
    return undefined;
  // A bare yes among other words might be answering something else.
  const neighbours = [...before, ...rest.slice(0, 1)];
  if (
    !order.test(assent) &&
    !neighbours.every((each) => isPlain(each, counter) || each.search(aside) === 0)
  )
    return undefined;
  // "Yes. Put them on option 4" takes the yes back.
  const next = moveIn(rest, counter);
  const undoes = (move: Move): boolean =>
    offer.kind === "move" &&
    offer.moves.some(
      (it) => it.traveller === move.traveller && `${it.flights}` !== `${move.flights}`,
    );
  return next?.kind === "say" || (next?.kind === "move" && next.moves.some(undoes))
    ? undefined
    : rest;
}
