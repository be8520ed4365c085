import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, extname, join } from "node:path";

// Found through the package's own name, so that it is right from src/ and from dist/ alike.
const packageFile = createRequire(import.meta.url).resolve("errandry/package.json");

export function packagePath(...parts: readonly string[]): string {
  return join(dirname(packageFile), ...parts);
}

export function builtPath(...parts: readonly string[]): string {
  return packagePath("dist", ...parts);
}

const folder = builtPath("assets");

const mimeTypes: Readonly<Record<string, string>> = {
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

export interface Asset {
  readonly mimeType: string;
  readonly bytes: Uint8Array;
}

let names: ReadonlySet<string> | undefined;
const loaded = new Map<string, Asset>();

export function assetPath(name: string): string {
  return join(folder, name);
}

/** A script, style sheet or font from the build. Only listed names are read, never a path. */
export function findAsset(name: string): Asset | undefined {
  names ??= new Set(readdirSync(folder));
  const mimeType = mimeTypes[extname(name)];
  if (!mimeType || !names.has(name)) return undefined;
  const asset = loaded.get(name) ?? { mimeType, bytes: readFileSync(assetPath(name)) };
  loaded.set(name, asset);
  return asset;
}
