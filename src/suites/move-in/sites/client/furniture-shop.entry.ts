import "../../../../kit/web/client/base.css";
import "./shop.css";
