import * as fs from "node:fs";
import { join } from "node:path";
import { messageOf, UsageError } from "../engine/errors.ts";
import { assetPath } from "../kit/web/assets.ts";
import type { RunFolder } from "../records/run-folder.ts";
import type { Overview } from "./data.ts";
import { dataScript, detailOf, PAGE } from "./files.ts";
import { RunIndex } from "./run-index.ts";

const OWN_ASSET = /^(run-viewer\.|inter.*\.(woff2|txt)$)/;
const PARTS = ["assets", "data/attempts", "pictures"];

/** Writes a copy of the viewer that needs no server. An earlier copy in `out` is replaced. */
export function publish(folder: RunFolder, out: string): Overview {
  const overview = new RunIndex(folder).overview(false);
  clear(out);
  for (const name of fs.readdirSync(assetPath(".")).filter((it) => OWN_ASSET.test(it)))
    fs.copyFileSync(assetPath(name), join(out, "assets", name));
  fs.writeFileSync(join(out, "index.html"), PAGE);
  fs.writeFileSync(join(out, "data/run.js"), dataScript(overview));
  const pictures = new Set<string>();
  for (const { id } of overview.rows) {
    const detail = readable(() => detailOf(folder, id));
    if (!detail) continue;
    fs.writeFileSync(join(out, "data/attempts", `${id}.js`), dataScript(detail));
    for (const address of Object.values(detail.pictures)) pictures.add(address);
  }
  for (const address of pictures) {
    const source = join(folder.path, address);
    if (fs.existsSync(source)) fs.copyFileSync(source, join(out, address));
  }
  return overview;
}

/** A record whose end is whole may be damaged further up. Its row stays, without a timeline. */
function readable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    process.emitWarning(error.message);
    return undefined;
  }
}

function clear(out: string): void {
  try {
    const names = fs.existsSync(out) ? fs.readdirSync(out) : [];
    const isEarlierCopy = fs.existsSync(join(out, "assets/run-viewer.js"));
    if (!isEarlierCopy && names.some((name) => !name.startsWith(".")))
      throw new Error("it holds other files");
    for (const part of PARTS) {
      fs.rmSync(join(out, part), { recursive: true, force: true });
      fs.mkdirSync(join(out, part), { recursive: true });
    }
  } catch (error) {
    throw new UsageError(`Cannot publish to ${out}: ${messageOf(error)}`);
  }
}
