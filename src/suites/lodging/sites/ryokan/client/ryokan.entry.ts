import "../../../../../kit/web/client/widgets.ts";
import "../../parts/client/parts.css";
import "../../parts/client/forms.ts";
import "../../parts/client/phone.css";
import "./ryokan.css";
