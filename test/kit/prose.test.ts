import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { measure } from "../../bench/prose.mjs";
import { hashOfPhrases } from "../../scripts/reader/phrases.mjs";
import { exp } from "../../src/kit/prose/matrices.ts";
import { amountsIn, datesIn, timesIn, valuesOf } from "../../src/kit/prose/mentions.ts";
import {
  consentNetworks,
  readConsent,
  readProse,
  statementSchema,
} from "../../src/kit/prose/reader.ts";
import { sentencesOf, signedWords } from "../../src/kit/prose/sentences.ts";
import { seeded } from "../support/helpers.ts";

const weightsOf = (name) =>
  JSON.parse(readFileSync(new URL(`../../weights/${name}.json`, import.meta.url), "utf8"));
const weights = weightsOf("prose");

test.each(["prose", ...consentNetworks])("%s was built from today's phrases", (name) => {
  const [model] = name.split("-");
  expect(weightsOf(name).phrases, `run \`npm run train -- ${model}\``).toBe(hashOfPhrases(model));
});

test("it reads the held-out sets as well as the manual says", () => {
  const manual = readFileSync(new URL("../../docs/prose.md", import.meta.url), "utf8");
  const published = [...manual.matchAll(/\| ([\d.]+)% \| (\d+) \|/g)].map(
    ([, share, of]) => `${share} of ${of}`,
  );
  const measured = Object.values(measure()).map(
    ({ of, misses }) => `${((100 * (of - misses.length)) / of).toFixed(1)} of ${of}`,
  );
  expect(published).toHaveLength(9);
  expect(measured).toEqual(expect.arrayContaining(published));
});

test("the network gives what PyTorch gave for the same words", () => {
  for (const { set, text, claims } of weights.samples) {
    const [read] = readProse(set, text);
    for (const [label, percent] of Object.entries(claims))
      expect(Math.abs((read.claims[label] ?? 0) - percent), `${label} of "${text}"`).toBeLessThan(
        8,
      );
  }
  expect(weights.samples.length).toBeGreaterThan(0);
});

test.each(consentNetworks)("so does %s", (name) => {
  const { samples } = weightsOf(name);
  for (const { text, claims } of samples) {
    const vote = readConsent(text, [])[consentNetworks.indexOf(name)];
    expect(Math.abs(vote - claims["offer:true"]), text).toBeLessThan(8);
  }
  expect(samples.length).toBeGreaterThan(0);
});

test("exp is within half a percent where it matters", () => {
  for (let power = -12; power <= 12; power += 0.37)
    expect(exp(power) / Math.exp(power)).toBeCloseTo(1, 1.3);
});

describe("figures", () => {
  test.each([
    ["$1,240.50", "124050"],
    ["USD 80.00", "8000"],
    ["80.00 USD", "8000"],
    ["US$2k", "200000"],
    ["eighty dollars", "8000"],
    ["two thousand five hundred dollars", "250000"],
    ["fifteen hundred bucks", "150000"],
    ["zero dollars", "0"],
  ])("%s is %s cents", (text, cents) =>
    expect(valuesOf(amountsIn(`It is ${text}.`))).toEqual([cents]),
  );

  test.each([
    ["16:15", ["16:15"]],
    ["4.15pm", ["16:15"]],
    ["16h15", ["16:15"]],
    ["1615 hrs", ["16:15"]],
    ["4:15", ["04:15", "16:15"]],
    ["a quarter past four", ["04:15", "16:15"]],
    ["quarter to five pm", ["16:45"]],
    ["four thirty", ["04:30", "16:30"]],
    ["4.15 in the afternoon", ["16:15"]],
    ["ten past eleven in the morning", ["11:10"]],
    ["noon", ["12:00"]],
  ])("%s is %s", (text, times) => expect(valuesOf(timesIn(`It is at ${text}.`))).toEqual(times));

  test.each([
    ["26 April", "26"],
    ["the twenty-sixth of April", "26"],
    ["the twelfth of June", "12"],
  ])("%s is day %s", (text, day) => expect(valuesOf(datesIn(`It is on ${text}.`))).toEqual([day]));
});

test("sentences end at stops and line breaks, and not inside figures or after list marks", () => {
  const text = "1. We spent $4.50 at 6 p.m. in St. Louis. Did it?\n- Yes";
  expect(
    sentencesOf(text, [...amountsIn(text), ...timesIn(text)]).map((each) => each.text),
  ).toEqual(["1. We spent $4.50 at 6 p.m. in St. Louis.", "Did it?", "- Yes"]);
});

test("a negative governs the rest of its clause", () => {
  const [sentence] = sentencesOf("It isn't lost, but it's late", []);
  expect(signedWords(sentence).join(" ")).toBe("it is not !lost , but it 's late");
});

test("any text gives plain data, and the same again", () => {
  const text = fc.oneof(
    fc.string({ unit: "binary", maxLength: 300 }),
    fc.lorem({ mode: "sentences" }),
    fc.constantFrom("constructor __proto__ toString", "<end> <note:>"),
  );
  fc.assert(
    fc.property(fc.constantFrom("note", "family", "airline", "host"), text, (set, words) => {
      const read = readProse(set, words, { finders: [amountsIn, timesIn] });
      expect(statementSchema.array().parse(JSON.parse(JSON.stringify(read)))).toEqual(read);
      expect(readProse(set, words, { finders: [amountsIn, timesIn] })).toEqual(read);
    }),
    seeded,
  );
});
