// The drawings on the cards, in a box of 100 by 144. Their colours are in styles/cards.css.

import { svg } from "./dom.js";

const SUIT_SHAPES = {
  S: "M0-50C14-28 46-10 46 12 46 26 36 34 25 34 16 34 8 29 4 22 5 35 10 44 18 50H-18C-10 44-5 35-4 22-8 29-16 34-25 34-36 34-46 26-46 12-46-10-14-28 0-50Z",
  H: "M0 48C-14 24-48 4-48-20-48-36-37-46-24-46-12-46-3-38 0-27 3-38 12-46 24-46 37-46 48-36 48-20 48 4 14 24 0 48Z",
  D: "M0-50Q17-22 40 0 17 22 0 50-17 22-40 0-17-22 0-50Z",
  C: "M-12-8A22.5 22.5 0 1 1 12-8 22.5 22.5 0 1 1 4 17C5 34 10 44 18 50H-18C-10 44-5 34-4 17A22.5 22.5 0 1 1-12-8Z",
};

const pairs = (...heights) =>
  heights.flatMap((y) => [
    [35, y],
    [65, y],
  ]);
const PIPS = {
  7: [...pairs(27, 72, 117), [50, 49]],
  8: [...pairs(27, 72, 117), [50, 49], [50, 95]],
  9: [...pairs(27, 57, 87, 117), [50, 72]],
  10: [...pairs(27, 57, 87, 117), [50, 42], [50, 102]],
};

// Half of each court figure, as [paint, path] from back to front. The other half is the same, upside down.
const FACE = [
  ["skin", "M42 30h16v9c0 6-4 10-8 10s-8-4-8-10z"],
  ["line", "M44.5 35.5q1.7-1.3 3.4 0M52.1 35.5q1.7-1.3 3.4 0M50 37l-.8 3.7h1.5"],
  ["ink", "M45.5 37a.8 .8 0 1 0 1.6 0 .8 .8 0 1 0-1.6 0M52.9 37a.8 .8 0 1 0 1.6 0 .8 .8 0 1 0-1.6 0"],
];
const ROBE = ["robe", "M25 72c0-13 6-20 18-23h14c12 3 18 10 18 23z"];
const COURTS = {
  K: [
    ["silver", "M69.5 56V25l2-5 2 5v31z"],
    ROBE,
    ["lining", "M43 50h14l2 22H41z"],
    ["linen", "M43 49l-8 3 3 20h6zM57 49l8 3-3 20h-6z"],
    ["line", "M39.5 56v2M40.5 63v2M60.5 56v2M59.5 63v2"],
    ["gold", "M66.5 53h10v3h-10zM50 61l3 4-3 4-3-4z"],
    ["silver", "M41 29c-5 8-2 12-4 17 4 3 8 1 8 1h10s4 2 8-1c-2-5 1-9-4-17z"],
    ...FACE,
    ["silver", "M42 40c2 4 5 1.5 8 2 3-.5 6 2 8-2 1 9-3 14-8 17-5-3-9-8-8-17z"],
    ["line", "M47.5 45h5"],
    ["gold", "M40 31l-3-15 7 7 6-10 6 10 7-7-3 15z"],
    ["robe", "M50 23.5l2 2.8-2 2.8-2-2.8z"],
  ],
  Q: [
    ["gold", "M50 24c-10 0-12 8-12 16 0 6-4 9-3 14h30c1-5-3-8-3-14 0-8-2-16-12-16z"],
    ROBE,
    ["lining", "M38 52h24l-7 20H45z"],
    ["skin", "M46.5 46v4l-6 2c2 9 17 9 19 0l-6-2v-4z"],
    ["line", "M44.5 51.5q5.5 6 11 0M46 62l8 3-7.5 3 6.5 3"],
    ...FACE,
    ["lips", "M47.5 43.8q2.5-1.5 5 0-2.5 2.6-5 0z"],
    ["gold", "M41 37c0-7 3-10 9-10s9 3 9 10c-2-3-7-4-9-7-2 3-7 4-9 7z"],
    ["robe", "M41 28l-2-9 6 4 5-8 5 8 6-4-2 9q-9-3-18 0z"],
    ["line", "M70 66q3-10 1-22"],
    ["robe", "M71 46c-5-1-5-6-4-10l2.5 2.5L71 34l1.5 4.5L75 36c1 4 1 9-4 10z"],
  ],
  J: [
    ["gold", "M70.5 62V30h2v32z"],
    ["silver", "M71.5 17l2.5 7-2.5 7-2.5-7z"],
    ["hair", "M41 29c-4 6-4 12-3 17h24c1-5 1-11-3-17z"],
    ROBE,
    ["lining", "M50 50h7c12 2 18 9 18 22H50z"],
    ["gold", "M33 54l5-3 27 21H55z"],
    ["linen", "M44 46l-4 6 6 3 4-4 4 4 6-3-4-6z"],
    ...FACE,
    ["line", "M47.5 43.8q2.5 1.6 5 0"],
    ["linen", "M54 25c-1-8 6-12 12-11-1 6-5 11-12 11z"],
    ["robe", "M40 30c-8-5 1-10 10-9s16 5 10 9z"],
    ["gold", "M40 28.5h20V32H40z"],
  ],
};

const UPSIDE_DOWN = "rotate(180 50 72)";
const twice = (draw) => [svg("g", {}, draw()), svg("g", { transform: UPSIDE_DOWN }, draw())];

export function suitShape(suit, x = 0, y = 0, size = 100, turned = false) {
  const transform = `translate(${x} ${y}) scale(${size / 100}) rotate(${turned ? 180 : 0})`;
  return svg("path", { class: "pip", d: SUIT_SHAPES[suit], transform });
}

function picture(rank, suit) {
  if (rank in PIPS) return PIPS[rank].map(([x, y]) => suitShape(suit, x, y, 18.5, y > 72));
  if (rank === "A") {
    const rings = [31, 34].map((r) => svg("circle", { class: "ring", cx: 50, cy: 72, r }));
    return [rings, suitShape(suit, 50, 72, 42)];
  }
  const figure = () => COURTS[rank].map(([paint, d]) => svg("path", { class: paint, d }));
  return [
    svg("rect", { class: "frame", x: 23, y: 10, width: 54, height: 124, rx: 3 }),
    svg("g", { class: "court" }, twice(figure), svg("path", { class: "gold", d: "M23 70h54v4H23z" })),
  ];
}

export function drawFace(rank, suit, letter) {
  const corner = () => [
    svg("text", { x: 12.5, y: 23, ...(rank === "10" && { textLength: 20, lengthAdjust: "spacingAndGlyphs" }) }, letter),
    suitShape(suit, 12.5, 34, 14),
  ];
  return svg("svg", { viewBox: "0 0 100 144", "aria-hidden": true }, picture(rank, suit), twice(corner));
}
