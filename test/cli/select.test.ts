import { expect, test } from "vitest";
import { Attempt } from "../../src/attempt/attempt.ts";
import { configureTask, configureTasks, selectTask } from "../../src/cli/select.ts";
import { variantOf } from "../../src/engine/variant.ts";
import { modelServer } from "../support/model-server.ts";

const plain = await selectTask("lodging/extend-if-free");
const takesData = {
  ...plain,
  withOptions: async ({ data }) => (data === undefined ? plain : { ...plain, settings: { data } }),
};

test("an option reaches the tasks that use it, and their results", async () => {
  const [first, second] = await configureTasks([plain, takesData], { data: "rows" });
  expect(first).toBe(plain);
  const attempt = await Attempt.start(variantOf(second, "0"), { interface: "text" });
  expect((await attempt.grade()).settings).toMatchObject({ data: "rows" });
});

test("an option that no selected task uses is wrong usage", async () => {
  await expect(configureTask(plain, { data: "rows" })).rejects.toThrow("uses --data");
  await expect(configureTask(takesData, { data: "rows", queries: "q" })).rejects.toThrow(
    "uses --queries",
  );
});

test("--voice gives a task a model that answers", async () => {
  const { url } = await modelServer(() => "Hello.");
  const speaking = {
    withOptions: async ({ voice }) => ({ settings: { voice: voice.name }, voice }),
  };
  const [task] = await configureTasks([speaking], { voice: "vllm/m", voiceBaseUrl: url });
  expect([task.settings.voice, await task.voice.ask("", "Hi")]).toEqual(["vllm/m", "Hello."]);
});
