import "./forms.css";
import "./edits.ts";
import { eachWidget } from "../../../../../kit/web/client/dom.ts";
import { suggestPlaces } from "./suggestions.ts";

eachWidget("places", suggestPlaces);
