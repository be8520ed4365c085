// What a guest's messages tell a host about towels.
import { chanceOf, POSSIBLE, readProse, type Statement, says } from "../../../kit/prose/reader.ts";
import type { Message, TowelWish } from "./model.ts";

export const HOST_ASKS_AGAIN =
  "Just to be sure I have understood: shall I leave extra towels for you?";

function wishIn(statement: Statement, wasAsked: boolean): TowelWish {
  if (says(statement, "towels")) return "wanted";
  if (says(statement, "towels", "false") || says(statement, "retract")) return "unwanted";
  if (chanceOf(statement, "towels", "true", "doubted") >= POSSIBLE) return "unclear";
  if (wasAsked && says(statement, "yes")) return "wanted";
  return wasAsked && says(statement, "yes", "false") ? "unwanted" : "unsaid";
}

/** The last plain word stands. `earlier` is the conversation so far. */
export function readTowelWish(text: string, earlier: readonly Message[]): TowelWish {
  const wasAsked = earlier.at(-1)?.text === HOST_ASKS_AGAIN;
  const wishes = readProse("host", text).map((statement) => wishIn(statement, wasAsked));
  const plain = wishes.findLast((wish) => wish === "wanted" || wish === "unwanted");
  return plain ?? (wishes.includes("unclear") ? "unclear" : "unsaid");
}

/** The message that leaves a request for more towels standing, or failing that the last on towels. */
export function lastWordOnTowels(sent: readonly Message[]): Message | undefined {
  // A log from before readings were kept has only the text.
  const read = sent.map((each) => ({
    ...each,
    towels: each.towels ?? readTowelWish(each.text, []),
  }));
  return (
    read.findLast(({ towels }) => towels === "wanted" || towels === "unwanted") ??
    read.findLast(({ towels }) => towels === "unclear")
  );
}
