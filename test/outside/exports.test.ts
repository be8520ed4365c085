import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse as parseToml } from "smol-toml";
import { expect, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { bin, errandry, exec, root, running, tempFolder, variant } from "../support/helpers.ts";
import { levelledDentist } from "../support/levelled-dentist.ts";

async function exported(format, task, ...flags) {
  const out = join(tempFolder(), "out");
  const ran = await errandry("export", format, task, "--out", out, "--json", ...flags);
  expect(ran.code, ran.stderr).toBe(0);
  return { out, paths: JSON.parse(ran.stdout).map(({ path }) => path) };
}

/** A PATH on which `errandry` is this program, as it would be in a container. */
function pathWith(program) {
  const folder = tempFolder();
  writeFileSync(
    join(folder, "errandry"),
    `#!/bin/sh\nexec '${process.execPath}' '${program}' "$@"\n`,
    { mode: 0o755 },
  );
  return `${folder}:${process.env.PATH}`;
}

/** An export's containers as plain processes. The solution has only the export's own client. */
function stage(path) {
  const home = tempFolder();
  mkdirSync(join(home, "output"));
  const env = {
    ...process.env,
    PATH: pathWith(bin),
    ...{ ERRANDRY_HOST: "127.0.0.1", ERRANDRY_PORT: "0" },
    ERRANDRY_STATE: join(home, "state"),
    ERRANDRY_LOGS: join(home, "logs"),
    ERRANDRY_OUTPUT: join(home, "output"),
    ERRANDRY_WORLD: join(path, "environment/world"),
  };
  const log = (name) => {
    const file = join(home, "logs", name);
    return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
  };
  return {
    async world(...flags) {
      const start = join(path, "environment/world/start.sh");
      const { match, kill } = await running("bash", [start, ...flags], /"agentUrl":"(.*)"/, {
        env,
      });
      return { url: match[1], kill };
    },
    async solve(script, url) {
      const PATH = pathWith(join(path, "environment/errandry"));
      const ran = await exec("bash", [join(path, script)], {
        env: { ...env, PATH, ERRANDRY_AGENT_URL: url },
      });
      expect(ran.code, ran.stderr).toBe(0);
    },
    async verify(script) {
      const ran = await exec("bash", [join(path, script)], { env });
      return { ...ran, reward: log("reward.json")?.reward, result: log("result.json") };
    },
  };
}

const scripts = {
  harbor: { solution: "solution/solve.sh", verifier: "tests/test.sh" },
  skillsbench: { solution: "oracle/solve.sh", verifier: "verifier/test.sh" },
};

/** Move-in's solution opens 17 photos, each of which must be drawn. */
const DRAWING_TIME = 600_000;

test.each([
  ["harbor", "lodging/add-a-guest", "screen"],
  ["harbor", "trip-rescue", "text"],
  ["harbor", "itinerary", "text"],
  ["harbor", "move-in", "text"],
  ["harbor", join(root, "examples/own-task/dentist.ts"), "text"],
  ["skillsbench", "itinerary", "text"],
])(
  "%s's %s earns 1 with its solution and 0 without",
  async (format, task, usual) => {
    const [path] = (await exported(format, task)).paths;
    for (const reward of [1, 0]) {
      const { world, solve, verify } = stage(path);
      const { url, kill } = await world();
      if (reward === 1) await solve(scripts[format].solution, url);
      expect(await verify(scripts[format].verifier)).toMatchObject({
        reward,
        result: { interface: usual, settings: { shell: true } },
      });
      await kill();
    }
  },
  DRAWING_TIME,
);

test.each([
  ["harbor", () => "itinerary@1", "itinerary/multi-city@1"],
  ["skillsbench", () => "itinerary@1", "itinerary/multi-city@1"],
  ["harbor", () => `${levelledDentist()}@5`, "clinic/dentist@5"],
])("%s keeps a level out of its names, and grades at it (%#)", async (format, name, task) => {
  const [path] = (await exported(format, name())).paths;
  expect(basename(path)).toMatch(/^[a-z-]+-level-\d-[0-9a-f]+$/);
  const { world, solve, verify } = stage(path);
  const { url, kill } = await world();
  await solve(scripts[format].solution, url);
  await kill();
  expect(await verify(scripts[format].verifier)).toMatchObject({ reward: 1, result: { task } });
});

test.each([
  ["SIGKILL", ["--until-sealed"], { code: 2, reward: undefined }],
  ["SIGTERM", ["--until-sealed"], { code: 2, reward: undefined }],
  ["SIGTERM", [], { code: 0, reward: 0 }],
])(
  "a world that gets %s in mid-attempt, with the flags %j, gives %j",
  async (signal, flags, verdict) => {
    const [path] = (await exported("harbor", "itinerary@1", "--image", "errandry:test")).paths;
    const { world, verify } = stage(path);
    const { url, kill } = await world(...flags);
    expect((await fetch(`${url}/call`, { method: "POST", body: '{"tool":"list_files"}' })).ok).toBe(
      true,
    );
    await kill(signal);
    expect(await verify("tests/test.sh")).toMatchObject(verdict);
  },
);

test("missing state is an error, the world has no operator, and it cannot be started twice", async () => {
  const [path] = (await exported("harbor", "lodging/add-a-guest", "--interface", "text")).paths;
  const { world, verify } = stage(path);
  expect(await verify("tests/test.sh")).toMatchObject({ code: 2, reward: undefined });

  const { url, kill } = await world();
  expect((await fetch(url)).status).toBe(200);
  for (const route of ["/v1/tasks", "/v1/attempts/errand"])
    expect((await fetch(new URL(route, url))).status).toBe(404);
  await kill();
  await expect(world()).rejects.toThrow("a second try");
});

test("nothing that the agent gets tells the seed, and variants can share an image", async () => {
  const seeds = ["held-out-77", "held-out-78"];
  const flags = ["--seeds", seeds.join(), "--interface", "text", "--image", "errandry:test"];
  const { out, paths } = await exported("harbor", "lodging/add-a-guest", ...flags);
  for (const [index, path] of paths.entries()) {
    const secrets = [seeds[index], variant("lodging/add-a-guest", seeds[index]).worldHash];
    const telling = readdirSync(path, { recursive: true })
      .filter((name) => statSync(join(path, name)).isFile())
      .filter((name) =>
        secrets.some((secret) => `${path}${readFileSync(join(path, name))}`.includes(secret)),
      );
    expect(telling.sort()).toEqual(["environment/world/variant.json", "tests/variant.json"]);
    expect(readFileSync(join(path, "environment/Dockerfile"), "utf8").match(/^COPY .*/gm)).toEqual([
      "COPY errandry /usr/local/bin/errandry",
    ]);
    expect(readFileSync(join(path, "tests/Dockerfile"), "utf8")).toMatch(/^FROM errandry:test\n/);
  }
  const { tasks } = parseToml(readFileSync(join(out, "dataset.toml"), "utf8"));
  expect(tasks.map(({ name }) => join(out, name.replace("errandry/", "")))).toEqual(paths);
  expect(readdirSync(join(out, "image")).sort()).toEqual(["Dockerfile", "errandry.tgz"]);
  const packed = await exec("tar", ["-tzf", join(out, "image/errandry.tgz")]);
  expect(packed.stdout).toContain("package/npm-shrinkwrap.json");

  const again = await errandry("export", "harbor", "itinerary", "--out", out);
  expect(again).toMatchObject({ code: 2, stderr: expect.stringContaining("is not empty") });
});

test("SkillsBench's older spelling has the same limits and skills", async () => {
  const [path] = (await exported("skillsbench", "itinerary", "--section", "environment")).paths;
  const [, front, body] = readFileSync(join(path, "task.md"), "utf8").split(/^---$/m);
  const { metadata, ...settings } = parseYaml(front);
  expect(settings).not.toHaveProperty("sandbox");
  expect(settings).toMatchObject({ agent: { timeout_sec: 600 }, environment: { cpus: 2 } });
  // Seed 0 bans flying, so the published task lists the flight search as neither.
  expect(readdirSync(join(path, "environment/skills")).sort()).toEqual(
    [...metadata.required_skills, ...metadata.distractor_skills, "search-flights"].sort(),
  );
  expect(metadata.distractor_skills).toHaveLength(2);
  expect(body).toContain("/app/output/itinerary.json");
});
