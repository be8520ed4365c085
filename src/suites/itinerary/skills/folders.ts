// A skill's script holds no data. It makes the same tool call as any agent, so the log sees it.
import { AGENT_URL_VARIABLE, type Skill } from "../../../engine/skills.ts";
import { distractors } from "./distractors.ts";
import { type Search, searches } from "./searches.ts";

function guideTo({ name, description, example }: Search, folder: string): string {
  const flags = Object.entries(example).map(([flag, value]) => `--${flag} "${value}"`);
  return `---
name: ${folder}
description: ${JSON.stringify(`${description} Use it when planning a trip.`)}
---

# ${folder}

${description}

From this folder:

\`\`\`sh
node scripts/${name}.mjs ${flags.join(" ")}
\`\`\`

The script needs Node 20 or later, and finds the travel database through \`${AGENT_URL_VARIABLE}\`. Names may be in any letter case. A search that finds nothing says so in a sentence; wrong arguments exit with 1.

Once you have used this skill, list \`${name}\` in your itinerary's \`tool_called\`.
`;
}

function scriptFor({ name, example }: Search): string {
  const options = Object.keys(example).map((flag) => `${flag}: { type: "string" }`);
  const usage = Object.keys(example).map((flag) => `--${flag} ${flag.toUpperCase()}`);
  return `#!/usr/bin/env node
import { parseArgs } from "node:util";

try {
  const { values: args } = parseArgs({ options: { ${options.join(", ")} } });
  const url = process.env.${AGENT_URL_VARIABLE};
  if (!url) throw new Error("${AGENT_URL_VARIABLE} is not set.");
  const response = await fetch(\`\${url.replace(/\\/+$/, "")}/call\`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ tool: "${name}", args }),
  });
  const { content = [], isError, error } = await response.json();
  const text = content.map((part) => part.text).join("\\n");
  if (error || isError) throw new Error(error?.message ?? text);
  console.log(text);
} catch (error) {
  console.error(error.cause?.message ?? error.message);
  console.error("Usage: ${name}.mjs ${usage.join(" ")}");
  process.exitCode = 1;
}
`;
}

function skillOf(search: Search): Skill {
  const name = search.name.replaceAll("_", "-");
  return {
    name,
    role: search === searches.flights ? "optional" : "required",
    files: {
      "SKILL.md": guideTo(search, name),
      [`scripts/${search.name}.mjs`]: scriptFor(search),
    },
  };
}

export function skillsWithout(unlisted: readonly string[]): Skill[] {
  const offered = Object.values(searches).filter(({ name }) => !unlisted.includes(name));
  return [...offered.map(skillOf), ...distractors];
}
