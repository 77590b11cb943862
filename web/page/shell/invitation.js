// What a screen shows while My deals has nothing for it.

import { t } from "../text/language.js";
import { html, panel, toolbar } from "../ui/dom.js";
import { drawSheet } from "../ui/layouts.js";

/** @param {HTMLElement} root @param {string} title @param {string} text */
export function drawInvitation(root, title, text) {
  const links = Object.entries({ play: t("Play"), enter: t("Enter a deal"), deals: t("My deals") });
  const ways = links.map(([name, label]) => html("a", { class: "button", href: `#${name}` }, label));
  drawSheet(root, { kind: "waiting", body: panel(title, html("p", {}, text), toolbar(ways)) });
}
