import "../../kit/web/client/base.css";
import "./play.css";
