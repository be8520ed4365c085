import "../../../../../kit/web/client/widgets.ts";
import "../../parts/client/parts.css";
import "../../parts/client/forms.ts";
import "../../parts/client/phone.css";
import "./ryokan.css";
import { eachWidget } from "../../../../../kit/web/client/dom.ts";
import { limitDays } from "./days.ts";

eachWidget("days", limitDays);
