import type { Child } from "hono/jsx";
import { Refusal } from "../../../engine/errors.ts";
import { textField } from "../../../kit/web/fields.ts";
import { PostForm } from "../../../kit/web/markup.tsx";
import type { Html } from "../../../kit/web/site.ts";
import type { Exchange } from "../world/model.ts";
import { clockAt } from "../world/places.ts";
import { Submit, type TripVisit } from "./frame.tsx";

const EXCHANGES_UNFOLDED = 2;

interface ThreadProps {
  readonly visit: TripVisit;
  readonly speaker: string;
  readonly exchanges: readonly Exchange[];
  /** The controls for replying. */
  readonly children: Child;
}

/** Older messages are folded away under the controls, which so keep their places as a thread grows. */
export function Thread({ visit, speaker, exchanges, children }: ThreadProps): Html {
  const shown = exchanges.map(({ at, said, reply, list }) => (
    <>
      <div class="bubble ours">
        <b>You:</b>
        <pre>{said}</pre>
      </div>
      <div class="bubble">
        <b>{`${speaker}, ${clockAt(at, visit.world.setting.origin).slice(-5)}:`}</b>
        <pre>{reply}</pre>
        {list.map((item) => (
          <pre class="item">{item}</pre>
        ))}
      </div>
    </>
  ));
  const earlier = shown.slice(0, -EXCHANGES_UNFOLDED);
  return (
    <>
      <section class="thread">{shown.slice(-EXCHANGES_UNFOLDED)}</section>
      {children}
      {earlier.length > 0 && (
        <section class="thread">
          <details>
            <summary>Earlier messages</summary>
            {earlier}
          </details>
        </section>
      )}
    </>
  );
}

export function Composer({
  visit,
  action,
}: {
  readonly visit: TripVisit;
  readonly action: string;
}): Html {
  return (
    <PostForm request={visit} action={action} class="card">
      <label class="field">
        <span>Message</span>
        <textarea name="text" rows={3}>
          {textField(visit.form, "text")}
        </textarea>
      </label>
      <Submit>Send</Submit>
    </PostForm>
  );
}

/** Like `orShowAgain`, for an action that may wait on a voice. */
export async function refusalOf(action: Promise<void>): Promise<string | undefined> {
  try {
    await action;
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
