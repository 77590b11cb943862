// Keeps the site on the device, to work offline. Browsers allow that only over HTTPS or on localhost.

import { BUILD } from "./built.js";

export async function keepOffline() {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    registration.active?.postMessage(BUILD);
    await registration.update();
  } catch {
    // Offline, or not allowed here. The page works all the same.
  }
}
