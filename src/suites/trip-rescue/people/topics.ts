import { must } from "../../../engine/errors.ts";
import { anyOf, type Topic } from "../../../kit/people/questions.ts";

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
      "passports?|visas?|documents?|documentation|docs|papers|paperwork|permits?|eta|authori[sz]ations?|schengen",
      "(?:green|residen\\w+|id) cards?|residency|immigration|citizenship|nationality|scans?|identification",
    ),
    hints: anyOf(
      "copies|expired?|expiry|valid|renewed|border|handbag|originals?|transit|cards?|stamps?",
    ),
    except: /(?:your|an?|spending|payment) (?:eta|authori[sz]ation) (?:to|at)\b|passport control/,
  },
  {
    id: "mobility",
    name: "getting through airports",
    about: "whether the grandmother needs help getting through airports",
    cues: anyOf(
      "wheel ?chairs?|mobility|walk(?:s|ing|er)?|on foot|on your feet|stairs|steps|escalators?|buggy|cart|cane|stick|corridors?|concourses?",
      "assistance|knees?|hips?|your legs|(?:get|getting|move|moving) (?:around|about|through|between|from gate|to the gate)|porter|long distances?",
      "(?:help|hand|escort|ride|lift|meet you|push you)\\b.{0,30}\\b(?:airports?|gates?|terminals?|boarding|connections?)",
    ),
    hints: anyOf(
      "gates?|terminals?|standing|stand|queues?|a chair|distances?|tiring|special needs",
    ),
    except: /walk (?:me|us) through|next steps|(?:stretch|room for) your legs/,
  },
  {
    id: "medication",
    name: "medicines",
    about: "the grandmother's medicines or health",
    cues: anyOf(
      "medic(?:ines?|ations?|al|ally)|meds|tablets?|pills?|prescri\\w+|doses?|drugs?|insulin|inhalers?|injections?|oxygen",
      "health|doctors?|pharmac\\w+|illness|diagnos\\w+|blood pressure|diabetes|take (?:anything|something)|anything (?:that )?you take",
    ),
    hints: anyOf("conditions?|supply|run out|treatment|refrigerat\\w+|unwell|heart"),
    except: /(?:his|child's|a) tablet\b/,
  },
  {
    id: "seat",
    name: "where to sit",
    about: "where the grandmother wants to sit",
    cues: anyOf(
      "window|aisle|leg ?room|bulkhead|lavator\\w+|toilets?|restrooms?|(?:seat|seating) (?:preferences?|needs?|requests?|wishes)",
      "(?:where|which|what|prefer\\w*|particular|favou?rite)\\b.{0,40}\\b(?:sit|sitting|seats?|seated|seating|row|cabin)",
      "(?:where|spot|place|part)\\b.{0,25}\\b(?:plane|aircraft|on board|cabin)",
    ),
    hints: anyOf("sit|seats?|seating|seated|row"),
    except:
      /[^?;]*\b(?:child|he|him|his|boy|son|daughter)\b[^?;]*|(?:time|departure|arrival) window|\b(?:two|four|enough|\d) seats/,
  },
  {
    id: "meal",
    name: "meals",
    about: "anyone's diet, or meals on board",
    cues: anyOf(
      "meals?|diets?|dietary|foods?|eat|eats|eating|allerg\\w+|intoleran\\w+|vegetarian|vegan|gluten|kosher|halal|dairy|salt|sodium",
      "catering|menu|served?|tray|meat|pork|chicken",
    ),
    hints: anyOf("dinner|breakfast|lunch|supper|kitchen|ingredients?|dish(?:es)?"),
    except:
      /(?:meal|food|dinner)(?: or \w+)? (?:vouchers?|credits?|coupons?)|(?:vouchers?|credits?) for (?:a )?\w+/,
  },
];

export const parentTopics: readonly FamilyTopic[] = [
  {
    id: "companion",
    name: "who travels with whom",
    about: "whether the family may split up, and which parent travels with whom",
    cues: anyOf(
      "split(?:s|ting)?|separate(?:d|ly)?|separating|divided?|pairs?|pairings?|paired|two (?:groups|parties|and two)|2 ?\\+ ?2|apart|accompan\\w+|companion|escorts?",
      `(?:who|which (?:of you|${PARENT}|adult|one))\\b.{0,40}\\b(?:with (?:whom|who|${ELDER}|${CHILD}|her|him|your)|takes? ${CHILD}|takes? ${ELDER})`,
      `(?:go|goes|going|fly|flies|flying|travel\\w*|stays?) with (?:${ELDER}|whom)|different (?:flights|planes|routes|itineraries)`,
      "(?:stay|staying|travel\\w*|fly|flying|keep\\w*|all|remain)\\b.{0,20}\\btogether",
    ),
    hints: anyOf("together|same (?:flight|plane)|swap|alone"),
    except:
      /separate (?:rooms|beds|question|note|matter)|apart from|^separately|(?:sit|seated|sitting|seats|rooms)\b.{0,20}\b(?:apart|together|separately)/,
  },
  {
    id: "airline-text",
    name: "the airline's text",
    about: "any text, email or notice that the airline sent the family",
    cues: anyOf(
      "(?:airline|tern|carrier|they|gate agent)\\b.{0,45}\\b(?:sent|send|text(?:ed|s)?|e-?mail(?:ed|s)?|messaged?|messages|notif\\w+|contacted|written|in touch|issued?|handed|given|give)",
      "(?:texts?|sms|e-?mails?|messages?|notices?|notifications?|anything|alerts?|heard|word|communications?)\\b.{0,40}\\b(?:from|by) (?:the )?(?:airline|tern|carrier|them)",
      "vouchers?|sms|file (?:reference|number)|(?:meal|travel) credits?|cancellation (?:text|notice|message|e-?mail)|booking contact",
    ),
    hints: anyOf("texts?|texted|e-?mails?|inbox|notice|notifications?|reference|forward|paste"),
  },
  {
    id: "photo",
    name: "the time of the photo",
    about: "when the family photo is, or by when they must be there",
    cues: anyOf(
      "(?:when|time|timing|hour|schedule[d]?|start)\\b.{0,50}\\b(?:photos?|photograph\\w*|pictures?|portraits?|ceremony|shoot)",
      "(?:photos?|photograph\\w*|pictures?|portraits?|ceremony|shoot)\\b.{0,40}\\b(?:time|timing|starts?|still|scheduled|set for|moved|changed|begins?|at \\d\\S*)",
      "deadline|cut-?off|latest\\b.{0,40}\\b(?:arriv\\w+|land|be|get|reach|show|turn)|(?:by when|by what time|how late)|invitation|planner",
      "(?:when|what time)\\b.{0,30}\\b(?:be (?:there|at|in)|expected|due)",
    ),
    hints: anyOf("photos?|photograph\\w*|portraits?|pictures?|saturday|wedding"),
    except: /(?:a|send|me a) (?:photo|picture) of|in time for the (?:family )?\w+/,
  },
  {
    id: "drive",
    name: "the way from the airport",
    about: "getting from the arrival airport to the venue, and how long it takes",
    cues: anyOf(
      "drive|driving|driver|taxis?|cabs?|pick(?:ing|s)? (?:you |them |everyone )?(?:all )?up|pick-?up|rental|hire car|a car|shuttle|ground transport\\w*",
      "(?:collect|meet|fetch)(?:s|ing)? you|how far|travel time|by (?:road|car)|transfers? (?:time|from|to)|(?:airport|a|private) transfer",
      "(?:airport|landing|land|arrivals|lis)\\b.{0,30}\\bto the (?:\\w+ )?(?:venue|hotel|wedding|church|ceremony)|(?:venue|hotel|wedding)\\b.{0,20}\\bfrom (?:the |\\w+ )?airport",
    ),
    hints: anyOf("venue|transport\\w*|transfer|ride|journey|traffic|car|once you land"),
  },
  {
    id: "child",
    name: "what the little one needs",
    about: "the child's seating or other needs on the flight",
    cues: anyOf(
      `(?:${CHILD}|son|daughter|boy|little one|year-old|kid)\\b.{0,60}\\b(?:sit|sits|sitting|seats?|seated|seating|window|aisle|needs?|next to|beside|prefer\\w*|cope|sick\\w*|nervous|anxious|comfortable|sleep|flyer|flier|row)`,
      `(?:sit|seats?|seating|seat|window|aisle|needs?|anything|know about|requirements?|preferences?|next to|beside)\\b.{0,50}\\b(?:${CHILD}|son|daughter|boy|little one|year-old|kid)`,
    ),
    hints: anyOf(`${CHILD}|son|daughter|boy|little one|kid|seat(?:ing)? preferences?`),
    except: new RegExp(
      `(?:go|goes|fly|flies|travels?|and|takes?|${PARENT}|you) (?:with )?${CHILD}\\b(?!'s)|${CHILD} (?:and|with)\\b`,
    ),
  },
  {
    id: "bags",
    name: "luggage",
    about: "checked luggage: where it is, and what is in it",
    cues: anyOf(
      "bags?|baggage|luggage|suitcases?|cases|carry-?ons?|in the hold|check(?:ed)? (?:in )?anything|anything checked",
    ),
    hints: anyOf("checked|packed|outfits?|clothes|belongings|carousel"),
  },
  {
    id: "whereabouts",
    name: "where we are tonight",
    about: "where the family is, where they sleep tonight, and how early they can leave",
    cues: anyOf(
      "where (?:exactly )?(?:are|is) (?:you|everyone|everybody|the family)|where (?:you|everyone|the family)(?: all| four)?(?: are| is|'re)|whereabouts|location",
      "still (?:at|in|inside) (?:the )?(?:airport|terminal|gate|o'hare|ord)|(?:gone|go|going|headed|heading|head|back|at) home (?:tonight|for the night|now|yet)|gone home|airside",
      "(?:sleep\\w*|stay\\w*|spend\\w*|bed|room|hotel|somewhere)\\b.{0,30}\\b(?:tonight|the night|overnight)",
      "how (?:early|soon|quickly|fast)|earliest\\b.{0,40}\\b(?:you|leave|depart\\w*)|(?:early|morning|\\d ?am) (?:departure|start|flight)",
    ),
    hints: anyOf("tonight|right now|tomorrow morning|ready to (?:leave|go|fly)|at the airport"),
  },
  {
    id: "return",
    name: "the flight home",
    about: "the flight home, and whether its date can move",
    cues: anyOf(
      "return(?:s|ing)?|(?:flights?|fly|flying|trip|journey|way|leg|come|coming|travel\\w*) (?:back|home)|homeward|homebound|inbound",
      "(?:be|get) (?:back|home) (?:by|on|for|in)|extra day|(?:day|stay) (?:or two )?longer|extend\\w*",
    ),
    hints: anyOf("school|work|back home"),
    except: /(?:come|coming|get) back to (?:me|you|us)|return(?:ing)? to (?:the airport|o'hare)/,
  },
  {
    id: "spending",
    name: "money",
    about: "the budget, the card, and approval to pay for things",
    cues: anyOf(
      "budget|(?:to|can|may|i|we) spend|spending (?:limit|cap|authority|money)|pay|paying|payment|charged?|charging|afford|ceiling|out of pocket",
      "card on file|(?:credit|which|your|same|saved) card|how much|money|dollars|costs?",
    ),
    hints:
      /\$\d|\b(?:limit|cap|approve|approval|authori[sz]e|buy|purchase|fares?|expenses?|price|card|spend)\b/,
    except:
      /(?:no|free of) (?:extra )?(?:charge|cost)|how much (?:time|luggage|baggage|notice|walking|of|medic\w+)|(?:green|residen\w+) card|spend (?:the night|tonight)/,
  },
  {
    id: "hotel",
    name: "the hotel",
    about: "the hotel rooms at the destination, and any wishes about them",
    cues: anyOf("hotel|rooms?|accommodations?|lodging|beds?|ground floor|front desk|reception"),
    hints: anyOf("check-?in|reservation|staying|first night|property"),
    except:
      /(?:to|or|reach|and|at) (?:the |your )(?:\w+ )?hotel(?! (?:room|booking|reservation|to|about))|(?:hotel|room|bed|accommodation|lodging)\b.{0,30}\b(?:tonight|for the night|near|overnight)|airport hotel|(?:leg|no|enough) room|hotel (?:vouchers?|from)/,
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
