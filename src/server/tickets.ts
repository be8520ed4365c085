// What a live attempt needs, beside its record, to be found at its old addresses after a restart.
import * as fs from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { describeIssues, messageOf, UsageError } from "../engine/errors.ts";
import { interfaceNames } from "../engine/task.ts";
import { lock, untilClaimsAreClear } from "../records/lock.ts";
import { writeWhole } from "../records/writing.ts";
import { startSchema } from "./schemas.ts";

const ticketSchema = z.object({
  id: z.string().regex(/^[\w-]+$/),
  asked: startSchema.extend({ seed: z.string(), interface: z.enum(interfaceNames) }),
  /** The SHA-256 of each secret. There is a cookie once a browser has opened the link. */
  hashes: z.object({ agent: z.string(), browser: z.string(), cookie: z.string().optional() }),
});

export type Ticket = z.infer<typeof ticketSchema>;

/** A run's `live/` folder, with `ID.json` for each attempt that has not been graded or dropped. */
export class TicketFolder {
  private readonly path: string;

  constructor(run: string) {
    this.path = join(run, "live");
  }

  /** Returns the function that gives the folder up, or nothing if another server is using it. */
  async claim(say: (news: string) => void): Promise<(() => void) | undefined> {
    fs.mkdirSync(this.path, { recursive: true });
    await untilClaimsAreClear(this.path, (holder) =>
      say(`Waiting up to a minute, to see whether ${holder} still serves this folder.`),
    );
    return lock(this.path).catch((error: unknown) => {
      if (!(error instanceof UsageError)) throw error;
      say("Another server is using this --out, so this one's attempts will not outlive a restart.");
      return undefined;
    });
  }

  /** One that cannot be read is renamed, so that it is told of only once. */
  all(onDamage: (why: string) => void): Ticket[] {
    const names = fs.readdirSync(this.path).filter((name) => name.endsWith(".json"));
    return names.flatMap((name) => {
      const file = join(this.path, name);
      try {
        return [ticketSchema.parse(JSON.parse(fs.readFileSync(file, "utf8")))];
      } catch (error) {
        const why = error instanceof z.ZodError ? describeIssues(error) : messageOf(error);
        onDamage(`${file}: ${error instanceof SyntaxError ? "not JSON" : why}`);
        fs.renameSync(file, `${file}.damaged`);
        return [];
      }
    });
  }

  write(ticket: Ticket): void {
    writeWhole(join(this.path, `${ticket.id}.json`), JSON.stringify(ticket));
  }

  remove(id: string): void {
    fs.rmSync(join(this.path, `${id}.json`), { force: true });
  }
}
