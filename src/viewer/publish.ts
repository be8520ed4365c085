import * as fs from "node:fs";
import { join } from "node:path";
import { messageOf, UsageError } from "../engine/errors.ts";
import { assetPath } from "../kit/web/assets.ts";
import type { RunFolder } from "../records/run-folder.ts";
import { type File, replaceCopy } from "./copy.ts";
import type { Overview } from "./data.ts";
import { dataScript, detailOf, PAGE } from "./files.ts";
import { RunIndex } from "./run-index.ts";

const OWN_ASSET = /^(run-viewer\.|inter.*\.(woff2|txt)$)/;

/** Writes a copy of the viewer that needs no server. An earlier copy in `out` is replaced. */
export function publish(folder: RunFolder, out: string): Overview {
  const overview = new RunIndex(folder).overview(false);
  try {
    replaceCopy(out, () => filesOf(folder, overview));
  } catch (error) {
    throw new UsageError(`Cannot publish to ${out}: ${messageOf(error)}`);
  }
  return overview;
}

function* filesOf(folder: RunFolder, overview: Overview): Generator<File> {
  for (const name of fs.readdirSync(assetPath(".")).filter((it) => OWN_ASSET.test(it)))
    yield [`assets/${name}`, fs.readFileSync(assetPath(name))];
  yield ["index.html", PAGE];
  yield ["data/run.js", dataScript(overview)];
  const pictures = new Set<string>();
  for (const { id } of overview.rows) {
    const detail = detailOf(folder, id);
    if (!detail) continue;
    yield [`data/attempts/${id}.js`, dataScript(detail)];
    for (const address of Object.values(detail.pictures)) pictures.add(address);
  }
  for (const address of pictures) {
    const source = join(folder.path, address);
    if (fs.existsSync(source)) yield [address, fs.readFileSync(source)];
  }
}
