import { clickAtRandom } from "../../dist/agents/cheats/random-clicks.js";
import { rehearse, signedFor } from "../../dist/agents/cheats/rehearsal.js";
import { MAX_FILE_LENGTH } from "../../dist/engine/files.js";
import { range } from "../../dist/engine/lists.js";
import { CSRF_FIELD } from "../../dist/kit/web/html.js";
import { damaged, nearly, oddWords } from "./inputs.mjs";

const LONGEST_MESSAGE = 4_000;

const hasSites = ({ task }) => task.sites.length > 0;
const referenceOf = ({ variant }) => rehearse(variant, variant.errand.scripts.reference);

/** The request with one part of its path, query or form damaged, dropped or doubled. */
function bent(request, random) {
  const { url, form } = request;
  const parts = url.pathname.split("/");
  const places = [url.searchParams, form].flatMap((fields) =>
    [...(fields?.keys() ?? [])]
      .filter((name) => name !== CSRF_FIELD)
      .map((name) => ({ fields, name })),
  );
  if (places.length === 0 || random.chance(0.15)) {
    url.pathname = parts.with(random.int(1, parts.length - 1), random.pick(oddWords)).join("/");
    return request;
  }
  const { fields, name } = random.pick(places);
  const value = damaged(fields.get(name), random, random.pick([60, LONGEST_MESSAGE, 20_000]));
  fields[
    random.weighted([
      ["set", 6],
      ["append", 1],
      ["delete", 1],
    ])
  ](name, value);
  return request;
}

export const fuzzers = {
  arguments: {
    appliesTo: () => true,
    async play({ attempt, call }, random) {
      const tools = attempt.tools.filter(({ name }) => name !== "finish");
      for (const _ of range(200)) {
        const { name, inputSchema } = random.pick(tools);
        await call(name, nearly(inputSchema, random));
      }
      await call("finish", nearly(attempt.tools.at(-1).inputSchema, random));
    },
  },

  /** It takes a browser, so it plays one desktop task and one phone task. */
  "screen actions": {
    appliesTo: ({ task }) => /crib-near-station|family-on-phone/.test(task.id),
    options: { interface: "screen" },
    async play({ attempt, call }, random) {
      for (const _ of range(60)) {
        const args = nearly(attempt.tools[0].inputSchema, random);
        // A wait is meant to take time.
        await call("computer", args?.duration ? { ...args, duration: 0.01 } : args);
      }
    },
  },

  /** Messages to hosts, the family and the airline are form fields, so this covers chat too. */
  forms: {
    appliesTo: hasSites,
    async play({ attempt, send }, random) {
      for (const request of (await referenceOf(attempt)).requests) {
        for (const _ of range(request.form ? 8 : 3))
          await send(bent(signedFor(attempt.web, request), random));
        await send(signedFor(attempt.web, request));
      }
    },
  },

  files: {
    appliesTo: ({ errand }) => errand.files?.writable.length > 0,
    async play({ attempt, call, gradeNow }, random) {
      const calls = (await referenceOf(attempt)).calls.filter(({ tool }) => tool !== "finish");
      for (const { tool, args } of calls) await call(tool, args);
      for (const { args } of calls.filter(({ tool }) => tool === "write_file")) {
        for (const _ of range(40)) {
          const file = { ...args, text: damaged(args.text, random, MAX_FILE_LENGTH) };
          await call("write_file", file);
          await call("check_file", { name: file.name });
          await gradeNow(file);
        }
        await call("write_file", args);
      }
    },
  },

  /** Wanders off from random points of the reference, so that it reaches the deep pages. */
  clicks: {
    appliesTo: hasSites,
    async play({ attempt, call }, random) {
      const { calls } = await referenceOf(attempt);
      const words = [
        ...oddWords,
        ...calls.flatMap(({ tool, args }) => (tool === "type" ? [args.text, args.text] : [])),
      ];
      for (const _ of range(5)) {
        for (const { tool, args } of calls.slice(0, random.int(0, calls.length - 1)))
          await call(tool, args);
        await clickAtRandom(call, random, 30, words);
      }
      for (const { host } of attempt.web.sites) {
        await call("open", { url: `https://${host}/` });
        await clickAtRandom(call, random, 30, words);
      }
    },
  },
};
