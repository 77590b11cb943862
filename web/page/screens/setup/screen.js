// The screen for setting up a position and studying it. The URL always holds all of it.

/** @import {ApiError} from "../../engine/errors.js" */
/** @import {Layout} from "./editor.js" */

import { about, ask } from "../../engine/api.js";
import { isRefusal } from "../../engine/errors.js";
import { UNKNOWN } from "../../game/names.js";
import { menuButton } from "../../shell/menu.js";
import { takeParcel } from "../../shell/navigation.js";
import { run } from "../../shell/tasks.js";
import { keepHere, recallHere } from "../../store/preferences.js";
import { capitalised, t } from "../../text/language.js";
import { answer, openDialog } from "../../ui/dialog.js";
import { box, button, focusBar, html, note, PRIMARY, scroller, toolbar } from "../../ui/dom.js";
import { defaultRules, seatingOf } from "../../ui/forms.js";
import { iconButton } from "../../ui/icons.js";
import { drawerButton, drawStage, setDrawer } from "../../ui/layouts.js";
import { Editor, FIRST_PLACE } from "./editor.js";
import {
  emptyLayout,
  fromPosition,
  fromQuery,
  fromView,
  placesOf,
  toPosition,
  toQuery,
  withoutLacks,
} from "./layout.js";
import { assumption, inPlainWords, isUndetermined, readingLabel, readingsOf } from "./readings.js";
import { Study } from "./study.js";

/** @typedef {{names: string[], layout: Layout, sure: boolean}} Reading */

const EXAMPLE_DRAWS = 2; // left for each player
const MOST_UNDOS = 50;

/** @param {string} query */
function remember(query) {
  keepHere("layouts", [...recallHere("layouts", []), query].slice(-MOST_UNDOS));
}

/** Browsers offer the clipboard only to secure pages; elsewhere the link is left selected. */
function showLink() {
  const link = html("input", {
    class: "link",
    readonly: true,
    value: location.href,
    "aria-label": t("Link to this position"),
  });
  const copy = button("copy", t("Copy the link"), async () => {
    link.select();
    const isCopied = await navigator.clipboard?.writeText(link.value).then(
      () => true,
      () => false,
    );
    if (isCopied) copy.textContent = t("Link copied");
  });
  openDialog(t("Link to this position"), link, copy);
}

export class SetupScreen {
  /** @type {Layout} */
  layout = {};
  place = FIRST_PLACE;
  /** The amendments that were made to the layout without asking. @type {string[]} */
  assumed = [];
  version = /** @type {Engine.Version} */ ({});

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.study = new Study((changes, ms) => this.#go(changes, ms), this.draw);
  }

  /**
   * A position that another screen hands over is studied. The one being set up stays within reach of Undo.
   * @type {Task}
   */
  open = async (signal) => {
    this.version = await about(signal);
    const [rules, { position }, before] = [defaultRules(this.version), takeParcel(), recallHere("layout")];
    if (position && before) remember(before);
    const linked = location.hash.split("?").slice(1).join("?");
    const query = position ? toQuery({ ...fromView(position), study: "1" }, rules) : linked || before;
    const empty = emptyLayout(rules, seatingOf(this.version));
    const layout = query ? fromQuery(query, rules, this.version) : empty;
    if (!this.layout.rules || query !== this.#query) this.assumed = [];
    this.layout = layout ?? empty;
    this.study.table = null;
    if (layout) this.#write();
    await this.#load(signal);
    const damaged = t("This link is damaged: its position cannot be read. Ask for it again, or set one up.");
    if (!layout) openDialog(t("Set up"), html("p", { class: "fault" }, damaged));
  };

  draw = () => {
    const { layout, study, root } = this;
    if (!layout.study || !study.table) return this.#drawEditor();
    const assumed = this.assumed.map((name) => assumption(name, layout)).join(" ");
    const bar = [
      menuButton(),
      toolbar(button("edit", t("Change the position"), () => this.#go({ study: "" }))),
      iconButton("link", "share", t("Link to this position"), showLink),
    ];
    drawStage(root, { kind: "studying", bar, ...study.parts(study.table, assumed && note(assumed)) });
  };

  get #query() {
    return toQuery(this.layout, defaultRules(this.version));
  }

  /** @returns {Engine.Seating} */
  get #seating() {
    return seatingOf(this.version, Number(this.layout.players));
  }

  /** A `leap` gets an entry in the browser's history, so that Back returns to before it. */
  #write(leap = false) {
    keepHere("layout", this.#query);
    history[leap ? "pushState" : "replaceState"](null, "", `#setup?${this.#query}`);
  }

  #note = (/** @type {Layout} */ changes, leap = false) => {
    this.layout = { ...this.layout, ...changes };
    this.#write(leap);
  };

  #edit = (/** @type {Layout} */ changes, leap = false) => {
    remember(this.#query);
    this.#note({ ...changes, ...withoutLacks(this.layout), steps: [], supposed: [], study: "" }, leap);
    this.assumed = [];
    run(this.draw); // an earlier search is of no use now
  };

  /** @param {Layout} layout */
  #replace(layout) {
    this.place = FIRST_PLACE;
    this.#edit(layout, true);
  }

  #undo() {
    const past = recallHere("layouts", []);
    const layout = fromQuery(past.pop(), defaultRules(this.version), this.version);
    keepHere("layouts", past);
    this.#note({ ...layout, study: "" });
    run(this.draw);
  }

  /** @param {Layout} changes @param {number} [ms] */
  #go(changes, ms) {
    const switches = "study" in changes;
    this.#note(changes, switches);
    if (switches) {
      this.study.table = null;
      for (const kind of ["studying", "editing"]) setDrawer(kind, false);
    }
    run((signal) => this.#load(signal, ms));
  }

  /** @param {AbortSignal} signal @param {number} [ms] @returns {Promise<void>} */
  async #load(signal, ms) {
    const { layout, study } = this;
    try {
      if (layout.study) await study.load(toPosition(layout), layout.steps, signal);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return this.#workOut(error, signal);
    }
    this.draw();
    if (layout.study) await study.rank(layout.supposed, signal, ms);
  }

  /** @param {ApiError} refusal @param {AbortSignal} signal */
  async #workOut(refusal, signal) {
    /** @type {Reading[]} */
    const readings = this.layout.steps.length ? [] : await readingsOf(this.layout, this.#seating, signal);
    const sure = readings.find((reading) => reading.sure);
    if (sure) {
      this.#note(sure.layout);
      this.assumed = sure.names;
      return this.#load(signal);
    }
    this.#note({ study: "" });
    this.draw();
    this.#askWhatWasMeant(refusal, readings);
  }

  /** @param {ApiError} refusal @param {Reading[]} readings */
  #askWhatWasMeant(refusal, readings) {
    const { layout } = this;
    const choices = readings.map((reading, index) =>
      answer(`reading-${index}`, readingLabel(reading), () => {
        this.#edit(reading.layout);
        this.#go({ study: "1" });
      }),
    );
    /** @param {string} key @param {string} label @param {string} place @param {Layout} changes */
    const fill = (key, label, place, changes) =>
      answer(key, label, () => {
        this.place = place;
        this.#edit(changes);
      });
    const hidden = placesOf(layout).find((/** @type {string} */ place) => layout[place].includes(UNKNOWN));
    const fillings = isUndetermined(layout) && [
      fill("fill-played", t("Place the cards played"), "played", { rest: "unknown" }),
      fill("fill-hidden", t("Name the hidden cards"), hidden ?? FIRST_PLACE, {}),
    ];
    const isADetail = ["trump", "points", "announced"].some((key) => refusal.field?.startsWith(key));
    if (isADetail) setDrawer("editing", true);
    const text = capitalised(inPlainWords(refusal, layout, this.#seating));
    openDialog(t("This position does not stand"), [
      html("p", { class: "fault" }, text),
      box("stack", choices, fillings),
    ]);
  }

  #drawEditor() {
    const { layout, version } = this;
    const editor = new Editor(layout, this.place, this.#seating, {
      note: this.#note,
      change: this.#edit,
      select: (place) => {
        this.place = place;
        this.draw();
      },
      reseat: (players) => this.#replace(emptyLayout(layout.rules, seatingOf(version, players))),
    });
    const example = async (/** @type {AbortSignal} */ signal) => {
      const { players } = this.#seating;
      const request = { rules: layout.rules, players, to_draw: EXAMPLE_DRAWS * players };
      this.#replace(fromPosition((await ask("deal", request, signal)).position));
    };
    const undo = { disabled: !recallHere("layouts", []).length, "data-repeats": true };
    drawStage(this.root, {
      kind: "editing",
      bar: [
        menuButton(),
        iconButton("undo", "undo", t("Undo"), () => this.#undo(), undo),
        toolbar(
          button("example", t("An example"), () => run(example)),
          button("clear", t("Clear"), () => this.#replace(emptyLayout(layout.rules, this.#seating))),
        ),
      ],
      felt: editor.places(),
      dock: [
        editor.deck(),
        focusBar(
          button("analyse", t("Rank the moves"), () => this.#go({ study: "1", steps: [], supposed: [] }), PRIMARY),
          editor.unknownButton(),
          drawerButton("editing", t("Trumps, points…")),
        ),
      ],
      drawer: scroller("panels", "details", editor.details(version)),
    });
  }
}
