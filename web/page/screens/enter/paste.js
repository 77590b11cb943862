// A record that is already written: pasted, chosen or dropped.

/** @import {ApiError} from "../../engine/errors.js" */

import { ask } from "../../engine/api.js";
import { isRefusal } from "../../engine/errors.js";
import { chooseFiles } from "../../shell/files.js";
import { startImport } from "../../shell/importing.js";
import { openAnalysis, openReview } from "../../shell/navigation.js";
import { errand, run } from "../../shell/tasks.js";
import { keepDeal } from "../../store/deals.js";
import { hasRecordLines, isJson, readRecord, readText } from "../../store/importer.js";
import { Intake } from "../../store/intake.js";
import { keepHere, recallHere } from "../../store/preferences.js";
import { capitalised, language, t } from "../../text/language.js";
import { withCards } from "../../ui/cards.js";
import { box, button, html, PRIMARY, panel, redraw, toolbar } from "../../ui/dom.js";
import { placeOf } from "./json-places.js";

/** @typedef {{message: string, line?: number | null, start?: number, end?: number}} Fault */

// Shown in the empty box, in the notation as the engine writes it.
const EXAMPLE = {
  turn_up: "JH",
  hands: ["KS QS 7H 9D AC", "? ? ? ? ?"],
  played: [],
  moves: ["exchange", "KS+mariage", "8S", "9D", "10D"],
  draws: [["10C", "8D"], []],
};

const LINE = /\b(?:line|ligne) (\d+)/;
const LINE_FIRST = new RegExp(`^${LINE.source}[\\s,:]*`);

const draft = () => String(recallHere("text", ""));

/** @param {ApiError} error @param {string} text @returns {Fault[]} */
function faultsOf({ errors, field, message }, text) {
  if (errors.length) return errors;
  const place = field && isJson(text) && placeOf(text, field);
  if (place) return [{ message, ...place, line: text.slice(0, place.start).split("\n").length }];
  return [{ message, line: Number(LINE.exec(`${field} ${message}`)?.[1]) || null }];
}

/** @param {object} request @param {AbortSignal} signal */
function refusalOf(request, signal) {
  return ask("parse", { ...request }, signal).then(
    () => null,
    (error) => (isRefusal(error) ? error : Promise.reject(error)),
  );
}

export class PasteBox {
  /** Why the text, as it now is, was refused. @type {Fault[]} */
  faults = [];
  faultLanguage = language();
  /** Whether it can be reviewed all the same, each deal up to its first illegal move. */
  isPartlySound = false;
  /** That of the file that the text came from. */
  name = "";
  numbers = html("div", { class: "numbers", "aria-hidden": true });
  refusal = box("refusal");
  // Lines do not wrap, so that each stays level with its number.
  text = html("textarea", {
    "data-key": "text",
    ...{ wrap: "off", spellcheck: "false", autocapitalize: "off", autocorrect: "off" },
    oninput: () => {
      keepHere("text", this.text.value);
      this.name = "";
      this.#refuse([]);
    },
    onscroll: () => this.numbers.style.setProperty("--scrolled", `${this.text.scrollTop}px`),
  });

  /** The parts of the screen. */
  parts() {
    this.text.value = draft();
    this.text.setAttribute("aria-label", t("Record, as text or JSON"));
    this.#drawFaults();
    errand((signal) => this.#reword(signal), { unspoken: true });
    const choose = () => chooseFiles((files) => (files.length > 1 ? startImport(files) : this.read(files[0])));
    return {
      body: panel(null, box("numbered", this.numbers, this.text), this.refusal),
      foot: toolbar(
        button("read", t("Review this record"), () => run(this.#submit), PRIMARY),
        button("choose-file", t("Choose a file"), choose),
      ),
    };
  }

  /** @param {AbortSignal} signal */
  async #reword(signal) {
    if (this.faults.length && this.faultLanguage !== language()) {
      const refusal = await refusalOf({ text: draft() }, signal);
      this.#refuse(refusal ? faultsOf(refusal, draft()) : [], this.isPartlySound);
    }
    const { text } = await ask("parse", { position: EXAMPLE }, signal);
    this.text.placeholder = `# ${t("Paste a deal, a match or an evening")}\n${text}`;
  }

  /** @param {File} file */
  read(file) {
    run(async (signal) => {
      const text = await readText(file, signal).catch((error) =>
        isRefusal(error) ? this.#refuse([error]) : Promise.reject(error),
      );
      if (text === undefined) return;
      if (hasRecordLines(text)) return startImport([file]);
      this.text.value = text;
      keepHere("text", this.text.value);
      this.name = file.name;
      await this.#submit(signal);
    });
  }

  #submit = async (/** @type {AbortSignal} */ signal, lenient = false) => {
    const text = draft();
    if (!text.trim()) return this.#refuse([{ message: t("Paste a record first.") }]);
    if (hasRecordLines(text)) return startImport([new File([text], t("Pasted text"))]);
    try {
      const { items, position, doubts } = await readRecord(text, signal, { lenient, name: this.name });
      this.#refuse([]);
      if (position) return openAnalysis(position);
      const [intake, ids] = [await new Intake(keepDeal).open(), new Set()];
      for (const item of items) ids.add((await intake.add(item)).item.id);
      if (!signal.aborted) openReview({ ids: [...ids], doubts });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const isIllegal = error.code === "illegal_move" || error.errors.length > 0;
      this.#refuse(faultsOf(error, text), isIllegal && !(await refusalOf({ text, lenient: true }, signal)));
      this.#select(this.faults[0]);
    }
  };

  /** @param {Fault[]} faults */
  #refuse(faults, isPartlySound = false) {
    Object.assign(this, { faults, isPartlySound, faultLanguage: language() });
    this.#drawFaults();
  }

  #drawFaults() {
    const faults = this.faultLanguage === language() ? this.faults : [];
    const numbers = this.text.value.split("\n").map((_text, index) => {
      const number = `${index + 1}\n`;
      return faults.some(({ line }) => line === index + 1) ? html("mark", {}, number) : number;
    });
    redraw(this.numbers, html("div", {}, numbers));
    const told = faults.map((fault, index) => {
      const words = (isJson(this.text.value) ? withCards : String)(capitalised(fault.message.replace(LINE_FIRST, "")));
      if (!fault.line) return html("p", { class: "fault" }, words);
      const goThere = () => {
        this.text.focus();
        this.#select(fault);
      };
      return button(`fault-${index}`, [html("b", {}, t("Line {line}", { line: fault.line })), " ", words], goThere, {
        class: "fault",
      });
    });
    const readPart = () => run((signal) => this.#submit(signal, true));
    redraw(
      this.refusal,
      faults.length > 0 && html("div", { class: "faults", role: "alert", tabindex: 0 }, told),
      faults.length > 0 &&
        this.isPartlySound &&
        button("read-part", t("Review up to the first illegal move"), readPart),
    );
  }

  /** @param {Fault} fault */
  #select({ line, start, end }) {
    if (!line) return;
    const lines = this.text.value.split("\n");
    const first = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    this.text.setSelectionRange(start ?? first, end ?? first + (lines[line - 1]?.length ?? 0));
    const { scrollWidth, clientWidth, clientHeight } = this.text;
    const column = ((start ?? first) - first) / lines.reduce((longest, text) => Math.max(longest, text.length), 1);
    const height = Number.parseFloat(getComputedStyle(this.text).lineHeight);
    this.text.scrollTo(column * scrollWidth - clientWidth / 2, (line - 1) * height - clientHeight / 2);
  }
}
