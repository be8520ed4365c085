import "../../../../kit/web/client/base.css";
import "./trip-rescue.css";
