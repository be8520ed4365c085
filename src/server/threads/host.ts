// A thread that holds attempts. It is a whole server but for the socket.
import type { IncomingMessage } from "node:http";
import { parentPort } from "node:worker_threads";
import type { Hono } from "hono";
import { must } from "../../engine/errors.ts";
import type { Task } from "../../engine/task.ts";
import type { Line } from "../../records/format.ts";
import { MemoryRecorder, type Recorder } from "../../records/recorder.ts";
import { RunFolder } from "../../records/run-folder.ts";
import { serverApp } from "../app.ts";
import { type Keeper, Lobby } from "../lobby.ts";
import { openEnvUpgrade } from "../openenv.ts";
import { Places } from "../places.ts";
import { TicketFolder } from "../tickets.ts";
import { type MakeVariant, Worlds } from "../worlds.ts";
import type { Answer, Asked, HostData, Order, Report } from "./messages.ts";
import { tunnelOver } from "./tunnel.ts";

function report(message: Report, transfer?: ArrayBuffer): void {
  parentPort?.postMessage(message, transfer && [transfer]);
}

export function hostAttempts(data: HostData, tasks: readonly Task[], make: MakeVariant): void {
  const { token, out, capacity, tally, index, dormant } = data;
  const lobby = new Lobby(out === undefined ? undefined : RunFolder.open(out), {
    places: new Places(capacity, tally, index),
    worlds: new Worlds(make),
    keeper: keeperFor(data, tasks),
  });
  // The places of a thread that died were held for these.
  for (const counts of Object.values(tally)) Atomics.store(counts, index, 0);
  for (const { ticket } of dormant) lobby.adopt(ticket);
  const [app, upgrade] = [serverApp(lobby, tasks, token), openEnvUpgrade(lobby, tasks, token)];

  must(parentPort, "a parent thread").on("message", async (order: Order) => {
    if (order.type === "request") {
      const answer = await answerTo(order, app);
      report({ type: "answer", serial: order.serial, ...answer }, answer.body);
    } else if (order.type === "upgrade") {
      upgrade(order.request as IncomingMessage, tunnelOver(order.port), Buffer.alloc(0));
    } else {
      if (!order.keepsLive) await lobby.close();
      // This ends only the thread, and runs the handler that stops its Chromium.
      process.exit();
    }
  });
  report({ type: "ready" });
}

async function answerTo({ method, url, headers, body }: Asked, app: Hono): Promise<Answer> {
  let request: Request;
  try {
    request = new Request(url, { method, headers, body });
  } catch {
    // Such as TRACE, which Node's server takes and `Request` does not.
    return { status: 400, headers: [], body: undefined };
  }
  const response = await app.fetch(request);
  const bytes = response.body ? await response.arrayBuffer() : undefined;
  return { status: response.status, headers: [...response.headers], body: bytes };
}

function keeperFor({ out, writesTickets, dormant }: HostData, tasks: readonly Task[]): Keeper {
  const tickets = out !== undefined && writesTickets ? new TicketFolder(out) : undefined;
  const inherited = new Map(dormant.map(({ ticket, lines }) => [ticket.id, lines]));
  return {
    tasks,
    keep(ticket) {
      tickets?.write(ticket);
      report({ type: "seated", ticket });
    },
    forget(id, result) {
      tickets?.remove(id);
      inherited.delete(id);
      const ending = result && { status: result.status, endedBy: result.endedBy };
      report({ type: "left", id, ending });
    },
    recorderFor(id) {
      const recorder = new MemoryRecorder();
      for (const json of inherited.get(id) ?? []) recorder.append(JSON.parse(json) as Line);
      return mirrored(recorder, id);
    },
  };
}

/** With no folder, the main thread keeps a copy of each line, in case this one dies. */
function mirrored(recorder: Recorder, id: string): Recorder {
  return {
    append(line) {
      recorder.append(line);
      report({ type: "line", id, json: JSON.stringify(line) });
    },
    copy(copyId) {
      report({ type: "copy", id: copyId, from: id });
      return mirrored(recorder.copy(copyId), copyId);
    },
    savePicture: (bytes, mimeType) => recorder.savePicture(bytes, mimeType),
    lines: () => recorder.lines(),
    discard: () => recorder.discard(),
  };
}
