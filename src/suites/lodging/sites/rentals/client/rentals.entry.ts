import "../../../../../kit/web/client/widgets.ts";
import "../../../../../kit/maps/client/map.ts";
import "@fontsource-variable/outfit/wght.css";
import "../../parts/client/parts.css";
import "../../parts/client/forms.ts";
import "./browse.css";
import "./rental.css";
