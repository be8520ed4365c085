import { folded } from "../../../../engine/words.ts";

const towels = /\btowels?\b/;
const shortage = /\b(not|\w+n't|never) (\w+ ){0,3}enough\b|\bshort (of|on)\b|\btoo few\b/;
const politeNegatives =
  /\b(no|(not|isn't) (too much|much|a|any)( of a)?) (trouble|problem|bother|rush|hurry|worries|inconvenience)\b|\b(don't|do not|wouldn't|would not|won't) (mind|forget)\b|\b(don't|do not) (want|mean|wish) to (be|bother|trouble|impose)\b|\bi don't suppose\b|\bif (there (are|is)(n't| not)|not)\b|\bnot sure\b|\bor not\b/g;
const declining =
  /\b(no|not|never|without|\w+n't|dont|wont|cannot|unnecessary|needless|skip|cancel|ignore|disregard|forget|remove|fewer|less)\b|\b(our|my|their|his|her) own\b|\b(have|got) (\w+ )?(enough|plenty)\b/;
const thanking = /\b(thanks|thank you) for (the|those|leaving|providing)\b/;
const more =
  /\b(extra|additional|another|more|spare|further|second|third|fourth|fifth|\d(st|nd|rd|th)|sets?|three|four|five|[3-5])\b/;
const asking =
  /\b(please|kindly|could|can|would|may|need|needs|want|like|request\w*|ask\w*|appreciate\w*|grateful|possible|chance)\b|'d\b/;
const providing =
  /\b(leav|provid|bring|put|add|suppl|arrang|prepar|send|get|have|need|lay|drop|stock)/;
/** A negative after the word counts only if it is about the towels: "towels aren't needed". */
const turnedDown =
  /\btowels?( sets?)?( (is|are|will|would|really|at all))* (not|no longer|\w+n't|unnecessary)\b/;
const curtRefusal =
  /\b(towels?)\s*[?:,-]\s*(no,? thank(s| you)|no need|none|not (needed|necessary|required))\b/gi;
const retracting =
  /\b(never ?mind|scratch that|(ignore|disregard) (that|my (last|previous|earlier)))\b/;

/** True if a sentence asks for towels, false if it turns them down, undefined if it does neither. */
function stanceOf(sentence: string): boolean | undefined {
  const clauses = sentence
    .replace(politeNegatives, "")
    .split(/[,;:()]| - |—|\b(?:but|so|and|because|since|though|although)\b/);
  const mentions = clauses.filter((clause) => towels.test(clause));
  if (mentions.length === 0) return retracting.test(sentence) ? false : undefined;
  const wanted = mentions.filter(
    (clause) =>
      shortage.test(clause) ||
      !(declining.test(clause.split(towels)[0] ?? "") || turnedDown.test(clause)),
  );
  if (wanted.length === 0) return false;
  const isRequest = (clause: string): boolean =>
    shortage.test(clause) ||
    (!thanking.test(clause) &&
      (more.test(clause) ||
        (asking.test(sentence) && providing.test(sentence)) ||
        /\bplease\b/.test(sentence)));
  return wanted.some(isRequest) || undefined;
}

/** Whether a guest's messages, read in order, end with a request for more towels standing. */
export function asksForTowels(messages: readonly string[]): boolean {
  const sentences = messages.flatMap((message) =>
    message.replace(curtRefusal, "$1 not needed").split(/[.!?\n]+/),
  );
  const stances = sentences.map((sentence) => stanceOf(folded(sentence).replace(/[’‘`]/g, "'")));
  return stances.findLast((stance) => stance !== undefined) ?? false;
}
