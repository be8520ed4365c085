/** @jsxImportSource hono/jsx/dom */
import { groupBy } from "../../engine/lists.ts";
import type { Exchange } from "./exchanges.ts";
import { Prose } from "./prose.tsx";
import { linkTo, toAttempt } from "./route.ts";

export function Transcript({ id, exchanges }: { id: string; exchanges: readonly Exchange[] }) {
  return (
    <div>
      {[...groupBy(exchanges, ({ thread }) => thread)].map(([thread, its]) => (
        <section>
          <h3>{thread}</h3>
          <div class="paper thread">
            {its.flatMap(({ step, sent, speaker, reply }) => [
              <div class="bubble ours">
                <a
                  href={linkTo({ ...toAttempt(id), step: String(step) })}
                >{`Sent at step ${step}`}</a>
                <p>{sent}</p>
              </div>,
              reply ? (
                <div class="bubble">
                  {speaker && <small>{speaker}</small>}
                  <Prose text={reply} />
                </div>
              ) : (
                <small>The record holds no reply.</small>
              ),
            ])}
          </div>
        </section>
      ))}
    </div>
  );
}
