import { count, wordCount } from "../../../engine/words.ts";
import "../../web/client/base.css";
import { eachWidget } from "../../web/client/dom.ts";
import { draftOf, keepDraft } from "./drafts.ts";
import "./files.css";
import { enhancePicture } from "./picture.ts";
import "./viewers.css";

function enhance(editor: HTMLFormElement, text: HTMLTextAreaElement): void {
  const name = new URL(editor.action).searchParams.get("name") ?? "";
  const [state, footer] = [editor.querySelector("output"), document.querySelector("footer")];
  const [savedState, kind] = [state?.textContent ?? "", footer?.textContent];
  const noteEdit = (): void => {
    const isChanged = text.value !== text.defaultValue;
    keepDraft(document.baseURI, name, isChanged ? text.value : undefined);
    editor.classList.toggle("changed", isChanged);
    state?.replaceChildren(isChanged ? "Unsaved changes. Saving checks the form." : savedState);
    footer?.replaceChildren(`${kind} · ${count(wordCount(text.value), "word")}`);
  };
  text.value = draftOf(document.baseURI, name) ?? text.value;
  noteEdit();
  text.addEventListener("input", noteEdit);
  editor.addEventListener("submit", () => keepDraft(document.baseURI, name, undefined));
  editor.addEventListener("keydown", (event) => {
    const isCommand = event.ctrlKey || event.metaKey;
    if (isCommand && event.key.toLowerCase() === "s") {
      event.preventDefault();
      editor.requestSubmit();
    } else if (event.key === "Tab" && !event.shiftKey && !isCommand && event.target === text) {
      event.preventDefault();
      text.setRangeText("\t", text.selectionStart, text.selectionEnd, "end");
      noteEdit();
    }
  });
}

const text = document.querySelector<HTMLTextAreaElement>(".editor textarea");
const pane = document.querySelector<HTMLElement>(".stage") ?? document.querySelector("main");
if (text?.form) enhance(text.form, text);
else if (pane) {
  // The window itself never scrolls, so Page Down needs the pane to have the focus.
  pane.tabIndex = -1;
  pane.focus();
}
eachWidget("picture", enhancePicture);
