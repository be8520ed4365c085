import "../../../../../kit/web/client/widgets.ts";
import "@fontsource-variable/fraunces/wght.css";
import "../../parts/client/parts.css";
import "../../parts/client/forms.ts";
import "./lodge.css";
