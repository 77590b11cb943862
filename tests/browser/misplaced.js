// What is wrong with the screen: a need that is not wholly in sight, a word that is broken, or a label that spills.
// A need is a control's key, which must be there, or a selector, of which some need not match in every deal.
(needs) => {
  const MAY_LACK = [".trick .card", ".previous .token", ".said > *", ".call", ".amendments > *"];
  const faults = new Set();

  function isInSight(element) {
    const box = element.getBoundingClientRect();
    const frames = [{ left: 0, top: 0, right: innerWidth, bottom: innerHeight }];
    for (let outer = element.parentElement; outer && !outer.matches("body"); outer = outer.parentElement) {
      if (getComputedStyle(outer).overflowY !== "visible" || outer.matches(".table, .dock")) frames.push(outer.getBoundingClientRect());
      if (outer.matches("dialog")) break;
    }
    const holds = (frame) => box.left >= frame.left - 1 && box.right <= frame.right + 1 && box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1;
    return box.width > 0 && box.height > 0 && frames.every(holds);
  }

  function isCovered(element) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const spots = element.matches(".card") ? [[0.25, 0.2], [0.5, 0.5], [0.5, 0.85]] : [[0.5, 0.5]];
    return spots.some(([x, y]) => !element.contains(document.elementFromPoint(left + x * width, top + y * height)));
  }

  for (const need of needs) {
    const isKey = /^[\w+-]+$/.test(need);
    const found = [...document.querySelectorAll(isKey ? `[data-key="${need}"]` : need)].slice(isKey ? -1 : 0);
    if (!found.length && !MAY_LACK.includes(need)) faults.add(`${need} is missing`);
    for (const element of found) {
      if (!isInSight(element)) faults.add(`${need} is out of sight`);
      else if (isCovered(element)) faults.add(`${need} is covered`);
    }
  }

  const { scrollWidth, scrollHeight } = document.scrollingElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.add("the window scrolls");
  for (const part of document.querySelectorAll(".button, .scroller, .question, .status")) {
    const spills = part.scrollWidth > part.clientWidth + 1 || (!part.matches(".scroller") && part.scrollHeight > part.clientHeight + 1);
    if (spills && part.checkVisibility()) faults.add(`"${part.textContent.slice(0, 30)}" spills`);
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (parentElement.closest(".unseen") || !parentElement.checkVisibility()) continue;
    for (const word of data.matchAll(/\p{L}{4,}/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].filter((box) => box.width).map((box) => box.top));
      if (lines.size > 1) faults.add(`"${word[0]}" is broken`);
    }
  }
  return [...faults];
}
