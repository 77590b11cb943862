// A record that is already written: pasted, chosen or dropped.

import { button, html, note, panel, toolbar } from "../shared/dom.js";
import { capitalised, language, t } from "../shared/language.js";
import { ask } from "./api.js";
import { fileButton, readText } from "./files.js";
import { openReview } from "./review.js";
import { keepHere, recallHere } from "./storage.js";
import { run } from "./tasks.js";
import { bringText, importFiles, isExport } from "./transfer.js";

// Shown in the empty box, in the notation as the engine writes it.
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

const LINE = /\b(?:line|ligne) (\d+)/;
const LINE_FIRST = new RegExp(`^${LINE.source}[\\s,:]*`);

/** Each with its `message`, and its `line` if it has one. */
function faultsOf({ errors, field, message }) {
  const line = Number(LINE.exec(`${field} ${message}`)?.[1]) || null;
  return errors.length ? errors : [{ line, message }];
}

function refusalOf(request, signal) {
  return ask("parse", request, signal).then(
    () => null,
    (error) => (error.refused ? error : Promise.reject(error)),
  );
}

export class PasteBox {
  examples = {};
  /** Why the text was refused, and the language of that. */
  faults = [];
  faultLanguage = null;
  /** Whether it can be reviewed all the same, each deal up to its first illegal move. */
  isPartlySound = false;

  constructor(onChange) {
    this.onChange = onChange;
  }

  get #box() {
    return document.querySelector('[data-key="text"]');
  }

  async prepare(signal) {
    if (this.faults.length && this.faultLanguage !== language()) {
      const refusal = await refusalOf({ text: recallHere("text", "") }, signal);
      Object.assign(this, { faults: refusal ? faultsOf(refusal) : [], faultLanguage: language() });
      this.onChange();
    }
    this.examples[language()] ??= (await ask("parse", { position: EXAMPLE }, signal)).text;
    this.#box?.setAttribute("placeholder", this.examples[language()]);
  }

  read(file) {
    run(async (signal) => {
      if (!(await isExport(file))) return this.#submit(signal, { file });
      const { faults } = await importFiles([file], signal);
      if (faults.length) this.#refuse(faults.map(({ message }) => ({ message })));
      else location.hash = "deals";
    });
  }

  element() {
    const fault = ({ line, message }, index) =>
      line
        ? button(
            `fault-${index}`,
            [html("b", {}, t("Line {line}", { line })), " ", capitalised(message.replace(LINE_FIRST, ""))],
            () => this.#goTo(line),
            { class: "fault" },
          )
        : html("p", { class: "fault" }, capitalised(message));
    const readPart = () => run((signal) => this.#submit(signal, { lenient: true }));
    const faults = this.faultLanguage === language() ? this.faults : [];
    return panel(
      t("Or bring a record"),
      note(t("Paste a deal, a match or a whole evening below, or drop its file on this page.")),
      this.#numbered(),
      toolbar(
        button("read", t("Review this record"), () => run(this.#submit), { class: "button primary" }),
        fileButton("choose-file", t("Choose a file"), ([file]) => this.read(file)),
      ),
      faults.length > 0 &&
        html(
          "div",
          { class: "stack refusal" },
          html("div", { class: "faults", role: "alert", tabindex: 0 }, faults.map(fault)),
          this.isPartlySound && button("read-part", t("Review up to the first illegal move"), readPart),
        ),
    );
  }

  /** Lines do not wrap, so that each stays level with its number. */
  #numbered() {
    const numbers = html("div", { class: "numbers", "aria-hidden": true });
    const number = (text) => {
      const line = (_text, index) =>
        this.faults.some((fault) => fault.line === index + 1) ? html("mark", {}, `${index + 1}\n`) : `${index + 1}\n`;
      numbers.replaceChildren(html("div", {}, text.split("\n").map(line)));
    };
    const box = html("textarea", {
      "data-key": "text",
      "aria-label": t("Record, as text or JSON"),
      ...{ rows: 9, wrap: "off", spellcheck: "false", autocapitalize: "off", autocorrect: "off" },
      value: recallHere("text", ""),
      placeholder: this.examples[language()],
      oninput: () => {
        keepHere("text", box.value);
        number(box.value);
      },
      onscroll: () => numbers.style.setProperty("--scrolled", `${box.scrollTop}px`),
    });
    number(box.value);
    return html("div", { class: "numbered" }, numbers, box);
  }

  #goTo(line, { focus = true } = {}) {
    const box = this.#box;
    const lines = box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    if (focus) box.focus();
    box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    const height = parseFloat(getComputedStyle(box).lineHeight);
    box.scrollTo(0, (line - 1) * height - box.clientHeight / 2);
  }

  #submit = async (signal, { file, lenient } = {}) => {
    try {
      if (file) keepHere("text", await readText(file, signal));
      const text = recallHere("text", "");
      if (!text.trim()) return this.#refuse([{ message: t("Paste a record first.") }]);
      const { items, doubts } = await bringText(text, signal, { lenient });
      this.faults = [];
      openReview(items, null, doubts);
    } catch (error) {
      if (!error.refused) throw error;
      const isIllegal = error.code === "illegal_move" || error.errors.length > 0;
      const isPartlySound = isIllegal && !(await refusalOf({ text: recallHere("text", ""), lenient: true }, signal));
      this.#refuse(faultsOf(error), isPartlySound);
    }
  };

  #refuse(faults, isPartlySound = false) {
    Object.assign(this, { faults, isPartlySound, faultLanguage: language() });
    this.onChange();
    if (faults[0].line) this.#goTo(faults[0].line, { focus: false });
    document.querySelector(".refusal")?.scrollIntoView({ block: "end" });
  }
}
