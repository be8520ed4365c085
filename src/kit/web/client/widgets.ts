import "./base.css";
import "./pickers.css";
import { enhanceCounters } from "./counters.ts";
import { enhanceDateRange } from "./date-range.ts";
import { eachWidget, onDismiss } from "./dom.ts";
import { offerLightbox } from "./lightbox.ts";
import { enhanceWheel } from "./wheel.ts";

eachWidget("date-range", enhanceDateRange);
eachWidget("counters", enhanceCounters);
eachWidget("wheel", enhanceWheel);
eachWidget("menu", (menu) => onDismiss(menu, () => menu.removeAttribute("open")));
offerLightbox();

// A popover that fills the screen is its own scrim.
for (const popover of document.querySelectorAll<HTMLElement>("[popover]"))
  popover.addEventListener("click", ({ target }) => target === popover && popover.hidePopover());
