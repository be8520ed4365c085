// Builds weights/prose.json from phrases/. It needs Python with PyTorch: set PYTHON to choose one.
import { execFileSync } from "node:child_process";
import { packagePath } from "../dist/kit/web/assets.js";
import { trainingData } from "./reader/phrases.mjs";

execFileSync(
  process.env.PYTHON ?? "python3",
  [
    packagePath("scripts", "reader", "train.py"),
    "--out",
    packagePath("weights", "prose.json"),
    ...process.argv.slice(2),
  ],
  { input: JSON.stringify(trainingData()), stdio: ["pipe", "inherit", "inherit"] },
);
