import "../../../../../kit/web/client/widgets.ts";
import "@fontsource-variable/outfit/wght.css";
import "../../parts/client/parts.css";
import "../../parts/client/forms.ts";
import "./chain.css";
