import "../../../../../kit/web/client/widgets.ts";
import "@fontsource-variable/outfit/wght.css";
import "../../parts/client/parts.css";
import "./chain.css";
