// The files that make up the viewer, whether they are served or written to a folder.
import { basename } from "node:path";
import type { RunFolder } from "../records/run-folder.ts";
import { type Detail, RECEIVER } from "./data.ts";

/** Nothing inline may run, so even markup that escaped would be inert. */
const POLICY =
  "default-src 'none'; script-src 'self' file:; style-src 'self' file:; img-src 'self' file: data:; font-src 'self' file:; base-uri 'none'";

export const PAGE = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>Errandry</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="assets/run-viewer.css">
<script defer src="assets/run-viewer.js"></script>
</head>
<body><div id="viewer"></div><noscript>The viewer needs JavaScript.</noscript></body>
</html>
`;

/** For any other address. It must not give the right one away. */
export const LOST_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>This link does not open a run · Errandry</title>
<body style="max-width: 30em; margin: 20vh auto; padding: 0 20px; font: 16px/1.5 system-ui, sans-serif">
<h1 style="font-size: 22px">This link does not open a run</h1>
<p>The viewer gets a new secret address each time it starts. Open the one that <code>errandry view</code> printed last.</p>
<p>To return to the same view, add the part of this link from <code>#</code> onward.</p>
</body>
</html>
`;

export function dataScript(value: unknown): string {
  return `${RECEIVER}(JSON.parse(${JSON.stringify(JSON.stringify(value))}));\n`;
}

export function detailOf(folder: RunFolder, id: string): Detail | undefined {
  const record = folder.read(id);
  if (!record) return undefined;
  const { tools: _tools, log: _log, ...rest } = record;
  const shown = [
    ...[...record.steps, ...(record.sights ?? [])].flatMap(({ content }) =>
      content.filter((item) => item.type === "image"),
    ),
    ...[record.result, ...record.regrades].flatMap((result) => result?.pictures ?? []),
  ];
  const addresses = shown.map(({ hash, mimeType }) => [
    hash,
    `pictures/${basename(folder.picturePath(hash, mimeType))}`,
  ]);
  return { ...rest, id, pictures: Object.fromEntries(addresses) };
}
