// A tap does what was meant: it counts only for the control that was under the finger when its owner decided to tap.

const DOUBLE_TAP_MS = 450;
const SAME_SPOT_PIXELS = 32;
const FIELDS = "input, select, textarea, label";

const nameOf = (target) => target.closest("[data-key]")?.dataset.key ?? null;
const repeats = (target) => target.closest("[data-repeats]") !== null;

/** Controls that are meant to be tapped in quick succession, such as Undo, say `data-repeats`. */
export function guardTaps() {
  let pressed = null;
  let last = null;

  const isSecondTap = ({ timeStamp, clientX, clientY }) =>
    last !== null &&
    timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(clientX - last.clientX, clientY - last.clientY) < SAME_SPOT_PIXELS;

  function isMeant(event) {
    if (!pressed) return true;
    if (pressed.target.isConnected && !isSecondTap(pressed)) return true;
    const name = nameOf(event.target);
    const isUnchanged = pressed.drawing === event.target.closest("[data-key]")?.outerHTML;
    return isUnchanged && (!isSecondTap(pressed) || (name === last.name && repeats(event.target)));
  }

  const onPress = ({ target, timeStamp, clientX, clientY }) =>
    (pressed = { target, timeStamp, clientX, clientY, drawing: target.closest("[data-key]")?.outerHTML ?? null });

  function onClick(event) {
    if (!event.detail || event.target.closest(FIELDS)) return; // a key press has no detail
    if (isMeant(event)) {
      last = { name: nameOf(event.target), timeStamp: event.timeStamp, clientX: event.clientX, clientY: event.clientY };
    } else {
      event.preventDefault();
      event.stopPropagation();
    }
    pressed = null;
  }

  function onKey(event) {
    const isHeld = event.repeat && event.key === "Enter" && event.target.matches("button");
    if (isHeld && !repeats(event.target)) event.preventDefault();
  }

  document.addEventListener("pointerdown", onPress, true);
  document.addEventListener("click", onClick, true);
  document.addEventListener("keydown", onKey, true);
}
