// The screen for setting up a position and studying it. The URL always holds all of it.

import { keepingGridStill } from "../coach/guess.js";
import { button, html, note, redraw, row, speak, toolbar } from "../shared/dom.js";
import { capitalised, t } from "../shared/language.js";
import { UNKNOWN } from "../shared/names.js";
import { about, ask } from "./api.js";
import { Editor, FIRST_PLACE } from "./editor.js";
import { defaultRules, seatingOf } from "./forms.js";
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
import { keepHere, recallHere } from "./storage.js";
import { Study } from "./study.js";
import { run } from "./tasks.js";

const EXAMPLE_DRAWS = 2; // left for each player
const MOST_UNDOS = 50;

/** Studies a position as one player sees it. The one that was being set up stays within reach of Undo. */
export function openAnalysis(position) {
  const before = recallHere("layout");
  if (before) remember(before);
  location.hash = `setup?${toQuery({ ...fromView(position), study: "1" }, {})}`;
}

function remember(query) {
  keepHere("layouts", [...recallHere("layouts", []), query].slice(-MOST_UNDOS));
}

export class SetupScreen {
  /** The engine's `refusal` of the layout with its possible `readings`, or a link that is `damaged`. */
  fault = null;
  /** The amendments that were made to it without asking. */
  assumed = [];

  constructor(root) {
    this.root = root;
    this.editor = new Editor({
      note: (changes) => this.#note(changes),
      change: this.#edit,
      draw: this.draw,
      reseat: (players) => {
        this.#replace(emptyLayout(this.layout.rules, seatingOf(this.version, players)));
        scrollTo(0, 0);
      },
    });
    this.study = new Study({ go: (changes, ms) => this.#go(changes, ms), draw: this.draw });
  }

  open = async (signal) => {
    this.version = await about(signal);
    const rules = defaultRules(this.version);
    const query = location.hash.split("?").slice(1).join("?") || recallHere("layout");
    const empty = emptyLayout(rules, seatingOf(this.version));
    const layout = query ? fromQuery(query, rules, this.version) : empty;
    if (!layout || !this.layout || query !== this.#query) Object.assign(this, { fault: null, assumed: [] });
    this.layout = layout ?? empty;
    this.study.table = null;
    if (layout) this.#write();
    else this.fault = { damaged: true };
    await this.#load(signal);
  };

  draw = () => {
    const { layout, study, editor } = this;
    const assumed = this.assumed.map((name) => assumption(name, layout)).join(" ");
    const element =
      layout.study && study.table
        ? study.element(this.#studyFooter(), assumed && note(assumed))
        : editor.element(layout, this.version, this.#footer());
    keepingGridStill(() => redraw(this.root, element));
  };

  get #query() {
    return toQuery(this.layout, defaultRules(this.version));
  }

  get #seating() {
    return seatingOf(this.version, Number(this.layout.players));
  }

  /** A `leap` gets an entry in the browser's history, so that Back returns to before it. */
  #write({ leap = false } = {}) {
    keepHere("layout", this.#query);
    history[leap ? "pushState" : "replaceState"](null, "", `#setup?${this.#query}`);
  }

  #note(changes, options) {
    Object.assign(this, { fault: null, copied: false, layout: { ...this.layout, ...changes } });
    this.#write(options);
  }

  #edit = (changes, options) => {
    remember(this.#query);
    this.#note({ ...changes, ...withoutLacks(this.layout), steps: [], supposed: [], study: "" }, options);
    this.assumed = [];
    run(this.draw); // an earlier search is of no use now
  };

  #replace(layout) {
    this.editor.place = FIRST_PLACE;
    this.#edit(layout, { leap: true });
  }

  #undo() {
    const past = recallHere("layouts", []);
    const layout = fromQuery(past.pop(), defaultRules(this.version), this.version);
    keepHere("layouts", past);
    this.#note({ ...layout, study: "" });
    run(this.draw);
  }

  #go(changes, ms) {
    const switches = "study" in changes;
    this.#note(changes, { leap: switches });
    if (switches) this.study.table = null;
    run((signal) => this.#load(signal, ms, switches));
  }

  async #load(signal, ms, toTop = false) {
    const { layout, study } = this;
    if (layout.study) {
      try {
        await study.load(toPosition(layout), layout.steps, signal);
      } catch (error) {
        if (!error.refused) throw error;
        return this.#workOut(error, signal);
      }
    }
    this.draw();
    if (toTop) scrollTo(0, 0);
    if (layout.study) await study.rank(layout.supposed, signal, ms);
  }

  async #workOut(refusal, signal) {
    const readings = this.layout.steps.length ? [] : await readingsOf(this.layout, this.#seating, signal);
    const sure = readings.find((reading) => reading.sure);
    if (sure) {
      this.#note(sure.layout);
      this.assumed = sure.names;
      return this.#load(signal, undefined, true);
    }
    this.#note({ study: "" });
    this.fault = { refusal, readings };
    this.draw();
    this.root.querySelector(".doubt").scrollIntoView({ block: "nearest" });
  }

  #doubt() {
    const { layout, editor } = this;
    const { damaged, refusal, readings = [] } = this.fault;
    const text = damaged
      ? t("This link is damaged: its position cannot be read. Ask for it again, or set one up.")
      : capitalised(inPlainWords(refusal, layout, this.#seating));
    const choose = (reading, index) =>
      button(`reading-${index}`, readingLabel(reading), () => {
        this.#edit(reading.layout);
        this.#go({ study: "1" });
      });
    const fill = (key, label, place, changes) =>
      button(key, label, () => {
        editor.place = place;
        this.#edit(changes);
        scrollTo(0, 0);
      });
    const hidden = placesOf(layout).find((place) => layout[place].includes(UNKNOWN));
    const fillings = !damaged &&
      isUndetermined(layout) && [
        fill("fill-played", t("Place the cards played"), "played", { rest: "unknown" }),
        fill("fill-hidden", t("Name the hidden cards"), hidden, {}),
      ];
    return html(
      "div",
      { class: "stack doubt" },
      html("p", { class: "fault", role: "alert" }, text),
      row(readings.map(choose), fillings),
    );
  }

  #footer() {
    const example = async (signal) => {
      const { players } = this.#seating;
      const request = { rules: this.layout.rules, players, to_draw: EXAMPLE_DRAWS * players };
      this.#replace(fromPosition((await ask("deal", request, signal)).position));
    };
    const rank = () => this.#go({ study: "1", steps: [], supposed: [] });
    return [
      html(
        "div",
        { class: "toolbar", "data-focus": true },
        button("analyse", t("Rank the moves"), rank, { class: "button primary" }),
      ),
      toolbar(
        button("undo", t("Undo"), () => this.#undo(), {
          disabled: !recallHere("layouts", []).length,
          "data-repeats": true,
        }),
        button("example", t("An example"), () => run(example)),
        button("clear", t("Clear"), () => this.#replace(emptyLayout(this.layout.rules, this.#seating))),
      ),
      this.fault && this.#doubt(),
    ];
  }

  #studyFooter() {
    const link = html("input", {
      class: "link",
      readonly: true,
      value: location.href,
      "aria-label": t("Link to this position"),
    });
    // Browsers offer the clipboard only to secure pages; elsewhere the link is left selected.
    const copy = async () => {
      link.select();
      this.copied = await navigator.clipboard?.writeText(location.href).then(
        () => true,
        () => false,
      );
      if (!this.copied || !link.isConnected) return;
      speak(t("Link copied"));
      this.draw();
    };
    return [
      link,
      toolbar(
        button("copy", this.copied ? t("Link copied") : t("Copy the link"), copy),
        button("edit", t("Change the position"), () => this.#go({ study: "" })),
      ),
    ];
  }
}
