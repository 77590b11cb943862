// The entry point of the one-file report, whose review is in the file itself.

import { ReviewView } from "./review/view.js";
import { fixture, within } from "./ui/dom.js";
import { guardTaps } from "./ui/taps.js";

const view = new ReviewView(within(document, "main")[0], JSON.parse(fixture("review").textContent));
document.body.classList.add("app");
view.draw();
guardTaps();
document.addEventListener("keydown", view.onKey);
