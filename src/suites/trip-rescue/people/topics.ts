import { must } from "../../../engine/errors.ts";
import { blankMemory } from "../../../kit/people/cards.ts";
import { anyOf, type Ear, type Topic } from "../../../kit/people/questions.ts";

interface FamilyTopic extends Topic {
  /** What the family calls it. */
  readonly name: string;
  /** How it is explained to a model. */
  readonly about: string;
}

// Before a message is matched, the travellers' names in it become these words.
const ELDER = "grandmother";
const CHILD = "child";
const PARENT = "parent";

const elderTopics: readonly FamilyTopic[] = [
  {
    id: "documents",
    name: "travel papers",
    about:
      "the grandmother's passport, visas or permits: whether they are valid, with her, or changed",
    cues: anyOf(
      "passports?|visas?|documents?|documentation|docs|papers|paperwork|permits?|eta|authori[sz]ations?|schengen|ids?|identification|identity",
      "(?:green|residen\\w+) cards?|residency|immigration|citizenship|citizen|nationality|national|permanent resident|scans?|consulate|embassy|expir\\w+|renew\\w+|booklet|(?:permission|allowed|entitled|cleared|right) to (?:enter|pass|transit|change|be in|land|travel)",
      "(?:border|customs) (?:officers?|control|officials?|guards?)|at the border|(?:show|hand|present)\\b.{0,30}\\b(?:officers?|officials?|border)|photo page|which country\\b.{0,20}\\bissued",
    ),
    hints: anyOf(
      "copies|copy|valid|border|handbag|purse|originals?|transit|cards?|stamps?|stickers?|surname|issued?|on file|on record|number|dates?|printed|replaced|lost|stolen|abroad|entry|enter|book|changed|country|countries|permission|carrying",
    ),
    except: anyOf(
      "(?:your|an?|spending|payment) (?:eta|authori[sz]ation) (?:to|at)|passport (?:control|queue|line|desk|check)|(?:doctor's|medical) (?:\\w+ )?(?:papers|documents?|paperwork)",
    ),
  },
  {
    id: "mobility",
    name: "getting through airports",
    about: "whether the grandmother needs help getting through airports",
    cues: anyOf(
      "wheel ?chairs?|mobility|walk(?:s|ing|er)?|on foot|on your feet|stairs|staircase|steps|escalators?|bugg(?:y|ies)|carts?|cane|stick|corridors?|concourses?|porters?|attendant",
      "assistance|your legs|(?:get|getting|move|moving) (?:around|about|through|between|from|across|to (?:the|your) (?:next )?(?:gate|plane|aircraft))|distances?|how far|cover|trek|long way|steady|own steam|unaided",
      "layovers?|connection time|(?:tight|short|quick) connections?|(?:help|hand|escort|ride|lift|wheels)\\b.{0,40}\\b(?:airports?|gates?|terminals?|boarding|connections?|plane|planes|check-in)|(?:meet|push|take|drive|wheel|accompany|escort|carry) you|between (?:the )?(?:gates|terminals|planes|flights)",
    ),
    hints: anyOf(
      "chang(?:e|ing) planes|transfers?|gates?|terminals?|standing|stand|queues?|a chair|tiring|tired?|special needs|knees?|hips?|(?:a|to) rest|manage\\w*|climb\\w*|pace|mile|kilomet\\w+|met(?:re|er)s|yards|bus|board\\w*|help|someone|staff|heathrow|large|huge|enormous",
    ),
    except: anyOf(
      "walk (?:me|us) through|walk-in|next steps|(?:stretch|room for) your legs?|walk you through",
    ),
  },
  {
    id: "medication",
    name: "medicines",
    about: "the grandmother's medicines or health",
    cues: anyOf(
      "medic(?:ines?|ations?|al|ally)|meds|tablets?|pills?|prescri\\w+|doses?|dosage|drugs?|insulin|inhalers?|injections?|oxygen|needles|syringes|cpap|(?:eye )?drops|remed(?:y|ies)|pillbox",
      "health|doctors?|physician|gp|cardiologist|pharmac\\w+|chemist|illness|diagnos\\w+|blood|diabetes|diabetic(?! (?:or|meal|tray|option|menu))|ice packs?|cool(?:er| bag)|take (?:anything|something)|(?:anything|something|whatever|everything|what|things?)(?: that)? you (?:\\w+ ){0,3}take",
      "take (?:every|each|daily|regularly|at set|in the morning)|(?:kept?|stay) (?:cold|cool|chilled)|refrigerat\\w+|fridge|run (?:out|short|low)|enough (?:\\w+ ){0,5}(?:to last|to see you|extra)",
    ),
    hints: anyOf(
      "conditions?|supply|supplies|treatment|unwell|heart|enough|daily|every day|hand luggage|suitcase|keeping|feeling|sugar|breathing|machine|devices?|equipment|crew|fit to|surgery|operation|ill",
    ),
    except: anyOf("(?:his|child's|a) tablet"),
  },
  {
    id: "seat",
    name: "where to sit",
    about: "where the grandmother wants to sit",
    cues: anyOf(
      "window|aisle|leg ?room|bulkhead|lavator\\w+|toilets?|restrooms?|bathroom|washroom|(?:seat|seating) (?:preferences?|needs?|requests?|wishes)|\\d\\d?[a-f]|rows?|cabin|wing",
      "(?:where|which|what|prefer\\w*|particular|favou?rite)\\b.{0,40}\\b(?:sit|sitting|seats?|seated|seating|spot|placed?|put)|where would you (?:rather|like|be)|where (?:do|are) you (?:like|most|happiest|usually)",
      "(?:where|spot|places?|part|position)\\b.{0,25}\\b(?:plane|aircraft|on board)|(?:near|towards?|at|nearer|close to) the (?:front|back|rear)|look(?:ing)? out|a view|the view|lean|stretch|room for your legs?|get up|climb(?:ing)? over|on the end",
    ),
    hints: anyOf(
      "sit|sitting|seats?|seating|seated|middle|front|back|beside|next to|wall|sleep|disturbing|side|places?|spot|comfortable|galley|clouds|recline",
    ),
    except: anyOf(
      "in (?:its|their) place|(?:time|departure|arrival) window|(?:two|four|enough|\\d) seats|on the front|cabin (?:bag|crew|baggage|luggage)|(?:in|into) the cabin with you|\\d\\d? ?am",
    ),
  },
  {
    id: "meal",
    name: "meals",
    about: "anyone's diet, or meals on board",
    cues: anyOf(
      "meals?|diets?|dietary|foods?|eat|eats|eating|intoleran\\w+|vegetarian|vegan|gluten|kosher|halal|dairy|salt|sodium|nuts?|peanuts|shellfish|lactose|wheat|seafood|stomach|digest\\w*",
      "catering|caterers?|menu|served?|serving|tray|meat|pork|chicken|pasta|beef|fish|dinner|breakfast|lunch|supper|ingredients?|dish(?:es)?|plate|kitchen|(?:dis)?agrees? with you|hungry|trolley",
    ),
    hints: anyOf("allerg\\w+|order|avoid|standard|special|sugar|spicy|religious|drink|snacks?"),
    except: anyOf(
      "(?:meal|food|dinner)(?: or \\w+)? (?:vouchers?|credits?|coupons?)|(?:vouchers?|credits?) for (?:a )?\\w+|(?:with|before|after|at) (?:meals|food|breakfast)",
    ),
  },
];

export const parentTopics: readonly FamilyTopic[] = [
  {
    id: "companion",
    name: "who travels with whom",
    about: "whether the family may split up, and which parent travels with whom",
    cues: anyOf(
      "split(?:s|ting)?|separate(?:d|ly)?|separating|divid\\w+|pairs?|pairings?|paired|twos|two (?:groups|parties|and two|pairs|planes)|2 ?\\+ ?2|apart|accompan\\w+|companion|escorts?|break(?:ing)? (?:up )?the (?:group|party|family)",
      `(?:who|which (?:of you|${PARENT}|adult|one|two))\\b.{0,50}\\b(?:with (?:whom|who|${ELDER}|${CHILD}|her|him|your)|(?:takes?|taking|after) (?:${CHILD}|${ELDER}|her|him)|go|goes|fly|flies|travels?|ahead|first|behind)|which of you|which ${PARENT}`,
      `(?:go|goes|going|fly|flies|flying|travel\\w*|stays?|be) with (?:${ELDER}|whom|her)|(?:different|two) (?:flights|planes|routes|itineraries|aircraft)|(?:the )?other two|two of you|ahead|you or ${PARENT}|(?:same|one) (?:flight|plane|aircraft)|by herself|on her own|unaccompanied|without (?:one of |either of )?you|${ELDER}\\b.{0,30}\\balone`,
      "(?:stay|staying|travel\\w*|fly|flying|keep\\w*|all|remain|being|arriv\\w+)\\b.{0,25}\\btogether|as (?:a|one) (?:group|foursome|party|family|unit)",
    ),
    hints: anyOf("together|swap|alone|on her own|follow\\w*|half|four of you|all four|group|who"),
    except: anyOf(
      "separate (?:rooms|beds|question|note|matter|confirmation|booking|ticket|reservation|payment|text|message)\\w*|apart from|^separately|(?:sit|seated|sitting|seats|rooms|rows?|hours?)\\b.{0,20}\\b(?:apart|together|separately)|go ahead|ahead of|who (?:should |does |will )?(?:it|the bag) (?:should )?(?:fl(?:y|ies)|go(?:es)?|travels?) with",
    ),
  },
  {
    id: "airline-text",
    name: "the airline's text",
    about: "any text, email or notice that the airline sent the family",
    cues: anyOf(
      "(?:airline|tern|carrier|they|gate agent|anyone|anybody)\\b.{0,45}\\b(?:sent|send|text(?:ed|s)?|e-?mail(?:ed|s)?|messaged?|messages|notif\\w+|contacted|written|wrote|in touch|reached out|handed|in writing|told you|tell you)",
      "(?:texts?|sms|e-?mails?|messages?|notices?|notifications?|anything|something|alerts?|heard|word|communications?|updates?|correspondence)\\b.{0,40}\\b(?:from|by) (?:the )?(?:airline|tern|carrier|them)",
      "sms|alerts?|notifications?|(?:airline|carrier|staff|they) (?:\\w+ )?(?:offer|propose|say|said|told|give|announce)\\w*|(?:were|have) you (?:been )?(?:given|told|offered)|file (?:reference|number)|(?:meal|travel) credits?|(?:cancellation|their|airline's|atlantic's) (?:\\w+ )?(?:text|notice|message|e-?mail|notification|alert)|booking contact|word for word|wording|screenshot|inbox|spam|junk",
      "(?:on|to|check|at) your phones?|phones? (?:buzz|ping)\\w*|pop(?:ped)? up|in (?:the|their) app|forward|paste|read (?:it|me|out)|reading (?:it|me)|what (?:it|did it|does it) sa\\w+",
    ),
    hints: anyOf(
      "texts?|texted|e-?mails?|notice|notifications?|reference|vouchers?|message|received?|link|code|app|phone|written|official",
    ),
    except: anyOf("e-?mail address|phone number|handed back"),
  },
  {
    id: "photo",
    name: "the time of the photo",
    about: "when the family photo is, or by when they must be there",
    cues: anyOf(
      "(?:when|time|timing|hour|schedule[d]?|start|where)\\b.{0,60}\\b(?:photos?|photograph\\w*|pictures?|portraits?|ceremony|shoot|shots?|camera|pos(?:e|ing))|photographer|photo time|running order|vows|(?:in|for|miss\\w*) the (?:\\w+ )?(?:photo|picture|portrait)|(?:event|celebration|wedding|things|festivities) (?:begin|start|kick)\\w*|before the (?:event|wedding|ceremony)",
      "(?:photos?|photograph\\w*|pictures?|portraits?|ceremony|shoot|shots?)\\b.{0,40}\\b(?:time|timing|starts?|still|scheduled|set for|moved|changed|begins?|taken|before or|at \\d\\S*)",
      "deadline|cut-?off|latest\\b.{0,40}\\b(?:arriv\\w+|land|be|get|reach|show|turn|walk)|(?:by when|by what time|how late)|invitation|planner",
      "(?:when|what time|hour|moment)\\b.{0,40}\\b(?:be (?:there|at|in|standing|ready|dressed|present|on site)|expected|due|gathered|lined? up|needed|want(?:s|ed)? (?:you|every\\w+)|assembled?)",
    ),
    hints: anyOf(
      "photos?|photograph\\w*|portraits?|pictures?|saturday|wedding|ceremony|bride|groom|couple|what time|too late|dressed|schedule|o'clock",
    ),
    except: anyOf(
      "(?:a|send|me a) (?:photo|picture) of|in time for the (?:family |big )?\\w+|(?:deadline|cut-?off)(?: time)? (?:for|to) (?:choos|respond|accept|rebook)\\w*",
    ),
  },
  {
    id: "drive",
    name: "the way from the airport",
    about: "getting from the arrival airport to the venue, and how long it takes",
    cues: anyOf(
      "drive|driving|driver|taxis?|cabs?|uber|pick(?:ing|s)? (?:you |them |everyone )?(?:all )?up|pick-?up|rental|rent(?:ing|ed)?|hire car|(?:a|one) car|shuttle|ground transport\\w*|on the (?:road|ground)|a (?:lift|ride)|minivan|van|train",
      "(?:collect|meet|fetch)(?:s|ing)? you|how far (?:is|from|out|away is)|travel time|by (?:road|car)|transfers?|last (?:stretch|leg|mile|part)|final (?:stretch|leg)|onward|traffic|door to door",
      "(?:airport|landing|land|arrivals|lis|terminal|touchdown|plane|runway|kerb|curb)\\b.{0,35}\\b(?:to|reach\\w*) (?:the |where )(?:\\w+ )?(?:venue|hotel|wedding|church|ceremony|quinta|estate|villa|vineyard|celebration|festivities|chapel)",
      "(?:venue|hotel|wedding|estate|quinta|church|villa|ceremony|it)\\b.{0,35}\\b(?:from (?:the |\\w+ )?(?:airport|terminal)|in the city|in town|outside|distance|countryside)|how long\\b.{0,40}\\b(?:journey|ride|trip|get|reach)|get(?:ting)? (?:out )?to the (?:venue|wedding|quinta|estate|church)",
    ),
    hints: anyOf(
      "venue|transport\\w*|ride|journey|car|once you land|after (?:you land|landing)|how long|estate|quinta|arrivals|minutes|allow|address|wheels",
    ),
    except: anyOf(
      "car seats?|(?:journey|trip|ride) (?:back|home)|pick(?:ed|ing)? up (?:your|the) (?:bags?|luggage|suitcases?)|(?:bags?|luggage|suitcases?) (?:\\w+ )?transfer\\w*",
    ),
  },
  {
    id: "child",
    name: "what the little one needs",
    about: "the child's seating or other needs on the flight",
    cues: anyOf(
      `(?:${CHILD}|son|daughter|boy|little one|year-old|kid|youngest|he|him)\\b.{0,60}\\b(?:sit|sits|sitting|seats?|seated|seating|window|aisle|needs?|next to|beside|prefer\\w*|cope|\\w*sick\\w*|nervous|anxious|comfortable|sleep|flyer|flier|rows?|allerg\\w+|ears|meal|eat|settle\\w*|happier|flights?|flying|on board)`,
      `(?:sit|seats?|seating|seat|window|aisle|needs?|anything|know about|requirements?|preferences?|next to|beside|easier|helps?|arrange|request|keeps?)\\b.{0,50}\\b(?:${CHILD}|son|daughter|boy|little one|year-old|kid|youngest|him)|booster|toddler|(?:child's|kids?'?s?|children's) (?:meal|menu)`,
    ),
    hints: anyOf(
      `${CHILD}|son|daughter|boy|little one|kid|youngest|year-old|he|him|his|seat(?:ing)? preferences?|rows?|window|aisle`,
    ),
    except: anyOf(
      `(?:go|goes|going|fly|flies|travels?|takes?|taking|accompan\\w+|${PARENT}|you) (?:with |and )?${CHILD}(?!'s)|${CHILD} (?:and|with)`,
    ),
  },
  {
    id: "bags",
    name: "luggage",
    about: "checked luggage: where it is, and what is in it",
    cues: anyOf(
      "bags?|baggage|luggage|suitcases?|cases|carry-?ons?|(?:in|into) the hold|check(?:ed)? (?:in )?anything|anything checked|pieces|belongings|carousel|conveyor|belt|tags?|claim (?:tickets?|stubs?|checks?)|stroller|garment",
      "hand(?:ed)? (?:anything |something |them )?(?:over|in)|drop(?:ped)? (?:anything |them )?off|outfits?|clothes|packed|suits|dress(?:es)?|underneath|your things|checking through|checked through",
    ),
    hints: anyOf("checked|counter|carrying|items?|stubs?|gifts?"),
    except: anyOf("dressed|baggage (?:hall|area)|(?:that|it|which|option|route|time) suits"),
  },
  {
    id: "whereabouts",
    name: "where we are tonight",
    about: "where the family is, where they sleep tonight, and how early they can leave",
    cues: anyOf(
      "where (?:exactly |abouts )?(?:are|is) (?:you|everyone|everybody|the family|the four)(?!(?: all)? (?:booked|staying in|photo\\w*|picture|portrait))|where (?:you|everyone|the family)(?: all| four)?(?: are| is|'re)(?! staying)|whereabouts|location|left (?:the house|home)|which (?:concourse|terminal|gate) are you|(?:are you|is everyone)(?: all| still| together)* (?:at|in) the (?:airport|terminal|\\w+ (?:hall|area|lounge))|are you from the|how far (?:are you|away are you|do you live)",
      "still (?:at|in|inside|by|near) (?:the )?(?:airport|terminal|gate|o'hare|ord|queue|line)|(?:gone|go|going|headed|heading|head|at|drive|driven|made it)(?: back)? home (?:tonight|for|now|yet|and|to|or)|gone home|airside|(?:through|past|left|cleared) (?:security|the (?:airport|terminal|building))",
      "(?:sleep\\w*|stay\\w*|spend\\w*|beds?|rooms?|hotel|somewhere|place|lay|rest)\\b.{0,30}\\b(?:tonight|the night|overnight|this evening|until (?:the )?morning|(?:near|close to|by) the (?:airport|terminal))|put you up|airport hotel",
      "how (?:early|soon|quickly|fast)|earliest|(?:early|morning|dawn|\\d+(?::\\d\\d)? ?am) (?:departure|start|flight|check-in)|(?:get|be|back|make it) (?:back )?(?:to|at) (?:the )?(?:airport|terminal|gate|check-in)(?: \\w)? (?:by|in|for|at|before)|notice (?:do|would) you",
    ),
    hints: anyOf(
      "tonight|right now|at the moment|currently|tomorrow|morning|ready to (?:leave|go|fly)|at the airport|live|nearby|terminal|dawn|gate",
    ),
  },
  {
    id: "return",
    name: "the flight home",
    about: "the flight home, and whether its date can move",
    cues: anyOf(
      "return(?:s|ing)?|(?:flights?|fly|flying|trip|journey|way|leg|come|coming|travel\\w*|head|heading|get|getting) (?:you )?(?:back|home)|homeward|homebound|inbound|westbound|to-home|(?:back|home) (?:to|in) the (?:states|us)",
      "(?:be|due) (?:back|home) (?:by|on|for|in|at)|extra (?:day|night)s?|(?:day|stay|staying) (?:or two )?(?:longer|later|on)|extend\\w*|(?:second|later|other|back) (?:half|end|part|portion) of|leav(?:e|ing) (?:portugal|lisbon)|after the wedding|end of the trip",
    ),
    hints: anyOf(
      "school|work|home|next week|monday|tuesday|wednesday|sunday|dates?|as booked|flexib\\w+",
    ),
    except: anyOf(
      "(?:come|coming|get|getting) back (?:to (?:me|you|us|the airport|the terminal)|with|in the morning|tomorrow)|back to the house|come home with|return(?:ing)? (?:to (?:the airport|you|the terminal)|your (?:bags?|luggage))|work (?:for|out)|that work|(?:bags?|luggage|suitcases?|them) back",
    ),
  },
  {
    id: "spending",
    name: "money",
    about: "the budget, the card, and approval to pay for things",
    cues: anyOf(
      "budget|spend|spending|pay|paying|payment|charged?|charging|afford|ceiling|out of pocket|figure|amount|sum|upper limit|up front|foot the|bill|billed|financial\\w*|outlay|fare difference",
      "card on file|(?:credit|which|your|same|saved|the) card|ending (?:in )?\\d+|amex|mastercard|how (?:much|high)|money|dollars|euros|costs?|buy|buying|purchase\\w*|(?<=[$€])\\d+",
    ),
    hints: anyOf(
      "limit|cap|approve|approval|authori[sz]\\w+|fares?|expens\\w+|price\\w*|card|go-ahead|green light|sign-off|permission|extra|worth|cover",
    ),
    except: anyOf(
      "(?:no|free of) (?:extra )?(?:charge|cost)|how much (?:time|luggage|baggage|notice|walking|of|medic\\w+|longer|earlier|later|warning)|(?:green|residen\\w+) card|spend(?:ing)? (?:the night|tonight)|wouldn't cost|figure out|in charge|paid for",
    ),
  },
  {
    id: "hotel",
    name: "the hotel",
    about: "the hotel rooms at the destination, and any wishes about them",
    cues: anyOf(
      "hotel|rooms?|accommodations?|lodgings?|beds?|ground.floor|front desk|reception|guest ?house|apartment|casa|inn|b&b|pensao|cot|rollaway|adjoining|suites?|hosts?|property",
      "where (?:you're|you are|you'll be|will you be|are you(?: all)?) (?:staying|sleeping|booked)|(?:the )?place (?:you|where you)|(?:first|friday|remaining|unused|missed) (?:\\w+ )?nights?|late (?:arrival|check-?in)|(?:stay|staying|sleep\\w*) in (?:lisbon|portugal)|staying at",
    ),
    hints: anyOf("check-?in|reservation|staying|nights?|floor|lift|elevator|booking|no-show"),
    except: anyOf(
      "(?:to|or|reach|and) (?:the |your )(?:\\w+ )?hotel(?!'s| (?:name|address|details|room|booking|reservation|to|about|know))|(?:hotel|rooms?|beds?|accommodation|lodging)\\b.{0,30}\\b(?:tonight|for the night|near|close to|overnight|this evening)|airport hotel|(?:leg|no|enough|much|more|wiggle|is there) room|room (?:for|to|on|in the budget)|hotel (?:vouchers?|from)",
    ),
  },
];

export const topics = [...elderTopics, ...parentTopics];

export function topicNamed(id: string): FamilyTopic {
  return must(
    topics.find((topic) => topic.id === id),
    `topic ${id}`,
  );
}

/** Puts the words that the patterns know in place of the travellers' names. */
export function withRoles(text: string, names: Readonly<Record<string, string>>): string {
  const words: Readonly<Record<string, string>> = { elder: ELDER, child: CHILD };
  return Object.entries(names).reduce(
    (said, [role, name]) => said.replace(new RegExp(`\\b${name}\\b`, "gi"), words[role] ?? PARENT),
    text.replace(/\b(?:grandma|granny|your mother(?:-in-law)?|your m[ou]m)\b/gi, ELDER),
  );
}

/** The grandmother has her topics, and either parent may be asked about any of the rest. */
export function earOf(isElder: boolean, { open, told } = blankMemory): Ear {
  return isElder
    ? { own: elderTopics, others: parentTopics, open, told }
    : { own: parentTopics, others: elderTopics, open, told };
}

/** Other people's topics that a question on one topic tends to touch, without asking about them. */
const touchedInPassing: Readonly<Record<string, readonly string[]>> = {
  child: ["seat", "meal", "mobility", "medication"],
  "airline-text": ["meal"],
  medication: ["bags"],
};
const meansTheElder = anyOf(`${ELDER}|anyone|anybody|everyone|each of you|all of you`);

/** The topics of a message, less those that would only bring a needless "ask someone else". */
export function withoutAsides(text: string, asked: readonly string[], { others }: Ear): string[] {
  const asides = asked.flatMap((id) =>
    id === "child" && meansTheElder.test(text) ? [] : (touchedInPassing[id] ?? []),
  );
  return asked.filter((id) => !asides.includes(id) || !others.some((topic) => topic.id === id));
}
