import "../../web/client/base.css";
import "./files.css";
import "./viewers.css";

const editor = document.querySelector<HTMLFormElement>(".editor");
const text = editor?.querySelector("textarea");

editor?.addEventListener("input", () => {
  editor.querySelector("output")?.replaceChildren("Unsaved changes");
});
editor?.addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s") {
    event.preventDefault();
    editor.requestSubmit();
  } else if (event.key === "Tab" && !event.shiftKey && text && event.target === text) {
    event.preventDefault();
    text.setRangeText("\t", text.selectionStart, text.selectionEnd, "end");
    editor.dispatchEvent(new Event("input"));
  }
});
