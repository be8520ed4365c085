import "../../../kit/web/client/base.css";
import "./fields.css";
import "./tools.css";

document
  .querySelector("nav [aria-current=page]")
  ?.scrollIntoView({ inline: "center", block: "nearest" });
