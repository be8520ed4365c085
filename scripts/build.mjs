// Compiles the source, then bundles what browsers load into dist/assets.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";
import { build } from "esbuild";
import loadWabt from "wabt";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const assets = "dist/assets";

fs.rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"], {
  stdio: "inherit",
});
fs.chmodSync("dist/cli/main.js", 0o755);

const entries = fs
  .readdirSync("src", { recursive: true })
  .filter((path) => path.endsWith(".entry.ts"))
  .map((path) => ({ in: join("src", path), out: basename(path, ".entry.ts") }));
await build({
  entryPoints: entries,
  outdir: assets,
  bundle: true,
  minify: true,
  target: "chrome120",
  assetNames: "[name]",
  loader: { ".woff2": "file", ".png": "dataurl" },
  logLevel: "warning",
});

await build({
  entryPoints: ["src/cli/call-alone.ts"],
  outfile: "dist/call-alone.cjs",
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  logLevel: "warning",
});

const kernel = (await loadWabt()).parseWat(
  "kernel.wat",
  fs.readFileSync("src/kit/prose/kernel.wat", "utf8"),
);
fs.writeFileSync(join(assets, "kernel.wasm"), kernel.toBinary({}).buffer);

const renderer = ["--config", "src/kit/scenes/renderer/kernel/asconfig.json"];
const { error } = await asc.main([...renderer, "--outFile", join(assets, "renderer.wasm")], {
  stderr: process.stderr,
});
if (error) throw error;

const { iconNames } = await import("../dist/kit/web/icon-names.js");
const symbols = iconNames.map((name) => {
  const svg = fs.readFileSync(`node_modules/lucide-static/icons/${name}.svg`, "utf8");
  const [, shapes] = svg.match(/<svg[^>]*>(.*)<\/svg>/s);
  return `<symbol id="${name}" viewBox="0 0 24 24">${shapes.replace(/\s+/g, " ")}</symbol>`;
});
fs.writeFileSync(
  join(assets, "icons.svg"),
  `<svg xmlns="http://www.w3.org/2000/svg">${symbols.join("")}</svg>`,
);

const copies = {
  "inter-500.ttf": "@expo-google-fonts/inter/500Medium/Inter_500Medium.ttf",
  "inter-700.ttf": "@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf",
  "inter.LICENSE.txt": "@fontsource-variable/inter/LICENSE",
  ...Object.fromEntries(
    ["cormorant", "figtree", "fraunces", "ibm-plex-sans", "outfit"].map((font) => [
      `${font}.LICENSE.txt`,
      `@fontsource-variable/${font}/LICENSE`,
    ]),
  ),
  "zen-kaku-gothic-new.LICENSE.txt": "@fontsource/zen-kaku-gothic-new/LICENSE",
  "leaflet.LICENSE.txt": "leaflet/LICENSE",
  "lucide.LICENSE.txt": "lucide-static/LICENSE",
  "pdfjs.LICENSE.txt": "pdfjs-dist/LICENSE",
};
for (const [name, source] of Object.entries(copies)) {
  fs.copyFileSync(join("node_modules", source), join(assets, name));
}
// An export pins its dependencies with it, and npm never packs it under its own name.
fs.copyFileSync("package-lock.json", "dist/lockfile.json");
fs.writeFileSync("dist/.built", "");
