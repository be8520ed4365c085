import { expect, test } from "vitest";
import { contextTokens, tokensIn } from "../../src/records/tokens.ts";

test("words, digits and marks count as tokenizers split them", () => {
  expect(tokensIn("Book the room for $1,250.")).toBe(11);
});

test("a conversation counts its instruction, tools, calls, words, results and pictures", () => {
  const content = [{ type: "text", text: "One two" }, { type: "image" }];
  const step = { tool: "read", args: {}, content };
  const record = { instruction: "Buy some fruit", tools: [], steps: [step] };
  const silent = contextTokens(record);
  expect(silent).toMatchObject({ instruction: 3, tools: 1, results: 1_602 });
  expect(silent.total).toBe(1_606 + silent.calls);
  const talking = { ...record, steps: [{ ...step, said: "Let me look" }], lastWords: "Done" };
  expect(contextTokens(talking).total).toBe(silent.total + 4);
});
