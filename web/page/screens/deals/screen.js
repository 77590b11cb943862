// The screen of My deals: the list and its search, the bin, and the ways in and out.

/** @import {Reminder} from "../../shell/safekeeping.js" */
/** @import {Listing} from "../../store/deal.js" */

import { chooseFiles } from "../../shell/files.js";
import { currentImport, dismissImport, importNews, startImport } from "../../shell/importing.js";
import { currentScreen } from "../../shell/menu.js";
import { backUp, dueReminder, lastBackupText, reminderElement } from "../../shell/safekeeping.js";
import { errand } from "../../shell/tasks.js";
import { allListings, eraseDeals } from "../../store/deals.js";
import { fillOutcome } from "../../store/outcomes.js";
import { keepHere, read } from "../../store/preferences.js";
import { t } from "../../text/language.js";
import { confirmFirst } from "../../ui/dialog.js";
import { box, button, html, note, panel, redraw, toolbar, within } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { drawSheet, picker } from "../../ui/layouts.js";
import { isInPeriod, periodChoices } from "../../ui/periods.js";
import { moveItem, openItem, showActions } from "./actions.js";
import { importProgress, importReport } from "./import-report.js";
import { detailsOf, outcomeElement, searchFor, titleOf } from "./lines.js";

const LINE_PIXELS = 56;
/** Lines are drawn in pages, and only those near the window. */
const PAGE = 20;
const PAGES_DRAWN = 3;

export class DealsScreen {
  /** @type {Listing[]} */
  all = [];
  /** Those that pass the filters. @type {Listing[]} */
  listed = [];
  /** @type {Reminder | null} */
  reminder = null;
  place = { search: "", period: "", inBin: false, scrolled: 0, ...read("sessionStorage", "deals-place") };
  list = html("ul", { class: "deal-list", "--line": `${LINE_PIXELS}px` });
  total = html("p", { class: "total", role: "status" });
  firstDrawn = 0;
  /** @type {AbortController | null} */
  filling = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    importNews.addEventListener("change", () => currentScreen() === "deals" && this.catchUp());
    importNews.addEventListener("step", () => {
      const current = currentImport();
      for (const told of within(root, ".import .told")) redraw(told, current && importProgress(current));
    });
  }

  catchUp = () => errand(this.open);

  open = async () => {
    const all = await allListings();
    [this.all, this.reminder] = [all, await dueReminder(all)];
    if (!this.all.some(({ binned }) => binned) || currentImport()?.state === "running") this.place.inBin = false;
    if (!this.root.isConnected) return;
    const isTyping = document.activeElement?.matches("[data-key=search]");
    if (isTyping && !currentImport()) this.#filter();
    else this.#draw();
  };

  /** @param {Partial<typeof this.place>} changes */
  #move(changes) {
    keepHere("deals-place", Object.assign(this.place, changes));
  }

  #draw() {
    const { all, place, root } = this;
    const current = currentImport();
    const dismiss = () => {
      dismissImport();
      this.#draw();
    };
    const head = panel(
      null,
      place.inBin ? this.#binTools() : this.#tools(),
      all.length > 0 && this.#filters(),
      current ? importReport(current, dismiss) : reminderElement(this.reminder, this.catchUp),
      all.length > 0 && this.total,
    );
    const empty = panel(
      t("My deals"),
      html("p", {}, t("Every deal that you play, enter or review will be kept here.")),
    );
    drawSheet(root, { kind: "deals", head, body: all.length ? this.list : empty });
    const [body] = within(root, ".body");
    body.onscroll = () => {
      this.#move({ scrolled: body.scrollTop });
      if (this.#firstWanted !== this.firstDrawn) this.#drawLines();
    };
    this.#filter();
  }

  /** @param {boolean} inBin */
  #showBin(inBin) {
    this.#move({ inBin, scrolled: 0 });
    this.#draw();
  }

  #tools() {
    const count = this.all.filter(({ binned }) => binned).length;
    return toolbar(
      button("import", t("Import"), () => chooseFiles(startImport)),
      button("export", t("Back up"), () => backUp(this.catchUp), { title: lastBackupText() }),
      button("bin", t("Bin ({count})", { count }), () => this.#showBin(true), { disabled: !count }),
    );
  }

  #binTools() {
    const binned = this.all.filter((listing) => listing.binned);
    const question = {
      title: t("Empty the bin?"),
      text: t("{count} item will be erased for good.|{count} items will be erased for good.", { count: binned.length }),
      label: t("Erase for good"),
      destroys: true,
    };
    const empty = () => confirmFirst(question, () => errand(() => eraseDeals(binned).then(this.open)));
    return toolbar(
      button("leave-bin", t("Back to My deals"), () => this.#showBin(false)),
      button("empty-bin", t("Empty the bin"), empty, { class: "button danger" }),
    );
  }

  #filters() {
    const refilter = (/** @type {Partial<typeof this.place>} */ changes) => {
      this.#move({ ...changes, scrolled: 0 });
      this.#filter();
    };
    const words = t("Name, date…");
    const search = html("input", {
      type: "search",
      "data-key": "search",
      placeholder: words,
      "aria-label": words,
      value: this.place.search,
    });
    search.oninput = () => refilter({ search: search.value });
    const periods = periodChoices(this.all.map(({ date }) => date));
    if (!periods.some(([period]) => period === this.place.period)) this.place.period = "";
    return toolbar(
      search,
      picker("period", t("Period"), periods, this.place.period, (period) => refilter({ period })),
    );
  }

  #filter() {
    const { search, period, inBin, scrolled } = this.place;
    const [here, isFound] = [this.all.filter(({ binned }) => binned === inBin), searchFor(search)];
    this.listed = here.filter((listing) => isInPeriod(period, listing.date) && isFound(listing));
    const dealsIn = (/** @type {Listing[]} */ items) =>
      items.reduce((sum, { parts }) => sum + Math.max(parts.length, 1), 0);
    const [count, matches] = [dealsIn(this.listed), this.listed.filter(({ isMatch }) => isMatch).length];
    const total = [
      t("{count} deal|{count} deals", { count }),
      here.length > this.listed.length && t("of {total}", { total: dealsIn(here) }),
      matches > 0 && t("({count} match)|({count} matches)", { count: matches }),
    ];
    redraw(
      this.total,
      html("b", {}, total.filter(Boolean).join(" ")),
      note(inBin ? t("In the bin") : lastBackupText()),
    );
    this.list.style.setProperty("--lines", String(this.listed.length));
    this.#drawLines();
    for (const body of within(this.root, ".body")) body.scrollTop = scrolled;
  }

  get #firstWanted() {
    const line = Math.min(this.place.scrolled / LINE_PIXELS, this.listed.length);
    return Math.max(0, Math.round(line / PAGE) - 1) * PAGE;
  }

  #drawLines() {
    const first = this.#firstWanted;
    const near = this.listed.slice(first, first + PAGES_DRAWN * PAGE);
    const draw = () =>
      redraw(
        this.list,
        near.map((listing, order) => this.#line(listing, first + order)),
      );
    this.firstDrawn = first;
    draw();
    this.filling?.abort();
    const unknown = near.filter(({ outcome }) => !outcome);
    if (!unknown.length) return;
    this.filling = errand(async (signal) => {
      for (const listing of unknown) await fillOutcome(listing, signal);
      if (!signal.aborted) draw();
    });
  }

  /** @param {Listing} listing @param {number} index */
  #line(listing, index) {
    const { id, binned } = listing;
    const title = titleOf(listing);
    const content = [
      box("words", html("b", { class: "name" }, title), html("small", { class: "name" }, detailsOf(listing))),
      outcomeElement(listing),
    ];
    const parts = binned
      ? [box("item", content), iconButton(`restore-${id}`, "undo", t("Restore"), () => moveItem(id, false, this.open))]
      : [
          button(`item-${id}`, content, () => openItem(listing), { class: "item" }),
          iconButton(`actions-${id}`, "more", t("More about: {title}", { title }), () =>
            showActions(listing, this.open),
          ),
        ];
    return html("li", { "--index": index, "aria-posinset": index + 1, "aria-setsize": this.listed.length }, parts);
  }
}
