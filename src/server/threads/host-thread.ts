import { once } from "node:events";
import type { Duplex } from "node:stream";
import { MessageChannel, Worker } from "node:worker_threads";
import { messageOf, UsageError } from "../../engine/errors.ts";
import { type Chain, unchain } from "../../engine/lists.ts";
import type { Ticket } from "../tickets.ts";
import type { Answer, Asked, Ending, HostData, Order, Report, Upgrading } from "./messages.ts";
import { tunnelOver } from "./tunnel.ts";

/** A dead thread starts again with its next request, or after this long, to time idle attempts. */
const RESTART_MS = 30_000;

export interface HostEvents {
  onSeated(ticket: Ticket): void;
  onLeft(ticket: Ticket, ending: Ending | undefined): void;
  onDeath(cause: string): void;
}

interface Waiting {
  resolve(answer: Answer): void;
  reject(error: Error): void;
}

/** The main thread's end of a host. It knows enough of each attempt to hand it to a new thread. */
export class HostThread {
  readonly tickets = new Map<string, Ticket>();
  /** Starts and forks that have not been answered. */
  starting = 0;
  private sockets = 0;
  private readonly lines = new Map<string, Chain<string>>();
  private readonly waiting = new Map<number, Waiting>();
  private worker: Worker | undefined;
  private sent = 0;
  private isClosed = false;

  constructor(
    private readonly entry: URL,
    private readonly data: Omit<HostData, "dormant">,
    private readonly events: HostEvents,
  ) {}

  get load(): number {
    return Math.max(this.tickets.size, this.sockets) + this.starting;
  }

  get unanswered(): number {
    return this.waiting.size;
  }

  get busySeconds(): number {
    return (this.worker?.performance.eventLoopUtilization().active ?? 0) / 1_000;
  }

  /** Starts it ahead of any request. Its first report says that it is ready. */
  async open(): Promise<void> {
    await once(this.running(), "message");
  }

  ask(asked: Asked): Promise<Answer> {
    const serial = this.sent++;
    return new Promise((resolve, reject) => {
      this.send({ type: "request", serial, ...asked });
      this.waiting.set(serial, { resolve, reject });
    });
  }

  connect(request: Upgrading["request"], socket: Duplex): void {
    const { port1, port2: port } = new MessageChannel();
    const tunnel = tunnelOver(port1);
    this.running().postMessage({ type: "upgrade", request, port } satisfies Order, [port]);
    this.sockets++;
    socket.pipe(tunnel).pipe(socket);
    tunnel.on("error", () => socket.destroy());
    socket.on("error", () => {}).on("finish", () => socket.destroy());
    socket.on("close", () => {
      this.sockets--;
      tunnel.destroy();
    });
  }

  async close(keepsLive: boolean): Promise<void> {
    this.isClosed = true;
    const { worker } = this;
    if (!worker) return;
    this.send({ type: "close", keepsLive });
    await new Promise((resolve) => worker.once("exit", resolve));
  }

  private send(order: Order): void {
    this.running().postMessage(order);
  }

  private running(): Worker {
    if (this.isClosed && !this.worker)
      throw new UsageError("The server is stopping.", "unavailable");
    this.worker ??= this.start();
    return this.worker;
  }

  private start(): Worker {
    const dormant = [...this.tickets.values()].map((ticket) => ({
      ticket,
      lines: unchain(this.lines.get(ticket.id)),
    }));
    let cause = "it exited";
    return new Worker(this.entry, { workerData: { ...this.data, dormant } satisfies HostData })
      .on("message", (report: Report) => this.hear(report))
      .on("error", (error) => {
        cause = error.stack ?? messageOf(error);
      })
      .on("exit", () => this.bury(cause));
  }

  private hear(report: Report): void {
    if (report.type === "answer") {
      this.waiting.get(report.serial)?.resolve(report);
      this.waiting.delete(report.serial);
    } else if (report.type === "line") {
      this.lines.set(report.id, { last: report.json, before: this.lines.get(report.id) });
    } else if (report.type === "copy") {
      this.lines.set(report.id, this.lines.get(report.from));
    } else if (report.type === "seated") {
      this.tickets.set(report.ticket.id, report.ticket);
      this.events.onSeated(report.ticket);
    } else if (report.type === "left") {
      const ticket = this.tickets.get(report.id);
      this.tickets.delete(report.id);
      this.lines.delete(report.id);
      if (ticket) this.events.onLeft(ticket, report.ending);
    }
  }

  private bury(cause: string): void {
    this.worker = undefined;
    if (this.isClosed) return;
    this.events.onDeath(cause);
    const lost = new UsageError(
      "The thread that had this request stopped. Send it again, with the same callId or Idempotency-Key.",
      "unavailable",
    );
    for (const { reject } of this.waiting.values()) reject(lost);
    this.waiting.clear();
    for (const id of this.lines.keys()) if (!this.tickets.has(id)) this.lines.delete(id);
    setTimeout(() => !this.isClosed && this.running(), RESTART_MS).unref();
  }
}
