import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { messageOf, UsageError } from "../engine/errors.ts";

export interface Address {
  /** 0, the default, picks a free one. */
  readonly port?: number;
  readonly host?: string;
}

export interface Listening {
  readonly url: string;
  close(): Promise<void>;
}

export async function listen(
  app: Hono,
  { port = 0, host = "127.0.0.1" }: Address = {},
): Promise<Listening> {
  const server = createServer(getRequestListener(app.fetch));
  // Models think for minutes between calls. A connection closed just as it is reused loses a call.
  server.keepAliveTimeout = 600_000;
  await once(server.listen(port, host), "listening").catch((error: unknown) => {
    throw new UsageError(`Cannot listen on ${host}:${port}: ${messageOf(error)}`);
  });
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
