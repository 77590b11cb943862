// The screen for setting up a position and studying it. The URL always holds all of it.

import { button, html, redraw, row, speak } from "../shared/dom.js";
import { capitalised, t } from "../shared/language.js";
import { about, ask } from "./api.js";
import { Editor } from "./editor.js";
import { defaultRules } from "./forms.js";
import { emptyLayout, fromPosition, fromQuery, toPosition, toQuery } from "./layout.js";
import { keep, recall } from "./storage.js";
import { Study } from "./study.js";
import { run } from "./tasks.js";

const EXAMPLE_TO_DRAW = 4;

/** The server's messages about these faults speak of JSON keys, which nobody sees here. */
function inPlainWords({ code, field, message }) {
  const wordings = {
    "missing_key trump": t("Place the turn-up, or choose trumps."),
    "wrong_count hands": t(
      "Check the hands: five cards each while cards remain to draw, then equally many. A card led leaves its leader's hand.",
    ),
    "wrong_count talon": t("The cards left to draw do not add up. Check the cards played, and those not placed."),
  };
  return wordings[`${code} ${field}`] ?? message;
}

export class SetupScreen {
  fault = null;

  constructor(root) {
    this.root = root;
    const change = (changes) => {
      this.#note({ ...changes, steps: [] });
      this.draw();
    };
    this.editor = new Editor({ note: (changes) => this.#note(changes), change });
    this.study = new Study({ go: (steps, ms) => this.#go({ steps }, ms), draw: this.draw });
  }

  open = async (signal) => {
    this.version = await about(signal);
    const rules = defaultRules(this.version);
    const query = location.hash.split("?").slice(1).join("?") || recall("layout");
    const layout = query ? fromQuery(query, rules, this.version.options) : emptyLayout(rules);
    this.layout = layout ?? emptyLayout(rules);
    this.study.table = null;
    if (layout) this.#note({});
    else this.fault = t("This link is damaged: its position cannot be read. Ask for it again, or set one up.");
    await this.#load(signal);
  };

  draw = () => {
    const { layout, study, editor } = this;
    const studying = layout.study && study.table;
    redraw(
      this.root,
      studying ? study.element(this.#studyFooter()) : editor.element(layout, this.version, this.#footer()),
    );
  };

  #note(changes) {
    this.fault = null;
    this.copied = false;
    const query = toQuery(Object.assign(this.layout, changes), defaultRules(this.version));
    keep("layout", query);
    history.replaceState(null, "", `#setup?${query}`);
  }

  #go(changes, ms) {
    const switched = "study" in changes;
    this.#note(changes);
    run(async (signal) => {
      await this.#load(signal, ms);
      if (switched && !this.fault) scrollTo(0, 0);
    });
  }

  async #load(signal, ms) {
    if (!this.layout.study) return this.draw();
    try {
      await this.study.load(toPosition(this.layout), this.layout.steps, signal, ms);
    } catch (error) {
      if (!error.refused) throw error;
      this.#note({ study: "" });
      this.fault = inPlainWords(error);
      this.draw();
    }
  }

  #footer() {
    const example = async (signal) => {
      const { position } = await ask("deal", { rules: this.layout.rules, to_draw: EXAMPLE_TO_DRAW }, signal);
      this.editor.change(fromPosition(position));
    };
    const clear = () => {
      this.editor.place = "hand0";
      this.editor.change(emptyLayout(this.layout.rules));
    };
    return [
      this.fault && html("p", { class: "fault", role: "alert" }, capitalised(this.fault)),
      html(
        "div",
        { class: "row", "data-focus": true },
        button("analyse", t("Rank the moves"), () => this.#go({ study: "1", steps: [] }), { class: "button primary" }),
        button("example", t("An example"), () => run(example)),
        button("clear", t("Clear"), clear),
      ),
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
      if (!this.copied) return;
      speak(t("Link copied"));
      this.draw();
    };
    return [
      link,
      row(
        button("copy", this.copied ? t("Link copied") : t("Copy the link"), copy),
        button("edit", t("Change the position"), () => this.#go({ study: "" })),
      ),
    ];
  }
}
