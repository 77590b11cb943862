// A record that is already written: pasted, chosen or dropped.

import { button, html, note, panel, row } from "../shared/dom.js";
import { capitalised, language, t } from "../shared/language.js";
import { about, ask } from "./api.js";
import { readText } from "./files.js";
import { openReview } from "./review.js";
import { keep, recall } from "./storage.js";
import { run } from "./tasks.js";

// Shown in the empty box, in the notation as the server writes it.
const EXAMPLE = {
  turn_up: "JH",
  hands: [
    ["KS", "QS", "7H", "9D", "AC"],
    ["?", "?", "?", "?", "?"],
  ],
  played: [],
  moves: ["exchange", "KS+mariage", "8S", "9D", "10D"],
  draws: [["10C", "8D"], []],
};

export class PasteBox {
  examples = {};
  text = recall("text", "");
  fault = null;

  constructor(onChange) {
    this.onChange = onChange;
  }

  async prepare(signal) {
    this.examples[language()] ??= (await ask("parse", { position: EXAMPLE }, signal)).text;
  }

  read(file) {
    run(async (signal) => {
      const { caps } = await about(signal);
      if (file.size > caps.bytes) return this.#refuse(t("{name} is too large to be a record.", { name: file.name }));
      await this.#submit(signal, file);
    });
  }

  element() {
    const oninput = (event) => keep("text", (this.text = event.target.value));
    const picker = html("input", { type: "file", hidden: true, onchange: () => this.read(picker.files[0]) });
    const label = t("Record, as text or JSON");
    const content = { value: this.text, placeholder: this.examples[language()], oninput };
    return panel(
      t("Or bring a record"),
      note(t("Paste a deal or a match below, or drop its file on this page.")),
      html("textarea", { "data-key": "text", "aria-label": label, rows: 8, spellcheck: "false", ...content }),
      this.fault && html("p", { class: "fault", role: "alert" }, capitalised(this.fault)),
      row(
        button("read", t("Review this record"), () => run(this.#submit), { class: "button primary" }),
        button("choose-file", t("Choose a file"), () => picker.click()),
        picker,
      ),
    );
  }

  #submit = async (signal, file) => {
    try {
      if (file) keep("text", (this.text = await readText(file, signal)));
      if (!this.text.trim()) return this.#refuse(t("Paste a record first."));
      const { record } = await ask("parse", { text: this.text }, signal);
      this.fault = null;
      openReview(record);
    } catch (error) {
      if (!error.refused) throw error;
      this.#refuse(error.message);
    }
  };

  #refuse(message) {
    this.fault = message;
    this.onChange();
  }
}
