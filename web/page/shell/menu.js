// The menu: a bar of the screens, and the same as a sheet for when the bar has given way to a table.

/** @import {IconName} from "../ui/icons.js" */

import { language, t } from "../text/language.js";
import { answer, closeDialog, openDialog } from "../ui/dialog.js";
import { box, button, fixture, html, redraw } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";

/** Those that have room in a phone's bar. @type {IconName[]} */
const FOREMOST = ["play", "train", "progress", "deals"];
const IN_THE_BAR = [...FOREMOST, "guide", "review", "enter", "setup"];

/** @returns {Record<string, string>} */
function titles() {
  return {
    play: t("Play"),
    train: t("Train"),
    progress: t("Progress"),
    deals: t("My deals"),
    guide: t("Guide"),
    review: t("Review"),
    enter: t("Enter"),
    setup: t("Set up"),
    lesson: t("A first deal"),
  };
}

export function currentScreen() {
  const name = location.hash.slice(1).split("?")[0];
  return Object.hasOwn(titles(), name) ? name : "play";
}

/** @param {string} name @param {Child} content @param {Attributes} attributes */
function link(name, content, attributes) {
  return html("a", { href: `#${name}`, "aria-current": name === currentScreen() && "page", ...attributes }, content);
}

/** @param {typeof button} make @param {string} key */
function languageButton(make, key) {
  const [other, label] = language() === "fr" ? ["en", "English"] : ["fr", "Français"];
  const choose = () => dispatchEvent(new CustomEvent("language", { detail: other }));
  return make(key, label, choose, { class: "button language", lang: other });
}

/** @param {Child} own What else the screen can do. */
function openMenu(own) {
  const links = Object.entries(titles()).map(([name, title]) =>
    link(name, title, { class: "button", "data-key": `menu-${name}`, onclick: closeDialog }),
  );
  const licences = document.querySelector("link[rel=license]")?.getAttribute("href");
  openDialog("La Chouine", [
    own && box("tiles own-actions", own),
    box("tiles", links, languageButton(answer, "menu-language")),
    licences && html("a", { class: "note", href: licences }, t("Licences")),
  ]);
}

/** `own` gives the screen's own buttons, made with `answer`. @param {() => Child} [own] */
export function menuButton(own) {
  return iconButton("menu", "menu", t("Menu"), () => openMenu(own?.()), { class: ["button square", !own && "menu"] });
}

export function drawMenu() {
  const words = titles();
  const links = IN_THE_BAR.map((name) => {
    const picture = FOREMOST.find((each) => each === name);
    const attributes = { class: !picture && "further", "data-key": `to-${name}` };
    return link(name, [picture && icon(picture), words[name]], attributes);
  });
  const isFurther = !FOREMOST.some((name) => name === currentScreen());
  const more = button("more", [icon("menu"), t("More")], () => openMenu(null), {
    class: ["more", isFurther && "current"],
  });
  document.title = `${words[currentScreen()]} · La Chouine`;
  redraw(fixture("menu"), html("h1", {}, "La Chouine"), links, more, languageButton(button, "language"));
}
