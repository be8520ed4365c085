// What the thread that accepts requests and the threads that hold attempts say to each other.
import type { IncomingHttpHeaders } from "node:http";
import type { MessagePort } from "node:worker_threads";
import type { Result } from "../../records/format.ts";
import type { Capacity, Tally } from "../places.ts";
import type { Ticket } from "../tickets.ts";

export interface Parcel {
  readonly headers: [string, string][];
  readonly body: ArrayBuffer | undefined;
}

export interface Asked extends Parcel {
  readonly method: string;
  readonly url: string;
}

export interface Answer extends Parcel {
  readonly status: number;
}

export interface Upgrading {
  readonly request: { method?: string; url?: string; headers: IncomingHttpHeaders };
  readonly port: MessagePort;
}

export type Order =
  | ({ readonly type: "request"; readonly serial: number } & Asked)
  | ({ readonly type: "upgrade" } & Upgrading)
  | { readonly type: "close"; readonly keepsLive: boolean };

export type Ending = Pick<Result, "status" | "endedBy">;

/** They arrive in order, so an attempt's lines are safe before the answer that tells of them. */
export type Report =
  | { readonly type: "ready" }
  | ({ readonly type: "answer"; readonly serial: number } & Answer)
  | { readonly type: "seated"; readonly ticket: Ticket }
  | { readonly type: "left"; readonly id: string; readonly ending?: Ending }
  | { readonly type: "line"; readonly id: string; readonly json: string }
  | { readonly type: "copy"; readonly id: string; readonly from: string };

/** What every thread of one server is given. */
export interface HostSettings {
  readonly token: string;
  readonly out: string | undefined;
  /** False if another server has the folder's `live/`. */
  readonly writesTickets: boolean;
  readonly capacity: Capacity;
  /** For the entry module, which knows how tasks are loaded. */
  readonly setup: unknown;
}

export interface HostData extends HostSettings {
  readonly index: number;
  readonly tally: Tally;
  /** The attempts to take over, each with its record's lines if there is no folder. */
  readonly dormant: readonly { ticket: Ticket; lines: readonly string[] }[];
}
