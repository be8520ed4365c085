// Builds weights/ from phrases/. It needs Python with PyTorch: set PYTHON to choose one.
// `npm run train [-- prose|consent]`
import { execFileSync } from "node:child_process";
import { consentNetworks } from "../dist/kit/prose/reader.js";
import { packagePath } from "../dist/kit/web/assets.js";
import { trainingData } from "./reader/phrases.mjs";

const models = {
  prose: { networks: ["prose"], width: 96, epochs: 28 },
  consent: { networks: consentNetworks, width: 64, epochs: 16 },
};

const asked = process.argv.slice(2);
for (const model of asked.length > 0 ? asked : Object.keys(models)) {
  if (!Object.hasOwn(models, model))
    throw new Error(`There is no model "${model}". Name ${Object.keys(models).join(" or ")}.`);
  const { networks, width, epochs } = models[model];
  const input = JSON.stringify(trainingData(model));
  for (const [seed, name] of networks.entries()) {
    const out = packagePath("weights", `${name}.json`);
    const flags = Object.entries({ out, width, epochs, seed }).map(([key, it]) => `--${key}=${it}`);
    execFileSync(
      process.env.PYTHON ?? "python3",
      [packagePath("scripts", "reader", "train.py"), ...flags],
      { input, stdio: ["pipe", "inherit", "inherit"] },
    );
  }
}
