// The screen for entering a deal that was played with real cards.

import { button, html, note, panel, redraw, row, speak } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { splitMove } from "../shared/names.js";
import { tableElement } from "../shared/table.js";
import { about } from "./api.js";
import { addDeal, findDeal, isCurrent, namesOf, recordOf, removeDeal } from "./deals.js";
import { detailsFields } from "./details.js";
import { answerAt, cutAt, newEntry, withAnswer } from "./entry.js";
import { saveButton } from "./files.js";
import { defaultRules } from "./forms.js";
import { notesPanel } from "./notes.js";
import { PasteBox } from "./paste.js";
import { questionPanel, questionText } from "./question.js";
import { openReview } from "./review.js";
import { keepHere, recallHere } from "./storage.js";
import { isBusy, run } from "./tasks.js";
import { Transcript, seatOfReader } from "./transcript.js";

const PRIMARY = { class: "button primary" };

const slotOf = ({ choices: _choices, ...slot }) => slot;

function pointAt(item) {
  keepHere("entering", item.id);
  keepHere("at-form", false);
}

export function resumeEntry(item) {
  pointAt(item);
  location.hash = "enter";
}

export class EnterScreen {
  transcript = null;
  /** While an earlier answer is being changed: what `examine` gives for its slot. */
  reopened = null;
  /** While the names, the leader or the rules of the deal are being changed. */
  details = null;

  constructor(root) {
    this.root = root;
    this.paste = new PasteBox(this.draw);
  }

  isBehind = () => this.transcript && !isCurrent(this.transcript.item);

  open = async (signal) => {
    this.version = await about(signal);
    const item = findDeal(recallHere("entering"));
    if (item?.id !== this.transcript?.item.id || this.isBehind()) {
      Object.assign(this, { transcript: item && new Transcript(item), reopened: null, details: null });
    }
    this.atForm = !item || recallHere("at-form", false);
    this.draw();
    if (!this.atForm && !this.transcript.found) {
      await this.transcript.load(signal);
      this.draw();
    }
    await this.paste.prepare(signal);
  };

  draw = () => {
    const columns = (...sides) =>
      redraw(
        this.root,
        html(
          "div",
          { class: "columns even entering" },
          sides.map((side) => html("div", { class: "stack" }, side)),
        ),
      );
    if (this.atForm) return columns(this.#form(), this.paste.element());
    const { item, entry, found } = this.transcript;
    if (!found) return columns(panel(t("Enter a deal"), row(this.#anotherButton())), this.paste.element());
    if (this.details) return columns(this.#detailsForm());
    const names = namesOf(item);
    const asked = this.reopened ?? found;
    const table = tableElement({
      position: asked.position,
      toDraw: asked.to_draw,
      names,
      bottom: entry.known[0] ?? 0,
      turn: asked.question?.seat,
    });
    const editing = this.reopened && slotOf(asked.question);
    columns(
      [this.#question(asked, names), table],
      [notesPanel(entry, found, { names, editing, edit: this.#edit }), this.paste.element()],
    );
  };

  #showForm(atForm) {
    keepHere("at-form", atForm);
    scrollTo(0, 0);
    run(this.open);
  }

  /** A tap that comes before the last one has been answered was aimed at another question. */
  #inTurn(task) {
    if (this.awaited && !this.awaited.aborted && isBusy()) return;
    run((signal) => task((this.awaited = signal)));
  }

  /** `reopen` is a slot to go on changing. */
  #act(change, reopen = null) {
    this.#inTurn(async (signal) => {
      await change(signal);
      Object.assign(this, { reopened: null, details: null });
      if (reopen) return run((later) => this.#reopen(reopen, later));
      this.draw();
      speak(questionText(this.transcript.found, namesOf(this.transcript.item)));
    });
  }

  #edit = (slot) => this.#inTurn((signal) => this.#reopen(slot, signal));

  async #reopen(slot, signal) {
    this.awaited = signal;
    if (slot === "details") this.details = structuredClone(this.transcript.entry);
    else this.reopened = await this.transcript.reopen(slot, signal);
    this.draw();
    scrollTo(0, 0);
    this.root.querySelector(".tile:enabled, select")?.focus({ preventScroll: true });
  }

  #fields(details, onChange) {
    const record = (changes) => onChange(Object.assign(details, changes));
    const change = (changes) => {
      record(changes);
      this.draw();
    };
    return detailsFields(this.version, details, { note: record, change, isBegun: details === this.details });
  }

  #form() {
    const details = recallHere("form", { names: ["", ""], rules: defaultRules(this.version), leader: 0, known: [0] });
    const begin = () => {
      const old = this.transcript?.item;
      const isBlank =
        old && isCurrent(old) && !old.revision && !old.record && !old.entry.turnUp && !old.entry.hands.flat().length;
      if (isBlank) removeDeal(old);
      pointAt(addDeal({ source: "entered", me: seatOfReader(details), record: null, entry: newEntry(details) }));
      this.#showForm(false);
    };
    return panel(
      t("Enter a deal"),
      note(
        t("Tap the cards of a deal played at a real table, trick by trick."),
        details.names.length > 2 && ` ${t("Name the players in the order of play.")}`,
      ),
      this.#fields(details, (changed) => keepHere("form", changed)),
      html(
        "div",
        { class: "row", "data-focus": true },
        button("begin", t("Begin"), begin, PRIMARY),
        this.transcript && button("resume", t("Back to the last deal"), () => this.#showForm(false)),
      ),
    );
  }

  #detailsForm() {
    const { details, transcript } = this;
    const apply = (signal) => {
      const hands = details.hands.map((hand, seat) => (details.known.includes(seat) ? hand : []));
      return transcript.change({ ...details, hands }, null, signal);
    };
    return panel(
      t("Names, leader and rules"),
      note(t("The cards that you have entered are kept.")),
      this.#fields(details, () => {}),
      row(
        button("apply", t("Apply"), () => this.#act(apply), PRIMARY),
        this.#keepButton(),
      ),
    );
  }

  #keepButton() {
    return button("keep", t("Change nothing"), () => this.#act(() => {}));
  }

  #anotherButton() {
    return button("restart", t("Enter another deal"), () => this.#showForm(true));
  }

  #question(asked, names) {
    const { transcript, reopened } = this;
    const { entry, history } = transcript;
    const slot = asked.question && slotOf(asked.question);
    const here = slot?.part === "move" ? { slot, offers: asked.offers } : null;
    const change = (place, value, last, reopen) =>
      this.#act((signal) => transcript.change(withAnswer(entry, place, value), last, signal), reopen);
    const answer = (value) => {
      const old = answerAt(entry, slot);
      const keepsItsCall = reopened && old && splitMove(old).card === value && asked.question.choices.includes(old);
      change(slot, keepsItsCall ? old : value, here ?? (slot.part === "draw" && !reopened ? history.last : null));
    };
    const step = (key, label, enabled) =>
      button(key, label, () => this.#act((signal) => transcript[key](signal)), {
        disabled: !enabled,
        "data-repeats": true,
      });
    return questionPanel({
      entry,
      names,
      asked,
      editing: reopened !== null,
      last: reopened ? here : history.last,
      answer,
      exchange: (made) => change({ ...slot, part: "exchange" }, made, null, reopened && slot),
      announce: (last, move) => change(last.slot, move, last),
      history: [step("undo", t("Undo"), transcript.canUndo), step("redo", t("Redo"), transcript.canRedo)],
      footer: reopened ? this.#editingFooter(slot) : this.#footer(),
    });
  }

  #editingFooter(slot) {
    const { transcript } = this;
    const cut = (signal) =>
      transcript.change(cutAt(transcript.entry, slot, transcript.found.tricks[slot.trick]), null, signal);
    return [
      this.#keepButton(),
      button("cut", t("Erase from here on"), () => this.#act(cut), { disabled: !("trick" in slot) }),
    ];
  }

  #footer() {
    const { item, found } = this.transcript;
    const disabled = !item.record?.moves.length;
    const style = { class: ["button", !found.question && "primary"], disabled };
    return [
      button("review", t("Review this deal"), () => openReview([item]), style),
      disabled ? button("save", t("Save the record"), null, { disabled }) : saveButton(recordOf(item)),
      this.#anotherButton(),
    ];
  }
}
