// Loaded into a server under test, to report its memory after a collection.
process.on("message", () => {
  globalThis.gc();
  process.send(process.memoryUsage());
});
process.channel?.unref();
