import type { Child } from "hono/jsx";
import { Refusal } from "../../../engine/errors.ts";
import { textField } from "../../../kit/web/fields.ts";
import { PostForm } from "../../../kit/web/markup.tsx";
import type { Html } from "../../../kit/web/site.ts";
import type { Exchange } from "../world/model.ts";
import { clockAt } from "../world/places.ts";
import { termsOf } from "../world/story.ts";
import { Submit, type TripVisit } from "./frame.tsx";

interface ThreadProps {
  readonly visit: TripVisit;
  readonly speaker: string;
  readonly exchanges: readonly Exchange[];
  /** The controls for replying. */
  readonly children: Child;
}

/** A heading, then a line for each flight, which ends with remarks from its first bracket on. */
function Option({ text }: { readonly text: string }): Html {
  const [heading, ...lines] = text.split("\n");
  return (
    <div class="item">
      <p>{heading}</p>
      {lines.map((line) => {
        const [flight, remarks] = line.split(/ (\(.*)/);
        return (
          <p>
            {flight} <small>{remarks}</small>
          </p>
        );
      })}
    </div>
  );
}

/** Older messages are folded away under the controls, which so keep their places as a thread grows. */
export function Thread({ visit, speaker, exchanges, children }: ThreadProps): Html {
  const shown = exchanges.map(({ at, said, reply, list }) => (
    <div class="exchange">
      {said && (
        <div class="bubble ours">
          <b>You:</b>
          <pre>{said}</pre>
        </div>
      )}
      <div class="bubble">
        <b>{`${speaker}, ${clockAt(at, visit.world.setting.origin).slice(-5)}:`}</b>
        <pre>{reply}</pre>
        {list.map((item) => (
          <Option text={item} />
        ))}
      </div>
    </div>
  ));
  // With only one choice to make, a page need not repeat the list that it was made from.
  const unfolded = termsOf(visit.world.setting).race ? 2 : 1;
  const earlier = shown.slice(0, -unfolded);
  return (
    <div class="conversation">
      <section class="thread">
        {shown.length > 0 ? shown.slice(-unfolded) : <p class="empty">No messages yet.</p>}
      </section>
      {children}
      {earlier.length > 0 && (
        <details class="earlier">
          <summary>Earlier messages</summary>
          {earlier}
        </details>
      )}
    </div>
  );
}

interface ChatFormProps {
  readonly visit: TripVisit;
  readonly action: string;
  readonly exchanges: readonly Exchange[];
  readonly class?: string;
  readonly children?: Child;
}

/** It carries the length of the thread that its sender saw. */
export function ChatForm({ visit, exchanges, children, ...form }: ChatFormProps): Html {
  return (
    <PostForm request={visit} {...form}>
      <input type="hidden" name="turn" value={exchanges.length} />
      {children}
    </PostForm>
  );
}

/** True of a form that arrives a second time, as after a double click. */
export function isSentAlready(
  { form }: TripVisit,
  exchanges: readonly Exchange[],
  text: string,
): boolean {
  const since = exchanges.slice(Number(form.get("turn"))).find(({ said }) => said !== "");
  return form.has("turn") && since?.said === text;
}

export function Composer(props: ChatFormProps): Html {
  const { visit } = props;
  return (
    <ChatForm {...props} class="composer">
      <label class="field">
        <span>Message</span>
        <textarea name="text" rows={3}>
          {textField(visit.form, "text")}
        </textarea>
      </label>
      <Submit>Send</Submit>
    </ChatForm>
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
