// The entry point of the report, whose review is in the file itself.

import { learnFrench } from "../shared/language.js";
import { REVIEW_FRENCH } from "./french.js";
import { ReviewView } from "./view.js";

learnFrench(REVIEW_FRENCH);
const view = new ReviewView(document.querySelector("main"), JSON.parse(document.getElementById("review").textContent));
view.draw();
document.addEventListener("keydown", view.onKey);
