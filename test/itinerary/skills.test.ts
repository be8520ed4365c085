import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { multiCity } from "../../src/suites/itinerary/tasks/multi-city.ts";
import { errandry, exec, say, start, tempFolder, variant } from "../support/helpers.ts";
import { serving } from "../support/serving.ts";

const { id, skills } = multiCity;

test("searches ignore case and states, and say what they did not find", async () => {
  const attempt = await start(variant(id));
  const toledo = await say(attempt, "search_restaurants", { city: "Toledo" });
  expect(toledo).toMatch(/^Name,City,Cuisines,Average Cost,Aggregate Rating\n.+,Toledo,/);
  expect(await say(attempt, "search_restaurants", { city: " toledo, OH" })).toBe(toledo);
  expect(await say(attempt, "search_cities", { state: "OHIO" })).toContain("Akron\n");
  expect(await say(attempt, "search_cities", { state: "northcarolina" })).toContain("Raleigh");
  expect(await say(attempt, "search_attractions", { city: "ST.LOUIS" })).toContain(",St. Louis");
  expect(await say(attempt, "search_attractions", { city: "MINEAPOLIS" })).toMatch(/"Minneapolis"/);
  expect(await attempt.call("search_attractions", { city: "Tolledo" })).toMatchObject({
    isError: false,
    content: [{ text: 'Unknown city "Tolledo". Did you mean "Toledo"?' }],
  });
  const farApart = { origin: "Miami", destination: "Seattle", mode: "driving" };
  expect(await say(attempt, "search_driving_distance", farApart)).toMatch(
    /cannot drive or take a taxi/,
  );
});

test("a search that finds nothing is logged, and one that is refused is not", async () => {
  const attempt = await start(variant(id));
  const trip = { origin: "Akron", destination: "Cleveland" };
  expect((await attempt.call("search_flights", { ...trip, date: "3/4/22" })).isError).toBe(true);
  expect(attempt.record().log).toEqual([]);
  expect(await say(attempt, "search_flights", { ...trip, date: "March 4, 2022" })).toMatch(
    /^No fl/,
  );
  expect(attempt.record().log).toContainEqual({ type: "shown", facts: ["used:search_flights"] });
});

test("each skill's own example runs from its folder, as a logged tool call", async () => {
  const out = tempFolder();
  expect((await errandry("skills", id, "--out", out)).code).toBe(0);
  expect(readdirSync(out).sort()).toEqual(skills.map(({ name }) => name).sort());
  const server = await serving();
  const { agentUrl, id: attemptId } = await server.begin({ task: id, seed: 0 });
  const env = { ...process.env, ERRANDRY_AGENT_URL: agentUrl };

  const printed = [];
  for (const { name, role } of skills) {
    const guide = readFileSync(join(out, name, "SKILL.md"), "utf8");
    expect(guide).toMatch(new RegExp(`^---\nname: ${name}\ndescription: .{20,1024}\n---\n`));
    if (role === "distractor") continue;
    const [example] = guide.match(/^node .*/m);
    printed.push((await exec("sh", ["-c", example], { cwd: join(out, name), env })).stdout);
  }
  const { steps } = (await server.operator("GET", `/attempts/${attemptId}/log`)).json;
  expect(steps.map(({ tool, isError }) => [tool, isError])).toEqual(
    multiCity.tools.map(({ name }) => [name, false]),
  );
  expect(printed).toEqual(steps.map(({ content }) => `${content[0].text}\n`));

  const script = join(out, "search-cities/scripts/search_cities.mjs");
  expect(await exec(process.execPath, [script], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Wrong arguments.*\nUsage: search_cities.mjs --state STATE/),
  });
});

test("writing skills never replaces a file that was edited", async () => {
  const out = tempFolder();
  await errandry("skills", id, "--out", out);
  writeFileSync(join(out, "scrapy/SKILL.md"), "mine");
  expect((await errandry("skills", id, "--out", out)).stderr).toMatch(/SKILL.md already exists/);
  expect(readFileSync(join(out, "scrapy/SKILL.md"), "utf8")).toBe("mine");
});
