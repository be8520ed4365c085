import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../../engine/errors.ts";
import { parseLines, recordFrom } from "../../records/record.ts";
import { RunFolder } from "../../records/run-folder.ts";
import { type Cast, partsOf } from "../plan.ts";
import { playJob } from "../play.ts";
import type { Delivery, Order } from "./orders.ts";

/** Carries out an order with a cast made from this machine's own tasks, keys and programs. */
export async function fulfil({ play, probe }: Order, cast: Cast): Promise<Delivery> {
  if (probe) {
    const agent = cast.agents.find(({ name }) => name === probe.agent);
    return { warnings: await agent?.probe?.(probe.needs) };
  }
  if (!play)
    return {
      agents: cast.agents.map(({ name, interfaces, settings, allowance }) => ({
        name,
        interfaces: [...interfaces],
        settings,
        isScripted: !allowance,
      })),
    };
  const { job } = play;
  if (!cast.tasks.some(({ id }) => id === job.task))
    throw new UsageError(`it was not started with ${job.task}`);
  const { task, settings } = partsOf(job, cast);
  const [own, asked] = [
    { ...settings, revision: task.revision },
    { ...play.settings, revision: play.revision },
  ].map((each) => JSON.parse(JSON.stringify(each)));
  const differing = Object.keys({ ...own, ...asked }).find(
    (name) => !isDeepStrictEqual(own[name], asked[name]),
  );
  if (differing)
    throw new UsageError(
      `its ${differing} for ${job.task} is ${JSON.stringify(own[differing])}, and the run's is ${JSON.stringify(asked[differing])}`,
    );

  const folder = RunFolder.create(mkdtempSync(join(tmpdir(), "errandry-worker-")));
  try {
    const { result, halt } = await playJob(job, cast, folder);
    if (!result) return { halt };
    const lines = parseLines(readFileSync(folder.fileOf(job.id), "utf8"), job.id);
    const { steps, sights = [] } = recordFrom(lines);
    const shown = [...steps, ...sights].flatMap(({ content }) =>
      content.filter((part) => part.type === "image"),
    );
    const pictures = new Map(
      [...shown, ...(result.pictures ?? [])].map(({ hash, mimeType }) => [
        folder.picturePath(hash, mimeType),
        mimeType,
      ]),
    );
    return {
      halt,
      lines,
      pictures: [...pictures].map(([path, mimeType]) => ({
        mimeType,
        base64: readFileSync(path, "base64"),
      })),
    };
  } finally {
    rmSync(folder.path, { recursive: true, force: true });
  }
}
