import "../../../../../kit/web/client/widgets.ts";
import "../../../../../kit/maps/client/map.ts";
import "../../parts/client/parts.css";
import "../../parts/client/forms.ts";
import "./frame.css";
import "./search.css";
import "./stay.css";
import { eachWidget } from "../../../../../kit/web/client/dom.ts";
import { enhanceCarousel } from "./carousel.ts";

eachWidget("carousel", enhanceCarousel);
