// The screen for entering a deal that was played with real cards, card by card or from a written record.

/** @import {Entry} from "../../store/deal.js" */
/** @import {Found, Slot} from "./entry.js" */
/** @import {Last} from "./transcript.js" */

import { about } from "../../engine/api.js";
import { splitMove } from "../../game/names.js";
import { fileNameOf, saveRecord, withDate } from "../../shell/files.js";
import { menuButton } from "../../shell/menu.js";
import { openReview, takeParcel } from "../../shell/navigation.js";
import { showNotice } from "../../shell/notices.js";
import { askToPersist } from "../../shell/persistence.js";
import { isBusy, run } from "../../shell/tasks.js";
import { namesOf, newDeal, recordOf } from "../../store/deal.js";
import { eraseDeals, findDeal, isCurrent, keepDeal } from "../../store/deals.js";
import { keepHere, recallHere } from "../../store/preferences.js";
import { t } from "../../text/language.js";
import { answer } from "../../ui/dialog.js";
import { box, button, focusBar, note, PRIMARY, panel, scroller, speak, within } from "../../ui/dom.js";
import { defaultRules } from "../../ui/forms.js";
import { iconButton } from "../../ui/icons.js";
import { drawerButton, drawSheet, drawStage, setDrawer } from "../../ui/layouts.js";
import { tableElement } from "../../ui/table.js";
import { detailsFields } from "./details.js";
import { answerAt, cutAt, newEntry, withAnswer } from "./entry.js";
import { notesPanel } from "./notes.js";
import { PasteBox } from "./paste.js";
import { questionParts, questionText } from "./question.js";
import { seatOfReader, Transcript } from "./transcript.js";

/** @param {NonNullable<Found["question"]>} question @returns {Slot} */
const slotOf = ({ choices: _choices, ...slot }) => slot;

export class EnterScreen {
  version = /** @type {Engine.Version} */ ({});
  /** @type {Transcript | null} */
  transcript = null;
  /** While an earlier answer is being changed. @type {Found | null} */
  reopened = null;
  /** While the names, the leader or the rules of the deal are being changed. @type {Entry | null} */
  details = null;
  /** The signal of the last tap. @type {AbortSignal | null} */
  awaited = null;
  hasDeal = false;
  paste = new PasteBox();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  async catchUp() {
    if (this.transcript && !isBusy() && !(await isCurrent(this.transcript.item))) run(this.open);
  }

  /** @type {Task} */
  open = async (signal) => {
    this.version = await about(signal);
    const { file } = takeParcel();
    if (file) keepHere("at-form", "paste");
    const found = await findDeal(recallHere("entering"));
    const item = found?.binned ? null : found;
    const old = this.transcript?.item;
    const isSame = old?.id === item?.id && old?.revision === item?.revision;
    if (!isSame) Object.assign(this, { transcript: null, reopened: null, details: null });
    if (!isSame && old?.id === recallHere("entering") && !recallHere("at-form")) {
      showNotice(
        item ? t("This deal has been changed in another tab.") : t("The deal that you were entering has been deleted."),
      );
    }
    this.hasDeal = Boolean(item);
    if (item?.entry && !recallHere("at-form")) this.transcript ??= await Transcript.open(item, item.entry, signal);
    signal.throwIfAborted();
    this.draw();
    if (file) this.paste.read(file);
  };

  draw = () => {
    const { transcript, details } = this;
    if (!transcript || recallHere("at-form")) this.#drawWaysIn();
    else if (details) this.#drawDetails(transcript, details);
    else this.#drawQuestion(transcript);
  };

  /** @param {boolean | "paste"} atForm */
  #showForm(atForm) {
    keepHere("at-form", atForm);
    run(this.open);
  }

  /** A tap that comes before the last one has been answered was aimed at another question. @param {Task} task */
  #inTurn(task) {
    if (this.awaited && !this.awaited.aborted && isBusy()) return;
    run((signal) => {
      this.awaited = signal;
      return task(signal);
    });
  }

  /**
   * `reopen` is a slot to go on changing.
   * @param {Transcript} transcript @param {Task} change @param {Slot | null} reopen
   */
  #act(transcript, change, reopen = null) {
    this.#inTurn(async (signal) => {
      transcript.upset = null;
      await change(signal);
      Object.assign(this, { reopened: null, details: null });
      this.#tellOfUpset(transcript);
      if (reopen) return run((later) => this.#reopen(transcript, reopen, later));
      this.draw();
      speak(questionText(transcript.found, namesOf(transcript.item)));
    });
  }

  /** @param {Transcript} transcript */
  #tellOfUpset({ upset, entry, found, item }) {
    if (upset === null) return;
    const values = { number: upset + 1, name: namesOf(item)[found.tricks[upset].leader] };
    const sequel = entry.known.length
      ? t("Each player keeps their cards: check the order of the later tricks.")
      : t("The cards keep the order in which you tapped them.");
    showNotice(`${t("{name} now leads trick {number}.", values)} ${sequel}`);
  }

  /** @param {Transcript} transcript @param {Slot | "details"} slot @param {AbortSignal} signal */
  async #reopen(transcript, slot, signal) {
    this.awaited = signal;
    if (slot === "details") this.details = structuredClone(transcript.entry);
    else this.reopened = await transcript.reopen(slot, signal);
    setDrawer("entering", false);
    this.draw();
    within(this.root, ".tile:enabled, select")[0]?.focus({ preventScroll: true });
  }

  /** @param {object} details @param {(details: object) => void} onChange */
  #fields(details, onChange) {
    const record = (/** @type {object} */ changes) => onChange(Object.assign(details, changes));
    const change = (/** @type {object} */ changes) => {
      record(changes);
      this.draw();
    };
    return detailsFields(this.version, details, { note: record, change, isBegun: details === this.details });
  }

  #drawWaysIn() {
    const isPasting = recallHere("at-form") === "paste";
    const head = box(
      "tabs toolbar",
      button("by-card", t("Card by card"), () => this.#showForm(true), { "aria-pressed": !isPasting }),
      button("by-text", t("From a written record"), () => this.#showForm("paste"), { "aria-pressed": isPasting }),
    );
    drawSheet(this.root, {
      kind: isPasting ? "pasting" : "enter-form",
      head,
      ...(isPasting ? this.paste.parts() : this.#form()),
    });
  }

  #form() {
    const details = recallHere("form", { names: ["", ""], rules: defaultRules(this.version), leader: 0, known: [0] });
    const begin = async () => {
      const old = await findDeal(recallHere("entering"));
      const item = await keepDeal(
        newDeal({ source: "entered", me: seatOfReader(details), record: null, entry: newEntry(details) }),
      );
      if (old && !old.revision && !old.record && !old.entry?.turnUp && !old.entry?.hands.flat().length)
        await eraseDeals([old]);
      keepHere("entering", item.id);
      askToPersist();
      this.#showForm(false);
    };
    const advice = note(
      t("Tap the cards of a deal played at a real table, trick by trick."),
      details.names.length > 2 && ` ${t("Name the players in the order of play.")}`,
    );
    return {
      body: panel(
        null,
        advice,
        this.#fields(details, (changed) => keepHere("form", changed)),
      ),
      foot: focusBar(
        button("begin", t("Begin"), () => run(begin), PRIMARY),
        this.hasDeal && button("resume", t("Back to the last deal"), () => this.#showForm(false)),
      ),
    };
  }

  /** @param {Transcript} transcript @param {Entry} details */
  #drawDetails(transcript, details) {
    const apply = (/** @type {AbortSignal} */ signal) => {
      const hands = details.hands.map((hand, seat) => (details.known.includes(seat) ? hand : []));
      return transcript.change({ ...details, hands }, null, signal);
    };
    drawSheet(this.root, {
      kind: "enter-form",
      body: panel(
        t("Names, leader and rules"),
        note(t("The cards that you have entered are kept.")),
        this.#fields(details, () => {}),
      ),
      foot: focusBar(
        button("apply", t("Apply"), () => this.#act(transcript, apply), PRIMARY),
        this.#keepButton(transcript),
      ),
    });
  }

  /** @param {Transcript} transcript */
  #keepButton(transcript) {
    return button("keep", t("Change nothing"), () => this.#act(transcript, () => {}));
  }

  /** @param {Transcript} transcript */
  #drawQuestion(transcript) {
    const { item, entry, found } = transcript;
    const [names, asked] = [namesOf(item), this.reopened ?? found];
    const slot = asked.question && slotOf(asked.question);
    const edit = (/** @type {Slot | "details"} */ wanted) =>
      this.#inTurn((signal) => this.#reopen(transcript, wanted, signal));
    const table = {
      position: asked.position,
      toDraw: asked.to_draw,
      names,
      bottom: entry.known[0] ?? 0,
      turn: slot?.seat,
    };
    drawStage(this.root, {
      kind: "entering",
      bar: this.reopened && slot ? this.#editingBar(transcript, slot) : this.#bar(transcript),
      felt: scroller(
        "panels",
        `notes ${found.notes.length}`,
        notesPanel(entry, found, { names, editing: this.reopened && slot, edit }),
      ),
      dock: this.#question(transcript, asked, slot ?? { part: "move" }),
      drawer: tableElement(table),
    });
  }

  /** @param {Transcript} transcript @param {Found} asked @param {Slot} slot */
  #question(transcript, asked, slot) {
    const { entry, history, item } = transcript;
    const editing = this.reopened !== null;
    const here = asked.question?.part === "move" ? { slot, offers: asked.offers } : null;
    /** @type {(place: Slot, value: unknown, last: Last | null, reopen?: Slot | null) => void} */
    const change = (place, value, last, reopen) =>
      this.#act(transcript, (signal) => transcript.change(withAnswer(entry, place, value), last, signal), reopen);
    return questionParts({
      entry,
      names: namesOf(item),
      asked,
      editing,
      last: editing ? here : history.last,
      answer(value) {
        const old = answerAt(entry, slot);
        const keepsItsCall = editing && old && splitMove(old).card === value && asked.question?.choices.includes(old);
        change(slot, keepsItsCall ? old : value, here ?? (slot.part === "draw" && !editing ? history.last : null));
      },
      exchange: (made) => change({ ...slot, part: "exchange" }, made, null, editing ? slot : null),
      announce: (last, move) => change(last.slot, move, last),
    });
  }

  /** @param {Transcript} transcript @param {Slot} slot */
  #editingBar(transcript, slot) {
    const cut = (/** @type {AbortSignal} */ signal) =>
      transcript.change(cutAt(transcript.entry, slot, transcript.found), null, signal);
    const erase = button("cut", t("Erase from here on"), () => this.#act(transcript, cut), {
      disabled: !("trick" in slot),
    });
    return focusBar(this.#keepButton(transcript), erase);
  }

  /** @param {Transcript} transcript */
  #bar(transcript) {
    const { item, found } = transcript;
    const disabled = !item.record?.moves?.length;
    const own = () => [
      answer("restart", t("Enter another deal"), () => this.#showForm(true), PRIMARY),
      answer("save", t("Save the record"), () => saveRecord(fileNameOf(item), withDate(recordOf(item), item)), {
        disabled,
      }),
    ];
    /** @param {"undo" | "redo"} key @param {string} label @param {boolean} isPossible */
    const step = (key, label, isPossible) =>
      iconButton(key, key, label, () => this.#act(transcript, (signal) => transcript[key](signal)), {
        disabled: !isPossible,
        "data-repeats": true,
      });
    const style = { class: ["button", !found.question && "primary"], disabled };
    return [
      menuButton(own),
      step("undo", t("Undo"), transcript.canUndo),
      step("redo", t("Redo"), transcript.canRedo),
      focusBar(
        button("review", t("See the review"), () => openReview({ ids: [item.id] }), style),
        drawerButton("entering", t("Table")),
      ),
    ];
  }
}
