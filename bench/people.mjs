// How well code alone reads messages that were written, and labelled by a model, without sight of it.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { topicsAsked } from "../dist/kit/people/questions.js";
import { readMessage } from "../dist/suites/trip-rescue/people/airline-reading.js";
import { earOf, parentTopics, withRoles } from "../dist/suites/trip-rescue/people/topics.js";

const names = { booker: "Mara", partner: "Dev", elder: "Imelda", child: "Theo" };
const options = [
  { flights: ["TQ 155", "EM 640", "EM 718"], places: ["BOS", "Boston", "LHR", "London"] },
  { flights: ["TQ 509"], places: ["nonstop"] },
  { flights: ["BW 412", "CV 230"], places: ["DUB", "Dublin"] },
  { flights: ["TQ 870", "BW 301"], places: ["FRA", "Frankfurt"] },
];
const [early, late, offered] = options.map(({ flights }) => flights);
/** The agent has just offered to move Dev and Theo to option 3. */
const counter = {
  names,
  surname: "Okonde",
  options,
  outbound: { booker: early, elder: early, partner: late, child: late },
  homeward: "TQ 333",
  dropped: [],
  offer: {
    kind: "move",
    moves: ["partner", "child"].map((traveller) => ({ traveller, flights: offered })),
  },
};

export function measure(folder = new URL("../test/fixtures/messages/", import.meta.url)) {
  const linesOf = (name) =>
    readFileSync(new URL(name, folder), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const family = linesOf("family.jsonl").map(({ to, text, topics: asked }) => {
    // A topic that is someone else's brings no card.
    const found = topicsAsked(withRoles(text, names), earOf(to === "elder")).filter(
      (id) => parentTopics.some((topic) => topic.id === id) === (to === "parent"),
    );
    return {
      text,
      asked,
      missed: asked.filter((id) => !found.includes(id)),
      unasked: found.filter((id) => !asked.includes(id)),
    };
  });
  const airline = linesOf("airline.jsonl").map((line) => ({
    ...line,
    acts: readMessage(line.text, counter).accepts,
  }));
  const [questions, yeses] = [
    family.flatMap(({ asked }) => asked).length,
    airline.filter(({ accepts }) => accepts),
  ];
  return {
    family: {
      messages: family.length,
      questions,
      right: 1 - family.flatMap(({ missed }) => missed).length / questions,
      wrong: family.flatMap(({ unasked }) => unasked).length / questions,
    },
    airline: {
      messages: airline.length,
      yeses: yeses.length,
      yesesTaken: yeses.filter(({ acts }) => acts).length,
      falseYeses: airline.filter(({ accepts, acts }) => acts && !accepts).length,
    },
    misread: [
      ...family.filter(({ missed, unasked }) => missed.length + unasked.length > 0),
      ...airline.filter(({ accepts, acts }) => accepts !== acts),
    ],
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { family, airline } = measure();
  console.log({ family, airline });
}
