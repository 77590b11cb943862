// The bar that shows the engine loading.

import { percent, t } from "../text/language.js";

/** `share` is how much has been downloaded, or null once there is nothing to wait for. */
export function showLoading(share) {
  const bar = document.getElementById("loading");
  const [label, progress] = bar.children;
  bar.hidden = share === null;
  document.body.classList.toggle("loading", share !== null);
  if (share === null) return;
  if (share < 1) {
    label.textContent = t("Loading the engine… {share}", { share: percent(share) });
    progress.value = share;
  } else {
    label.textContent = t("Starting the engine…");
    progress.removeAttribute("value");
  }
}
