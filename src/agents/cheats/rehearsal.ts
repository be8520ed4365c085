// Writes down a script's moves, so that they can be played again where they do not belong.

import { Attempt } from "../../attempt/attempt.ts";
import type { Script } from "../../engine/script.ts";
import type { PageReply } from "../../engine/site.ts";
import type { Variant } from "../../engine/variant.ts";
import type { ToolCall } from "../../interfaces/surface.ts";
import { parsePage } from "../../interfaces/text/parse.ts";
import { browsingTools } from "../../interfaces/text/tools.ts";
import type { Web, WebRequest } from "../../interfaces/web.ts";
import { CSRF_FIELD } from "../../kit/web/html.ts";
import { playScript } from "../scripted.ts";

export interface Sent extends WebRequest {
  /** The names of the fields that the page before it hid. */
  readonly hidden: readonly string[];
}

export interface Rehearsal {
  readonly calls: readonly ToolCall[];
  /** What reached the sites, under the rehearsal's own cookie and token. */
  readonly requests: readonly Sent[];
  /** The calls that reached no site, such as `write_file` and `finish`. */
  readonly paperwork: readonly ToolCall[];
}

export async function rehearse(variant: Variant, script: Script): Promise<Rehearsal> {
  const requests: Sent[] = [];
  let lastPage: PageReply | undefined;
  const attempt = await Attempt.start(variant, {
    interface: "text",
    tap: {
      describe: () => "",
      onReply(reply, _web, request) {
        requests.push({ ...request, hidden: request.form && lastPage ? hiddenIn(lastPage) : [] });
        if (reply.kind === "page") lastPage = reply;
      },
    },
  });
  await playScript(attempt, script);
  const calls = attempt.record().steps.map(({ tool, args }) => ({ tool, args }));
  const paperwork = calls.filter(({ tool }) => !browsingTools.some(({ name }) => name === tool));
  return { calls, requests, paperwork };
}

function hiddenIn(page: PageReply): string[] {
  return parsePage(page, "").controls.flatMap((control) =>
    control.kind === "hidden" && control.name !== CSRF_FIELD ? control.name : [],
  );
}

/** A copy of a request that the sites of another attempt will accept. */
export function signedFor({ cookie, csrfToken }: Web, request: Sent): Sent {
  const form = request.form && new URLSearchParams(request.form);
  form?.set(CSRF_FIELD, csrfToken);
  return { ...request, url: new URL(request.url), form, cookie };
}
