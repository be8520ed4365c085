import "../../../web/client/base.css";
import "../../client/map.ts";
import "./planner.css";

// As in an address bar, the first click on a field selects it, ready to be typed over.
for (const field of document.querySelectorAll("input")) {
  field.addEventListener("mousedown", (event) => {
    if (document.activeElement === field) return;
    event.preventDefault();
    field.focus();
    field.select();
  });
}
