import "./theme.css";
import "./overview.css";
import "./levels.css";
import "./attempt.css";
import "./grade.css";
import "./reading.css";
import "./compare.css";
import { mount } from "./app.tsx";

mount(document.getElementById("viewer") as HTMLElement);
