import { expect, test } from "vitest";
import { z } from "zod";
import { decodedArgs, readArgs } from "../../src/attempt/read-args.ts";
import { say, start, variant } from "../support/helpers.ts";

const input = z.strictObject({
  part: z.int().min(1).optional(),
  note: z.string().optional(),
  at: z.array(z.number()).length(2).optional(),
  fields: z.record(z.string(), z.string()).optional(),
  way: z.enum(["up", "none"]).optional(),
  isSure: z.boolean().optional(),
  seat: z.int().nullable().default(1),
});
const read = (args) => readArgs("tool", input, decodedArgs(args));

test.each([
  [{ part: null, note: null }, {}],
  [{ part: "", at: "null" }, {}],
  [
    { part: " 3 ", note: "null", seat: null },
    { part: 3, note: "null", seat: null },
  ],
  [
    { part: "[3]", seat: "4" },
    { part: 3, seat: 4 },
  ],
  [{ at: "[5, 790]" }, { at: [5, 790] }],
  [{ at: "(5,790)" }, { at: [5, 790] }],
  [{ at: "5, 790" }, { at: [5, 790] }],
  [{ at: ["5", "7.5"] }, { at: [5, 7.5] }],
  [{ fields: '{"4": "Lisbon", "9": 2, "10": null}' }, { fields: { 4: "Lisbon", 9: "2" } }],
  [
    { way: "None", isSure: "False", note: 7 },
    { way: "none", isSure: false, note: "7" },
  ],
  [{ arguments: { part: 2 } }, { part: 2 }],
  ["", {}],
  ['```json\n{"part": 2}\n```', { part: 2 }],
  [JSON.stringify('{"part": 2}'), { part: 2 }],
])("%j is read as %j", (given, meant) => {
  expect(read(given)).toEqual({ seat: 1, ...meant });
});

test.each([
  [{ part: "1,200" }, /part: .*expected number.* It takes part \(integer, optional\), note/],
  [{ part: true }, /part: .*expected number/],
  [{ part: "1e999" }, /part: .*expected number/],
  [{ at: "5,790" }, /at: .*expected array/],
  [{ isSure: "maybe" }, /isSure: .*expected boolean/],
  [{ prat: 2 }, /Unrecognized key: "prat"/],
  ['{"ref": 2', /not valid JSON/],
  ['{"part": NaN}', /not valid JSON/],
  ['{"part": 1e999}', /must be finite/],
  [`${"[".repeat(5_000)}${"]".repeat(5_000)}`, /nested no deeper/],
])("%j is refused", (given, message) => {
  expect(() => read(given)).toThrow(message);
});

test("an attempt reads every tool's arguments so, and hints at a name within markup", async () => {
  const attempt = await start(variant("lodging/cancel-in-window"));
  expect(await say(attempt, "read", { part: null })).toBe(await say(attempt, "read"));
  expect(await say(attempt, "click", '{"ref": 2')).toMatch(/not valid JSON/);
  expect(await say(attempt, "read", { part: Number.NaN })).toMatch(/must be finite/);
  for (const name of ["read<|channel|>commentary", "functions.read", "mcp__errandry__read"])
    expect(await say(attempt, name)).toContain('Did you mean "read"?');
  await attempt.call("finish", { outcome: "cancelled", refund: "65400", deadline: null });
  expect(attempt.record().log.at(-1).value).toEqual({ outcome: "cancelled", refund: 65_400 });
});
