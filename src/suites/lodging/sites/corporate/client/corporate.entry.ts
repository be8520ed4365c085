import "../../../../../kit/web/client/widgets.ts";
import "@fontsource-variable/ibm-plex-sans/wght.css";
import "../../parts/client/parts.css";
import "../../parts/client/forms.ts";
import "./corporate.css";
