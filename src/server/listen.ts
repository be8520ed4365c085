import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { messageOf, UsageError } from "../engine/errors.ts";
import type { Upgrade } from "./openenv.ts";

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
  upgrade?: Upgrade,
): Promise<Listening> {
  const server = createServer(getRequestListener(app.fetch));
  // Models think for minutes between calls. A connection closed just as it is reused loses a call.
  server.keepAliveTimeout = 600_000;
  const upgraded = new Set<Duplex>();
  if (upgrade) {
    server.on("upgrade", (request, socket, head) => {
      upgraded.add(socket.once("close", () => upgraded.delete(socket)));
      upgrade(request, socket, head);
    });
  }
  await once(server.listen(port, host), "listening").catch((error: unknown) => {
    throw new UsageError(`Cannot listen on ${host}:${port}: ${messageOf(error)}`);
  });
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      for (const socket of upgraded) socket.destroy();
      await closed;
    },
  };
}
