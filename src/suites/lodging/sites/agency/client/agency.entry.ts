import "../../../../../kit/web/client/widgets.ts";
import "../../../../../kit/maps/client/map.ts";
import "@fontsource-variable/figtree/wght.css";
import "../../parts/client/parts.css";
import "../../parts/client/forms.ts";
import "./frame.css";
import "./search.css";
import "./hotel.css";
