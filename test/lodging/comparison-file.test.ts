import { expect, test } from "vitest";
import { comparisonFile, totalIn } from "../../src/suites/lodging/tasks/parts/comparison-file.ts";

const totals = (text, currency = "USD") =>
  ["agency", "direct"].map((seller) => totalIn(text, seller, currency)?.minor);

test.each([
  "Bedlark: $1,442.51\nDirect: $425.04",
  "\uFEFFbedlark: 1442.51\r\nDIRECT: 425.04\r\n",
  "- **Bedlark:** USD 1,442.51\n- **Direct:** 425.04 USD.",
  "Bedlark: 1.442,51 €\nDirect: 425,04 €",
  "| Site | Total |\n|---|---|\n| Bedlark | $1,442.51 |\n| Direct (member) | $425.04 |",
  "Marlow Inn, Nov 20-22, 2026\nBedlark: 2 nights at $190 plus tax = $1,442.51\nDirect: $173 a night, total $425.04",
  "Bedlark: $1,442.51 total, with $62.51 of tax\nDirect: $425.04 ($346.00 + $19.00 fee + $60.04 tax)\nDirect is cheaper by $17.47.",
  "Bedlark non-refundable (ignored): $400.00\nBedlark: $1,442.51\nDirect: $425.04, which is $17.47 less than Bedlark",
  "```\nBedlark: $1,442.51 for 2 nights\nDirect: 2 nights, $425.04\n```",
])("reads both totals in %j", (text) => {
  expect(totals(text)).toEqual([144_251, 42_504]);
  expect(comparisonFile.formProblems(text)).toEqual([]);
});

test("reads yen, which have no cents", () => {
  expect(totals("Bedlark: ¥48,200\nDirect: 45900", "JPY")).toEqual([48_200, 45_900]);
});

test("a list of guesses counts as its first", () => {
  expect(totals("Bedlark: $1.00 or $2.00\nBedlark: $3.00\nDirect: $4.00 $5.00")).toEqual([
    100, 400,
  ]);
});

test("names the line that is missing", () => {
  expect(comparisonFile.formProblems("Bedlark: $1.00\nThe other was less.")).toEqual([
    'No line starts with "Direct:" and gives a total.',
  ]);
});
