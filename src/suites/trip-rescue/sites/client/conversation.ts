import { draftOf, keepDraft } from "../../../../kit/documents/client/drafts.ts";

const MARGIN = 16;

/** Scrolls as far towards the message box as leaves the start of the latest reply in view. */
function showLatest(composer: HTMLElement): void {
  const reply = document.querySelector(".thread > :last-child > .bubble:last-child");
  if (!reply || document.querySelector(".alert")) return;
  const bar = document.querySelector("#bar")?.getBoundingClientRect().height ?? 0;
  const toReply = reply.getBoundingClientRect().top - bar - MARGIN;
  const toComposer = composer.getBoundingClientRect().bottom - innerHeight + MARGIN;
  scrollBy(0, Math.max(0, Math.min(toReply, toComposer)));
}

/** An unsent message outlasts a reload, or a look at another page. */
export function enhanceConversation(composer: HTMLFormElement): void {
  const text = composer.querySelector("textarea") as HTMLTextAreaElement;
  const keep = (draft?: string): void => keepDraft(document.baseURI, composer.action, draft);
  text.value = draftOf(document.baseURI, composer.action) ?? text.value;
  text.addEventListener("input", () => keep(text.value || undefined));
  composer.addEventListener("submit", () => keep());
  text.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) composer.requestSubmit();
  });
  document.fonts.ready.then(() => showLatest(composer));
}
