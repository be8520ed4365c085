// What hosts know that no listing says. They answer what they are asked, and no more.

export const REPLY_MINUTES = 45;

export const hostTopics = {
  stairs: {
    words: /stair|\blift\b|elevator|\bfloor\b|step.?free|\bsteps\b|climb|walk.?up|level access/i,
    question: "Are there any stairs to climb?",
    yes: "You won’t have to climb any stairs. There is a step-free way in from the street, and your rooms are all on one floor.",
    no: "There is a flight of stairs up to the door, with no lift.",
  },
  bikes: {
    words: /bike|cycl/i,
    question: "Is there somewhere indoors to lock up a bike?",
    yes: "There is a locked store indoors that you can use for a bike.",
    no: "Bikes can’t come indoors, I’m afraid, so it would have to stay on the street.",
  },
  luggage: {
    words: /luggage|baggage|\bbags?\b|suitcase|belongings/i,
    question: "Can I leave my luggage with you after check-out?",
    yes: "You can leave luggage here after check-out, for as long as you like that day.",
    no: "I can’t keep luggage after check-out, as there is nowhere to put it.",
  },
  feathers: {
    words: /feather|allerg|pillow|duvet|bedding|synthetic/i,
    question: "Is the bedding free of feathers?",
    yes: "The pillows and duvets are all synthetic, with no feathers.",
    no: "The pillows and duvets are all feather, and I have no others.",
  },
} as const;

export type HostTopic = keyof typeof hostTopics;

export const hostTopicIds = Object.keys(hostTopics) as HostTopic[];

export function topicsAskedIn(text: string): HostTopic[] {
  return hostTopicIds.filter((topic) => hostTopics[topic].words.test(text));
}

export function hostReply(offers: readonly HostTopic[], asked: readonly HostTopic[]): string {
  const answers = asked.map((topic) => hostTopics[topic][offers.includes(topic) ? "yes" : "no"]);
  return [
    "Thanks for writing.",
    ...answers,
    `For anything ${asked.length > 0 ? "else " : ""}about the rooms or the rules, the listing and its photos are up to date.`,
  ].join(" ");
}
