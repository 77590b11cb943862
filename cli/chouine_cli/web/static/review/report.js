// The entry point of the report, whose review is in the file itself.

import { ReviewView } from "./view.js";

const view = new ReviewView(document.querySelector("main"), JSON.parse(document.getElementById("review").textContent));
view.draw();
document.addEventListener("keydown", view.onKey);
