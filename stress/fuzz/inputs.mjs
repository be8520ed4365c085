// Odd values, and ways to damage good ones.
import fc from "fast-check";

export const oddWords = [
  ...["", " ", "0", "-1", "2", "1.5", "1e309", "NaN", "9".repeat(30), "0x10", "١٢"],
  ...["2999-12-31", "2027-02-30", "1900-01-01", "0000-00-00", "24:61"],
  ...[
    "<script>",
    "__proto__",
    "constructor",
    "toString",
    "%E0",
    "%00",
    "\0",
    "\ud800",
    "日本",
    "🧳",
  ],
  ...[
    "' or 1=1",
    "../..",
    "//other.test",
    "http://",
    "https://[",
    "javascript:1",
    "(",
    "[",
    "\\",
    "$&",
    "a\r\nb",
  ],
  ...["[]", "{}", "null", "[null]", '[{"sku":1}]', "x".repeat(900)],
];

/** What makes a careless regular expression or parser run away, when repeated. */
const pumps = [
  " ",
  "\n",
  "a ",
  "a",
  "1",
  "1,",
  "1.",
  "1:",
  "$1",
  "(",
  "[",
  "{",
  '"',
  ",",
  ";",
  "-",
  "*",
  "#",
  "?",
  ". ",
  "`",
  "and ",
  "no ",
  "\t",
  "|",
];

/** Text of at most `most` characters: the original with a part cut, repeated or replaced. */
export function damaged(text, random, most) {
  const [from, to] = [random.int(0, text.length), random.int(0, text.length)].sort((a, b) => a - b);
  const [head, middle, tail] = [text.slice(0, from), text.slice(from, to), text.slice(to)];
  const room = Math.max(0, most - text.length);
  const pumped = (unit) => `${head}${"".padEnd(room, unit)}${middle}${tail}`;
  const withOne = (pattern, replacement) => {
    const matches = [...text.matchAll(pattern)];
    if (matches.length === 0) return replacement;
    const { index, 0: match } = random.pick(matches);
    return text.slice(0, index) + replacement + text.slice(index + match.length);
  };
  const odd = random.pick(oddWords);
  return random
    .pick([
      () => odd,
      () => head + tail,
      () => head + odd + middle + tail,
      () => withOne(/\d+/g, random.pick(["0", "-1", "31", "99", "1e9", "9".repeat(20), "0.5"])),
      () => withOne(/"[^"]*"|[\w-]+/g, JSON.stringify(odd)),
      () => withOne(/"[^"]*"|\d+/g, JSON.stringify(anyJson(random))),
      () => pumped(random.pick(pumps)),
      () => pumped(middle.slice(0, random.int(1, 40)) || "a"),
      () => pumped(middle || "a"),
    ])()
    .slice(0, most);
}

export function anyJson(random) {
  return fc.sample(fc.jsonValue({ maxDepth: 3 }), { seed: random.int(0, 2 ** 30), numRuns: 1 })[0];
}

/** A value that mostly fits a JSON schema, so that it gets past the first check. */
export function nearly(schema, random) {
  if (random.chance(0.06)) return anyJson(random);
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return nearly(random.pick(choices), random);
  if (schema.enum) return random.pick(schema.enum);
  if ("const" in schema) return schema.const;
  if (schema.type === "boolean") return random.chance(0.5);
  if (/integer|number/.test(schema.type))
    return random.pick([
      0,
      1,
      -1,
      0.5,
      random.int(1, 30),
      random.int(1, 30),
      random.int(0, 1_400),
      1e9,
    ]);
  if (schema.type === "array") {
    const length = schema.prefixItems?.length ?? schema.minItems ?? random.int(0, 4);
    return Array.from({ length }, (_, at) =>
      nearly(schema.prefixItems?.[at] ?? schema.items ?? {}, random),
    );
  }
  if (schema.type !== "object")
    return damaged(random.pick(oddWords), random, schema.maxLength ?? 2_000);
  if (!schema.properties) return { [random.int(1, 30)]: random.pick(oddWords) };
  const fields = Object.entries(schema.properties).filter(
    ([name]) => schema.required?.includes(name) || random.chance(0.4),
  );
  return Object.fromEntries(fields.map(([name, field]) => [name, nearly(field, random)]));
}
