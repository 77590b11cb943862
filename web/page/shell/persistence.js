// Whether the browser has promised to keep the deals. Safari otherwise erases them after seven days without a visit.

/** Some browsers ask the reader, so this waits until there is something to keep. Only secure pages may ask. */
export function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
}

export async function isPersistent() {
  return Boolean(await navigator.storage?.persisted?.().catch(() => false));
}

export function isOnHomeScreen() {
  return matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;
}

/** @type {(Event & {prompt?: () => Promise<unknown>}) | null} */
let invitation = null;
addEventListener("beforeinstallprompt", (event) => {
  invitation = event;
});

/** Where the browser can put the page on the home screen at one tap, a function that does. Its storage goes along. */
export function installer() {
  return invitation && (() => invitation?.prompt?.());
}
