// The page's entry point: its language, its menu, which screen the URL names, and news from other tabs.

import { ProgressScreen } from "../coach/progress.js";
import { TrainScreen } from "../coach/train.js";
import { button, html, redraw } from "../shared/dom.js";
import { language, t } from "../shared/language.js";
import { guardTaps } from "../shared/taps.js";
import { carryOver } from "./carried.js";
import { closeDialog } from "./dialog.js";
import { EnterScreen } from "./enter.js";
import { PlayScreen } from "./play.js";
import { ReviewScreen } from "./review.js";
import { SetupScreen } from "./setup.js";
import { ShelfScreen } from "./shelf.js";
import { isFailing, keep, recall } from "./storage.js";
import { run } from "./tasks.js";

const main = document.querySelector("main");
/** A screen has the task `open`. It may have `onKey`, and `isBehind`: whether another tab has changed what it shows. */
const screens = {
  play: new PlayScreen(main),
  setup: new SetupScreen(main),
  enter: new EnterScreen(main),
  review: new ReviewScreen(main),
  train: new TrainScreen(main),
  progress: new ProgressScreen(main),
  deals: new ShelfScreen(main),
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
  const sections = {
    play: t("Play"),
    setup: t("Set up"),
    enter: t("Enter"),
    review: t("Review"),
    train: t("Train"),
    progress: t("Progress"),
  };
  const titles = { ...sections, deals: t("My deals") };
  const link = (name) =>
    html(
      "a",
      { href: `#${name}`, "data-key": `to-${name}`, "aria-current": name === currentName() && "page" },
      titles[name],
    );
  const [other, label] = language() === "fr" ? ["en", "English"] : ["fr", "Français"];
  const translate = () => {
    keep("language", (document.documentElement.lang = other));
    show();
  };
  const unkept = t(
    "This browser is not keeping your deals: its storage is full or switched off. Export them from My deals.",
  );
  document.title = `${titles[currentName()]} · La Chouine`;
  redraw(
    document.querySelector(".masthead"),
    html("h1", {}, "La Chouine"),
    html("nav", {}, Object.keys(sections).map(link)),
    link("deals"),
    button("language", label, translate, { class: "language", lang: other }),
    isFailing() && html("p", { class: "unkept", role: "alert" }, unkept),
  );
}

function show() {
  closeDialog();
  document.getElementById("spoken").replaceChildren();
  drawMasthead();
  redraw(main);
  run(screens[currentName()].open);
}

function catchUp() {
  const screen = screens[currentName()];
  if (!document.hidden && screen.isBehind?.()) run(screen.open);
}

function receive(files) {
  if (currentName() === "deals") return screens.deals.bring(files);
  history.pushState(null, "", "#enter");
  drawMasthead();
  run(async (signal) => {
    await screens.enter.open(signal);
    screens.enter.paste.read(files[0]);
  });
}

document.documentElement.lang = preferredLanguage();
guardTaps();
await carryOver();
addEventListener("hashchange", () => {
  show();
  scrollTo(0, 0);
});
addEventListener("stale", () => run(screens[currentName()].open));
addEventListener("keeping", drawMasthead);
addEventListener("storage", catchUp);
document.addEventListener("visibilitychange", catchUp);
document.addEventListener("keydown", (event) => screens[currentName()].onKey?.(event));
document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  receive([...event.dataTransfer.files]);
});
show();
