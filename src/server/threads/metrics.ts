// The figures at /metrics, described in docs/serving.md.
import type { MiddlewareHandler } from "hono";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { HostThread } from "./host-thread.ts";
import type { Ending } from "./messages.ts";

/** A path holds secrets and ids, so a label only says what kind of request it was. */
const kinds: readonly (readonly [RegExp, string])[] = [
  [/^POST \/agent\/[^/]+\/call$/, "call"],
  [/ \/agent\/[^/]+\/mcp$/, "mcp"],
  [/^POST \/v1\/attempts$/, "start"],
  [/^POST \/v1\/attempts\/[^/]+\/fork$/, "fork"],
  [/^POST \/v1\/attempts\/[^/]+\/grade$/, "grade"],
  [/ \/[\w-]{24}(\/|$)/, "browser"],
];

export class Metrics {
  private readonly registry = new Registry();
  private readonly requests = new Histogram({
    name: "errandry_request_duration_seconds",
    help: "Time from a request to its answer",
    labelNames: ["kind", "status"],
    buckets: [0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30],
    registers: [this.registry],
  });
  private readonly graded = new Counter({
    name: "errandry_attempts_graded_total",
    help: "Attempts that have been graded",
    labelNames: ["status", "ended_by"],
    registers: [this.registry],
  });
  readonly deaths = new Counter({
    name: "errandry_thread_deaths_total",
    help: "Threads that stopped and had to be replaced",
    registers: [this.registry],
  });

  constructor(hosts: () => readonly HostThread[]) {
    const registers = [this.registry];
    const labelNames = ["thread"];
    const gauge = (name: string, help: string, read: (host: HostThread) => number): Gauge =>
      new Gauge({
        ...{ name, help, labelNames, registers },
        collect() {
          for (const [thread, host] of hosts().entries()) this.set({ thread }, read(host));
        },
      });
    gauge("errandry_live_attempts", "Attempts that hold a place", (host) => host.tickets.size);
    gauge("errandry_waiting_requests", "Requests with no answer yet", (host) => host.unanswered);
    gauge("errandry_waiting_starts", "Starts and forks with no answer yet", (it) => it.starting);
    new Counter({
      name: "errandry_thread_busy_seconds_total",
      help: "Time that a thread has spent on its attempts' requests",
      ...{ labelNames, registers },
      collect() {
        this.reset();
        for (const [thread, host] of hosts().entries()) this.inc({ thread }, host.busySeconds);
      },
    });
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
  }

  readonly timeRequests: MiddlewareHandler = async (context, next) => {
    const stop = this.requests.startTimer();
    await next();
    const line = `${context.req.method} ${context.req.path}`;
    const [, kind = "other"] = kinds.find(([pattern]) => pattern.test(line)) ?? [];
    stop({ kind, status: context.res.status });
  };

  countGraded({ status, endedBy }: Ending): void {
    this.graded.inc({ status, ended_by: endedBy });
  }

  async response(): Promise<Response> {
    const headers = { "content-type": this.registry.contentType };
    return new Response(await this.registry.metrics(), { headers });
  }
}
