// A `cmd:` agent that makes the calls in $CALLS, and reports what it used.
import { writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";

const { ERRANDRY_AGENT_URL, ERRANDRY_INSTRUCTION, ERRANDRY_USAGE_FILE, CALLS } = process.env;
if ((await text(process.stdin)).trim() !== ERRANDRY_INSTRUCTION) throw new Error("No instruction");
for (const call of JSON.parse(CALLS)) {
  const headers = { "content-type": "application/json" };
  await fetch(`${ERRANDRY_AGENT_URL}/call`, {
    method: "POST",
    headers,
    body: JSON.stringify(call),
  });
}
writeFileSync(ERRANDRY_USAGE_FILE, JSON.stringify({ tokens: { input: 7, output: 3 }, cost: 0.25 }));
console.log("Goodbye.");
