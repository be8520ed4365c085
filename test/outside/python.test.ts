import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bin, exec, root, tempFolder } from "../support/helpers.ts";

const command = `'${process.execPath}' '${bin}'`;

async function passing(tool, args, env = {}) {
  const folder = process.env.ERRANDRY_PYTHON_BIN;
  if (!folder) throw new Error("ERRANDRY_PYTHON_BIN is not set. Run: source .ci/outside.sh");
  const ran = await exec(join(folder, tool), args, {
    cwd: join(root, "python"),
    env: { ...process.env, ERRANDRY_COMMAND: command, ...env },
  });
  expect(ran.code, ran.stdout + ran.stderr).toBe(0);
  return ran;
}

test("the package and its examples pass ruff and mypy", async () => {
  await passing("ruff", ["check", "--config", "pyproject.toml", ".", "../examples"]);
  await passing("ruff", ["format", "--check", "--config", "pyproject.toml", ".", "../examples"]);
  const examples = ["../examples/grouped_rollouts.py", "../examples/first_rollout.py"];
  await passing("mypy", ["errandry/__init__.py", "tests", ...examples, "--exclude", "adapters"]);
  // The trainers are not installed here. .ci/adapters.sh checks the adapters against their types.
  const untyped = [
    "--ignore-missing-imports",
    "--allow-subclassing-any",
    "--allow-untyped-decorators",
  ];
  await passing("mypy", [...untyped, "errandry", "errandry_taskset"]);
});

test("the prose reader's trainer passes ruff and mypy", async () => {
  const sources = ["../scripts/reader/train.py", "../scripts/reader/corpus.py"];
  await passing("ruff", ["check", "--config", "pyproject.toml", ...sources]);
  await passing("ruff", ["format", "--check", "--config", "pyproject.toml", ...sources]);
  // PyTorch is not installed here, so its own types go unchecked.
  await passing("mypy", ["--ignore-missing-imports", "--allow-subclassing-any", ...sources]);
});

test("the client passes its own tests", async () => {
  const { stderr } = await passing("python", ["-m", "unittest", "discover", "tests"]);
  expect(stderr).toMatch(/Ran [1-9]\d* tests/);
});

test("installed with pip, it runs the example of grouped rollouts", async () => {
  const [source, installed] = [tempFolder(), tempFolder()];
  cpSync(join(root, "python"), source, { recursive: true });
  await passing("pip", ["install", "--no-index", "--no-build-isolation", "-t", installed, source]);
  const { stdout } = await passing(
    "python",
    ["../examples/grouped_rollouts.py", "--command", command],
    { PYTHONPATH: installed },
  );
  const summary = JSON.parse(stdout);
  expect(summary.rollouts).toBe(80);
  expect(summary.ahead_of_their_group).toBeGreaterThan(20);
});

test("a program written against release 0.1's client passes", async () => {
  const release = (name) => join(root, "test/fixtures/release-0.1", name);
  const { stdout } = await passing(
    "python",
    [release("program.py"), release("dentist.ts"), process.execPath, bin],
    { PYTHONPATH: join(root, "python") },
  );
  expect(stdout).toBe("passed\n");
});
