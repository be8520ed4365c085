import "../../../../../kit/web/client/widgets.ts";
import "../../../../../kit/maps/client/map.ts";
import "./frame.css";
import "./search.css";
import "./stay.css";
