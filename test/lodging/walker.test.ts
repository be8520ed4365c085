// A few walks in Chromium, and proof that a walk fails on a site that is broken.
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { openWalker } from "../../stress/walk/walker.mjs";
import { exec, root } from "../support/helpers.ts";

// CI also walks every site at both widths, with `npm run walk`.
test("a walk through Bedlark at each width finds nothing", async () => {
  const command = [join(root, "stress/walk.mjs"), "bedlark", "--walks", "2"];
  const { code, stdout, stderr } = await exec(process.execPath, command);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toMatch(/^all +2( +[1-9]\d*){5} +0$/m);
});

describe("a walk catches a site", () => {
  /** The site with its requests and its pages edited. */
  const broken =
    ({ request: editRequest, html: editHtml }) =>
    (site) => ({
      ...site,
      async respond(request, world) {
        editRequest?.(request);
        const reply = await site.respond(request, world);
        return reply.kind === "page" && editHtml
          ? { kind: "page", status: reply.status, html: editHtml(reply.html) }
          : reply;
      },
    });

  test.each([
    [
      "that drops a changed trip on the way to checkout",
      {
        html: (html) =>
          html.includes("Show rates") ? html.replaceAll("data-carry", "data-none") : html,
      },
      { kind: "trip", message: expect.stringContaining("the checkout at") },
    ],
    [
      "that books twice without a warning",
      {
        request: ({ form }) => form.set("another", "on"),
        html: (html) => html.replace(/<div class="caution".*?<\/div>/g, ""),
      },
      { kind: "twice", message: expect.stringContaining("with no warning") },
    ],
    [
      "whose calendar opens off the screen",
      {
        html: (html) =>
          html.replace("</head>", "<style>.calendar{transform:translateX(-600px)}</style></head>"),
      },
      { kind: "reach", message: expect.stringContaining("in .calendar") },
    ],
  ])("%s", async (_, edits, finding) => {
    const walker = await openWalker();
    onTestFinished(() => walker.close());
    const { findings } = await walker.walk({
      site: "ledgerway",
      round: 0,
      seed: "walk",
      alter: broken(edits),
    });
    expect(findings[0]).toMatchObject(finding);
  });
});
