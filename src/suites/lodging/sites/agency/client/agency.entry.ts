import "../../../../../kit/web/client/widgets.ts";
import "../../../../../kit/maps/client/map.ts";
import "@fontsource-variable/figtree/wght.css";
import "../../parts/client/parts.css";
import "../../parts/client/forms.ts";
import "./frame.css";
import "./search.css";
import "./hotel.css";
import { button } from "../../../../../kit/web/client/dom.ts";

// On a narrow screen the filters come after the results.
const filters = document.querySelector(".filters");
document
  .querySelector(".map-fold")
  ?.before(button({ class: "chip to-filters" }, "Filters", () => filters?.scrollIntoView()));
