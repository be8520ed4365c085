import { join, resolve } from "node:path";
import { Command } from "commander";
import { count } from "../../engine/words.ts";
import { newSecret } from "../../interfaces/web.ts";
import { readManifest } from "../../records/manifest.ts";
import { RunFolder } from "../../records/run-folder.ts";
import { listen } from "../../server/listen.ts";
import { viewerApp } from "../../viewer/app.ts";
import { publish } from "../../viewer/publish.ts";
import { portOption } from "../options.ts";
import { interrupted, note, noteDamage, offerLink, print } from "../output.ts";

export const view = new Command("view")
  .description("look through a run in your browser, even while it is in progress")
  .argument("<dir>", "a run folder")
  .option("--static <out>", "write a copy that needs no server, to publish")
  .addOption(portOption(0).conflicts("static"))
  .action(async (path: string, { static: out, port }: { static?: string; port: number }) => {
    const folder = RunFolder.open(path);
    const { freshSeeds } = readManifest(folder.path);
    if (out !== undefined) {
      const { rows, damaged } = publish(folder, out);
      damaged.forEach(noteDamage);
      if (freshSeeds.length > 0)
        note(
          "The copy shows the run's fresh seeds. Once it is public, they are no longer held out.",
        );
      return print(`Wrote ${count(rows.length, "attempt")} to ${resolve(join(out, "index.html"))}`);
    }
    const base = `/${newSecret()}`;
    const server = await listen(viewerApp(folder, base), { port });
    const stopped = interrupted();
    offerLink(`${server.url}${base}/`);
    await stopped;
    await server.close();
  });
