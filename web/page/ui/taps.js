// A tap does what was meant: it counts only for the control that was under the finger when its owner decided to tap.

const DOUBLE_TAP_MS = 450;
const SAME_SPOT_PIXELS = 32;
const FIELDS = "input, select, textarea, label";

const controlAt = (target) => target.closest("[data-key]");
const repeats = (target) => target.closest("[data-repeats]") !== null;

/** Controls that are meant to be tapped in quick succession, such as Undo, say `data-repeats`. */
export function guardTaps() {
  let pressed = null;
  let onShow = new Set(); // the controls, when it was pressed
  let last = null;

  const isSecondTap = ({ timeStamp, clientX, clientY }) =>
    last !== null &&
    timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(clientX - last.clientX, clientY - last.clientY) < SAME_SPOT_PIXELS;

  /** A control that was drawn again just as it was is still the same. */
  function isMeant(control) {
    const wasThere = pressed.target.isConnected && (control === null || onShow.has(control));
    if (!isSecondTap(pressed)) return wasThere || control?.isEqualNode(controlAt(pressed.target));
    return control !== null && repeats(control) && control.dataset.key === last.key;
  }

  function onPress(event) {
    pressed = event;
    onShow = new Set(document.querySelectorAll("[data-key]"));
  }

  function onClick(event) {
    const { target, timeStamp, clientX, clientY, detail } = event;
    if (!detail || !pressed || target.closest(FIELDS)) return; // a key press has no detail
    if (isMeant(controlAt(target))) {
      last = { key: controlAt(target)?.dataset.key, timeStamp, clientX, clientY };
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
