// Keeps elements from one redraw to the next. A table laid out anew for each card leaves a phone megabytes of garbage.

const MOST_SPARES = 32; // of one drawing
const MOST_NAMES = 100;
const OUTERMOST_DRAWINGS = "[data-drawing]:not([data-drawing] *)";
const MARKS = ["data-key", "data-card", "data-scroll", "data-drawing"];

/** @type {WeakMap<EventTarget, Record<string, EventListener>>} */
const listeners = new WeakMap();
/** @type {Map<string, Element[]>} */
const spares = new Map();

/** @param {Event} event */
function relay(event) {
  listeners.get(/** @type {EventTarget} */ (event.currentTarget))?.[event.type]?.(event);
}

/** @param {Element} element @param {string} type @param {EventListener} listener */
export function listen(element, type, listener) {
  listeners.set(element, { ...listeners.get(element), [type]: listener });
  element.addEventListener(type, relay);
}

/** A part with no control in it, which its name describes in full. @param {string} name @param {() => Element} draw */
export function drawing(name, draw) {
  const element = spares.get(name)?.pop() ?? draw();
  element.setAttribute("data-drawing", name);
  return element;
}

/** @param {Element} element A drawing that is no longer on the page. */
function spare(element) {
  const name = element.getAttribute("data-drawing") ?? "";
  element.remove(); // or it would keep all its old tree alive
  const alike = [...(spares.get(name) ?? []), element];
  spares.delete(name); // so that the first name is the one longest out of use
  spares.set(name, alike.slice(-MOST_SPARES));
  if (spares.size > MOST_NAMES) spares.delete([...spares.keys()][0]);
}

/** @param {Element} element */
function kindOf(element) {
  return element.getAttribute("class")?.split(" ")[0];
}

/** `childNodes` would leave a list behind on each element. @param {Node} parent */
function childrenOf(parent) {
  const children = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/**
 * A control that has changed is replaced, so that a tap begun on it does not count.
 * @param {Node} old @param {Node} fresh
 */
function canStandFor(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) return old.nodeName === fresh.nodeName;
  const isAlike = old.nodeName === fresh.nodeName && kindOf(old) === kindOf(fresh);
  if (!isAlike || MARKS.some((mark) => old.getAttribute(mark) !== fresh.getAttribute(mark))) return false;
  return !old.matches("input, select, textarea") && (!old.hasAttribute("data-key") || old.isEqualNode(fresh));
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (old instanceof Element && old.hasAttribute("data-drawing")) return;
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
    if (!old.isEqualNode(fresh)) old.parentNode?.replaceChild(fresh, old);
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else if (name === "style")
      old.style.cssText = value; // the attribute is against the server's security policy
    else old.setAttribute(name, value);
  }
  listeners.delete(old);
  for (const [type, listener] of Object.entries(listeners.get(fresh) ?? {})) listen(old, type, listener);
  updateChildren(old, childrenOf(fresh));
}

/** @param {Element} parent @param {Node[]} children */
function updateChildren(parent, children) {
  const olds = childrenOf(parent);
  for (const fresh of children) {
    const place = olds.findIndex((old) => canStandFor(old, fresh));
    for (const gone of olds.splice(0, place)) gone.remove();
    if (place < 0) parent.insertBefore(fresh, olds[0] ?? null);
    else update(olds.splice(0, 1)[0], fresh);
  }
  for (const gone of olds) gone.remove();
}

/**
 * Makes `root` show `content`, with those of its own elements that can. So keep no reference to a part of `content`.
 * @param {Element} root @param {Element} content
 */
export function touchUp(root, content) {
  const drawings = [root, content].flatMap((tree) => [...tree.querySelectorAll(OUTERMOST_DRAWINGS)]);
  updateChildren(root, [content]);
  for (const unused of drawings) if (!root.contains(unused)) spare(unused);
}
