import { Duplex } from "node:stream";
import type { MessagePort } from "node:worker_threads";

/** A socket cannot move to another thread, so its bytes do. Each end of the channel gets one of these. */
export function tunnelOver(port: MessagePort): Duplex {
  const tunnel = new Duplex({
    allowHalfOpen: false,
    read() {},
    write(chunk: Buffer, _encoding, done) {
      // A copy, since a chunk may be a small part of a large buffer.
      const bytes = new Uint8Array(chunk);
      port.postMessage(bytes, [bytes.buffer]);
      done();
    },
    final(done) {
      port.close();
      done();
    },
    destroy(error, done) {
      port.close();
      done(error);
    },
  });
  port.on("message", (bytes) => tunnel.push(bytes)).on("close", () => tunnel.push(null));
  return tunnel;
}
