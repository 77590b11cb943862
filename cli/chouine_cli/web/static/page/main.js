// The page's entry point: its language, its menu, and which screen the URL names.

import { button, html, redraw } from "../shared/dom.js";
import { language, t } from "../shared/language.js";
import { EnterScreen } from "./enter.js";
import { PlayScreen } from "./play.js";
import { ReviewScreen } from "./review.js";
import { SetupScreen } from "./setup.js";
import { keep, recall } from "./storage.js";
import { run } from "./tasks.js";

const main = document.querySelector("main");
const screens = {
  play: new PlayScreen(main),
  setup: new SetupScreen(main),
  enter: new EnterScreen(main),
  review: new ReviewScreen(main),
};

function currentName() {
  const name = location.hash.slice(1).split("?")[0];
  return Object.hasOwn(screens, name) ? name : "play";
}

function preferredLanguage() {
  const spoken = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code === "fr" || code === "en");
  return recall("language", spoken ?? "en");
}

function drawMasthead() {
  const titles = { play: t("Play"), setup: t("Set up"), enter: t("Enter"), review: t("Review") };
  const link = ([name, title]) =>
    html("a", { href: `#${name}`, "data-key": `to-${name}`, "aria-current": name === currentName() && "page" }, title);
  const [other, label] = language() === "fr" ? ["en", "English"] : ["fr", "Français"];
  const translate = () => {
    keep("language", (document.documentElement.lang = other));
    show();
  };
  document.title = `${titles[currentName()]} · La Chouine`;
  redraw(
    document.querySelector(".masthead"),
    html("h1", {}, "La Chouine"),
    html("nav", {}, Object.entries(titles).map(link)),
    button("language", label, translate, { class: "language", lang: other }),
  );
}

function show() {
  drawMasthead();
  redraw(main);
  run(screens[currentName()].open);
}

function receive(file) {
  history.pushState(null, "", "#enter");
  drawMasthead();
  run(async (signal) => {
    await screens.enter.open(signal);
    screens.enter.paste.read(file);
  });
}

document.documentElement.lang = preferredLanguage();
addEventListener("hashchange", () => {
  show();
  scrollTo(0, 0);
});
document.addEventListener("keydown", (event) => screens[currentName()].onKey?.(event));
document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", (event) => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  receive(file);
});
show();
