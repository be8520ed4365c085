import { errandryMcp, playwrightMcp } from "../clients.mjs";
import { medianMs } from "../measure.mjs";
import { faster } from "../rows.mjs";
import { inText, openResults, RESULTS, TASK, withLinks } from "../stage.mjs";

async function timed(step, runs) {
  const view = await step();
  if (!/\d+ stays in Kyoto/.test(view)) throw new Error(`Not the results page:\n${view}`);
  return { ms: await medianMs(step, runs), characters: view.length };
}

const peerStep = () =>
  withLinks(async (newLink) => {
    const [link, client] = [await newLink(), await playwrightMcp()];
    await client.call("browser_navigate", { url: link });
    return timed(async () => {
      await client.call("browser_navigate", { url: `${link}/staywick.test/${RESULTS}` });
      return client.call("browser_snapshot");
    }, 21).finally(client.close);
  });

export async function text() {
  const attempt = await inText();
  const inProcess = await timed(() => openResults(attempt), 1_001);
  const client = await errandryMcp(TASK);
  const overStdio = await timed(() => client.call("open", { url: `/${RESULTS}` }), 1_001).finally(
    client.close,
  );
  const peer = await peerStep();
  return [
    faster("text step over MCP stdio", overStdio.ms, peer.ms, 60),
    faster("text step in process", inProcess.ms, peer.ms, 200),
    faster("length of the view", overStdio.characters, peer.characters, 2, "chars"),
  ];
}
