import "./base.css";
import "./pickers.css";
import { enhanceCounters } from "./counters.ts";
import { enhanceDateRange } from "./date-range.ts";
import { eachWidget, onDismiss } from "./dom.ts";

eachWidget("date-range", enhanceDateRange);
eachWidget("counters", enhanceCounters);
eachWidget("menu", (menu) => onDismiss(menu, () => menu.removeAttribute("open")));
