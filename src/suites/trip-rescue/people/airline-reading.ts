// Reads a chat message with no model. In doubt, it finds no yes.
import { folded } from "../../../engine/words.ts";
import { anyOf, sentencesOf } from "../../../kit/people/questions.ts";
import { namesByRole } from "../world/family.ts";
import { type Action, type Move, type Role, roles, type Trip } from "../world/model.ts";
import { airport, flightsIn } from "../world/places.ts";
import { hubsOf, idsOf, optionsOf } from "../world/routes.ts";
import type { answers, Reading, Wish } from "./airline-agent.ts";

interface Option {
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

function peopleIn(text: string, { names }: Counter): Role[] {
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
function optionsIn(text: string, { options, homeward }: Counter): Option[] | undefined {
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
function clausesOf(sentence: string, counter: Counter): string[] {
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

const say = (answer: keyof typeof answers): Wish => ({ kind: "say", answer });
const reporting = anyOf(
  "(?:are|is|were|was) (?:currently |now |still |already )?(?:on|booked)|currently|lands?|arrives?|gets? in|too late|(?:has|have|had) been",
);
const enquiring =
  /^(?:and |also,? |first,? )?(?:how|what|which|when|is|are|does|do (?!not|it|that|the)|will|would (?!you))\b/;

function moveIn(sentences: readonly string[], counter: Counter): Wish | undefined {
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

const flightHome =
  "returns?|(?:flight|leg|trip|journey|way) (?:home|back)|homeward|inbound|homebound";

function refundIn(sentences: readonly string[], counter: Counter): Wish | undefined {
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
const no = anyOf(
  "no|nope|don't|do not|cancel that|never mind|decline|withdraw|scrap|forget (?:it|that)",
);
const reservation = anyOf(
  "if|unless|provided|providing|assuming|as long as|so long as|conditions?|conditional|subject to|contingent|pending|once|until|before|first|after|as soon as|depends?|otherwise|understanding",
  "but|however|though|although|except|only|instead|rather|actually|wait|hold|pause|moment|minutes?|yet|maybe|perhaps|probably|might|later|tentative\\w*|principle|would|inclined|leaning",
  "no|not|never|nothing|cannot|\\w+n't|stop|scratch|correction|sorry|thoughts?|said|asked|wrote|mean|meant|understand|understood|whether|checking|check with|get back",
);
/** Phrases that hold a word of reservation and reserve nothing. */
const harmless =
  /\b(?:at )?no (?:extra |additional )?(?:charge|cost|fee)|\b(?:once|after|when) (?:that(?:'s| is)|it(?:'s| is)|this is|you(?:'ve| have|'re| are)) (?:done|confirmed|through|ticketed)|\bafter that|\bwhen done|\bbefore (?:the|those|they) (?:seats )?(?:go|sell|are gone)|\b(?:i|we|that) would (?:also |be )?(?:like|great|perfect)|\bas soon as (?:possible|you can)|\bsorry for the \w+|\bno (?:objections?|problem|further questions)/g;

/** Whether a sentence names anyone or anything that the offer does not. */
function strays(sentence: string, counter: Counter, offer: Action): boolean {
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
function afterYes(sentences: readonly string[], counter: Counter): string[] | undefined {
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

function wishIn(sentences: readonly string[], counter: Counter): Wish | undefined {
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
