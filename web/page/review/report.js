// The entry point of the report, whose review is in the file itself.

import { guardTaps } from "../shared/taps.js";
import { ReviewView } from "./view.js";

const view = new ReviewView(document.querySelector("main"), JSON.parse(document.getElementById("review").textContent));
view.draw();
guardTaps();
document.addEventListener("keydown", view.onKey);
