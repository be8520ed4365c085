import { expect, test } from "vitest";
import { playScript } from "../../src/agents/scripted.ts";
import { comparisonFile, totalIn } from "../../src/suites/lodging/tasks/parts/comparison-file.ts";
import { say, start, variant } from "../support/helpers.ts";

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
  "Bedlark: $1,442.51\nDirect: $425.04, a total saving of $1,017.47",
  "Bedlark: $1,442.51 (total $1,017.47 more)\nDirect: $425.04. In total you save $1,017.47.",
  "Bedlark: $1,017.47 more, at $1,442.51\nDirect: saves $1,017.47 at $425.04",
  "Bedlark: $1,442.51; difference = $1,017.47\nDirect: $425.04 - cheaper by $1,017.47 in total",
  "Bedlark: $1,442.51, Direct: $425.04",
  "Bedlark $1,442.51 vs Direct $425.04",
  "It is $1,442.51 on Bedlark and $425.04 direct.",
  "Direct: $425.04 vs Bedlark's $1,442.51\nBedlark: $1,442.51 compared with $425.04 direct",
  "Bedlark: $690/night, $1,442.51 with taxes\nDirect: $173 per night, so $425.04 for the stay",
  "Bedlark: $1,380.00 before tax, $1,442.51 after tax\nDirect: $346.00 + $19.00 + $60.04 = $425.04",
  "Bedlark: $1,442.51 = $1,380.00 + $62.51\nDirect: 2 x $173 = $346 + $79.04 in fees = $425.04",
  "Bedlark: $1,442.51 including $62.51 tax\nDirect: $425.04, total tax $60.04",
  "Bedlark: room $1,380.00, tax $62.51, total $1,442.51\nDirect: Total (USD) $425.04",
  "Bedlark:\n  Subtotal: $1,380.00\n  Tax: $62.51\n  Total: $1,442.51\n\nDirect:\n  $425.04\n\nTotal saving: $1,017.47",
  "Bedlark: $690 a night\nTotal: $1,442.51\nDirect: $173 a night\nTotal: $425.04",
  "| | Bedlark | Direct |\n|---|---|---|\n| Room | $1,380.00 | $346.00 |\n| Total | $1,442.51 | $425.04 |",
  '{"Bedlark": 1442.51, "Direct": 425.04}',
  "site,total\nBedlark,1442.51\nDirect,425.04",
  "Bedlark;1442,51\nDirect;425,04",
  "1. Bedlark – 1 442,51 €\n2. Direct – 425,04 €",
  "Bedlark vs Direct, 20.11.2026\nBedlark: US$1,442.51 (free cancellation until Nov 18)\nDirect: $425.04 (booked)",
  "Bedlark: $1,442.51 (non-refundable total $1,300.00)\nDirect: $425.04 (public rate: total $480.10)",
])("reads both totals in %j", (text) => {
  expect(totals(text)).toEqual([144_251, 42_504]);
  expect(comparisonFile("USD").formProblems(text)).toEqual([]);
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
  expect(comparisonFile("USD").formProblems("Bedlark: $1.00\nThe other was less.")).toEqual([
    'No line starts with "Direct:" and gives a total.',
  ]);
});

test("a remark on the saving costs nothing, and check_file says which figures it read", async () => {
  const chosen = variant("lodging/direct-or-agency");
  const attempt = await start(chosen);
  await playScript(attempt, (player) =>
    chosen.errand.scripts.reference({ ...player, finish: async () => {} }),
  );
  const name = "compare.txt";
  const [agency, direct] = (await say(attempt, "read_file", { name })).match(/\$[\d.,]+/g);
  const text = `Bedlark: ${agency}\nDirect: ${direct}, a total saving of $15.14`;
  await say(attempt, "write_file", { name, text });

  expect(await say(attempt, "check_file", { name })).toBe(
    `compare.txt has the right form. It is read as ${agency} for Bedlark and ${direct} for Direct.`,
  );
  expect(await attempt.grade()).toMatchObject({ points: 100, reward: 1 });
});
