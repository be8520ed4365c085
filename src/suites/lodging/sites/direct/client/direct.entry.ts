import "../../../../../kit/web/client/widgets.ts";
import "@fontsource-variable/cormorant/wght.css";
import "../../parts/client/parts.css";
import "../../parts/client/forms.ts";
import "./direct.css";
