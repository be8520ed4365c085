// Loaded into each thread of a server under test, to report its memory after a collection.
import { setTimeout as sleep } from "node:timers/promises";
import { BroadcastChannel, isMainThread } from "node:worker_threads";

const channel = new BroadcastChannel("gauge");

function heapUsed() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

if (isMainThread) {
  process.on("message", async (threads) => {
    const heaps = [heapUsed()];
    channel.onmessage = ({ data }) => typeof data === "number" && heaps.push(data);
    channel.postMessage("measure");
    while (heaps.length <= threads) await sleep(20);
    process.send({ rss: process.memoryUsage.rss(), heapUsed: heaps.reduce((a, b) => a + b) });
  });
  process.channel?.unref();
} else channel.onmessage = ({ data }) => data === "measure" && channel.postMessage(heapUsed());
channel.unref();
